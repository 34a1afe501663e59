//! Whether a report still ends as it did, and what is found by searching one.

use super::support::*;
use crate::balance::Series;
use crate::bot::{Bot, Style};
use crate::explore::Exploration;
use crate::math::{Tick, Vec2};
use crate::replay::{Concordance, FaultKind, Panic, Replay, Synopsis, Timeline, Topic};
use crate::rerun::{Doubt, Ending, Rerun, RerunResult};
use crate::sim::{PLANTED_BUG, Setup, Sim};
use crate::world::{Input, Rules, World};

const FRAIL: &str = "story.rulebooks.story.player.health=1";

fn recorded(changes: &[&str], ticks: Tick, mut pilot: impl FnMut(&Sim) -> Input) -> Replay {
    let mut timeline = Timeline::new(content(changes), story("pulse", &[])).unwrap();
    while timeline.sim().tick() < ticks && !timeline.sim().is_over() {
        timeline.record(&[], pilot(timeline.sim())).unwrap();
    }
    timeline.to_replay()
}

fn rerun(replay: &Replay, changes: &[&str]) -> RerunResult {
    let mut rerun = Rerun::new(replay, content(changes)).unwrap();
    std::iter::repeat_with(|| rerun.advance()).find_map(|result| result).unwrap()
}

fn finding_of(bug: fn(&mut World, Rules)) -> Replay {
    PLANTED_BUG.set(Some(bug));
    let series = Series::new(content(&[]), Setup::new("story"), Style::Expert, 200).unwrap();
    let mut exploration = Exploration::of_mode(series, 1);
    let round = exploration.next_round().unwrap();
    exploration.take_in([round[0].play().unwrap()]);
    Replay::from_bytes(&exploration.findings()[0].replay.to_bytes()).unwrap()
}

#[test]
fn a_death_ends_alike_until_the_data_spares_the_player() {
    let death = recorded(&[FRAIL], 9000, |_| Input::default());
    let unchanged = rerun(&death, &[FRAIL]);
    assert!(matches!(unchanged.today, Ending::Died(_)));
    assert_eq!((unchanged.first_different_tick, unchanged.ends_alike), (None, Ok(true)));

    let other_score = rerun(&death, &[FRAIL, "story.weapons.pulse.damage=0.5"]);
    assert!(other_score.first_different_tick.is_some_and(|tick| tick > 0));
    assert_eq!(other_score.ends_alike, Ok(true));

    let spared = rerun(&death, &[STURDY]);
    assert_eq!((spared.first_different_tick, spared.ends_alike), (Some(0), Ok(false)));
    assert_eq!((spared.today, spared.ticks), (Ending::Stopped, death.ticks() + 600));
}

#[test]
fn a_death_that_only_comes_later_is_no_mend_and_a_run_that_goes_elsewhere_tells_nothing() {
    let mut setup = story("pulse", &[]);
    setup.assists.has_manual_fire = true;
    let mut timeline = Timeline::new(content(&[FRAIL]), setup).unwrap();
    while !timeline.sim().is_over() {
        let movement = if timeline.sim().tick() < 60 { Vec2::X } else { Vec2::ZERO };
        timeline.record(&[], Input::new(movement, Vec2::X)).unwrap();
    }
    let death = timeline.to_replay();
    let delayed = rerun(&death, &["story.rulebooks.story.player.health=2"]);
    assert!(delayed.ends_alike == Ok(true) && delayed.ticks > death.ticks());
    let elsewhere = rerun(&death, &[STURDY, "story.rulebooks.story.player.speed=20"]);
    assert_eq!(elsewhere.ends_alike, Err(Doubt::OtherCourse));
}

#[test]
fn a_death_that_a_live_edit_brought_about_is_not_called_mended_without_it() {
    let mut timeline = Timeline::new(content(&[STURDY]), story("pulse", &[])).unwrap();
    timeline.record(&edits(&[FRAIL]), Input::default()).unwrap();
    while !timeline.sim().is_over() {
        timeline.record(&[], Input::default()).unwrap();
    }
    assert_eq!(rerun(&timeline.to_replay(), &[STURDY]).ends_alike, Err(Doubt::Edited));
}

