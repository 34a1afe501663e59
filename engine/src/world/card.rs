//! What the player can be offered.

use crate::content::{Content, Holder, Id, Stage, Tag, Upgrade, Weapon};

/// Something that the player can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// One more stack of an upgrade.
    Upgrade(Id<Upgrade>),
    /// A weapon or, if it is carried already, its next level.
    Weapon(Id<Weapon>),
    /// A stage to go on to, at a fork.
    Route(Id<Stage>),
}

impl Card {
    /// The name that players see.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Upgrade(id) => &content.upgrades[id].name,
            Self::Weapon(id) => &content.weapons[id].name,
            Self::Route(id) => &content.stages[id].name,
        }
    }

    /// The card's row, if it is of a kind that a player holds.
    pub fn holder(self) -> Option<Holder> {
        match self {
            Self::Upgrade(id) => Some(Holder::Upgrade(id)),
            Self::Weapon(id) => Some(Holder::Weapon(id)),
            Self::Route(_) => None,
        }
    }

    /// The tags on the card.
    pub fn tags(self, content: &Content) -> Vec<Id<Tag>> {
        self.holder().map_or_else(Vec::new, |holder| holder.tags(content).to_vec())
    }

    pub(crate) fn fingerprint(self, content: &Content) -> u64 {
        match self {
            Self::Upgrade(id) => content.upgrades.fingerprint(id),
            Self::Weapon(id) => content.weapons.fingerprint(id),
            Self::Route(id) => content.stages.fingerprint(id),
        }
    }
}
