//! The search for faults, with each kind planted.

use std::cell::Cell;

use super::support::*;
use crate::balance::Series;
use crate::bot::Style;
use crate::combat::Health;
use crate::explore::{Exploration, Finding};
use crate::math::{Tick, Vec2};
use crate::replay::{FaultKind, Replay, Verdict};
use crate::sim::{PLANTED_BUG, Setup, Start};
use crate::world::{Rules, World};

fn explored(setup: Setup, changes: &[&str], runs: u32, ticks: Tick) -> Exploration {
    let series = Series::new(content(changes), setup, Style::Expert, ticks).unwrap();
    let mut exploration = Exploration::of_mode(series, runs);
    while let Some(round) = exploration.next_round() {
        exploration.take_in(round.iter().map(|expedition| expedition.play().unwrap()));
    }
    exploration
}

fn sturdy_story() -> Setup {
    Setup { is_invulnerable: true, start: Start::Wave(1), ..Setup::new("story") }
}

/// The one finding of two runs with a bug, as it is once it has been stored.
fn found_with(bug: fn(&mut World, Rules), ticks: Tick) -> (Finding, Replay) {
    PLANTED_BUG.set(Some(bug));
    let exploration = explored(sturdy_story(), &[], 2, ticks);
    let [finding] = exploration.findings() else { panic!("there is not one finding") };
    let stored = Replay::from_bytes(&finding.replay.to_bytes()).unwrap();
    assert_eq!(stored.annotations().fault.as_ref(), Some(&finding.fault));
    assert_eq!((stored.annotations().opens_at, finding.runs), (finding.fault.tick, 2));
    (finding.clone(), stored)
}

#[test]
fn a_sound_game_has_no_finding_and_rows_that_nothing_sends_are_never_reached() {
    let exploration = explored(Setup::new("story"), &[], 12, 1500);
    assert!(exploration.findings().is_empty());
    let has_reached = |path: &str| {
        exploration.rows().find(|(key, _)| key.to_string() == path).map(|(_, has)| has)
    };
    assert_eq!(has_reached("story.maps.ward"), Some(true));
    assert_eq!(has_reached("common.enemies.dummy"), Some(false));
    assert_eq!(has_reached("survival.modes.survival"), None);
}

#[test]
fn a_panic_is_caught_with_its_place_and_its_replay_repeats_it() {
    let (Finding { fault, .. }, replay) =
        found_with(|world, _| assert!(world.tick != 135, "a planted bug"), 300);
    assert_eq!((fault.kind, fault.tick, &*fault.detail), (FaultKind::Panic, 134, "a planted bug"));
    assert!(fault.subject.starts_with(file!()), "{}", fault.subject);
    assert_eq!(replay.verify().0, Verdict::Crash { tick: 135, message: "a planted bug".into() });
}

#[test]
fn state_that_a_keyframe_leaves_out_is_a_desync_after_a_seek() {
    thread_local! {
        static STEPS_TAKEN: Cell<u64> = const { Cell::new(0) };
    }
    let count_steps = |world: &mut World, _: Rules| {
        STEPS_TAKEN.set(STEPS_TAKEN.get() + 1);
        world.progress.gold = STEPS_TAKEN.get();
    };
    let (Finding { fault, .. }, _) = found_with(count_steps, 700);
    assert_eq!((fault.kind, &*fault.subject), (FaultKind::Desync, "progress"));
}

#[test]
fn a_wave_that_cannot_be_cleared_is_a_stall() {
    let heal_all = |world: &mut World, _: Rules| world.enemies.health.fill(Health::full(9.0, true));
    let (Finding { fault, .. }, replay) = found_with(heal_all, 9000);
    assert_eq!(fault.kind, FaultKind::Stall);
    assert_eq!(replay.ticks() - fault.tick, 120 * 60);
}

#[test]
fn a_body_that_stays_in_a_solid_is_found_at_its_first_tick_there() {
    let bury = |world: &mut World, _: Rules| {
        if world.tick >= 50 {
            world.player.position = world.terrain.solids().as_slice()[0].rect.centre;
        }
    };
    let (Finding { fault, .. }, _) = found_with(bury, 200);
    assert_eq!((fault.kind, fault.tick), (FaultKind::InSolid, 50));
    assert_eq!(fault.subject, "story.maps.ward");
}

#[test]
fn a_body_that_stays_out_of_the_arena_is_found_and_one_that_is_back_at_once_is_not() {
    let strand = |world: &mut World, _: Rules| {
        if world.tick == 30 || world.tick >= 100 {
            world.player.position = Vec2::splat(-50.0);
        }
    };
    let (Finding { fault, .. }, _) = found_with(strand, 200);
    assert_eq!((fault.kind, fault.tick), (FaultKind::OutOfArena, 100));
    assert_eq!(fault.subject, "the player");
}

#[test]
fn a_number_that_is_not_finite_is_found_and_named() {
    let spoil = |world: &mut World, _: Rules| {
        if world.tick >= 52 {
            world.player.aim.x = f32::INFINITY;
        }
    };
    let (Finding { fault, .. }, _) = found_with(spoil, 200);
    assert_eq!((fault.kind, fault.tick, &*fault.subject), (FaultKind::NotFinite, 52, "player"));
    assert!(fault.detail.starts_with("the aim of player is inf"), "{}", fault.detail);
}

#[test]
fn a_tick_that_leaves_procs_out_is_at_its_budget() {
    let flood = |world: &mut World, _: Rules| {
        while world.tick == 77 && world.procs.tally.may_queue() {}
    };
    let (Finding { fault, .. }, _) = found_with(flood, 200);
    assert_eq!((fault.kind, fault.tick, &*fault.subject), (FaultKind::OverBudget, 77, "procs"));
}

#[test]
fn a_loadout_is_cut_down_to_the_two_cards_that_cause_the_fault() {
    PLANTED_BUG.set(Some(|world, rules| {
        let holds = |id| world.player.upgrades.contains(&rules.content.find("story", id).unwrap());
        assert!(world.tick < 40 || !holds("ricochet") || !holds("multishot"), "a planted bug");
    }));
    let exploration = explored(Setup::new("story"), &[], 30, 60);
    let whole = exploration.findings()[0].clone();
    assert!(whole.replay.setup().upgrades.len() > 2);

    let cut = whole.cut_down();
    let mut setup = cut.replay.setup().clone();
    setup.upgrades.sort();
    let upgrades = vec!["story.multishot".into(), "story.ricochet".into()];
    let (seed, start, stages) = (setup.seed, setup.start.clone(), setup.stages.clone());
    assert_eq!(setup, Setup { upgrades, seed, start, stages, ..Setup::new("story") });
    assert!(matches!(cut.replay.verify().0, Verdict::Crash { tick: 40, .. }));
}

#[test]
fn runs_that_know_of_earlier_ones_meet_more_pairings_than_runs_that_do_not() {
    let cards = Vec::from_iter((0..300).map(|number| card(&format!("spare_{number}"), "")));
    let series = Series::new(
        content(&Vec::from_iter(cards.iter().map(String::as_str))),
        Setup::new("story"),
        Style::Expert,
        1,
    );
    let pairings = |learns: bool| {
        let mut exploration = Exploration::of_mode(series.clone().unwrap(), 256);
        let mut results = Vec::new();
        while let Some(round) = exploration.next_round() {
            results.extend(round.iter().map(|expedition| expedition.play().unwrap()));
            exploration.take_in(results.extract_if(.., |_| learns));
        }
        exploration.take_in(results);
        exploration.pairings()
    };
    assert!(pairings(true) > pairings(false), "{} {}", pairings(true), pairings(false));
}
