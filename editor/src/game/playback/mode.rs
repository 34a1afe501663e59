//! Whether a run is being played or only shown, and which way its cursor is going.

use std::sync::Arc;

use voidbreaker_engine::content::Content;

use super::driver::Driver;
use super::follower::Follower;
use super::indexing::ReplayCheck;

/// What happens at the end of the recording.
pub enum PlaybackMode {
    /// The run goes on, and each new step is recorded.
    Live(Box<LiveRun>),
    /// It stops there. The run was recorded earlier, and is never changed.
    Replay(ReplayCheck),
}

/// What only a run that is still being played has.
pub struct LiveRun {
    pub driver: Driver,
    pub follower: Follower,
    /// Whether anyone but a person has taken a step of it.
    pub has_had_help: bool,
}

impl LiveRun {
    /// For a run whose content is `own`, while the edited content is `edited`.
    pub fn new(driver: Driver, own: &Arc<Content>, edited: &Arc<Content>) -> Self {
        Self { driver, follower: Follower::new(own, edited), has_had_help: false }
    }
}

/// Which way the cursor moves as time passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
}
