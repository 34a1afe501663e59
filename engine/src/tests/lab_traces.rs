//! Tracing a run, and what pacing, builds and goals make of traces.

use super::support::*;
use crate::balance::{Confidence, DEFAULT_TICK_LIMIT, Series};
use crate::bot::Style;
use crate::content::{GoalMeasure, Rarity};
use crate::lab::*;
use crate::math::secs_from_ticks;
use crate::progression::cards;
use crate::sim::{Setup, Sim, Start};
use crate::world::{Input, OfferChoice, Outcome};

fn expert(changes: &[&str], setup: Setup) -> Series {
    Series::new(content(changes), setup, Style::Expert, DEFAULT_TICK_LIMIT).unwrap()
}

fn trace_of(series: &Series, number: u32) -> RunTrace {
    let (mut tracer, mut run) = (Tracer::default(), series.begin(number));
    let last = run.advance_watching(DEFAULT_TICK_LIMIT, |sim| tracer.watch(sim)).unwrap();
    tracer.finish(last)
}

#[test]
fn the_waves_of_a_trace_add_up_to_its_run() {
    let series = expert(&[STURDY], Setup::new("story")).with_skill(Style::Cautious.into());
    let trace = trace_of(&series, 0);
    let episodes = || trace.waves.iter().map(|wave| wave.episode);
    assert!(trace.is_won() && trace.summary.damage_taken > 0.0);
    assert!(trace.waves.iter().map(|wave| wave.wave).eq(1..=trace.summary.wave));
    assert_near(
        episodes().map(|wave| wave.damage_taken).sum::<f64>(),
        trace.summary.damage_taken,
        1e-6,
    );

    // The bot spends one tick on each card.
    let taken: u32 = trace.cards.iter().map(|card| card.taken).sum();
    let played_ticks = trace.summary.ticks - (trace.waves[0].episode.first_tick - 1) - taken;
    assert_near(episodes().map(|wave| wave.secs).sum::<f64>(), secs_from_ticks(played_ticks), 1e-6);
    assert_eq!(taken, trace.summary.wave - 1);
    assert_eq!(trace.cards.iter().map(|card| card.offered).sum::<u32>(), 3 * taken);
    let boss_waves = trace.waves.iter().filter(|wave| wave.is_boss).map(|wave| wave.wave);
    assert!(!trace.bosses.is_empty() && boss_waves.eq(trace.bosses.iter().map(|fight| fight.wave)));
}

fn assessor(changes: &[&str]) -> Series {
    let setup =
        Setup { start: Start::Boss("assessor".into()), is_solo: true, ..Setup::new("story") };
    expert(&[&[STURDY], changes].concat(), setup)
}

#[test]
fn the_phases_of_a_fight_share_its_time_and_its_health() {
    let [fight] = &trace_of(&assessor(&[]), 0).bosses[..] else { panic!("one boss") };
    assert_eq!((&*fight.boss.id, fight.episode.end), ("assessor", EpisodeEnd::Passed));
    assert_near(fight.phases.iter().map(|phase| phase.secs).sum::<f64>(), fight.episode.secs, 1e-6);
    let shares = fight.phases.iter().map(|phase| phase.enemy_health / fight.episode.enemy_health);
    assert_eq!(Vec::from_iter(shares), [0.5, 0.25, 0.25]);
}

#[test]
fn phases_that_a_heavy_gun_blasts_through_are_never_seen() {
    let seen_rates = |changes| {
        let trace = trace_of(&assessor(changes), 0);
        let runs = [&trace];
        let pacing = Pacing::of(&runs, Confidence::USUAL);
        Vec::from_iter(pacing.bosses[0].phases.iter().map(|phase| phase.seen_rate.unwrap().value))
    };
    assert_eq!(seen_rates(&[]), [1.0; 3]);
    assert_eq!(seen_rates(&["story.weapons.pulse.damage=1000"])[1..], [0.0; 2]);
}

