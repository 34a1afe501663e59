//! The bots' dial of skill, the tags that they favour, and the ladder that makes a mode harder.

use std::sync::atomic::AtomicBool;

use super::support::*;
use crate::balance::{Averaging, DEFAULT_TICK_LIMIT, Playstyle, RunResult, Saturation, Series};
use crate::bot::{Skill, Style};
use crate::content::{Problem, Stat};
use crate::profile::Profile;
use crate::replay::{Replay, Timeline, Verdict};
use crate::sim::{Setup, Sim};

const LADDER: &str = r#"story.modes.story.ladder=["frail","swarm","swarm"]"#;

fn series(changes: &[&str], setup: Setup) -> Series {
    Series::new(content(changes), setup, Style::Cautious, DEFAULT_TICK_LIMIT).unwrap()
}

fn on_step(ladder: u32) -> Setup {
    Setup { ladder, ..Setup::new("story") }
}

fn play(series: &Series, run: u32) -> RunResult {
    series.play(run, &AtomicBool::new(false)).unwrap()
}

#[test]
fn the_named_bots_are_places_on_the_dial() {
    for (style, text) in Style::ALL.into_iter().zip(["0", "0.5", "1"]) {
        let skill: Skill = text.parse().unwrap();
        assert_eq!((skill.style(), skill.to_string()), (Some(style), style.to_string()));
    }
    let between: Skill = "0.3".parse().unwrap();
    assert_eq!((between.style(), between.nearest_style()), (None, Style::Steady));
    assert!(["1.01", "-0.1", "NaN", "expert"].iter().all(|text| text.parse::<Skill>().is_err()));
}

#[test]
fn progress_rises_with_skill() {
    let deadly = [
        "story.directors.campaign.count=40",
        "story.directors.campaign.growth.health=0.5",
        "story.directors.campaign.growth.speed_fraction=0.15",
    ];
    let base = series(&deadly, Setup::new("story"));
    let totals = Style::ALL.map(|style| {
        let series = base.with_skill(style.into());
        (0..12).map(|run| play(&series, run).summary.progress).sum::<f64>()
    });
    assert!(totals.is_sorted_by(|lower, higher| lower < higher), "{totals:?}");
}

#[test]
fn a_bot_takes_the_cards_of_its_tag_that_it_would_otherwise_pass_over() {
    let base = series(&[STURDY, r#"story.upgrades.velocity.tags=["swift"]"#], Setup::new("story"));
    let stacks_taken = |favoured_tag: Option<&str>| {
        let playstyle =
            Playstyle { skill: Style::Expert.into(), favoured_tag: favoured_tag.map(Into::into) };
        let series = base.with_playstyle(playstyle)?;
        let velocity = series.content().find("story", "velocity").unwrap();
        let stacks = |number| {
            let mut run = series.begin(number);
            run.advance_watching(DEFAULT_TICK_LIMIT, |_| {})
                .unwrap()
                .world()
                .player
                .stacks_of(velocity)
        };
        Ok::<u32, Problem>((0..6).map(stacks).sum())
    };
    assert!(stacks_taken(Some("swift")).unwrap() > stacks_taken(None).unwrap());
    assert!(stacks_taken(Some("sift")).unwrap_err().to_string().contains("swift"));
}

#[test]
fn the_steps_of_a_ladder_add_up() {
    let stats = |step| {
        let sim = Sim::new(content(&[LADDER]), &on_step(step)).unwrap();
        [Stat::MaxHealth, Stat::WaveBudget].map(|stat| sim.world().player.stats[stat])
    };
    let [health, _] = stats(0);
    assert_eq!([1, 2, 3].map(stats), [1.0, 1.5, 2.25].map(|budget| [health - 1.0, budget]));

    let refusal =
        |changes, step| Sim::new(content(changes), &on_step(step)).err().unwrap().to_string();
    assert!(refusal(&[LADDER], 4).contains("highest is 3"));
    assert!(refusal(&[], 1).contains("no `ladder`"));
}

#[test]
fn a_replay_keeps_its_step() {
    let mut timeline = Timeline::new(content(&[LADDER]), on_step(2)).unwrap();
    (0..70).for_each(|_| timeline.record(&[], aim_right(1.0)).unwrap());
    let (verdict, last) = Replay::from_bytes(&timeline.to_replay().to_bytes()).unwrap().verify();
    assert_eq!((verdict, last.world().player.loadout.ladder.len()), (Verdict::Verified, 2));
}

#[test]
fn each_step_adds_its_bonus_to_a_runs_cores() {
    let cores = |step| {
        let mut sim = Sim::new(content(&[LADDER]), &on_step(step)).unwrap();
        sim.stage_by_hand().0.progress.score = 80_000;
        Profile::default().pay_out(sim.content(), &sim, &Default::default()).cores
    };
    assert_eq!([0, 1, 3].map(cores), [100, 140, 200]);
}

#[test]
fn a_bot_that_wins_nearly_always_is_offered_the_next_step_if_there_is_one() {
    let harder_step = |setup, wins, runs| {
        Saturation::of(&series(&[LADDER], setup), Averaging::Means, wins, runs)
            .map(|found| found.harder_step)
    };
    assert_eq!(harder_step(on_step(1), 39, 40), Some(Some(2)));
    assert_eq!(harder_step(on_step(3), 40, 40), Some(None));
    assert_eq!(harder_step(on_step(1), 30, 40), None);
    assert!(Saturation::of(&series(&[], on_step(0)), Averaging::Medians, 30, 40).is_some());
    assert_eq!(harder_step(on_step(1), 3, 3), None);
    assert_eq!(harder_step(Setup { is_invulnerable: true, ..on_step(0) }, 40, 40), None);
}
