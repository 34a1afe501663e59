//! Tags, which name a build, and their set bonuses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::COUNT;
use super::{Colour, Effect, Figure, Proc};
use crate::content::Id;

/// A family of cards and weapons.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Tag {
    /// The name that players see.
    pub name: String,
    /// How its builds play and what they lack, for the codex.
    #[serde(default)]
    pub description: String,
    /// Its colour on cards, and that of the shots and blasts of its cards.
    pub colour: Colour,
    /// Its emblem, on the frame of its cards.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// What holding several of the family gives. Each that has been reached counts.
    #[serde(default)]
    pub bonuses: Vec<SetBonus>,
}

impl Tag {
    /// How many cards the next bonus takes for a player who holds `held`, if one is left.
    pub fn cards_for_next_bonus(&self, held: u32) -> Option<u32> {
        self.bonuses.iter().map(|bonus| bonus.cards).filter(|&needed| needed > held).min()
    }
}

/// What holding some number of a tag's cards gives.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SetBonus {
    /// How many different cards and weapons it takes.
    #[schemars(transform = COUNT.at_least(1.0).at_most(100.0).slider(1.0, 6.0))]
    #[schemars(extend("start" = 2))]
    pub cards: u32,
    /// How it changes the player's stats.
    #[serde(default)]
    #[schemars(extend("start" = [{}]))]
    pub effects: Vec<Effect>,
    /// The rules that it adds.
    #[serde(default)]
    pub procs: Vec<Proc>,
}
