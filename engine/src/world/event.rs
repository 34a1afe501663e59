//! What happened in a tick.

use super::Outcome;
use crate::combat::{EnemyId, Hit, Source};
use crate::content::{Enemy, Id, Upgrade};
use crate::math::Vec2;

/// Something that happened. The rules never read events: they are for pictures and statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A trigger was pulled, with the muzzle at `position`.
    Fired { source: Source, position: Vec2, direction: Vec2 },
    /// A strike landed on a target at `position`.
    Hit { hit: Hit, position: Vec2 },
    /// A bomb went off.
    Exploded { source: Source, position: Vec2, radius: f32 },
    /// An arc jumped between two targets.
    Jumped { source: Source, from: Vec2, to: Vec2 },
    /// An enemy was removed.
    EnemyDied { id: EnemyId, kind: Id<Enemy>, position: Vec2, facing: Vec2 },
    /// The player began a dash.
    Dashed { position: Vec2, direction: Vec2 },
    /// The player regained health.
    Healed { position: Vec2, amount: f32 },
    /// A wave arrived.
    WaveStarted { wave: u32 },
    /// The last enemy of a wave died.
    WaveCleared { wave: u32 },
    /// The player took a card.
    CardTaken { upgrade: Id<Upgrade> },
    /// The run is over.
    Ended { outcome: Outcome },
}