#[test]
fn a_reroll_or_a_banishment_offers_only_its_fresh_cards_anew() {
    let changes = ["story.modes.story.effects=[(stat:Rerolls,add:1),(stat:Banishes,add:1)]"];
    let mut sim = Sim::new(content(&changes), &Setup::new("story")).unwrap();
    let mut tracer = Tracer::default();
    let (world, rules) = sim.stage_by_hand();
    cards::earn(world, rules);
    tracer.watch(&sim);
    for choice in [OfferChoice::Banish(0), OfferChoice::Reroll, OfferChoice::Take(1)] {
        sim.step(Input::default().choosing(choice));
        tracer.watch(&sim);
    }
    let cards = tracer.finish(&sim).cards;
    assert_eq!(cards.iter().map(|card| card.offered).sum::<u32>(), 3 + 1 + 3);
    let taken = cards.iter().filter(|card| card.is_held).map(|card| (card.taken, card.tick));
    assert_eq!(Vec::from_iter(taken), [(1, 2)]);
}

/// A run with a wave for each of the crowds, which dies in the last unless it wins.
fn made_up_run(seed: u64, crowds: &[f64], outcome: Outcome, cards: &[&str]) -> RunTrace {
    let mut summary = dummy("pulse", &[]).summary();
    (summary.outcome, summary.wave) = (Some(outcome), crowds.len() as u32);
    let wave = |(wave, &enemies_alive): (u32, &f64)| {
        let is_fatal = outcome == Outcome::Died && wave == summary.wave;
        let episode = Episode {
            first_tick: 0,
            last_tick: 0,
            secs: if is_fatal { 1.0 } else { 10.0 },
            enemies_alive,
            damage_taken: 0.0,
            damage_per_sec: 1.0,
            enemy_health: 1.0,
            end: if is_fatal { EpisodeEnd::Died } else { EpisodeEnd::Passed },
        };
        WaveTrace { wave, is_boss: false, cards_taken: 1, episode }
    };
    let card = |&id: &&str| CardTrace {
        card: RowName { id: id.into(), name: id.into() },
        rarity: Some(Rarity::Common),
        offered: 2,
        taken: 1,
        is_held: true,
        tick: 0,
    };
    let (waves, cards) = ((1..).zip(crowds).map(wave).collect(), cards.iter().map(card).collect());
    RunTrace {
        seed,
        summary,
        waves,
        bosses: Vec::new(),
        cards,
        leading_tag: None,
        leading_weapon: None,
        detonation_share: 0.0,
    }
}

/// Forty runs, of which 24 die in wave 3 and one in wave 6. Wave 5 is thin.
fn made_up_runs() -> Vec<RunTrace> {
    const CROWDS: [f64; 7] = [10.0, 12.0, 14.0, 16.0, 5.0, 20.0, 22.0];
    let run = |seed| match seed {
        0..24 => made_up_run(seed, &CROWDS[..3], Outcome::Died, &[]),
        24 => made_up_run(seed, &CROWDS[..6], Outcome::Died, &[]),
        _ => made_up_run(seed, &CROWDS, Outcome::Won, &[]),
    };
    (0..40).map(run).collect()
}

#[test]
fn pacing_marks_a_deadly_wave_and_a_thin_one_but_not_a_single_death() {
    let runs = made_up_runs();
    let runs = Vec::from_iter(&runs);
    let waves = Pacing::of(&runs, Confidence::USUAL).waves;
    let marked = waves
        .iter()
        .map(|wave| (wave.wave, wave.marks))
        .filter(|(_, marks)| *marks != WaveMarks::default());
    let spike = WaveMarks { is_spike_of_deaths: true, ..WaveMarks::default() };
    let lull = WaveMarks { is_lull: true, ..WaveMarks::default() };
    assert_eq!(Vec::from_iter(marked), [(3, spike), (5, lull)]);
    // A death rate is of those who came that far, and a length of those who got through.
    assert_eq!([2, 5].map(|index| waves[index].pace.death_rate.value), [0.6, 1.0 / 16.0]);
    assert_eq!(waves[2].pace.secs.value, 10.0);
}

