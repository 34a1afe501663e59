//! A bot's career on the real profile.

use std::collections::BTreeSet;

use super::support::*;
use crate::balance::{DEFAULT_TICK_LIMIT, Series};
use crate::bot::Style;
use crate::lab::*;
use crate::sim::Setup;

/// A career in which Story is always won and pays well, and Survival is over in a moment.
fn career(most_hours: f64) -> Vec<CareerRun> {
    let changes = [
        STURDY,
        "story.modes.story.cores=Some((score_per_core:800,per_boss:200,waves_per_core:2))",
        "survival.directors.onslaught.length_secs=5",
        r#"survival.modes.survival.shop="""#,
    ];
    let base =
        Series::new(content(&changes), Setup::new("story"), Style::Cautious, DEFAULT_TICK_LIMIT)
            .unwrap();
    let (mut career, mut runs) = (BotCareer::new(&base, 0, most_hours), Vec::new());
    while let Some(mut outing) = career.next_outing().unwrap() {
        while !outing.advance(1000) {}
        runs.push(career.settle(&outing));
    }
    runs
}

#[test]
fn a_career_goes_from_the_tutorial_to_everything_on_what_it_earns() {
    let runs = career(30.0);
    let first_of = |mode: &str| runs.iter().position(|run| run.setup.mode.ends_with(mode));
    let ending = runs.iter().position(|run| run.is_ending).unwrap();
    assert_eq!(
        (first_of("tutorial"), first_of(".story"), first_of("daily")),
        (Some(0), Some(ending), None)
    );
    assert!(first_of("boss_rush") > Some(ending), "it is locked until Story is won");
    assert!(runs[ending].setup.forge.is_empty() && !runs[ending].bought.is_empty());
    assert!(runs.iter().any(|run| !run.setup.forge.is_empty()), "what is bought is played with");
    assert_eq!(runs.iter().position(|run| run.has_everything), Some(runs.len() - 1));

    let summary = CareerSummary::of(&runs);
    assert_eq!(
        (summary.hours_to_ending, summary.hours_to_everything),
        (Some(runs[ending].hours[1]), Some(summary.hours))
    );
    assert!(summary.shop_shares["Void Forge"] > 1.0);

    // Story gives a card after each wave but the last, and each costs 4 seconds.
    let CareerRun { hours: [first, last], summary, skill, .. } = runs[ending];
    assert_near(
        (last - first) * 3600.0,
        summary.seconds() + 4.0 * f64::from(summary.wave - 1),
        1e-6,
    );
    assert_near(skill.level(), first / 8.0, 1e-3);

    let met =
        Vec::from_iter(runs.iter().flat_map(|run| &run.first_met).map(|row| row.path.as_str()));
    assert_eq!(BTreeSet::from_iter(&met).len(), met.len());
    assert!(
        ["story.weapons.pulse", "story.bosses.usher"].iter().all(|path| met.contains(path)),
        "{met:?}"
    );
    assert!(runs[0].lines > 0 && runs[0].repeated_lines == 0);
    assert!(runs.iter().any(|run| run.repeated_lines > 0));
    assert_eq!(career(30.0), runs);
}

#[test]
fn a_story_with_credits_ends_with_them_and_its_leads_are_followed() {
    let question = r#"when: WaveClear(wave: 1),
        answers: [(text: "A", choice: "a"), (text: "B", choice: "b"), (text: "C", choice: "c")]"#;
    let ending = |choice| {
        format!(r#"when: Won, rank: Plot, lead: "Try.", conditions: [Chose(choice: "{choice}")]"#)
    };
    let finale = r#"when: Won, rank: Plot, lead: "Go.", credits: [(speaker: "dispatch", text: "End.")],
        conditions: [Heard(scene: "tale_a"), Heard(scene: "tale_b"), Heard(scene: "tale_c")]"#;
    let [a, b, c] = ["a", "b", "c"].map(ending);
    let scenes = [
        ("tale_ask", question),
        ("tale_a", &a),
        ("tale_b", &b),
        ("tale_c", &c),
        ("tale_end", finale),
    ];
    let changes = [
        STURDY,
        "story.directors.campaign.count=2",
        "story.directors.campaign.bosses=[]",
        "survival.directors.onslaught.length_secs=5",
    ];
    let content = super::dialogue::with_scenes(&scenes, &changes);
    let base =
        Series::new(content, Setup::new("story"), Style::Cautious, DEFAULT_TICK_LIMIT).unwrap();
    let (mut career, mut endings) = (BotCareer::new(&base, 0, 5.0), Vec::new());
    while endings.len() < 4 {
        let mut outing = career.next_outing().unwrap().unwrap();
        while !outing.advance(1000) {}
        let run = career.settle(&outing);
        endings.extend(run.is_campaign.then_some(run.is_ending));
    }
    assert_eq!(endings, [false, false, false, true]);
}

#[test]
fn a_career_that_runs_out_of_hours_has_reached_nothing() {
    let runs = career(1e-6);
    let careers = Careers(vec![CareerSummary::of(&runs)]);
    assert_eq!((runs.len(), careers.0[0].hours_to_ending), (1, None));
    assert!(careers.hours_to(|career| career.hours_to_ending).unwrap().is_lower_bound);
}

#[test]
fn the_longest_gap_is_counted_before_the_ending() {
    let fresh = career(1e-6).remove(0);
    let stale = CareerRun { first_met: Vec::new(), ..fresh.clone() };
    let ending = CareerRun { is_ending: true, ..fresh.clone() };
    let runs =
        [&fresh, &stale, &fresh, &stale, &stale, &ending, &stale, &stale, &stale].map(Clone::clone);
    assert_eq!(CareerSummary::of(&runs).longest_gap_runs, 2);
}

#[test]
fn a_career_climbs_the_ladder_for_a_feat_at_its_top() {
    let changes = [
        STURDY,
        "story.directors.campaign.count=2",
        "story.directors.campaign.bosses=[]",
        "survival.directors.onslaught.length_secs=5",
        r#"story.modes.story.ladder=["swarm", "swarm"]"#,
        r#"story.feats.top=(name: "Top", modes: ["story"], measure: Runs, at_least: 1, only_if: [Won, Ladder(step: 2)])"#,
    ];
    let base =
        Series::new(content(&changes), Setup::new("story"), Style::Cautious, DEFAULT_TICK_LIMIT)
            .unwrap();
    let (mut career, mut climb) = (BotCareer::new(&base, 0, 1.0), Vec::new());
    while climb.len() < 3 {
        let mut outing = career.next_outing().unwrap().unwrap();
        while !outing.advance(1000) {}
        let run = career.settle(&outing);
        climb.extend((run.setup.mode == "story.story").then_some((run.setup.ladder, run.feats)));
    }
    assert_eq!(climb, [(0, vec![]), (1, vec![]), (2, vec!["Top".to_owned()])]);
}
