//! Each stat of the player, declared once with everything that is known about it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::FireMode::{self, Beam, Lob, Melee, Nova, Orbit, Rail};
use super::Rulebook;
use Wording::{Amount, Share};
use Worth::{Adds, Calculated, Ignored};

/// What the declaration of a stat says. The first three fields must be given, and the others have
/// defaults.
pub(crate) struct StatFacts {
    /// The stat's value before any effect, then its least and greatest. The limits keep any stack
    /// of upgrades finite.
    pub base_and_limits: fn(&Rulebook) -> (f32, f32, f32),
    wording: Wording,
    pub worth: Worth,
    /// Whether the player would rather have less of the stat, as with a cooldown.
    is_burden: bool,
    /// Whether the stat changes what a weapon does, as ricochet does, and not only how much.
    is_transformer: bool,
    /// Whether each weapon has a value of the stat for itself, and not only the ship as a whole.
    is_of_weapon: bool,
    /// Whether a rulebook has the mechanic that the stat changes. If not, no card is offered for
    /// it.
    pub exists_under: fn(&Rulebook) -> bool,
    /// Whether the stat means anything to a fire mode. If not, such a weapon keeps the base value.
    pub applies_to: fn(&FireMode) -> bool,
}

impl StatFacts {
    const DEFAULTS: Self = Self {
        base_and_limits: |_| (0.0, 0.0, 0.0),
        wording: Amount(""),
        worth: Ignored,
        is_burden: false,
        is_transformer: false,
        is_of_weapon: false,
        exists_under: |_| true,
        applies_to: |_| true,
    };
}

/// How a card writes an addition to a stat, with the words that follow the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// The addition is written as a plain number, like `+2 armour`.
    Amount(&'static str),
    /// The addition is written as a percentage, like `+12% critical chance`.
    Share(&'static str),
}

/// How the built-in bots count a stat when they choose a card.
#[derive(Clone, Copy)]
pub(crate) enum Worth {
    /// Each unit of the stat adds this much to a merit.
    Adds(Merit, f32),
    /// The stat's worth depends on other figures, so it is part of a formula in `bot/cards.rs` or
    /// in the weapon's sheet.
    Calculated,
    /// The bots take no account of the stat.
    Ignored,
}

/// Something that a bot wants of its ship, to which several stats can add.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Merit {
    /// How many enemies a trigger pull reaches, as a multiple of what it reaches with no upgrades.
    Coverage,
    /// The damage that a hit does to enemies besides its target, as a share of the hit itself.
    Splash,
    /// The damage that the ship can take in a fight, in hit points.
    Lives,
    /// How much it costs enemies to touch the ship.
    Retaliation,
    /// How easily shards are gathered, and how far they reach when spent.
    ShardUse,
}

