//! Whether a run is being played or only shown, and which way its cursor is going.

use std::sync::Arc;

use voidbreaker_engine::content::Content;

use super::driver::Driver;
use super::follower::ContentFollower;
use super::indexing::ReplayCheck;
use super::lookahead::Lookahead;

/// What happens at the end of the recording.
pub enum PlaybackMode {
    /// The run goes on, and each new step is recorded.
    Live(Box<LiveRun>),
    /// Playback stops there. The run was recorded earlier, and is never changed.
    Replay(ReplayCheck),
}

/// The state of a run that is still being played, which a replay does not need.
pub struct LiveRun {
    pub driver: Driver,
    pub follower: ContentFollower,
    /// Whether anyone but a person has taken a step of it.
    pub has_had_help: bool,
    /// Present while the ticks after the cursor are only a forecast, which an edit or a change of
    /// driver replaces.
    pub lookahead: Option<Lookahead>,
}

impl LiveRun {
    /// Starts a run whose content is `own`, and which follows later changes to `edited`.
    pub fn new(driver: Driver, own: &Arc<Content>, edited: &Arc<Content>) -> Self {
        let follower = ContentFollower::new(own, edited);
        Self { driver, follower, has_had_help: false, lookahead: None }
    }
}

/// Which way the cursor moves as time passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
}
