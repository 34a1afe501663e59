//! Whether a replay plays as it was recorded.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::replay::{ReadError, Replay, Verdict, Verification};
use voidbreaker_engine::sim::Sim;

use crate::platform::jobs::{TICKS_BETWEEN_PAUSES, pause};

/// What verifying a replay comes to. `docs/replays.md` has each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ReplayStatus {
    Ok,
    Incomplete,
    Desync,
    Crash,
    Damaged,
    Unsupported,
}

impl ReplayStatus {
    /// The status of a verdict, and unless all is well a message for people.
    pub fn of(replay: &Replay, verdict: &Verdict) -> (Self, Option<String>) {
        let (status, message) = match (verdict, &replay.annotations().crash) {
            (Verdict::Verified, _) => return (Self::Ok, None),
            (Verdict::Incomplete, None) => {
                (Self::Incomplete, "the recording was cut short; it verifies up to the cut".into())
            }
            (Verdict::Incomplete, Some(crash)) => (
                Self::Incomplete,
                format!(
                    "it verifies up to a crash that playing it does not repeat: {}",
                    crash.panic.message
                ),
            ),
            (Verdict::Desync(desync), _) => (Self::Desync, format!("the run {desync}")),
            (Verdict::Crash { tick, message }, _) => {
                (Self::Crash, format!("the step to tick {tick} crashes: {message}"))
            }
        };
        (status, Some(message))
    }

    /// The status of a file that cannot be played.
    pub fn of_unreadable(error: &ReadError) -> Self {
        if matches!(error, ReadError::Unsupported { .. }) {
            Self::Unsupported
        } else {
            Self::Damaged
        }
    }
}

/// Plays a verification to its verdict, and shows `watch` each state after the first. A panic is not
/// printed, since the verdict tells of it.
pub async fn verify(verification: &mut Verification<'_>, mut watch: impl FnMut(&Sim)) -> Verdict {
    loop {
        if let Some(verdict) = verification.advance_quietly() {
            return verdict;
        }
        watch(verification.sim());
        if verification.sim().tick().is_multiple_of(TICKS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
}
