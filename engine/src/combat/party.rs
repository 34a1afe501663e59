//! Who hits, and who is hit.

use crate::content::{
    Ability, Colour, Content, Element, Enemy, Id, Reaction, Rulebook, Special, Weapon,
};

/// Names one enemy. Ids rise in order of arrival and are never reused, so a stale id names nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId(pub u32);

/// One of the two parties to the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The player, and whatever fights for the player.
    Player,
    /// The enemies, and whatever else hurts the player, such as hazards.
    Enemy,
}

impl Side {
    /// Both sides, with the player's first.
    #[doc(hidden)]
    pub const BOTH: [Self; 2] = [Self::Player, Self::Enemy];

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
    /// A piece of the map, by its index in the map's list of pieces.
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
pub enum DamageSource {
    /// One of the player's weapons.
    Weapon(Id<Weapon>),
    /// The special attack of one of the player's weapons.
    Special(Id<Special>),
    /// The aura of an element.
    Aura(Id<Element>),
    /// A reaction between two elements.
    Reaction(Id<Reaction>),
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

impl DamageSource {
    /// The side that this source fights for.
    pub fn side(self) -> Side {
        match self {
            Self::Enemy(_) | Self::Hazard | Self::Overtime => Side::Enemy,
            Self::Weapon(_)
            | Self::Special(_)
            | Self::Aura(_)
            | Self::Reaction(_)
            | Self::Thorns
            | Self::Orbitals
            | Self::Detonation
            | Self::Ability(_)
            | Self::Ally(_) => Side::Player,
        }
    }

    /// A name for scripts that does not depend on what players see: the path of the source's row,
    /// or a fixed word such as `thorns`.
    pub fn id(self, content: &Content) -> String {
        let key = match self {
            Self::Weapon(id) => content.weapons.key(id),
            Self::Special(id) => content.specials.key(id),
            Self::Aura(id) => content.elements.key(id),
            Self::Reaction(id) => content.reactions.key(id),
            Self::Ability(id) => content.abilities.key(id),
            Self::Enemy(id) => content.enemies.key(id),
            Self::Thorns => return "thorns".into(),
            Self::Orbitals => return "orbitals".into(),
            Self::Detonation => return "detonation".into(),
            Self::Ally(_) => return "ally".into(),
            Self::Hazard => return "hazard".into(),
            Self::Overtime => return "overtime".into(),
        };
        key.path().to_string()
    }

    /// The name that players see.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Weapon(id) => &content.weapons[id].name,
            Self::Special(id) => &content.specials[id].name,
            Self::Aura(id) => &content.elements[id].name,
            Self::Reaction(id) => &content.reactions[id].name,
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

    /// The colour that the content gives this source, if it gives one.
    pub fn colour(self, content: &Content) -> Option<Colour> {
        match self {
            Self::Weapon(id) => Some(content.weapons[id].colour),
            Self::Special(id) => {
                content.specials[id].element.map(|element| content.elements[element].colour)
            }
            Self::Aura(id) => Some(content.elements[id].colour),
            Self::Reaction(id) => Some(content.reactions[id].colour),
            Self::Ally(id) => content.rulebooks[id].ally.as_ref().map(|ally| ally.colour),
            Self::Enemy(id) => Some(content.enemies[id].colour),
            _ => None,
        }
    }

    pub(crate) fn fingerprint(self, content: &Content) -> u64 {
        match self {
            Self::Weapon(id) => content.weapons.fingerprint(id),
            Self::Special(id) => content.specials.fingerprint(id),
            Self::Aura(id) => content.elements.fingerprint(id),
            Self::Reaction(id) => content.reactions.fingerprint(id),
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
