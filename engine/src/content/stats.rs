//! The player's stats: what upgrades change, and what that does to a weapon.

use std::ops::Index;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, FireMode, Rulebook, Weapon};

/// Declares each stat with its value before any effect, then its least and greatest. The limits
/// keep any stack of upgrades finite.
macro_rules! stats {
    ($book:ident; $($(#[$doc:meta])* $stat:ident: $base_and_limits:expr,)*) => {
        /// A number about the player that upgrades, characters and modifiers can change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        pub enum Stat { $($(#[$doc])* $stat,)* }

        impl Stat {
            pub(crate) const ALL: [Self; [$(Self::$stat),*].len()] = [$(Self::$stat),*];

            fn base_and_limits(self, $book: &Rulebook) -> (f32, f32, f32) {
                match self { $(Self::$stat => $base_and_limits,)* }
            }
        }
    };
}

stats! {
    book;
    /// Hit points added to every weapon's damage.
    Damage: (0.0, -1e6, 1e6),
    /// Scales all weapon damage.
    DamageMultiplier: (1.0, 0.0, 1e4),
    /// Scales the time between trigger pulls.
    FireInterval: (1.0, 0.01, 100.0),
    /// Projectiles added to each trigger pull.
    Projectiles: (0.0, 0.0, 64.0),
    /// Enemies that a bullet passes through.
    Pierce: (0.0, 0.0, 1000.0),
    /// Scales the speed, and so the range, of projectiles.
    ProjectileSpeed: (1.0, 0.01, 100.0),
    /// Scales the radius of projectiles.
    ProjectileSize: (1.0, 0.01, 100.0),
    /// Scales the reach of swings, novas and orbits, and the blast of bombs.
    Area: (1.0, 0.01, 100.0),
    /// Chance of a critical hit.
    CritChance: (0.0, 0.0, book.combat.max_crit_chance),
    /// Damage of a critical hit against an ordinary one.
    CritMultiplier: (book.combat.crit_multiplier, 1.0, 100.0),
    /// Times that a projectile turns to another enemy after a hit.
    Bounces: (0.0, 0.0, 16.0),
    /// Jumps added to each projectile's first hit.
    ChainHops: (0.0, 0.0, 32.0),
    /// Radius of the explosion that a hit makes.
    ExplosionRadius: (0.0, 0.0, 1000.0),
    /// Radians a second by which projectiles turn toward enemies.
    Homing: (0.0, 0.0, 60.0),
    /// Blades that circle the player and hit as the weapon does.
    Orbitals: (0.0, 0.0, 16.0),
    /// How often a trigger pull is overcharged.
    Overcharge: (0.0, 0.0, 1000.0),
    /// Maximum health.
    MaxHealth: (book.player.health, 1.0, 1e6),
    /// Walking speed.
    MoveSpeed: (book.player.speed, 0.0, 1e5),
    /// Seconds from one dash to the next.
    DashCooldown: (book.player.dash.cooldown_secs, 0.0, 3600.0),
    /// Seconds from the start of a dash in which nothing hurts.
    DashInvulnerability: (book.player.dash.invulnerable_secs, 0.0, 3600.0),
    /// Taken off each hit on the player, down to the rulebook's floor.
    Armour: (0.0, 0.0, 1e6),
    /// Health regained in each second.
    Regeneration: (0.0, 0.0, 1e6),
    /// Chance that a kill heals.
    HealOnKillChance: (0.0, 0.0, book.combat.max_heal_on_kill_chance),
    /// Damage to an enemy whose touch hurts the player.
    Thorns: (0.0, 0.0, 1e6),
    /// Scales the wait between uses of focus.
    FocusCooldown: (1.0, 0.0, 100.0),
    /// Scales the range from which shards and gems are pulled.
    ShardPull: (1.0, 0.0, 100.0),
    /// Shards held at the start.
    StartShards: (0.0, 0.0, 200.0),
    /// Scales the radius of a detonation.
    DetonationRadius: (1.0, 0.0, 100.0),
    /// Hit points added to a detonation's damage.
    DetonationDamage: (0.0, -1e6, 1e6),
    /// Scales the ally's damage.
    AllyDamage: (1.0, 0.0, 1e4),
    /// Scales what each wave can buy.
    WaveBudget: (1.0, 0.0, 100.0),
    /// Scales the speed of the enemies that waves buy.
    EnemySpeed: (1.0, 0.0, 100.0),
    /// Scales the time between bosses' volleys.
    BossVolleyInterval: (1.0, 0.05, 100.0),
}

impl Stat {
    /// Whether the player would rather have `new` than `old`.
    pub fn is_better(self, new: f32, old: f32) -> bool {
        use Stat::{DashCooldown, EnemySpeed, FireInterval, FocusCooldown, WaveBudget};
        let is_burden =
            matches!(self, FireInterval | DashCooldown | FocusCooldown | WaveBudget | EnemySpeed);
        if is_burden { new < old } else { new > old }
    }

    /// Whether it changes what a weapon does, and not only how much.
    pub fn is_transformer(self) -> bool {
        use Stat::{Bounces, ChainHops, ExplosionRadius, Homing, Orbitals, Overcharge};
        matches!(self, Bounces | ChainHops | ExplosionRadius | Homing | Orbitals | Overcharge)
    }

    /// Whether it changes anything, under these rules, for a player who carries `weapon`.
    pub(crate) fn matters(self, book: &Rulebook, weapon: &Weapon) -> bool {
        match self {
            Self::FocusCooldown => book.focus.is_some(),
            Self::ShardPull => book.shards.is_some() || book.experience.is_some(),
            Self::StartShards => book.shards.is_some(),
            Self::DetonationRadius | Self::DetonationDamage => book.detonation.is_some(),
            Self::AllyDamage => book.ally.is_some(),
            _ => self.has_meaning_for(&weapon.fire),
        }
    }

    fn has_meaning_for(self, fire: &FireMode) -> bool {
        use FireMode::{Beam, Lob, Melee, Nova, Orbit, Rail};
        let flies = !fire.is_close();
        match self {
            Self::Pierce => flies && !matches!(fire, Lob { .. } | Rail { .. } | Beam { .. }),
            Self::ProjectileSize => flies && !matches!(fire, Lob { .. }),
            Self::ProjectileSpeed => flies,
            Self::Bounces | Self::Homing => flies && !matches!(fire, Beam { .. }),
            Self::Projectiles => !matches!(fire, Melee { .. } | Nova { .. }),
            Self::Area => !flies || matches!(fire, Lob { .. }),
            Self::FireInterval | Self::ChainHops | Self::ExplosionRadius | Self::Overcharge => {
                !matches!(fire, Orbit(_))
            }
            _ => true,
        }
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
    pub fn with<'a>(&self, book: &Rulebook, effects: impl Iterator<Item = &'a Effect>) -> Self {
        let mut sums = [0.0; Stat::ALL.len()];
        let mut products = [1.0_f32; Stat::ALL.len()];
        for &Effect { stat, add, multiply } in effects {
            sums[stat as usize] += add;
            // Infinity times a base of zero would not be a number.
            products[stat as usize] = (products[stat as usize] * multiply).min(1e12);
        }
        Self(Stat::ALL.map(|stat| {
            let (_, min, max) = stat.base_and_limits(book);
            ((self[stat] + sums[stat as usize]) * products[stat as usize]).clamp(min, max)
        }))
    }

    /// These stats, with those that mean nothing to a fire mode back at their base.
    #[must_use]
    pub fn for_fire_mode(&self, book: &Rulebook, fire: &FireMode) -> Self {
        let kept = |stat: Stat| stat.has_meaning_for(fire).then_some(self[stat]);
        Self(Stat::ALL.map(|stat| kept(stat).unwrap_or(stat.base_and_limits(book).0)))
    }

    /// The time between two trigger pulls that a row gives as `row_secs`.
    pub fn interval_secs(&self, row_secs: f32) -> f32 {
        const SHORTEST_SECS: f32 = 0.001;
        (row_secs * self[Stat::FireInterval]).max(SHORTEST_SECS)
    }

    /// Projectiles in each trigger pull.
    pub fn projectiles(&self, fire: &FireMode) -> u32 {
        fire.projectiles() + self[Stat::Projectiles] as u32
    }

    /// Speed of the projectiles.
    pub(crate) fn shot_speed(&self, fire: &FireMode) -> f32 {
        fire.shot().speed * self[if fire.is_close() { Stat::Area } else { Stat::ProjectileSpeed }]
    }

    /// How far a fire mode reaches.
    pub fn range(&self, fire: &FireMode) -> f32 {
        self.shot_speed(fire) * fire.shot().life_secs
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}
