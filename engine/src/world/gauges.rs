//! Reading the figures and testing the conditions that need only the player.

use super::{Player, Rules};
use crate::content::{Ally, Criterion, Effect, FireMode, Gauge, Stat, Stats};

impl Player {
    /// How many times an effect counts now, which is none while its conditions fail.
    #[doc(hidden)]
    pub fn strength_of(&self, rules: Rules, effect: &Effect) -> f32 {
        let read = |gauge| self.read_with(rules, gauge, &self.build.settled_stats);
        let holds = |criterion| self.meets(criterion, read);
        if !effect.only_if.iter().all(holds) || effect.unless.iter().any(holds) {
            return 0.0;
        }
        effect.per.map_or(1.0, |per| per.times(read(per.value)))
    }

    /// A figure of the player's. Those of an event read as zero.
    #[doc(hidden)]
    pub fn read(&self, rules: Rules, gauge: Gauge) -> f32 {
        self.read_with(rules, gauge, &self.stats)
    }

    /// The damage of one of the ally's hits, before the player's stats scale it.
    pub(crate) fn ally_hit(&self, rules: Rules, ally: &Ally) -> f32 {
        ally.damage + ally.firepower_share * self.read(rules, Gauge::Firepower)
    }

    /// Whether a condition holds, given a way to read its figure. Those about an event do not.
    pub(crate) fn meets(&self, criterion: &Criterion, read: impl Fn(Gauge) -> f32) -> bool {
        match *criterion {
            Criterion::Below { value, limit } => read(value) < limit,
            Criterion::AtLeast { value, limit } => read(value) >= limit,
            Criterion::Within { what, secs } => self.senses.is_within(what, secs),
            _ => false,
        }
    }

    fn read_with(&self, rules: Rules, gauge: Gauge, stats: &Stats) -> f32 {
        match gauge {
            Gauge::HealthShare => self.health.share(),
            Gauge::Health => self.health.current(),
            Gauge::HealthMissing => self.health.max() - self.health.current(),
            Gauge::Shards => self.kit.shard_count() as f32,
            Gauge::Combo => self.kit.combo_kills as f32,
            Gauge::EnemiesNear => self.senses.enemies_near as f32,
            Gauge::Cards { tag } => self.build.cards_with(tag) as f32,
            Gauge::Stacks { buff } => self.buffs.stacks_of(buff) as f32,
            Gauge::Stat { stat } => stats[stat],
            Gauge::WeaponDamage => {
                let (weapon, stats) = (self.first_weapon(), &self.weapons[0].stats);
                let grind = self.loadout.grind_of(weapon);
                let base = rules.content.weapons[weapon].damage_after_grind(grind);
                ((base + stats[Stat::Damage]) * stats[Stat::DamageMultiplier]).max(0.0)
            }
            Gauge::Firepower => {
                let (content, stats) = (rules.content, &self.weapons[0].stats);
                let weapon = &content.weapons[self.first_weapon()];
                let of_combo = match weapon.fire {
                    FireMode::Melee { archetype, .. } | FireMode::Burst { archetype, .. } => {
                        content.archetypes[archetype].mean_of_hits(|step| step.multiplier)
                    }
                    _ => 1.0,
                };
                let hits = stats.hits_per_sec(content, weapon) * weapon.fire.projectiles() as f32;
                self.read(rules, Gauge::WeaponDamage) * of_combo * hits
            }
            Gauge::EventAmount | Gauge::OtherHealthShare | Gauge::OtherDistance => 0.0,
        }
    }
}