#[test]
fn a_goal_is_for_its_own_bot_step_and_waves_and_is_not_met_unmeasured() {
    let goals = "story.modes.story.goals=[
        (measure: DeathRate, at_most: Some(0.1), skill: Some(1)),
        (measure: DeathRate, at_most: Some(0.1), from_wave: Some(4)),
        (measure: BossSeconds, at_least: Some(20)),
        (measure: WinRate, at_least: Some(0.9), skill: Some(0)),
        (measure: WinRate, at_least: Some(0.9), ladder: 1),
        (measure: WinRate, at_least: Some(0.9), with_full_forge: true),
        (measure: Overlap, at_most: Some(0.5)),
    ]";
    let (series, runs) = (expert(&[goals], Setup::new("story")), made_up_runs());
    let runs = Vec::from_iter(&runs);
    let stated = |conditions| {
        let judgements = judge(&Pacing::of(&runs, Confidence::USUAL), conditions).into_iter();
        Vec::from_iter(judgements.filter(|judgement| judgement.is_stated))
    };
    let judgements = stated(Conditions::Of(&series));
    let outcomes = judgements
        .iter()
        .map(|judgement| (judgement.goal.measure, judgement.is_met(), judgement.is_clear()));
    let expected = [
        (GoalMeasure::DeathRate, false, true),
        (GoalMeasure::DeathRate, true, false),
        (GoalMeasure::BossSeconds, false, false),
    ];
    assert_eq!(Vec::from_iter(outcomes), expected);
    let misses = judgements[0].misses().iter().map(|reading| reading.subject.as_deref());
    assert_eq!(Vec::from_iter(misses), [Some("wave 3")]);
    assert_eq!(stated(Conditions::Mixed(&series)).len(), 2);
}

#[test]
fn a_goal_for_some_waves_leaves_the_rule_of_thumb_to_the_rest() {
    let judged = |goal: &str| {
        let (series, runs) = (
            expert(&[&format!("story.modes.story.goals=[({goal})]")], Setup::new("story")),
            made_up_runs(),
        );
        let judgements =
            judge(&Pacing::of(&Vec::from_iter(&runs), Confidence::USUAL), Conditions::Of(&series));
        judgements
            .iter()
            .filter(|judgement| judgement.goal.measure == GoalMeasure::EnemiesAlive)
            .count()
    };
    let goals = ["at_least:Some(1)", "at_least:Some(1),to_wave:Some(2)", "at_most:Some(99)"];
    assert_eq!(goals.map(|range| judged(&format!("measure:EnemiesAlive,{range}"))), [1, 2, 2]);
}

#[test]
fn a_goal_is_not_met_on_waves_that_no_run_got_through() {
    let goals = "story.modes.story.goals=[
        (measure: WaveSeconds, at_least: Some(5)),
        (measure: WaveSeconds, at_least: Some(5), to_wave: Some(2)),
    ]";
    let (series, runs) = (expert(&[goals], Setup::new("story")), made_up_runs());
    let lost_early = Vec::from_iter(&runs[..24]);
    let judgements = judge(&Pacing::of(&lost_early, Confidence::USUAL), Conditions::Of(&series));
    assert!(judgements[0].misses().is_empty(), "a wave that a death cut short is not a short wave");
    assert_eq!(judgements[0].blind_spot.as_deref(), Some("No run got past wave 3"));
    assert_eq!([0, 1].map(|goal| judgements[goal].is_met()), [false, true]);
}

#[test]
fn a_boss_that_comes_twice_is_two_fights() {
    let bosses =
        r#"story.directors.campaign.bosses=[(wave:1,enemy:"usher"),(wave:2,enemy:"usher")]"#;
    let trace = trace_of(
        &expert(&[STURDY, bosses, "story.directors.campaign.count=2"], Setup::new("story")),
        0,
    );
    let runs = [&trace];
    let Pacing { waves, bosses, .. } = Pacing::of(&runs, Confidence::USUAL);
    assert_eq!(
        Vec::from_iter(bosses.iter().map(|boss| &*boss.label)),
        ["The Usher at 1", "The Usher at 2"]
    );
    assert_eq!(waves[0].pace.enemy_health, bosses[0].pace.enemy_health);
}

