//! What goes into the damage door, and what comes out.

use super::{Infusion, Source, Target};
use crate::math::Vec2;

/// The attacker's side of the arithmetic. A projectile keeps what it was fired with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    /// The damage in the attacker's row, with its grind.
    pub base: f32,
    /// Added to that by upgrades, or by later waves.
    pub bonus: f32,
    /// Scales their sum: the step of a combo times the attacker's own multiplier.
    pub multiplier: f32,
    /// Chance of a critical hit.
    pub crit_chance: f32,
    /// Scales a critical hit.
    pub crit_multiplier: f32,
    /// The chance to hit is this less the target's evasion.
    pub accuracy: f32,
    /// Whether armour does nothing against it.
    pub ignores_armour: bool,
    /// The element that it brings.
    pub infusion: Option<Infusion>,
}

impl Power {
    /// Exactly `damage`, and never critical.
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
    /// As a blast, a chain or a touch, which cannot be evaded.
    Sure,
    /// As a projectile.
    Shot,
    /// As a swing.
    Melee,
    /// Steadily, for this many seconds. Its power is then a rate, and armour applies to that rate.
    Steady(f32),
}

/// An attempt to hurt something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub source: Source,
    pub power: Power,
    /// The way that the blow travels, as a unit vector.
    pub direction: Vec2,
    pub delivery: Delivery,
}

impl Strike {
    /// One that cannot be evaded.
    pub fn sure(source: Source, power: Power, direction: Vec2) -> Self {
        Self { source, power, direction, delivery: Delivery::Sure }
    }
}

/// The target's side of the arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Defence {
    /// Taken off the attacker's accuracy.
    pub evasion: f32,
    /// Added to the attacker's chance of a critical hit.
    pub crit_chance: f32,
    /// Taken off the damage, down to the rulebook's floor.
    pub armour: f32,
    /// The share added to what is left.
    pub vulnerability: f32,
}

/// A strike that landed, with each step of its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// What gets the credit.
    pub source: Source,
    /// Who lost health.
    pub target: Target,
    /// The way that the blow travelled, as a unit vector.
    pub direction: Vec2,
    /// What the attacker brought.
    pub power: Power,
    /// How it arrived.
    pub delivery: Delivery,
    /// Whether the roll for a critical hit succeeded.
    pub is_critical: bool,
    /// What the target brought.
    pub defence: Defence,
    /// The damage after all of that.
    pub amount: f32,
    /// The part of `amount` that the target had health for. The rest is overkill.
    pub dealt: f32,
    /// Whether it took the last of the target's health.
    pub is_fatal: bool,
}

impl Hit {
    /// Whether it is one sliver of steady damage.
    pub fn is_steady(&self) -> bool {
        matches!(self.delivery, Delivery::Steady(_))
    }
}
