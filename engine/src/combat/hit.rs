//! A strike as the ledger receives it, and the hit that it becomes.

use super::{DamageSource, Infusion, ProcChain, Target};
use crate::math::Vec2;

/// What the attacker brings to a strike. A projectile keeps the power that it was fired with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    /// The damage in the attacker's row, with its grind.
    pub base: f32,
    /// Damage added to `base` by upgrades, or by later waves.
    pub bonus: f32,
    /// Scales `base + bonus`. It is the attacker's own multiplier, times that of a combo's step or
    /// an overcharge.
    pub multiplier: f32,
    /// Chance of a critical hit.
    pub crit_chance: f32,
    /// Scales a critical hit.
    pub crit_multiplier: f32,
    /// The chance to hit, before the target's evasion is subtracted.
    pub accuracy: f32,
    /// Whether the target's armour counts as zero.
    pub ignores_armour: bool,
    /// The element that a hit applies, if any.
    pub infusion: Option<Infusion>,
    /// The procs that led to the strike, if any did.
    pub cause: ProcChain,
}

impl Power {
    /// A power that deals exactly `damage`, with no chance of its own to be critical.
    pub(crate) fn plain(damage: f32) -> Self {
        Self {
            base: damage,
            bonus: 0.0,
            multiplier: 1.0,
            crit_chance: 0.0,
            crit_multiplier: 1.0,
            accuracy: 1.0,
            ignores_armour: false,
            infusion: None,
            cause: ProcChain::default(),
        }
    }

    /// The damage of a hit that is not critical.
    pub fn ordinary(self) -> f32 {
        ((self.base + self.bonus) * self.multiplier).max(0.0)
    }

    /// The damage of a critical hit. Rounding never makes it weaker than an ordinary one.
    pub fn critical(self, is_rounded: bool) -> f32 {
        let exact = self.ordinary() * self.crit_multiplier;
        if is_rounded { exact.round().max(self.ordinary()) } else { exact }
    }
}

/// How a strike arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// The strike cannot be evaded, as with a blast or a chain.
    Sure,
    /// The strike is an enemy's touch. It cannot be evaded either.
    Touch,
    /// The strike is a projectile's, and the target's evasion counts in full.
    Shot,
    /// The strike is a swing's, and the rulebook scales the target's evasion.
    Melee,
    /// The strike lasts this many seconds and cannot be evaded. Its power is damage per second, and
    /// armour is subtracted from that rate.
    Steady(f32),
}

/// An attempt to hurt something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub source: DamageSource,
    pub power: Power,
    /// The way that the blow travels, as a unit vector.
    pub direction: Vec2,
    pub delivery: Delivery,
}

impl Strike {
    /// A strike that cannot be evaded.
    pub fn sure(source: DamageSource, power: Power, direction: Vec2) -> Self {
        Self { source, power, direction, delivery: Delivery::Sure }
    }
}

/// What the target brings to a strike.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Defence {
    /// The amount subtracted from the attacker's accuracy.
    pub evasion: f32,
    /// The amount added to the attacker's chance of a critical hit.
    pub crit_chance: f32,
    /// The amount subtracted from the damage, down to the rulebook's floor.
    pub armour: f32,
    /// The share added to the damage after armour: 0.5 makes it half as large again.
    pub vulnerability: f32,
    /// The health that the target keeps, however large the damage.
    pub floor: f32,
}

/// A strike that landed, with each step of its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// What gets the credit.
    pub source: DamageSource,
    /// Who lost health.
    pub target: Target,
    /// The way that the blow travelled, as a unit vector.
    pub direction: Vec2,
    /// What the attacker brought.
    pub power: Power,
    /// How the strike arrived.
    pub delivery: Delivery,
    /// Whether the roll for a critical hit succeeded.
    pub is_critical: bool,
    /// What the target brought.
    pub defence: Defence,
    /// The damage after the critical roll, armour and vulnerability.
    pub amount: f32,
    /// The part of `amount` that the target had health for. The rest is overkill.
    pub dealt: f32,
    /// Whether the hit took the last of the target's health.
    pub is_fatal: bool,
}

impl Hit {
    /// Whether the hit is one short slice of continuous damage, such as an aura's.
    pub fn is_steady(&self) -> bool {
        matches!(self.delivery, Delivery::Steady(_))
    }
}
