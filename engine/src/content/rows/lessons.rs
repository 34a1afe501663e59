//! The steps of a tutorial.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Enemy;
use super::units::{COUNT, DISTANCE};
use crate::content::Id;

/// One step of a tutorial. It ends when its goal has been met and its enemies are dead. Dying
/// starts it again.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lesson {
    /// The line on screen while it lasts.
    pub objective: String,
    /// What the player must do.
    pub goal: Goal,
    /// Who appears as it begins.
    #[serde(default)]
    pub enemies: Vec<Placement>,
    /// An enemy whose place is off the screen, or on top of the player, appears as near to it as the
    /// player can safely see.
    #[serde(default)]
    pub appears_in_view: bool,
    /// Finishing it earns a choice of cards.
    #[serde(default)]
    pub offers_cards: bool,
}

/// What a lesson asks for.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Goal {
    /// Only that its enemies die.
    Nothing,
    /// Walking some way.
    Walk {
        /// How far.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
    /// Dashing.
    Dash,
    /// Holding shards. More appear whenever too few are left.
    HoldShards {
        /// How many.
        #[schemars(transform = COUNT.at_most(40.0))]
        count: u32,
    },
    /// Detonating. Shards appear whenever too few are left.
    Detonate,
    /// Using focus.
    Focus,
}

/// An enemy at a place.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Placement {
    /// Its kind.
    pub enemy: Id<Enemy>,
    /// From the left.
    #[schemars(transform = DISTANCE.slider(0.0, 1600.0))]
    pub x: f32,
    /// From the top.
    #[schemars(transform = DISTANCE.slider(0.0, 1000.0))]
    pub y: f32,
}