/// Declares the stats. The names are stored in content files and hashed in checksums.
macro_rules! stats {
    ($(
        $(#[$doc:meta])*
        $stat:ident {
            base_and_limits: $base_and_limits:expr,
            wording: $wording:expr,
            worth: $worth:expr,
            $($fact:ident: $value:expr,)*
        }
    )*) => {
        /// A number about the player that upgrades, characters and modifiers can change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[schemars(extend("start" = "DamageMultiplier"))]
        pub enum Stat { $($(#[$doc])* $stat,)* }

        impl Stat {
            pub(crate) const ALL: [Self; [$(Self::$stat),*].len()] = [$(Self::$stat),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$stat => stringify!($stat),)* }
            }

            #[inline]
            pub(crate) fn facts(self) -> &'static StatFacts {
                const FACTS: &[StatFacts] = &[$(StatFacts {
                    base_and_limits: $base_and_limits,
                    wording: $wording,
                    worth: $worth,
                    $($fact: $value,)*
                    ..StatFacts::DEFAULTS
                }),*];
                &FACTS[self as usize]
            }
        }
    };
}

stats! {
    /// Hit points added to every weapon's damage.
    Damage {
        base_and_limits: |_| (0.0, -1e6, 1e6),
        wording: Amount("damage"),
        worth: Calculated,
        is_of_weapon: true,
    }
    /// Scales all weapon damage.
    DamageMultiplier {
        base_and_limits: |_| (1.0, 0.0, 1e4),
        wording: Share("damage"),
        worth: Calculated,
        is_of_weapon: true,
    }
    /// Scales the time between trigger pulls.
    FireInterval {
        base_and_limits: |_| (1.0, 0.01, 100.0),
        wording: Share("time between shots"),
        worth: Calculated,
        is_of_weapon: true,
        is_burden: true,
        applies_to: |fire| !matches!(fire, Orbit(_)),
    }
    /// Projectiles added to each trigger pull.
    Projectiles {
        base_and_limits: |_| (0.0, 0.0, 64.0),
        wording: Amount("projectile"),
        worth: Calculated,
        is_of_weapon: true,
        applies_to: |fire| !matches!(fire, Melee { .. } | Nova { .. }),
    }
    /// Enemies that a bullet passes through.
    Pierce {
        base_and_limits: |_| (0.0, 0.0, 1000.0),
        wording: Amount("enemy pierced"),
        worth: Adds(Merit::Coverage, 0.15),
        is_of_weapon: true,
        applies_to: |fire| !fire.is_close() && !matches!(fire, Lob { .. } | Rail { .. } | Beam { .. }),
    }
    /// Scales the speed, and so the range, of projectiles.
    ProjectileSpeed {
        base_and_limits: |_| (1.0, 0.01, 100.0),
        wording: Share("shot speed and range"),
        worth: Calculated,
        is_of_weapon: true,
        applies_to: |fire| !fire.is_close(),
    }
    /// Scales the radius of projectiles.
    ProjectileSize {
        base_and_limits: |_| (1.0, 0.01, 100.0),
        wording: Share("shot size"),
        worth: Adds(Merit::Coverage, 0.1),
        is_of_weapon: true,
        applies_to: |fire| !fire.is_close() && !matches!(fire, Lob { .. }),
    }
    /// Scales the reach of swings, novas and orbits, and the blast of bombs.
    Area {
        base_and_limits: |_| (1.0, 0.01, 100.0),
        wording: Share("reach of swings, orbits and blasts"),
        worth: Calculated,
        is_of_weapon: true,
        applies_to: |fire| fire.is_close() || matches!(fire, Lob { .. }),
    }
    /// Chance of a critical hit.
    CritChance {
        base_and_limits: |book| (0.0, 0.0, book.combat.max_crit_chance),
        wording: Share("critical chance"),
        worth: Calculated,
        is_of_weapon: true,
    }
    /// Damage of a critical hit against an ordinary one.
    CritMultiplier {
        base_and_limits: |book| (book.combat.crit_multiplier, 1.0, 100.0),
        wording: Share("critical damage"),
        worth: Calculated,
        is_of_weapon: true,
    }
    /// Times that a projectile turns to another enemy after a hit.
    Bounces {
        base_and_limits: |_| (0.0, 0.0, 16.0),
        wording: Amount("ricochet to another enemy"),
        worth: Adds(Merit::Splash, 0.3),
        is_of_weapon: true,
        is_transformer: true,
        applies_to: |fire| !fire.is_close() && !matches!(fire, Beam { .. }),
    }
    /// Jumps added to each projectile's first hit.
    ChainHops {
        base_and_limits: |_| (0.0, 0.0, 32.0),
        wording: Amount("lightning chain length"),
        worth: Adds(Merit::Splash, 0.22),
        is_of_weapon: true,
        is_transformer: true,
        applies_to: |fire| !matches!(fire, Orbit(_)),
    }
    /// Radius of the explosion that a hit makes.
    ExplosionRadius {
        base_and_limits: |_| (0.0, 0.0, 1000.0),
        wording: Amount("blast radius on every hit"),
        worth: Adds(Merit::Splash, 0.005),
        is_of_weapon: true,
        is_transformer: true,
        applies_to: |fire| !matches!(fire, Orbit(_)),
    }
    /// Radians a second by which projectiles turn toward enemies.
    Homing {
        base_and_limits: |_| (0.0, 0.0, 60.0),
        wording: Amount("homing strength"),
        worth: Calculated,
        is_of_weapon: true,
        is_transformer: true,
        applies_to: |fire| !fire.is_close() && !matches!(fire, Beam { .. }),
    }
    /// Blades that circle the player and hit as the weapon does.
    Orbitals {
        base_and_limits: |_| (0.0, 0.0, 16.0),
        wording: Amount("blade circling you"),
        worth: Adds(Merit::Splash, 0.12),
        is_transformer: true,
    }
    /// How often a trigger pull is overcharged.
    Overcharge {
        base_and_limits: |_| (0.0, 0.0, 1000.0),
        wording: Amount("rank of overcharge: every few shots, a mighty critical one"),
        worth: Calculated,
        is_of_weapon: true,
        is_transformer: true,
        applies_to: |fire| !matches!(fire, Orbit(_)),
    }
    /// Maximum health.
    MaxHealth {
        base_and_limits: |book| (book.player.health, 1.0, 1e6),
        wording: Amount("max health"),
        worth: Adds(Merit::Lives, 0.3),
    }
    /// Walking speed.
    MoveSpeed {
        base_and_limits: |book| (book.player.speed, 0.0, 1e5),
        wording: Amount("move speed"),
        worth: Calculated,
    }
    /// Seconds from one dash to the next.
    DashCooldown {
        base_and_limits: |book| (book.player.dash.cooldown_secs, 0.0, 3600.0),
        wording: Amount("dash cooldown"),
        worth: Calculated,
        is_burden: true,
    }
    /// Seconds from the start of a dash in which nothing hurts.
    DashInvulnerability {
        base_and_limits: |book| (book.player.dash.invulnerable_secs, 0.0, 3600.0),
        wording: Amount("s invulnerable in a dash"),
        worth: Calculated,
    }
    /// Taken off each hit on the player, down to the rulebook's floor.
    Armour {
        base_and_limits: |_| (0.0, 0.0, 1e6),
        wording: Amount("armour"),
        worth: Calculated,
    }
    /// Health regained in each second.
    Regeneration {
        base_and_limits: |_| (0.0, 0.0, 1e6),
        wording: Amount("health a second"),
        worth: Calculated,
    }
    /// Chance that a kill heals.
    HealOnKillChance {
        base_and_limits: |book| (0.0, 0.0, book.combat.max_heal_on_kill_chance),
        wording: Share("chance to heal on a kill"),
        worth: Adds(Merit::Lives, 25.0),
    }
    /// Damage to an enemy whose touch hurts the player.
    Thorns {
        base_and_limits: |_| (0.0, 0.0, 1e6),
        wording: Amount("damage to enemies that touch you"),
        worth: Adds(Merit::Retaliation, 0.01),
    }
    /// Scales the wait between uses of focus.
    FocusCooldown {
        base_and_limits: |_| (1.0, 0.0, 100.0),
        wording: Share("focus cooldown"),
        worth: Calculated,
        is_burden: true,
        exists_under: |book| book.focus.is_some(),
    }
    /// Scales the range from which shards and gems are pulled.
    ShardPull {
        base_and_limits: |_| (1.0, 0.0, 100.0),
        wording: Share("pickup range"),
        worth: Adds(Merit::ShardUse, 1.0),
        exists_under: |book| book.shards.is_some() || book.experience.is_some(),
    }
    /// Shards held at the start.
    StartShards {
        base_and_limits: |_| (0.0, 0.0, 200.0),
        wording: Amount("starting shards"),
        worth: Ignored,
        exists_under: |book| book.shards.is_some(),
    }
    /// Scales the radius of a detonation.
    DetonationRadius {
        base_and_limits: |_| (1.0, 0.0, 100.0),
        wording: Share("detonation radius"),
        worth: Adds(Merit::ShardUse, 1.0),
        exists_under: |book| book.detonation.is_some(),
    }
    /// Hit points added to a detonation's damage.
    DetonationDamage {
        base_and_limits: |_| (0.0, -1e6, 1e6),
        wording: Amount("detonation damage"),
        worth: Ignored,
        exists_under: |book| book.detonation.is_some(),
    }
    /// Scales the ally's damage.
    AllyDamage {
        base_and_limits: |_| (1.0, 0.0, 1e4),
        wording: Share("ally damage"),
        worth: Calculated,
        exists_under: |book| book.ally.is_some(),
    }
    /// Times in a run that an offer of cards can be drawn again.
    Rerolls {
        base_and_limits: |_| (0.0, 0.0, 100.0),
        wording: Amount("reroll"),
        worth: Ignored,
    }
    /// Times in a run that a card on offer can be sent away for good.
    Banishes {
        base_and_limits: |_| (0.0, 0.0, 100.0),
        wording: Amount("banish"),
        worth: Ignored,
    }
    /// Scales what each wave can buy.
    WaveBudget {
        base_and_limits: |_| (1.0, 0.0, 100.0),
        wording: Share("enemies in a wave"),
        worth: Ignored,
        is_burden: true,
    }
    /// Scales the speed of the enemies that waves buy.
    EnemySpeed {
        base_and_limits: |_| (1.0, 0.0, 100.0),
        wording: Share("enemy speed"),
        worth: Ignored,
        is_burden: true,
    }
    /// Scales the time between bosses' volleys.
    BossVolleyInterval {
        base_and_limits: |_| (1.0, 0.05, 100.0),
        wording: Share("time between boss volleys"),
        worth: Ignored,
    }
}

impl Stat {
    /// How a card writes an addition to this stat.
    pub fn wording(self) -> Wording {
        self.facts().wording
    }

    /// Whether the player would rather have `new` than `old`.
    pub fn is_better(self, new: f32, old: f32) -> bool {
        if self.facts().is_burden { new < old } else { new > old }
    }

    /// Whether each weapon has a value of this stat for itself.
    pub fn is_of_weapon(self) -> bool {
        self.facts().is_of_weapon
    }

    /// Whether this stat changes what a weapon does, as ricochet does, and not only how much.
    pub fn is_transformer(self) -> bool {
        self.facts().is_transformer
    }
}
