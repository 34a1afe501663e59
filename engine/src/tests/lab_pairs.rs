//! The search for pairs: it finds what was planted, and seldom anything else.

use std::collections::BTreeSet;

use super::support::*;
use crate::balance::Series;
use crate::bot::Style;
use crate::lab::*;
use crate::math::{Purpose, Random};
use crate::sim::Setup;

const CARDS: usize = 40;

fn finish(search: &PairSearch, mut damage_of: impl FnMut(PairRun) -> f64) -> Damages {
    let mut damages = Damages::new();
    while let (_, runs) = search.next_runs(&damages)
        && !runs.is_empty()
    {
        damages.extend(runs.into_iter().map(|run| (run, damage_of(run))));
    }
    damages
}

/// Searches among cards whose gains multiply, but for the planted synergies, where each run is off
/// by up to 15%. Returns the findings, and how many runs they took.
fn search_in_noise(seed: u64, planted: &[(usize, f64)]) -> (Vec<PairFinding>, usize) {
    let pairs =
        Vec::from_iter((0..CARDS).flat_map(|second| (0..second).map(move |first| [first, second])));
    let builds = (0..)
        .zip(&pairs)
        .map(|(pair, [first, second])| [0, 1 + first, 1 + second, 1 + CARDS + pair]);
    let search = PairSearch::new(builds.collect(), 160);
    let gain_of = |card: usize| 1.0 + (card % 4) as f64 / 4.0;
    let damages = finish(&search, |PairRun { build, number }| {
        let gain = match build {
            0 => 1.0,
            1..=CARDS => gain_of(build - 1),
            _ => {
                let pair = build - 1 - CARDS;
                let synergy = planted
                    .iter()
                    .find(|&&(planted, _)| planted == pair)
                    .map_or(1.0, |&(_, synergy)| synergy);
                gain_of(pairs[pair][0]) * gain_of(pairs[pair][1]) * synergy
            }
        };
        let mut random = Random::new(seed, Purpose::Bot, [build as u64, number.into()]);
        100.0 * gain * f64::from(random.between(0.85, 1.15))
    });
    (search.findings(&damages), damages.len())
}

fn with_verdict(findings: &[PairFinding], verdict: PairVerdict) -> BTreeSet<usize> {
    findings
        .iter()
        .filter(|finding| finding.verdict == verdict)
        .map(|finding| finding.pair)
        .collect()
}

#[test]
fn planted_synergies_are_found_in_noise_with_a_small_share_of_the_runs() {
    let planted = [(7, 2.0), (300, 1.6), (779, 1.5)];
    for seed in 0..10 {
        let (findings, runs) = search_in_noise(seed, &planted);
        assert_eq!(
            with_verdict(&findings, PairVerdict::Synergy),
            planted.map(|(pair, _)| pair).into(),
            "{seed}"
        );
        let [low, high] =
            findings.iter().find(|finding| finding.pair == 7).unwrap().synergy.interval.unwrap();
        assert!(low < 2.0 && 2.0 < high, "{seed}");
        assert!(runs < 780 * 160 / 10, "{runs}");
    }
}

#[test]
fn luck_in_the_screening_is_seldom_confirmed() {
    let mut false_alarms = 0;
    for seed in 0..40 {
        let (findings, _) = search_in_noise(seed, &[]);
        let contenders = findings.iter().filter(|finding| finding.verdict != PairVerdict::Screened);
        assert!(contenders.count() >= 10, "the screening alone is fooled");
        false_alarms += usize::from(!with_verdict(&findings, PairVerdict::Synergy).is_empty());
    }
    assert!(false_alarms <= 2, "{false_alarms}");
}

fn study(changes: &[&str], among: &[&str]) -> PairStudy {
    let setup = Setup { scenario: Some("dummy".into()), ..Setup::new("story") };
    let base = Series::new(content(changes), setup, Style::Expert, 600).unwrap();
    PairStudy::new(&base, &Vec::from_iter(among.iter().map(|&id| id.to_owned())), 40).unwrap()
}

#[test]
fn in_the_real_game_a_planted_pair_stands_out_among_inert_cards() {
    // Critical hits are rare and mild, until one card makes them common and another harsh. Half of
    // the inert cards change the pace of fire a little, and with it the rolls.
    let card = |id: &str, effect: &str| {
        format!(
            r#"story.upgrades.{id}=(name:"{id}",rarity:Common,max_stacks:1,effects:[({effect})])"#
        )
    };
    let mut changes = vec![
        "story.weapons.pulse.crit_chance=0.1".into(),
        card("often", "stat:CritChance,add:0.7"),
        card("hard", "stat:CritMultiplier,add:6"),
    ];
    let inert = Vec::from_iter((0..8).map(|number| format!("inert_{number}")));
    changes.extend((0..).zip(&inert).map(|(number, id)| {
        card(
            id,
            if number % 2 == 0 {
                "stat:FireInterval,multiply:0.97"
            } else {
                "stat:MoveSpeed,multiply:1.1"
            },
        )
    }));
    let among = Vec::from_iter(inert.iter().map(String::as_str).chain(["often", "hard"]));
    let study = study(&Vec::from_iter(changes.iter().map(String::as_str)), &among);
    let damages = finish(study.search(), |run| {
        study.series_of(run).unwrap().begin(0).advance(600).unwrap().summary.damage_dealt
    });
    let found = with_verdict(&study.search().findings(&damages), PairVerdict::Synergy);
    assert_eq!(Vec::from_iter(found.into_iter().map(|pair| study.cards_of(pair))), [[8, 9]]);
}

#[test]
fn a_pair_has_what_its_cards_need_and_none_is_made_of_cards_that_exclude_each_other() {
    let changes = [
        r#"story.upgrades.multishot.requires=["thorns"]"#,
        r#"story.upgrades.swift.excludes=["multishot"]"#,
    ];
    let study = study(&changes, &["multishot", "swift", "deadeye"]);
    assert_eq!([0, 1].map(|pair| study.cards_of(pair)), [[0, 2], [1, 2]]);
    assert_eq!(study.pair_count(), 2);
    let runs = study.search().opening_runs().into_iter().filter(|run| run.number == 0).take(4);
    let held = Vec::from_iter(
        runs.map(|run| study.setup_of(run).upgrades.join(" ").replace("story.", "")),
    );
    assert_eq!(held, ["thorns", "thorns multishot", "thorns deadeye", "thorns multishot deadeye"]);
}
