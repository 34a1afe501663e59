//! Choosing a tick or a stretch of a replay, and opening the replay as far as that.

use anyhow::{Context as _, ensure};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Timeline, Verdict};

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
    /// The first and last tick. An end that is not given is that of the marked stretch.
    pub fn ends(self, file: &StoragePath) -> anyhow::Result<[Tick; 2]> {
        let Self { from, to } = self;
        let marked = recordings::load(file)?.annotations().range;
        let ends = from.or(marked.map(|[first, _]| first)).zip(to.or(marked.map(|[_, last]| last)));
        in_order(
            ends.context("the replay has no marked stretch, so it needs --from and --to")?.into(),
        )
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

/// Plays a replay through, and warns if it does not verify, since the output may then differ from
/// what was recorded.
pub fn open(file: &StoragePath) -> anyhow::Result<(Timeline, Verdict)> {
    let mut timeline = Timeline::open(recordings::load(file)?);
    let verdict = timeline.verify();
    verify::warn_of(file, timeline.replay(), &verdict);
    Ok((timeline, verdict))
}

/// Plays a replay as far as it takes to verify `tick`, and warns as [`open`] does. Fails if it ends
/// before that tick.
pub fn open_through(file: &StoragePath, tick: Tick) -> anyhow::Result<Timeline> {
    let mut timeline = Timeline::open(recordings::load(file)?);
    if let Some(verdict) = timeline.verify_through(tick) {
        verify::warn_of(file, timeline.replay(), &verdict);
    }
    check_tick(file, tick, timeline.sim().tick()).map(|()| timeline)
}