#[test]
fn a_recording_that_dithers_over_its_cards_is_echoed_to_the_bit() {
    let (mut bot, mut waits) = (Bot::new(Style::Expert), 0);
    let dithering = recorded(&[STURDY], 2000, |sim| {
        let dithers = sim.is_halted() && !sim.tick().is_multiple_of(100);
        waits += u32::from(dithers);
        if dithers { Input::default() } else { bot.input(sim) }
    });
    assert!(waits > 0);
    assert_eq!(rerun(&dithering, &[STURDY]).first_different_tick, None);
}

#[test]
fn nothing_is_told_of_two_runs_that_differ_and_stop_or_of_a_crash_outside_any_step() {
    let mut report = recorded(&[], 100, |_| aim_right(1.0));
    assert_eq!(rerun(&report, &[]).ends_alike, Ok(true));
    assert_eq!(rerun(&report, &[STURDY]).ends_alike, Err(Doubt::NoTrouble));
    report.record_crash(Panic::saying("the graphics were lost"));
    assert_eq!(rerun(&report, &[]).ends_alike, Err(Doubt::CrashOutsideSteps));
}

#[test]
fn a_crash_ends_alike_until_the_build_is_mended() {
    let crash = finding_of(|world, _| assert!(world.tick != 135, "a planted bug"));
    let unmended = rerun(&crash, &[]);
    assert_eq!((unmended.first_different_tick, unmended.ends_alike), (None, Ok(true)));

    PLANTED_BUG.set(None);
    let mended = rerun(&crash, &[]);
    assert_eq!((mended.first_different_tick, mended.ends_alike), (Some(135), Ok(false)));
}

#[test]
fn a_build_that_has_begun_to_crash_is_not_the_same_as_the_recording() {
    let sound = recorded(&[], 100, |_| aim_right(1.0));
    PLANTED_BUG.set(Some(|world, _| assert!(world.tick != 50, "a planted bug")));
    let result = rerun(&sound, &[]);
    assert_eq!((result.first_different_tick, result.ticks), (Some(50), 49));
    assert!(matches!(result.today, Ending::Faulted(fault) if fault.kind == FaultKind::Panic));
}

#[test]
fn a_finding_is_looked_for_again() {
    let stray = finding_of(|world, _| {
        if world.tick > 70 {
            world.player.position = Vec2::splat(-50.0);
        }
    });
    assert_eq!(rerun(&stray, &[]).ends_alike, Ok(true));
    PLANTED_BUG.set(None);
    assert_eq!(rerun(&stray, &[]).ends_alike, Ok(false));
}

#[test]
fn a_synopsis_knows_its_own_run_at_any_length_and_no_other() {
    let synopsis = |ticks, input: Input| {
        Synopsis::from_bytes(&recorded(&[], ticks, |_| input).to_bytes()).unwrap()
    };
    let (whole, walking) = (synopsis(400, aim_right(1.0)), Input::new(Vec2::Y, Vec2::X));
    assert_eq!((whole.ticks, &*whole.setup.mode), (400, "story"));
    assert!(synopsis(130, aim_right(1.0)).is_same_run_as(&whole));
    assert!(!synopsis(130, walking).is_same_run_as(&whole));
    assert!(!synopsis(30, walking).is_same_run_as(&whole));
}

#[test]
fn a_concordance_accounts_for_every_hit_kill_and_firing() {
    let trial = card("trial", "procs: [(when: Hit, actions: [Heal(amount: 0.01)])]");
    let mut sim = Sim::new(content(&[&trial, STURDY]), &story("pulse", &["trial"])).unwrap();
    let (mut bot, mut concordance) = (Bot::new(Style::Expert), Concordance::default());
    while sim.tick() < 2000 {
        sim.step(bot.input(&sim));
        concordance.observe(&sim);
    }
    let total = |is_counted: fn(Topic) -> bool| -> u64 {
        let counted = concordance.topics().filter(|&(topic, _)| is_counted(topic));
        counted.flat_map(|(_, occurrences)| occurrences).map(|occurrence| occurrence.count).sum()
    };
    assert_eq!(total(|topic| matches!(topic, Topic::HitsDealt(_))), sim.summary().hits);
    assert_eq!(total(|topic| matches!(topic, Topic::Waves)), u64::from(sim.summary().wave));
    assert_eq!(total(|topic| matches!(topic, Topic::Procs(_))), firings(&sim));
    assert!(firings(&sim) > 20);
}
