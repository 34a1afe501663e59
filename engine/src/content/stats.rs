//! The values of a player's stats: how effects change them, and what that does to a weapon.

use std::f32::consts::PI;
use std::ops::Index;

use super::{Content, FireMode, Rulebook, Stat, StatOperation, Weapon};
use crate::math::Digest;

impl Stat {
    /// Whether this stat changes anything, under these rules, for a player who carries `weapon`.
    pub(crate) fn matters(self, book: &Rulebook, weapon: &Weapon) -> bool {
        (self.facts().exists_under)(book) && (self.facts().applies_to)(&weapon.fire)
    }

    fn base_and_limits(self, book: &Rulebook) -> (f32, f32, f32) {
        (self.facts().base_and_limits)(book)
    }
}

/// Every [`Stat`] of one player. Index it by the stat.
#[derive(Clone, Debug)]
pub struct Stats([f32; Stat::ALL.len()]);

impl Stats {
    /// The stats before any effect.
    pub fn base(book: &Rulebook) -> Self {
        Self(Stat::ALL.map(|stat| stat.base_and_limits(book).0))
    }

    /// These stats plus all additions, times all multipliers, within their limits.
    #[must_use]
    pub fn with(&self, book: &Rulebook, operations: impl Iterator<Item = StatOperation>) -> Self {
        let mut sums = [0.0; Stat::ALL.len()];
        let mut products = [1.0_f32; Stat::ALL.len()];
        for StatOperation { stat, add, multiply } in operations {
            sums[stat as usize] += add;
            products[stat as usize] =
                (products[stat as usize] * multiply).min(StatOperation::MOST_MULTIPLIER);
        }
        Self(Stat::ALL.map(|stat| {
            let (_, min, max) = stat.base_and_limits(book);
            ((self[stat] + sums[stat as usize]) * products[stat as usize]).clamp(min, max)
        }))
    }

    /// These stats, with those that mean nothing to a fire mode back at their base.
    #[must_use]
    pub fn for_fire_mode(&self, book: &Rulebook, fire: &FireMode) -> Self {
        let kept = |stat: Stat| (stat.facts().applies_to)(fire).then_some(self[stat]);
        Self(Stat::ALL.map(|stat| kept(stat).unwrap_or(stat.base_and_limits(book).0)))
    }

    /// The time between two trigger pulls once these stats have scaled `row_secs`, the weapon's own
    /// interval.
    pub fn interval_secs(&self, row_secs: f32) -> f32 {
        const SHORTEST_SECS: f32 = 0.001;
        (row_secs * self[Stat::FireInterval]).max(SHORTEST_SECS)
    }

    /// How often each of a weapon's projectiles hits one target in a second, if none misses. For an
    /// orbit, a hit is one second of contact.
    pub(crate) fn hits_per_sec(&self, content: &Content, weapon: &Weapon) -> f32 {
        /// How long an orbit touches its target is worked out for a target of this typical radius.
        const TARGET_RADIUS: f32 = 20.0;
        let pulls_per_sec = 1.0 / self.interval_secs(weapon.interval_secs);
        match &weapon.fire {
            FireMode::Melee { archetype, .. } | FireMode::Burst { archetype, .. } => {
                let combo = &content.archetypes[*archetype];
                combo.hits() * (pulls_per_sec * combo.speed / combo.steps.len() as f32)
            }
            FireMode::Orbit(orbit) => {
                let reach = orbit.radius * self[Stat::Area] + TARGET_RADIUS;
                2.0 * libm::asinf((reach / (2.0 * self.range(&weapon.fire))).min(1.0)) / PI
            }
            FireMode::Turret(turret) => {
                let standing =
                    (turret.standing_secs * pulls_per_sec).min(turret.max_standing as f32);
                standing / self.interval_secs(turret.every_secs)
            }
            _ => pulls_per_sec,
        }
    }

    /// The number of projectiles in each trigger pull, with those that the stats add.
    pub fn projectiles(&self, fire: &FireMode) -> u32 {
        fire.projectiles() + self[Stat::Projectiles] as u32
    }

    /// The speed of a fire mode's projectiles, as the stats scale it. The area stat scales a mode
    /// that strikes around its owner, which widens its reach.
    pub(crate) fn shot_speed(&self, fire: &FireMode) -> f32 {
        fire.shot().speed * self[if fire.is_close() { Stat::Area } else { Stat::ProjectileSpeed }]
    }

    /// How far a fire mode reaches with these stats, in world units.
    pub fn range(&self, fire: &FireMode) -> f32 {
        self.shot_speed(fire) * fire.shot().life_secs
    }

    /// Hashes the stats that are not at their base, by name, so that declaring another stat does
    /// not move the checksums of runs without it.
    pub(crate) fn digest(&self, book: &Rulebook, digest: &mut Digest) {
        for stat in Stat::ALL.into_iter().filter(|&stat| self[stat] != stat.base_and_limits(book).0)
        {
            digest.name(stat.name()).float(self[stat]);
        }
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}
