//! What is chosen or bought before a run.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{CORES, FACTOR, GOLD};
use super::{Colour, Effect, Figure, Proc, Routine};
use crate::content::Id;

/// Who the player is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Character {
    /// The name that players see.
    pub name: String,
    /// One line for the picker.
    pub description: String,
    /// The colour of the ship.
    pub colour: Colour,
    /// The hull of their ship, if not the plain one.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// Their face, for the picker.
    #[serde(default)]
    pub portrait: Option<Id<Figure>>,
    /// What it costs to unlock. At 0 it is unlocked from the start.
    #[serde(default)]
    #[schemars(transform = CORES)]
    pub cost_cores: u32,
    /// How it differs from the rulebook's player.
    #[serde(default)]
    #[schemars(extend("start" = [{"add": 0.25}]))]
    pub effects: Vec<Effect>,
    /// The rules that it adds.
    #[serde(default)]
    pub procs: Vec<Proc>,
}

/// A handicap that pays in cores. A player picks it, or it is a step of a mode's ladder.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Modifier {
    /// The name that players see.
    pub name: String,
    /// The share that it adds to a run's cores, if that run is any harder for it.
    #[schemars(transform = FACTOR.slider(0.0, 1.0))]
    pub core_bonus: f32,
    /// How it changes the player's stats.
    #[serde(default)]
    #[schemars(extend("start" = [{"add": 0, "multiply": 0.8}]))]
    pub effects: Vec<Effect>,
    /// The rules that it adds.
    #[serde(default)]
    pub procs: Vec<Proc>,
    /// Patterns that every boss repeats, besides its own.
    #[serde(default)]
    pub boss_routines: Vec<Routine>,
}

impl Modifier {
    /// Whether it does anything besides changing stats.
    pub(crate) fn has_rules(&self) -> bool {
        !self.procs.is_empty() || !self.boss_routines.is_empty()
    }
}

/// A permanent upgrade, bought between runs.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ForgeNode {
    /// The name that players see.
    pub name: String,
    /// Its glyph in the shop.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// The node that it is the alternative to, if any. A player has levels in only one of the two.
    #[serde(default)]
    pub instead_of: Option<Id<ForgeNode>>,
    /// Its levels, in the order that they are bought.
    pub levels: Vec<ForgeLevel>,
    /// What each level does.
    #[schemars(extend("start" = [{"add": 0.05}]))]
    pub effects: Vec<Effect>,
}

/// One level of a node of the Forge.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ForgeLevel {
    /// What it costs in Void Cores.
    #[serde(default)]
    #[schemars(transform = CORES)]
    #[schemars(extend("start" = 50))]
    pub cost_cores: u32,
    /// What it costs in gold.
    #[serde(default)]
    #[schemars(transform = GOLD)]
    pub cost_gold: u32,
}