#[test]
fn overlap_is_over_wins_on_different_seeds_and_of_the_smaller_build() {
    let runs = [
        made_up_run(1, &[], Outcome::Won, &["a", "b", "c", "d"]),
        made_up_run(2, &[], Outcome::Won, &["a", "e"]),
        made_up_run(2, &[], Outcome::Won, &["a", "b"]),
        made_up_run(3, &[], Outcome::Died, &["a", "b", "c", "d"]),
    ];
    let runs = Vec::from_iter(runs.iter().map(|trace| TaggedRun { trace, tag: None }));
    let builds = Builds::of(&expert(&[], Setup::new("story")), &runs, Confidence::USUAL);
    assert_eq!(builds.overlap.unwrap().value, 0.75);
    let card = |id| builds.cards.iter().find(|card| card.card.id == id).unwrap();
    let figures = |id| (card(id).offered, card(id).taken, card(id).share_of_wins.unwrap().value);
    assert_eq!(["a", "b", "thorns"].map(figures), [(8, 4, 1.0), (6, 3, 2.0 / 3.0), (0, 0, 0.0)]);
}

#[test]
fn builds_set_the_worst_tag_against_the_best_and_average_the_share_of_detonations() {
    let [blast, still] = ["blast", "still"].map(|id| RowName { id: id.into(), name: id.into() });
    let runs = [
        (&blast, Outcome::Won, 0.5),
        (&blast, Outcome::Died, 0.3),
        (&still, Outcome::Won, 0.0),
        (&still, Outcome::Won, 0.2),
    ];
    let runs = runs.map(|(tag, outcome, detonation_share)| {
        (tag, RunTrace { detonation_share, ..made_up_run(1, &[], outcome, &[]) })
    });
    let runs = runs.each_ref().map(|(tag, trace)| TaggedRun { trace, tag: Some(*tag) });
    let goals = "story.modes.story.goals=[(measure: WorstTagAgainstBest, at_least: Some(0)),
        (measure: DetonationShare, at_least: Some(0)), (measure: BestTagsDetonationShare, at_least: Some(0))]";
    let base = expert(&[goals], Setup::new("story"));
    let judged = judge(&Builds::of(&base, &runs, Confidence::USUAL), Conditions::Of(&base));
    let expected = [(Some("blast"), 0.5), (None, 0.25), (Some("blast"), 0.4)];
    for (judgement, (subject, value)) in judged.iter().zip(expected) {
        assert_eq!(judgement.readings[0].subject.as_deref(), subject);
        assert_near(judgement.readings[0].estimate.value, value, 1e-9);
    }
}

#[test]
fn the_cards_of_late_waves_and_the_leading_weapons_are_shares_of_wins_alone() {
    let runs = [
        ("blade", Outcome::Won),
        ("blade", Outcome::Won),
        ("nova", Outcome::Won),
        ("nova", Outcome::Died),
    ];
    let runs = runs.map(|(id, outcome)| {
        let leading_weapon = Some(RowName { id: id.into(), name: id.into() });
        let waves = if outcome == Outcome::Won { 4 } else { 1 };
        RunTrace { leading_weapon, ..made_up_run(1, &[1.0; 4][..waves], outcome, &[]) }
    });
    let goals =
        "story.modes.story.goals=[(measure: CardsTaken, at_least: Some(0), from_wave: Some(2)),
        (measure: WinsLedByWeapon, at_most: Some(0.5))]";
    let base = expert(&[goals], Setup::new("story"));
    let paced = judge(&Pacing::of(&runs.each_ref(), Confidence::USUAL), Conditions::Of(&base));
    assert_near(paced[0].readings[0].estimate.value, 0.75, 1e-9);
    let runs = runs.each_ref().map(|trace| TaggedRun { trace, tag: None });
    let built = judge(&Builds::of(&base, &runs, Confidence::USUAL), Conditions::Of(&base));
    let [miss] = built[0].misses() else { panic!("{built:?}") };
    assert_eq!((miss.subject.as_deref(), miss.estimate.value), (Some("blade"), 2.0 / 3.0));
}
