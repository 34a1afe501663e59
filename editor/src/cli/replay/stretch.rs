//! Choosing a tick or a stretch of a replay, and opening the replay as far as that.

use anyhow::{Context as _, ensure};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Timeline, Verdict};

use super::verify;
use crate::common::recordings;

/// The flags that choose a stretch of a replay.
#[derive(clap::Args)]
pub struct StretchArgs {
    /// The first tick [default: that of the replay's marked stretch]
    #[arg(long, value_name = "TICK")]
    pub from: Option<Tick>,
    /// The last tick [default: that of the replay's marked stretch]
    #[arg(long, value_name = "TICK")]
    pub to: Option<Tick>,
}

impl StretchArgs {
    /// Opens a replay as far as the stretch, and gives its first and last tick. An end that is not
    /// given is that of the marked stretch.
    pub fn open(self, file: &StoragePath) -> anyhow::Result<(Timeline, [Tick; 2])> {
        let replay = recordings::load(file)?;
        let (first, last) = replay.annotations().range.map(<(Tick, Tick)>::from).unzip();
        let ends = self.from.or(first).zip(self.to.or(last));
        let ends = ends.context("the replay has no marked stretch, so it needs --from and --to")?;
        let [from, to] = in_order(ends.into())?;
        Ok((play_through(file, replay, to)?, [from, to]))
    }
}

/// Passes a stretch on, unless it ends before it begins.
pub fn in_order([from, to]: [Tick; 2]) -> anyhow::Result<[Tick; 2]> {
    ensure!(from <= to, "the stretch ends at tick {to}, before it begins");
    Ok([from, to])
}

/// Fails if `tick` is past `last`, the last of the replay in `file`.
pub fn check_tick(file: &StoragePath, tick: Tick, last: Tick) -> anyhow::Result<()> {
    ensure!(tick <= last, "{file}: there is no tick {tick}; the replay ends at tick {last}");
    Ok(())
}

/// Plays the replay that was read from `file` to its end. It warns if that does not verify, since
/// the output may then differ from what was recorded.
pub fn play_whole(file: &StoragePath, replay: Replay) -> (Timeline, Verdict) {
    let mut timeline = Timeline::open(replay);
    let verdict = timeline.verify();
    verify::warn_of(file, timeline.replay(), &verdict);
    (timeline, verdict)
}

/// Plays it only as far as it takes to verify `tick`, and warns as [`play_whole`] does. Fails if it
/// ends before that tick.
pub fn play_through(file: &StoragePath, replay: Replay, tick: Tick) -> anyhow::Result<Timeline> {
    let mut timeline = Timeline::open(replay);
    if let Some(verdict) = timeline.verify_through(tick) {
        verify::warn_of(file, timeline.replay(), &verdict);
    }
    check_tick(file, tick, timeline.sim().tick()).map(|()| timeline)
}
