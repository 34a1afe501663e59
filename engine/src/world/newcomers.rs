//! Telling which enemies have arrived since the last look.

use std::ops::Range;

use super::Enemies;
use crate::combat::EnemyId;

/// Remembers the newest enemy that has been seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Newcomers {
    newest: Option<EnemyId>,
}

impl Newcomers {
    /// The indices of the enemies that no earlier call gave. A pool is in order of id, so they are
    /// its last ones.
    pub fn among(&mut self, enemies: &Enemies) -> Range<usize> {
        let known = enemies.id.partition_point(|&id| Some(id) <= self.newest);
        self.newest = self.newest.max(enemies.id.last().copied());
        known..enemies.len()
    }
}
