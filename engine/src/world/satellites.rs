//! What circles the player, and how far a detonation of the held shards would reach.

use super::{Player, Rules};
use crate::content::{Orbit, Stat};
use crate::math::{self, Circle};

impl Player {
    /// The shards that circle the player, each with a number that is never reused.
    #[doc(hidden)]
    pub fn shards(&self, rules: Rules) -> impl Iterator<Item = (u32, Circle)> {
        let held = self.kit.shards.len() as f32;
        let orbit = rules
            .book
            .shards
            .as_ref()
            .map(|shards| (shards.orbit_distance + shards.orbit_growth * held, shards.radius));
        let (distance, radius) = orbit.unwrap_or_default();
        let shards = self.kit.shards.iter();
        shards.map(move |shard| {
            (shard.id, Circle { centre: self.position + shard.bearing * distance, radius })
        })
    }

    /// The orbital blades that circle the player.
    #[doc(hidden)]
    pub fn blades(&self, rules: Rules) -> impl Iterator<Item = Circle> + use<> {
        let figures = &rules.book.transformers;
        let orbit = Orbit {
            shards: self.stats[Stat::Orbitals] as u32,
            distance: figures.blade_distance,
            radius: figures.blade_radius,
            radians_per_sec: figures.blade_radians_per_sec,
        };
        orbit.circles(self.position, math::direction(self.kit.blade_radians))
    }

    /// How far a detonation would reach now.
    #[doc(hidden)]
    pub fn detonation_radius(&self, rules: Rules) -> f32 {
        let held = self.kit.shards.len() as f32;
        let radius = rules
            .book
            .detonation
            .as_ref()
            .map_or(0.0, |detonation| detonation.radius + detonation.radius_per_shard * held);
        radius * self.stats[Stat::DetonationRadius]
    }
}
