//! Replays that report a bug or a crash.

use std::any::Any;

use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Annotations, Panic, Replay, Timeline};

use super::places::reports_folder;
use super::recent::RecentReplays;
use super::storing::save_dated;
use crate::common::privacy;

/// Saves the report of a bug or a crash, and returns the file.
pub fn save_report(
    replay: &Replay,
    prefix: &str,
    save_dir: &StoragePath,
) -> anyhow::Result<StoragePath> {
    let file = save_dated(replay, prefix, &reports_folder(save_dir).absolute())?;
    RecentReplays::add(save_dir, &file);
    Ok(file)
}

/// The tick that a replay of so many ticks is about: where it opens, or else its last.
pub fn reported_tick(annotations: &Annotations, ticks: Tick) -> Tick {
    Some(annotations.opens_at).filter(|&tick| tick > 0).unwrap_or(ticks)
}

/// The run as it was just before a panic.
pub fn crashed(timeline: &Timeline, panic: &(dyn Any + Send)) -> Replay {
    let mut replay = timeline.to_replay();
    replay.record_crash(privacy::shareable(Panic::caught(panic)));
    replay
}
