//! One happening of an event, as the procs that answer it see it.

use super::Player;
use crate::combat::{DamageSource, EnemyId, ProcChain, Side, Target};
use crate::content::{Content, ProcEvent};
use crate::math::{Digest, Vec2};

/// Whose proc or zone something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Player,
    Enemy(EnemyId),
}

impl Owner {
    pub fn side(self) -> Side {
        if self == Self::Player { Side::Player } else { Side::Enemy }
    }

    /// What keys the rolls of one of this owner's procs.
    pub fn roll_key(self, proc_fingerprint: u64) -> u64 {
        proc_fingerprint ^ self.target().fingerprint() << 16
    }

    pub fn target(self) -> Target {
        match self {
            Self::Player => Target::Player,
            Self::Enemy(id) => Target::Enemy(id),
        }
    }
}

/// One happening of an event, with all that a proc may read of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occasion {
    pub event: ProcEvent,
    pub position: Vec2,
    /// The way that it went, as a unit vector.
    pub direction: Vec2,
    pub other: Option<Target>,
    pub source: Option<DamageSource>,
    /// The damage dealt, or the health restored.
    pub amount: f32,
    pub is_critical: bool,
    pub cause: ProcChain,
}

impl Occasion {
    /// An event that has only a place and a direction.
    pub fn at(event: ProcEvent, position: Vec2, direction: Vec2) -> Self {
        let (other, source, amount, is_critical, cause) = Default::default();
        Self { event, position, direction, other, source, amount, is_critical, cause }
    }

    /// An event that happens where the player is.
    pub fn of_player(event: ProcEvent, player: &Player) -> Self {
        Self::at(event, player.position, player.facing)
    }

    pub fn digest(&self, content: &Content, digest: &mut Digest) {
        // The proc that answers it says which event it was.
        let Self { event: _, position, direction, other, source, amount, is_critical, cause } =
            *self;
        digest.vector(position).vector(direction).float(amount).int(is_critical);
        digest.int(other.map_or(u64::MAX, Target::fingerprint));
        digest.int(source.map_or(0, |source| source.fingerprint(content)));
        cause.digest(content, digest);
    }
}
