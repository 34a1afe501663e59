//! What playing a report shows.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::replay::{Death, Fault, Panic, ReadError, Replay, Verdict, Verification};

use super::Thumbnail;
use crate::common::privacy;
use crate::common::recordings::{self, ReplayStatus, reported_tick};

/// What playing a report shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Examination {
    pub status: ReplayStatus,
    /// What is wrong, unless nothing is.
    pub message: Option<String>,
    /// The panic that this build meets in playing it.
    pub crash: Option<Fault>,
    /// The parts of the state that first differ from the recording.
    pub desynced: Vec<String>,
    /// How the player died. After a desync that is nobody's death, so there is none.
    pub death: Option<Death>,
    pub thumbnail: Thumbnail,
}

impl Examination {
    /// That of a file of which nothing is known but a status.
    pub fn bare(status: ReplayStatus, message: Option<String>) -> Self {
        let (crash, desynced, death, thumbnail) = Default::default();
        Self { status, message, crash, desynced, death, thumbnail }
    }

    /// That of a file which cannot be played.
    pub fn of_unreadable(error: &ReadError) -> Self {
        Self::bare(ReplayStatus::of_unreadable(error), Some(error.to_string()))
    }

    /// Verifies what reading a file gave.
    pub async fn of(read: Result<Replay, ReadError>) -> Self {
        let replay = match read {
            Ok(replay) => replay,
            Err(error) => return Self::of_unreadable(&error),
        };
        let shown_tick = reported_tick(replay.annotations(), replay.ticks());
        let (mut verification, mut death, mut thumbnail) = (Verification::of(&replay), None, None);
        let verdict = recordings::verify(&mut verification, |sim| {
            death = death.take().or_else(|| Death::in_last_step(sim));
            if sim.tick() == shown_tick {
                thumbnail = Some(Thumbnail::of(sim));
            }
        })
        .await;
        let (status, message) = ReplayStatus::of(&replay, &verdict);
        let thumbnail = thumbnail.unwrap_or_else(|| Thumbnail::of(verification.sim()));
        let played = Self { thumbnail, ..Self::bare(status, message) };
        match verdict {
            Verdict::Verified | Verdict::Incomplete => Self { death, ..played },
            Verdict::Desync(desync) => Self {
                desynced: desync.subsystems.iter().map(ToString::to_string).collect(),
                ..played
            },
            Verdict::Crash { tick, message } => {
                let panic = privacy::shareable(Panic::saying(&message));
                Self { crash: Some(Fault::of_panic(&panic, tick - 1)), ..played }
            }
        }
    }
}
