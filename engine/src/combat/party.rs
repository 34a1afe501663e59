//! Who hits, and who is hit.

use crate::content::{
    Ability, Character, Colour, Content, Element, Enemy, Holder, Id, Modifier, Reaction, RowKey,
    Rulebook, SourceKind, Special, Tag, Upgrade, Weapon,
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
    /// The procs of a card.
    Upgrade(Id<Upgrade>),
    /// The procs of a character.
    Character(Id<Character>),
    /// The procs of a modifier.
    Modifier(Id<Modifier>),
    /// The procs of a tag's set bonuses.
    SetBonus(Id<Tag>),
    /// The touch, the shots or the procs of a kind of enemy.
    Enemy(Id<Enemy>),
    /// A hazard of the map.
    Hazard,
    /// What a broken piece of the map does to enemies.
    Wreckage,
    /// A wave that has lasted too long.
    Overtime,
    /// Health that a proc made the player spend.
    Price,
}

impl DamageSource {
    /// What gets the credit for a row's procs, if they are the player's. An enemy's are booked to its
    /// kind, whichever row they come from.
    pub fn of_players(holder: Holder) -> Option<Self> {
        Some(match holder {
            Holder::Upgrade(id) => Self::Upgrade(id),
            Holder::Weapon(id) => Self::Weapon(id),
            Holder::Character(id) => Self::Character(id),
            Holder::Modifier(id) => Self::Modifier(id),
            Holder::Tag(id) => Self::SetBonus(id),
            Holder::Enemy(_) | Holder::Affix(_) => return None,
        })
    }

    /// The side that this source fights for.
    pub fn side(self) -> Side {
        match self {
            Self::Enemy(_) | Self::Hazard | Self::Overtime | Self::Price => Side::Enemy,
            Self::Weapon(_)
            | Self::Special(_)
            | Self::Aura(_)
            | Self::Reaction(_)
            | Self::Thorns
            | Self::Orbitals
            | Self::Detonation
            | Self::Ability(_)
            | Self::Ally(_)
            | Self::Upgrade(_)
            | Self::Character(_)
            | Self::Modifier(_)
            | Self::SetBonus(_)
            | Self::Wreckage => Side::Player,
        }
    }

    /// What kind of source this is, for a condition to ask.
    pub fn kind(self) -> SourceKind {
        match self {
            Self::Weapon(_) | Self::Orbitals => SourceKind::Weapon,
            Self::Special(_) => SourceKind::Special,
            Self::Aura(_) | Self::Reaction(_) => SourceKind::Element,
            Self::Detonation => SourceKind::Detonation,
            Self::Ability(_) => SourceKind::Ability,
            Self::Ally(_) => SourceKind::Ally,
            Self::Upgrade(_)
            | Self::Character(_)
            | Self::Modifier(_)
            | Self::SetBonus(_)
            | Self::Price => SourceKind::Proc,
            Self::Enemy(_) => SourceKind::Enemy,
            Self::Thorns | Self::Hazard | Self::Wreckage | Self::Overtime => SourceKind::Other,
        }
    }

    /// The source's row, if it is of a kind that can have procs.
    pub fn holder(self) -> Option<Holder> {
        Some(match self {
            Self::Upgrade(id) => Holder::Upgrade(id),
            Self::Weapon(id) => Holder::Weapon(id),
            Self::Character(id) => Holder::Character(id),
            Self::Modifier(id) => Holder::Modifier(id),
            Self::SetBonus(id) => Holder::Tag(id),
            Self::Enemy(id) => Holder::Enemy(id),
            _ => return None,
        })
    }

    /// The row that describes this source, unless it is a part of a rulebook or a map.
    pub fn key(self, content: &Content) -> Option<&RowKey> {
        match self {
            Self::Special(id) => Some(content.specials.key(id)),
            Self::Aura(id) => Some(content.elements.key(id)),
            Self::Reaction(id) => Some(content.reactions.key(id)),
            Self::Ability(id) => Some(content.abilities.key(id)),
            _ => self.holder().map(|holder| holder.key(content)),
        }
    }

    /// A name for scripts that does not depend on what players see: the path of the source's row,
    /// or a fixed word such as `thorns`.
    pub fn id(self, content: &Content) -> String {
        match self {
            Self::Thorns => "thorns".into(),
            Self::Orbitals => "orbitals".into(),
            Self::Detonation => "detonation".into(),
            Self::Ally(_) => "ally".into(),
            Self::Hazard => "hazard".into(),
            Self::Wreckage => "wreckage".into(),
            Self::Overtime => "overtime".into(),
            Self::Price => "price".into(),
            _ => self.key(content).expect("every other source is a row").to_string(),
        }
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
            Self::Upgrade(id) => &content.upgrades[id].name,
            Self::Character(id) => &content.characters[id].name,
            Self::Modifier(id) => &content.modifiers[id].name,
            Self::SetBonus(id) => &content.tags[id].name,
            Self::Price => "a price in health",
            Self::Hazard => "a hazard",
            Self::Wreckage => "Wreckage",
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
            Self::Upgrade(id) => {
                content.upgrades[id].tags.first().map(|&tag| content.tags[tag].colour)
            }
            Self::Character(id) => Some(content.characters[id].colour),
            Self::SetBonus(id) => Some(content.tags[id].colour),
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
            Self::Upgrade(id) => content.upgrades.fingerprint(id),
            Self::Character(id) => content.characters.fingerprint(id),
            Self::Modifier(id) => content.modifiers.fingerprint(id),
            Self::SetBonus(id) => content.tags.fingerprint(id),
            Self::Thorns => 1,
            Self::Orbitals => 2,
            Self::Detonation => 3,
            Self::Ally(_) => 4,
            Self::Hazard => 5,
            Self::Overtime => 6,
            Self::Price => 7,
            Self::Wreckage => 8,
        }
    }
}
