//! The tie between a boss and a part of it.

use crate::combat::EnemyId;
use crate::math::{Digest, Vec2};

/// Ties a part to its boss. It outlives the part, and so records that the part was broken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mount {
    pub boss: EnemyId,
    /// The index of the part in the boss's list.
    pub entry: u16,
    pub part: EnemyId,
    /// The direction that the part's place is measured along, as a unit vector.
    pub bearing: Vec2,
}

impl Mount {
    pub fn digest(&self, digest: &mut Digest) {
        let Self { boss, entry, part, bearing } = *self;
        digest.int(boss.0).int(entry).int(part.0).vector(bearing);
    }
}
