//! The stretch of a run that is marked, and whether it loops.

use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::sim::{Sim, Summary};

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
    /// Summaries at the start of the stretch, at its end in the earlier run, and at its end in the
    /// last whole pass.
    pub last_pass: Option<[Summary; 3]>,
    /// The summary at the start of the present pass.
    pub(super) beginning: Summary,
}

impl Retry {
    /// The earlier run, at the cursor's tick.
    pub fn ghost(&self) -> &Sim {
        self.earlier.sim()
    }
}
