//! What a weapon does on paper.

use std::f32::consts::PI;

use crate::actors::weapons;
use crate::combat::Power;
use crate::content::{FireMode, Stat, Stats, Weapon};
use crate::world::Rules;

/// How long an orbit touches its target is worked out for a target of this typical radius.
const TARGET_RADIUS: f32 = 20.0;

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

        let (pulls_per_sec, range) =
            (1.0 / stats.interval_secs(weapon.interval_secs), stats.range(fire));
        let (mean_hit, each_per_sec) = match fire {
            FireMode::Melee { archetype, .. } | FireMode::Burst { archetype, .. } => {
                let combo = &rules.content.archetypes[*archetype];
                let hits: f32 = combo.steps.iter().map(|step| step.hits as f32).sum();
                let damage =
                    combo.steps.iter().map(|step| step.hits as f32 * hit_with(step.multiplier));
                let combos_per_sec = pulls_per_sec * combo.speed / combo.steps.len() as f32;
                (damage.sum::<f32>() / hits, hits * combos_per_sec)
            }
            FireMode::Orbit(orbit) => {
                let reach = orbit.radius * stats[Stat::Area] + TARGET_RADIUS;
                (hit_with(1.0), 2.0 * libm::asinf((reach / (2.0 * range)).min(1.0)) / PI)
            }
            FireMode::Turret(turret) => {
                let standing =
                    (turret.standing_secs * pulls_per_sec).min(turret.max_standing as f32);
                (hit_with(1.0), standing / stats.interval_secs(turret.every_secs))
            }
            _ => (hit_with(1.0), pulls_per_sec),
        };
        let hits_per_sec = each_per_sec * stats.projectiles(fire) as f32;
        Self { mean_hit, hits_per_sec, damage_per_sec: mean_hit * hits_per_sec, range }
    }
}
