//! Where enemies are in the patterns that they repeat.

use super::{Performer, Playhead};
use crate::combat::EnemyId;
use crate::content::{Content, Id, Pattern};
use crate::math::{Digest, Vec2};

/// Names one of an enemy's routines: by its index in the enemy's own list, in the elites' list, or
/// in the list of its affix, of a boss's phase, of a broken part or of one of the player's handicaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RoutineSlot {
    Own(u16),
    Elite(u16),
    Affix(u16),
    Phase(u16, u16),
    Broken(u16, u16),
    Handicap(u16, u16),
    Entrance,
}

/// One enemy's progress through one routine. Few enemies have routines, so these are kept in a list
/// of their own and not in a column of [`Enemies`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Performance {
    pub owner: EnemyId,
    pub slot: RoutineSlot,
    /// The index of the present pattern among the routine's patterns.
    pub choice: u16,
    pub playhead: Playhead,
}

impl Performance {
    pub fn new(owner: EnemyId, slot: RoutineSlot) -> Self {
        Self { owner, slot, choice: 0, playhead: Playhead::new(Vec2::X) }
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Self { owner, slot, choice, playhead } = *self;
        playhead.digest(choice, digest.int(owner.0));
        if digest.rules_version() >= 2 {
            match slot {
                RoutineSlot::Own(entry) => digest.int(0_u8).int(entry),
                RoutineSlot::Elite(entry) => digest.int(1_u8).int(entry),
                RoutineSlot::Phase(phase, entry) => digest.int(2_u8).int(phase).int(entry),
                RoutineSlot::Broken(part, entry) => digest.int(3_u8).int(part).int(entry),
                RoutineSlot::Entrance => digest.int(4_u8),
                RoutineSlot::Affix(entry) => digest.int(5_u8).int(entry),
                RoutineSlot::Handicap(place, entry) => digest.int(6_u8).int(place).int(entry),
            };
        }
    }
}

/// A pattern that plays from where a shot ended, with no enemy there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aftermath {
    pub pattern: Id<Pattern>,
    pub performer: Performer,
    pub playhead: Playhead,
}

impl Aftermath {
    /// The most that can play at once. At the limit, further shots start none.
    pub const CAPACITY: usize = 256;

    pub fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self { pattern, performer: Performer { kind, body, facing, scale }, playhead } = *self;
        digest.int(content.patterns.fingerprint(pattern)).int(content.enemies.fingerprint(kind));
        digest.vector(body.centre).vector(facing).float(scale.health).float(scale.damage);
        playhead.digest(0, digest);
    }
}
