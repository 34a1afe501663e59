//! Whatever can be hit, named by its place in this tick.

use super::World;
use crate::combat::{Side, Target};
use crate::math::Vec2;

/// A [`Target`] that names an enemy by its index in this tick and not by its id, so that hitting it
/// takes no search. Victims sort as their targets do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Victim {
    Player,
    /// The enemy at this index.
    Enemy(u32),
    Ally,
    Piece(u16),
}

impl Victim {
    #[inline]
    pub fn enemy(index: usize) -> Self {
        Self::Enemy(index as u32)
    }
}

impl World {
    #[inline]
    pub(crate) fn is_alive(&self, victim: Victim) -> bool {
        match victim {
            Victim::Player => !self.player.health.is_dead(),
            Victim::Enemy(index) => !self.enemies.health[index as usize].is_dead(),
            Victim::Ally => self.ally.as_ref().is_some_and(|ally| !ally.health.is_dead()),
            Victim::Piece(index) => self.terrain.stands(index),
        }
    }

    /// Whether the projectile of `side` at `index` has passed through a victim in an earlier tick.
    #[inline]
    pub(crate) fn has_passed(&self, side: Side, index: usize, victim: Victim) -> bool {
        let pool = self.projectiles(side);
        pool.remembers_any()
            && pool.payload[index].has_passed
            && pool.has_struck(index, self.target(victim))
    }

    pub(crate) fn position_of(&self, victim: Victim) -> Vec2 {
        match victim {
            Victim::Enemy(index) => self.enemies.position[index as usize],
            Victim::Piece(index) => self.terrain.piece(index).rect.centre,
            Victim::Ally if let Some(ally) = &self.ally => ally.position,
            Victim::Player | Victim::Ally => self.player.position,
        }
    }

    /// The victim that a target is in this tick, unless it is an enemy that has been swept away.
    pub(crate) fn victim(&self, target: Target) -> Option<Victim> {
        match target {
            Target::Player => Some(Victim::Player),
            Target::Enemy(id) => self.enemies.index_of(id).map(Victim::enemy),
            Target::Ally => Some(Victim::Ally),
            Target::Piece(index) => Some(Victim::Piece(index)),
        }
    }

    /// The index in the pool of a target that is an enemy, unless it has been swept away.
    pub(crate) fn enemy_index(&self, target: Target) -> Option<usize> {
        let Target::Enemy(id) = target else { return None };
        self.enemies.index_of(id)
    }

    /// Converts a victim to a [`Target`], which stays valid beyond this tick.
    #[inline]
    pub(crate) fn target(&self, victim: Victim) -> Target {
        match victim {
            Victim::Player => Target::Player,
            Victim::Enemy(index) => Target::Enemy(self.enemies.id[index as usize]),
            Victim::Ally => Target::Ally,
            Victim::Piece(index) => Target::Piece(index),
        }
    }
}
