//! Upgrade cards: lists of operations on the player's stats.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stat;
use super::units::{COUNT, FACTOR, one};
use crate::content::{Id, Quantity};

/// A card that the player can take.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// The name on the card. The lines under it are written from the effects.
    pub name: String,
    /// How often it is offered.
    pub rarity: Rarity,
    /// How many times one run can take it.
    #[schemars(transform = COUNT.at_most(100.0))]
    pub max_stacks: u32,
    /// It is offered only to a player who holds all of these, with a stack for each time that one
    /// is named.
    #[serde(default)]
    pub requires: Vec<Id<Upgrade>>,
    /// Taking it restores all health.
    #[serde(default)]
    pub heals_fully: bool,
    /// What each stack does.
    pub effects: Vec<Effect>,
}

impl Upgrade {
    /// The stacks that a player lacks for this to be offered, given how many of each are held.
    pub(crate) fn unmet_requirements(
        &self,
        stacks_of: impl Fn(Id<Self>) -> u32,
    ) -> impl Iterator<Item = Id<Self>> {
        self.requires.iter().enumerate().filter_map(move |(index, &id)| {
            let named_before = self.requires[..index].iter().filter(|&&other| other == id).count();
            (stacks_of(id) as usize <= named_before).then_some(id)
        })
    }
}

/// How often a card is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Rarity {
    /// Offered with a weight of 1.
    #[default]
    Common,
    /// Offered with the mode's rare weight.
    Rare,
}

/// One operation on one stat. A stat is its base plus all additions, times all multipliers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Effect {
    /// The stat that changes.
    pub stat: Stat,
    /// Added for each stack, in the stat's own unit.
    #[serde(default)]
    #[schemars(transform = Quantity::new("", -1e6, 1e6).slider(-3.0, 3.0))]
    pub add: f32,
    /// Multiplied in for each stack.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.slider(0.25, 2.0))]
    pub multiply: f32,
}
