//! What a bot expects of a fight, from what is on screen and from how the run has gone so far.

use std::f32::consts::PI;

use super::steering::is_in_view;
use crate::combat::Side;
use crate::content::{FireMode, Stat};
use crate::math::{Vec2, secs_from_ticks};
use crate::world::{Rules, World};

/// A typical moment of a fight. It is made of the past alone, and so knows no roll to come.
#[derive(Clone, Copy)]
pub(super) struct TypicalFight {
    /// An enemy's full health. Damage beyond this in one hit is mostly wasted.
    pub enemy_health: f32,
    pub enemy_armour: f32,
    pub enemies_in_view: f32,
    view_area: f32,
    armour_floor: f32,
    pub kills_per_sec: f32,
    /// What one hit costs the player.
    pub hurt: f32,
    pub hurts_per_sec: f32,
}

impl TypicalFight {
    /// The enemies are the mean of those on screen. With none there, as between waves, they are
    /// guessed from the wave's difficulty.
    pub fn of(world: &World, rules: Rules) -> Self {
        /// The guessed health of an enemy, bosses included, before waves add to it.
        const HEALTH_IN_WAVES: f32 = 6.0;
        const FEWEST_IN_VIEW: usize = 7;
        /// Rates start as if this long had been played, with a kill a second and one hit taken.
        const PRIOR_SECS: f32 = 20.0;
        /// A hit takes one hit point or this share of the maximum, whichever is more.
        const HURT_SHARE: f32 = 0.1;

        let enemies = &world.enemies;
        let is_seen =
            |&index: &usize| is_in_view(enemies.position[index] - world.player.position, rules);
        let seen = Vec::from_iter((0..enemies.len()).filter(is_seen));
        let mean = |of: &dyn Fn(usize) -> f32| {
            (!seen.is_empty())
                .then(|| seen.iter().copied().map(of).sum::<f32>() / seen.len() as f32)
        };
        let secs = secs_from_ticks(world.tick) as f32 + PRIOR_SECS;
        let hurt = (world.player.stats[Stat::MaxHealth] * HURT_SHARE).max(1.0);
        Self {
            enemy_health: mean(&|index| enemies.health[index].max())
                .unwrap_or(world.progress.difficulty.grown(HEALTH_IN_WAVES)),
            enemy_armour: mean(&|index| rules.content.enemies[enemies.kind[index]].armour)
                .unwrap_or(0.0),
            enemies_in_view: seen.len().max(FEWEST_IN_VIEW) as f32,
            view_area: Vec2::from(rules.book.view).element_product(),
            armour_floor: rules.book.combat.defence.armour_floor,
            kills_per_sec: (world.ledger.totals(Side::Player).kills as f32 + PRIOR_SECS) / secs,
            hurt,
            hurts_per_sec: (world.ledger.totals(Side::Enemy).dealt as f32 / hurt + 1.0) / secs,
        }
    }

    /// What is left of a hit after armour and overkill.
    pub fn useful(self, damage: f32) -> f32 {
        let hit = (damage - self.enemy_armour).max(damage * self.armour_floor);
        hit * self.enemy_health / (hit + self.enemy_health)
    }

    /// About how many enemies a circle catches, where the fighting is.
    pub fn enemies_within(self, radius: f32) -> f32 {
        /// Enemies gather, and so are this many times thicker there than over the whole screen.
        const BUNCHING: f32 = 3.0;
        let share = PI * radius * radius * BUNCHING / self.view_area;
        self.enemies_in_view * share / (1.0 + share)
    }
}

/// About how many enemies of a crowd one trigger pull hits, before upgrades.
pub(super) fn victims(fire: &FireMode) -> f32 {
    match *fire {
        FireMode::Single { .. } | FireMode::Burst { .. } | FireMode::Turret(_) => 1.0,
        FireMode::Spread { pellets, .. } => pellets as f32,
        FireMode::Arc { hops, .. } => 1.0 + hops as f32,
        FireMode::Melee { .. } | FireMode::Rail { .. } | FireMode::Beam { .. } => 3.0,
        FireMode::Lob { .. } => 5.0,
        FireMode::Nova { .. } => 9.0,
        FireMode::Orbit(orbit) => 6.0 * orbit.shards as f32,
    }
}
