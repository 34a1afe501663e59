//! The player's stats: what upgrades change, and what that does to a weapon.

use std::ops::Index;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Content, Effect, FireMode, Id, Mode, Upgrade, Weapon};

/// A number about the player that upgrades can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Stat {
    /// Hit points added to every weapon's damage. Starts at 0.
    Damage,
    /// Scales all weapon damage. Starts at 1.
    DamageMultiplier,
    /// Scales the time between trigger pulls. Starts at 1.
    FireInterval,
    /// Projectiles added to each trigger pull. Starts at 0.
    Projectiles,
    /// Enemies that a bullet passes through. Starts at 0.
    Pierce,
    /// Scales the speed, and so the range, of projectiles. Starts at 1.
    ProjectileSpeed,
    /// Scales the radius of projectiles. Starts at 1.
    ProjectileSize,
    /// Chance of a critical hit. Starts at 0.
    CritChance,
    /// Damage of a critical hit against an ordinary one. Starts at the mode's.
    CritMultiplier,
    /// Maximum health. Starts at the mode's.
    MaxHealth,
    /// Walking speed. Starts at the mode's.
    MoveSpeed,
    /// Seconds from one dash to the next. Starts at the mode's.
    DashCooldown,
    /// Chance that a kill heals. Starts at 0.
    HealOnKillChance,
    /// Damage to an enemy whose touch hurts the player. Starts at 0.
    Thorns,
}

impl Stat {
    const ALL: [Self; 14] = [
        Self::Damage,
        Self::DamageMultiplier,
        Self::FireInterval,
        Self::Projectiles,
        Self::Pierce,
        Self::ProjectileSpeed,
        Self::ProjectileSize,
        Self::CritChance,
        Self::CritMultiplier,
        Self::MaxHealth,
        Self::MoveSpeed,
        Self::DashCooldown,
        Self::HealOnKillChance,
        Self::Thorns,
    ];

    /// Its value before upgrades, then its least and greatest. The limits keep any stack of
    /// upgrades finite.
    fn base_and_limits(self, mode: &Mode) -> (f32, f32, f32) {
        match self {
            Self::Damage => (0.0, -1e6, 1e6),
            Self::DamageMultiplier => (1.0, 0.0, 1e4),
            Self::FireInterval | Self::ProjectileSpeed | Self::ProjectileSize => (1.0, 0.01, 100.0),
            Self::Projectiles => (0.0, 0.0, 64.0),
            Self::Pierce => (0.0, 0.0, 1000.0),
            Self::CritChance => (0.0, 0.0, mode.combat.max_crit_chance),
            Self::CritMultiplier => (mode.combat.crit_multiplier, 1.0, 100.0),
            Self::MaxHealth => (mode.player.health, 1.0, 1e6),
            Self::MoveSpeed => (mode.player.speed, 0.0, 1e5),
            Self::DashCooldown => (mode.player.dash.cooldown_secs, 0.0, 3600.0),
            Self::HealOnKillChance => (0.0, 0.0, mode.combat.max_heal_on_kill_chance),
            Self::Thorns => (0.0, 0.0, 1e6),
        }
    }

    /// Whether the player would rather have `new` than `old`.
    pub fn is_better(self, new: f32, old: f32) -> bool {
        if matches!(self, Self::FireInterval | Self::DashCooldown) { new < old } else { new > old }
    }

    /// Whether it changes anything for a player who carries `weapon`.
    pub(crate) fn matters_with(self, weapon: &Weapon) -> bool {
        match weapon.fire {
            FireMode::Rail { .. } => self != Self::Pierce,
            FireMode::Lob { .. } => !matches!(self, Self::Pierce | Self::ProjectileSize),
            FireMode::Single { .. } | FireMode::Spread { .. } | FireMode::Arc { .. } => true,
        }
    }
}

/// Every [`Stat`] of one player. Index it by the stat.
#[derive(Clone, Debug)]
pub struct Stats([f32; Stat::ALL.len()]);

impl Stats {
    /// The stats of a player in `mode` who took these upgrades, one entry for each stack.
    pub fn new(
        content: &Content,
        mode: &Mode,
        upgrades: impl Iterator<Item = Id<Upgrade>>,
    ) -> Self {
        let mut sums = [0.0; Stat::ALL.len()];
        let mut products = [1.0_f32; Stat::ALL.len()];
        for &Effect { stat, add, multiply } in upgrades.flat_map(|id| &content.upgrades[id].effects)
        {
            sums[stat as usize] += add;
            // Infinity times a base of zero would not be a number.
            products[stat as usize] = (products[stat as usize] * multiply).min(1e12);
        }
        Self(Stat::ALL.map(|stat| {
            let (base, min, max) = stat.base_and_limits(mode);
            ((base + sums[stat as usize]) * products[stat as usize]).clamp(min, max)
        }))
    }

    /// Time from one of the weapon's trigger pulls to the next.
    pub fn interval_secs(&self, weapon: &Weapon) -> f32 {
        const SHORTEST_SECS: f32 = 0.001;
        (weapon.interval_secs * self[Stat::FireInterval]).max(SHORTEST_SECS)
    }

    /// Projectiles in each of the weapon's trigger pulls.
    pub fn projectiles(&self, weapon: &Weapon) -> u32 {
        weapon.fire.projectiles() + self[Stat::Projectiles] as u32
    }

    /// Speed of the weapon's projectiles.
    pub fn shot_speed(&self, weapon: &Weapon) -> f32 {
        weapon.fire.shot().speed * self[Stat::ProjectileSpeed]
    }

    /// How far the weapon's projectiles fly.
    pub fn range(&self, weapon: &Weapon) -> f32 {
        self.shot_speed(weapon) * weapon.fire.shot().life_secs
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}
