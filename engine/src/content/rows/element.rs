//! Elements, the auras that they leave, and the reactions between two of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Colour;
use super::units::{DISTANCE, FRACTION, HIT_POINTS, SECONDS, STACKS};
use crate::content::{Id, Table};

/// An element. A hit leaves it on a surviving enemy as an aura, whose effects count for each stack.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Element {
    /// The name that players see.
    pub name: String,
    /// The colour of its aura.
    pub colour: Colour,
    /// The most stacks. At 0 it leaves no aura and sets off no reaction.
    #[serde(default)]
    #[schemars(transform = STACKS)]
    #[schemars(extend("start" = 5))]
    pub max_stacks: u32,
    /// How long the aura lasts after its latest stack.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 10.0))]
    #[schemars(extend("start" = 4))]
    pub aura_secs: f32,
    /// Damage in each second.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS.slider(0.0, 5.0))]
    #[schemars(extend("start" = 0.5))]
    pub damage_per_sec: f32,
    /// Armour does nothing against that damage.
    #[serde(default)]
    pub ignores_armour: bool,
    /// Share of its speed that the enemy loses. Bosses lose none.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub slow: f32,
    /// Share added to the damage that the enemy takes.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub vulnerability: f32,
    /// Added to the chance of a critical hit on the enemy.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub crit_chance: f32,
}

/// The burst when a hit of one element consumes the aura of another.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Reaction {
    /// The name that players see.
    pub name: String,
    /// The colour of the burst.
    pub colour: Colour,
    /// The two elements, in either order. With fewer, any other will do, unless a row names it.
    #[serde(default)]
    pub between: Vec<Id<Element>>,
    /// Damage to everything in the burst, before stacks and the player's damage multiplier.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// What each consumed stack adds to that.
    #[schemars(transform = HIT_POINTS)]
    pub damage_per_stack: f32,
    /// Radius of the burst, before stacks.
    #[schemars(transform = DISTANCE.at_most(1000.0).slider(0.0, 200.0))]
    pub radius: f32,
    /// What each consumed stack adds to that.
    #[schemars(transform = DISTANCE.at_most(100.0).slider(0.0, 30.0))]
    pub radius_per_stack: f32,
    /// Armour does nothing against it.
    #[serde(default)]
    pub ignores_armour: bool,
    /// How far it throws enemies back.
    #[serde(default)]
    #[schemars(transform = DISTANCE.slider(0.0, 150.0))]
    pub knockback: f32,
    /// Health that it restores to the player.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS.slider(0.0, 3.0))]
    pub heal: f32,
    /// The element of the burst itself, which can set off further reactions.
    #[serde(default)]
    pub spreads: Option<Id<Element>>,
}

impl Table<Reaction> {
    /// The reaction between two elements. A row that names both wins over one that names fewer, and
    /// among equals the first row wins.
    pub fn between(&self, pair: [Id<Element>; 2]) -> Option<Id<Reaction>> {
        let fitting =
            self.iter().filter(|(_, row)| row.between.iter().all(|element| pair.contains(element)));
        fitting.min_by_key(|(_, row)| std::cmp::Reverse(row.between.len())).map(|(id, _)| id)
    }
}
