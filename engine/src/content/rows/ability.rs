//! Abilities: what the player gains as the waves go by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Effect;
use super::units::{DISTANCE, HIT_POINTS, SECONDS, WAVE};

/// Something that the player can do, or has, from some wave on.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ability {
    /// The name that players see.
    pub name: String,
    /// One line, shown when it is gained.
    pub description: String,
    /// It is gained as this wave arrives.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// The button that uses it. Without one it is always active.
    #[serde(default)]
    pub slot: Option<AbilitySlot>,
    /// How long it is active after a press.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 10.0))]
    pub duration_secs: f32,
    /// The wait from its end until the next.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 40.0))]
    pub cooldown_secs: f32,
    /// What it does while active.
    #[serde(default)]
    pub action: Option<AbilityAction>,
    /// How it changes the player's stats while active.
    #[serde(default)]
    #[schemars(extend("start" = [{"add": 0.25}]))]
    pub effects: Vec<Effect>,
}

/// One of the four ability buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum AbilitySlot {
    /// Q on a keyboard.
    First,
    /// E on a keyboard.
    Second,
    /// R on a keyboard.
    Third,
    /// T on a keyboard.
    Fourth,
}

/// What an ability does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum AbilityAction {
    /// On the press, hurts the enemies and erases the enemy shots around the player.
    Pulse {
        /// Damage to each enemy.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// How far it reaches.
        #[schemars(transform = DISTANCE)]
        radius: f32,
    },
    /// Nothing hurts the player.
    Phase,
    /// Leaves a lure, which enemies chase instead of the player. Bosses are not fooled.
    Decoy {
        /// Enemies this near to it are drawn.
        #[schemars(transform = DISTANCE)]
        range: f32,
    },
    /// Enemy shots that come near turn around and fight for the player.
    Reflect {
        /// Damage of a turned shot.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// How near they come first.
        #[schemars(transform = DISTANCE)]
        radius: f32,
    },
}
