//! Upgrade cards, and what a player needs to be offered one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, once};
use super::{Character, Effect, Figure, Proc, ProcAction, ProcEvent, Tag, Weapon};
use crate::content::Id;

/// A card that the player can take.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// The name on the card. The lines under it are written from the effects and the procs.
    pub name: String,
    /// The glyph on the card.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// How often it is offered.
    pub rarity: Rarity,
    /// How many times one run can take it.
    #[schemars(transform = COUNT.at_most(100.0))]
    #[schemars(extend("start" = 3))]
    pub max_stacks: u32,
    /// The builds that it belongs to.
    #[serde(default)]
    pub tags: Vec<Id<Tag>>,
    /// What each stack does to the player's stats.
    #[serde(default)]
    #[schemars(extend("start" = [{}]))]
    pub effects: Vec<Effect>,
    /// The rules that it adds.
    #[serde(default)]
    pub procs: Vec<Proc>,
    /// Taking it restores all health.
    #[serde(default)]
    pub heals_fully: bool,
    /// It is offered only to a player who holds all of these, with a stack for each time that one
    /// is named.
    #[serde(default)]
    pub requires: Vec<Id<Upgrade>>,
    /// It is offered only to a player who has all of these as well.
    #[serde(default)]
    pub needs: Vec<Need>,
    /// A player who holds one of these is not offered it, and the other way round.
    #[serde(default)]
    pub excludes: Vec<Id<Upgrade>>,
}

impl Upgrade {
    /// The stacks that a player lacks for this to be offered, given how many of each are held.
    pub fn unmet_requirements(
        &self,
        stacks_of: impl Fn(Id<Self>) -> u32,
    ) -> impl Iterator<Item = Id<Self>> {
        self.requires.iter().enumerate().filter_map(move |(index, &id)| {
            let named_before = self.requires[..index].iter().filter(|&&other| other == id).count();
            (stacks_of(id) as usize <= named_before).then_some(id)
        })
    }

    /// What the card does for certain as it is taken.
    pub fn opening_actions(&self) -> impl Iterator<Item = &ProcAction> {
        let is_certain =
            |proc: &&Proc| proc.when == ProcEvent::Gained && proc.criteria().count() == 0;
        self.procs.iter().filter(is_certain).flat_map(|proc| &proc.actions)
    }
}

/// Something besides other cards that a player must have for a card to be offered.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Need {
    /// Different cards and weapons that have a tag.
    Tag {
        /// The tag.
        tag: Id<Tag>,
        /// How many.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).at_most(100.0).slider(1.0, 6.0))]
        cards: u32,
    },
    /// A carried weapon.
    Weapon {
        /// The weapon.
        weapon: Id<Weapon>,
        /// The level that it must have reached. A new weapon is at 1.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 8.0))]
        level: u32,
    },
    /// Being one character.
    Character {
        /// The character.
        character: Id<Character>,
    },
}

/// How often a card is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Rarity {
    /// Most offers are of these.
    #[default]
    Common,
    /// Offered as the mode's `rare_weight` says.
    Rare,
    /// For duos and evolutions. Those whose needs are met are offered as often as all common cards
    /// together.
    Earned,
    /// Never offered. Only a proc gives it.
    Granted,
}
