//! What a weapon does on paper.

use crate::actors::weapons;
use crate::combat::Power;
use crate::content::{FireMode, Stats, Weapon};
use crate::world::Rules;

/// What a weapon does on paper, by the same arithmetic as its shots. Elements are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponSheet {
    /// Mean damage of a hit, critical and overcharged ones included. For an orbit, a hit is one
    /// second of contact.
    pub mean_hit: f32,
    /// Hits in a second on one unarmoured target that nothing misses.
    pub hits_per_sec: f32,
    /// Damage in a second to that target.
    pub damage_per_sec: f32,
    /// How far the weapon reaches.
    pub range: f32,
}

impl WeaponSheet {
    /// The figures of `weapon` for a player with these stats, after some levels of grind.
    pub fn new(rules: Rules, weapon: &Weapon, stats: &Stats, grind: u32) -> Self {
        let (fire, stats) = (&weapon.fire, &stats.for_fire_mode(rules.book, &weapon.fire));
        let mean = |power: Power| {
            let crit_gain = power.critical(rules.book.combat.round_crits) - power.ordinary();
            power.ordinary() + power.crit_chance * crit_gain
        };
        let overcharged_share =
            weapons::overcharge_period(rules, stats).map_or(0.0, |period| 1.0 / period as f32);
        let hit_with = |multiplier: f32| {
            let mut power = weapons::power(rules, weapon, stats, grind);
            power.multiplier *= multiplier;
            mean(power)
                + overcharged_share * (mean(weapons::overcharged(rules, power)) - mean(power))
        };

        let mean_hit = match *fire {
            FireMode::Melee { archetype, .. } | FireMode::Burst { archetype, .. } => {
                rules.content.archetypes[archetype].mean_of_hits(|step| hit_with(step.multiplier))
            }
            _ => hit_with(1.0),
        };
        let hits_per_sec =
            stats.hits_per_sec(rules.content, weapon) * stats.projectiles(fire) as f32;
        Self {
            mean_hit,
            hits_per_sec,
            damage_per_sec: mean_hit * hits_per_sec,
            range: stats.range(fire),
        }
    }
}
