//! Custom bots in series, studies and shards, and runs that are played in slices.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::AtomicBool;

use super::*;
use crate::bot::{Bot, Style};
use crate::content::Value;
use crate::math::Vec2;
use crate::tests::support::{content, edits, measure, story};
use crate::view::PlayerView;
use crate::world::Input;

fn built_in() -> Series {
    Series::new(content(&[]), story("pulse", &[]), Style::Expert, 600).unwrap()
}

/// It holds its fire, so a run of it is told from a built-in bot's by having no shots.
fn pacifist() -> Series {
    let manual = built_in().with_setup(|setup| setup.assists.has_manual_fire = true).unwrap();
    manual.with_bot("pacifist", |_| |_: PlayerView| Input::new(Vec2::X, Vec2::X).picking(0))
}

fn first_run(series: &Series) -> RunResult {
    series.play(0, &AtomicBool::new(false)).unwrap()
}

/// Release 0.1.0 had these, and a bot's run has to move between threads.
const _: () = {
    const fn is_shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn is_owned<T: Send + 'static>() {}
    is_shareable::<(Series, Batch, Bot)>();
    is_owned::<BotRun>();
};

#[test]
fn a_run_in_slices_ends_as_a_whole_one_does() {
    let series = built_in();
    let mut run = series.begin(0);
    assert_eq!([0, 7, 592].map(|ticks| run.advance(ticks)), [None, None, None]);
    assert_eq!(run.advance(1), Some(first_run(&series)));
    assert_eq!(run.advance(u32::MAX), Some(first_run(&series)));
}

#[test]
fn a_built_in_bot_plays_the_same_as_a_custom_one_and_each_run_makes_its_own() {
    let custom = built_in().with_bot("by seed", |seed| {
        Bot::new(if seed == 1 { Style::Expert } else { Style::Cautious })
    });
    let batch = Batch { series: vec![built_in(), custom], runs: 2 };
    let results = batch.play(batch.jobs(), &AtomicBool::new(false), |_, _| {}).unwrap();
    assert_eq!(results[0][0], results[1][0]);
    assert_ne!(results[0][1].checksum, results[1][1].checksum);
}

#[test]
fn every_study_is_played_by_the_custom_bot() {
    let base = pacifist();
    let damage = "story.weapons.pulse.damage";
    let edited = base.with_edits(&edits(&[&format!("{damage}=2")])).unwrap();
    let studies = [
        Survey::new(&base).unwrap().series().to_vec(),
        ValueSweep::new(&base, &damage.into(), [1.0, 2.0], 2).unwrap().series(),
        (Comparison::new(base.content(), &edited).pairs.into_iter())
            .flat_map(|pair| [pair.before, pair.after])
            .collect(),
        CardStudy::new(&base).series(),
    ];
    for study in studies {
        assert!(study.iter().all(|series| series.custom_bot() == Some("pacifist")));
        assert_eq!(first_run(&study[0]).summary.shots, 0);
    }
    let dummy = base.content().find("common", "dummy").unwrap();
    let per_sec = |series| measure(Trial::new(series, dummy).unwrap().damage_per_sec());
    assert!(per_sec(&base) == 0.0 && per_sec(&built_in()) > 0.0);
}

#[test]
fn series_are_equal_only_with_the_very_same_bot() {
    let base = built_in();
    let [one, namesake] = [Style::Expert, Style::Cautious]
        .map(|style| base.with_bot("mine", move |_| Bot::new(style)));
    assert!(one == one.with_setup(|_| {}).unwrap());
    assert!(one != namesake && one != base);
}

/// Part `number` of two, as JSON.
fn shard(base: &Series, number: u32) -> Value {
    let part: BatchPart = format!("{number}/2").parse().unwrap();
    let batch = Batch { series: Survey::new(base).unwrap().series().to_vec(), runs: 2 };
    let results = batch.play(part.jobs(&batch), &AtomicBool::new(false), |_, _| {}).unwrap();
    BatchShard::new(base, 2, part, results).to_json().parse().unwrap()
}

fn merged([first, second]: [Value; 2]) -> Result<Vec<Vec<RunResult>>, String> {
    let shards = BatchShard::read_all(format!("{first}{second}").as_bytes()).unwrap();
    let base = BatchShard::base_of(&shards).map_err(|error| error.to_string())?;
    Ok(BatchShard::results_of(&shards, Survey::new(&base).unwrap().series()).unwrap())
}

#[test]
fn a_custom_bots_shards_never_pass_for_a_built_in_ones() {
    let impostor = built_in().with_bot("Expert", |_| Bot::new(Style::Cautious));
    let mixed = merged([shard(&built_in(), 1), shard(&impostor, 2)]).unwrap_err();
    assert!(mixed.contains("another bot"), "{mixed}");
    let alone = merged([shard(&impostor, 1), shard(&impostor, 2)]).unwrap_err();
    assert!(alone.contains("played by `Expert`"), "{alone}");
}

#[test]
fn shards_of_version_1_merge_with_each_other_and_not_with_newer_ones() {
    let old = |number| {
        let mut shard = shard(&built_in(), number);
        shard["version"] = 1.into();
        shard["question"].as_object_mut().unwrap().remove("rules_version").unwrap();
        shard
    };
    assert_eq!(merged([old(1), old(2)]).unwrap()[0].len(), 2);
    let mixed = merged([old(1), shard(&built_in(), 2)]).unwrap_err();
    assert!(mixed.contains("another version of the rules"), "{mixed}");
}
