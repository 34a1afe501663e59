//! What goes into the damage door, and what comes out.

use crate::content::{Ability, Colour, Content, Enemy, Id, Rulebook, Weapon};
use crate::math::Vec2;

/// One enemy. Ids rise in order of arrival and are never reused, so a stale one names nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId(pub u32);

/// One of the two parties to the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player, and whatever fights for the player.
    Player,
    /// Everything else.
    Enemy,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Player, Self::Enemy];

    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::Player => Self::Enemy,
            Self::Enemy => Self::Player,
        }
    }
}

/// Who loses health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// The player.
    Player,
    /// One enemy.
    Enemy(EnemyId),
    /// The ally.
    Ally,
    /// The piece of the map at this position in its row.
    Piece(u16),
}

impl Target {
    pub(crate) fn fingerprint(self) -> u64 {
        match self {
            Self::Enemy(EnemyId(id)) => id.into(),
            Self::Player => 1 << 32,
            Self::Ally => 2 << 32,
            Self::Piece(index) => 3 << 32 | u64::from(index),
        }
    }
}

/// What gets the credit for a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// One of the player's weapons.
    Weapon(Id<Weapon>),
    /// The player's thorns.
    Thorns,
    /// The player's orbital blades.
    Orbitals,
    /// The player's detonation.
    Detonation,
    /// One of the player's abilities.
    Ability(Id<Ability>),
    /// The ally of a rulebook.
    Ally(Id<Rulebook>),
    /// The touch or the shots of a kind of enemy.
    Enemy(Id<Enemy>),
    /// A hazard of the map.
    Hazard,
    /// A wave that has lasted too long.
    Overtime,
}

impl Source {
    /// The side that it fights for.
    pub fn side(self) -> Side {
        match self {
            Self::Enemy(_) | Self::Hazard | Self::Overtime => Side::Enemy,
            Self::Weapon(_)
            | Self::Thorns
            | Self::Orbitals
            | Self::Detonation
            | Self::Ability(_)
            | Self::Ally(_) => Side::Player,
        }
    }

    /// The name that players see.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Weapon(id) => &content.weapons[id].name,
            Self::Thorns => "Thorns",
            Self::Orbitals => "Orbitals",
            Self::Detonation => "Detonation",
            Self::Ability(id) => &content.abilities[id].name,
            Self::Ally(id) => content.rulebooks[id].ally.as_ref().map_or("Ally", |ally| &ally.name),
            Self::Enemy(id) => &content.enemies[id].name,
            Self::Hazard => "a hazard",
            Self::Overtime => "the closing void",
        }
    }

    /// The colour of its row, if it has one.
    pub fn colour(self, content: &Content) -> Option<Colour> {
        match self {
            Self::Weapon(id) => Some(content.weapons[id].colour),
            Self::Ally(id) => content.rulebooks[id].ally.as_ref().map(|ally| ally.colour),
            Self::Enemy(id) => Some(content.enemies[id].colour),
            _ => None,
        }
    }

    pub(crate) fn fingerprint(self, content: &Content) -> u64 {
        match self {
            Self::Weapon(id) => content.weapons.fingerprint(id),
            Self::Ability(id) => content.abilities.fingerprint(id),
            Self::Enemy(id) => content.enemies.fingerprint(id),
            Self::Thorns => 1,
            Self::Orbitals => 2,
            Self::Detonation => 3,
            Self::Ally(_) => 4,
            Self::Hazard => 5,
            Self::Overtime => 6,
        }
    }
}

/// The attacker's side of the arithmetic. A projectile keeps what it was fired with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    /// The damage in the attacker's row.
    pub base: f32,
    /// Added to that by upgrades, or by later waves.
    pub bonus: f32,
    /// Scales their sum.
    pub multiplier: f32,
    /// Chance of a critical hit.
    pub crit_chance: f32,
    /// Scales a critical hit.
    pub crit_multiplier: f32,
}

impl Power {
    /// Exactly `damage`, and never critical.
    pub(crate) fn plain(damage: f32) -> Self {
        Self { base: damage, bonus: 0.0, multiplier: 1.0, crit_chance: 0.0, crit_multiplier: 1.0 }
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

/// An attempt to hurt something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub source: Source,
    pub power: Power,
    /// The way that the blow travels, as a unit vector.
    pub direction: Vec2,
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
    /// Whether the roll for a critical hit succeeded.
    pub is_critical: bool,
    /// The damage after that roll.
    pub amount: f32,
    /// The part of `amount` that the target had health for. The rest is overkill.
    pub dealt: f32,
    /// Whether it took the last of the target's health.
    pub is_fatal: bool,
}
