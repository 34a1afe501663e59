//! The stretch of a run that is marked, and whether it loops.

use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Seek, Timeline};
use voidbreaker_engine::sim::{Sim, Summary};

use super::budget::StepBudget;
use super::driver::Driver;
use crate::common::recordings::AutoRecording;

/// The marked stretch of a run, as its first and last tick, and how it loops.
#[derive(Default)]
pub enum Marking {
    #[default]
    None,
    Marked([Tick; 2]),
    /// A replay shows the stretch over and over.
    Repeating([Tick; 2]),
    /// A live run plays the stretch anew in each pass, on the content as it is then.
    Retrying([Tick; 2], Box<Retry>),
}

impl Marking {
    /// Marks `range` without looping it, or marks nothing.
    pub fn of(range: Option<[Tick; 2]>) -> Self {
        range.map_or(Self::None, Self::Marked)
    }

    pub fn range(&self) -> Option<[Tick; 2]> {
        match *self {
            Self::None => None,
            Self::Marked(range) | Self::Repeating(range) | Self::Retrying(range, _) => Some(range),
        }
    }

    /// The stretch, if it loops.
    pub fn looped_range(&self) -> Option<[Tick; 2]> {
        match *self {
            Self::None | Self::Marked(_) => None,
            Self::Repeating(range) | Self::Retrying(range, _) => Some(range),
        }
    }

    /// Stops looping but leaves the stretch marked. Returns the retry if there was one.
    pub fn end_loop(&mut self) -> Option<Retry> {
        match std::mem::replace(self, Self::of(self.range())) {
            Self::Retrying(_, retry) => Some(*retry),
            Self::None | Self::Marked(_) | Self::Repeating(_) => None,
        }
    }
}

/// What the passes of a live run's loop are compared with, and what brings the run back as it was.
pub struct Retry {
    /// The run as it was before the loop. Its cursor keeps pace with the pass, as a ghost.
    pub(super) earlier: Timeline,
    /// Who drove the earlier run.
    pub(super) driver: Driver,
    /// The earlier run's recording, which stays whole. The passes have one of their own.
    pub(super) recording: Option<AutoRecording>,
    /// The latest pass that came to the end of the stretch, or else the earlier run.
    pub(super) whole: Replay,
    /// The earlier run's first branch, if it had one.
    pub(super) branched_at: Option<Tick>,
    pub(super) progress: RetryProgress,
}

/// What has come of a loop so far.
#[derive(Default)]
pub(super) struct RetryProgress {
    /// The summary at the start of the stretch, once a pass has begun there.
    pub beginning: Option<Summary>,
    /// The summary at the end of the last whole pass.
    pub pass_end: Option<Summary>,
    /// The summary at the end of the stretch in the earlier run, once the ghost has been there.
    earlier_end: Option<Summary>,
    ghost_seek: Option<Seek>,
}

impl Retry {
    /// Summaries at the start of the stretch, at its end in the earlier run, and at its end in the
    /// last whole pass.
    pub fn last_pass(&self) -> Option<[Summary; 3]> {
        Some([self.progress.beginning?, self.progress.earlier_end?, self.progress.pass_end?])
    }

    pub(super) fn is_ghost_travelling(&self) -> bool {
        self.progress.ghost_seek.is_some()
    }

    /// Works on bringing the ghost to `tick`, and returns whether it has yet to arrive. After the
    /// first pass it goes by way of `end`, the stretch's last tick, which a death cuts short.
    pub(super) fn pursue_ghost(&mut self, tick: Tick, end: Tick, budget: &mut StepBudget) -> bool {
        let Self { earlier, progress, .. } = self;
        loop {
            if earlier.sim().tick() == end {
                progress.earlier_end = Some(earlier.sim().summary());
            }
            let needs_end = progress.pass_end.is_some() && progress.earlier_end.is_none();
            let goal = if needs_end { end } else { tick.min(earlier.replay().ticks()) };
            let begin = || (earlier.sim().tick() != goal).then(|| earlier.begin_seek(goal, 0));
            let Some(seek) = progress.ghost_seek.take().or_else(begin) else { return false };
            progress.ghost_seek = earlier.pursue(seek, || budget.take_step(), |_| {});
            if progress.ghost_seek.is_some() {
                return true;
            }
        }
    }

    /// The earlier run, at the cursor's tick.
    pub fn ghost(&self) -> &Sim {
        self.earlier.sim()
    }
}
