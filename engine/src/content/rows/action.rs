//! What the steps of a pattern can do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, CROWD, DISTANCE, HIT_POINTS, OFFSET, SPEED, TURN_RATE, once};
use super::{Aim, Artillery, Cutter, Enemy, FireMode, Pattern, Rings, Shot};
use crate::content::{Id, Quantity};

/// What a step of a pattern does.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Action {
    /// Fires in one direction, or in several evenly around.
    Shoot {
        /// Damage of each hit.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// What leaves in each direction.
        fire: FireMode,
        /// How many directions.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 32.0))]
        directions: u32,
        /// Where the first of them points.
        aim: Aim,
        /// How the shots change as they fly, if they do.
        #[serde(default)]
        flight: Option<Flight>,
    },
    /// Sends a row of shots in from each of two opposite edges, with one gap through both.
    Walls {
        /// Damage of each hit.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// Each shot.
        shot: Shot,
        /// From one shot of a row to the next.
        #[schemars(transform = DISTANCE.at_least(10.0).slider(20.0, 200.0))]
        spacing: f32,
        /// The width of the gap.
        #[schemars(transform = DISTANCE)]
        gap: f32,
    },
    /// Sends rings of shots, spread over the duration, each with openings of its own.
    Rings(Rings),
    /// Launches rockets that land on marked places around the player.
    Artillery(Artillery),
    /// A line that turns after the player during the warning, and is deadly for the duration.
    Cutter(Cutter),
    /// Brings more enemies.
    Summon {
        /// Their kind.
        enemy: Id<Enemy>,
        /// How many.
        #[schemars(transform = COUNT.at_most(64.0))]
        count: u32,
        /// How far from the summoner. At 0 they come from the arena's edges.
        #[serde(default)]
        #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
        distance: f32,
        /// None come while the arena holds this many enemies.
        #[schemars(transform = CROWD.slider(0.0, 100.0))]
        max_alive: u32,
        /// After this many summonings, killing them earns nothing.
        #[schemars(transform = COUNT)]
        rewarded_times: u32,
    },
    /// Restores health to the other enemies around it, bosses excepted.
    Heal {
        /// Health for each.
        #[schemars(transform = HIT_POINTS)]
        amount: f32,
        /// How far it reaches.
        #[schemars(transform = DISTANCE)]
        range: f32,
    },
    /// Rushes along the line that it showed.
    Charge {
        /// Speed of the rush.
        #[schemars(transform = SPEED.slider(0.0, 1500.0))]
        speed: f32,
        /// Damage to a player in its way, once, besides its touch.
        #[serde(default)]
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
    },
    /// Is gone, and then returns near the player, or as near as solids let it come.
    Vanish {
        /// How far from the player it returns.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
    /// Drags the player toward itself.
    Pull {
        /// Speed of the drag.
        #[schemars(transform = SPEED.slider(0.0, 300.0))]
        speed: f32,
    },
    /// Reverses the player's movement, unless the player has chosen steady controls.
    Invert,
    /// Glides to a place, and is there as the duration ends.
    Move {
        /// What the place is measured from.
        from: Landmark,
        /// How far to the right of that.
        #[serde(default)]
        #[schemars(transform = OFFSET)]
        x: f32,
        /// How far below it.
        #[serde(default)]
        #[schemars(transform = OFFSET)]
        #[schemars(extend("start" = -250))]
        y: f32,
    },
    /// Plays all of another pattern, once this step's own times have passed.
    Play {
        /// The pattern.
        pattern: Id<Pattern>,
    },
    /// Does nothing. With a warning it is a feint, and with a duration a pause.
    #[default]
    Nothing,
}

impl Action {
    /// Whether it does nothing unless its step has a duration.
    pub fn needs_time(&self) -> bool {
        matches!(self, Self::Charge { .. } | Self::Pull { .. } | Self::Invert | Self::Move { .. })
    }
}

/// What a place is measured from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub enum Landmark {
    /// Where the player is as the step begins.
    Player,
    /// The middle of the arena.
    Middle,
    /// Where the enemy is as the step begins.
    Itself,
}

/// How a shot changes as it flies. Bombs and beams keep their course.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Flight {
    /// Speed gained in each second. Below 0 it slows, almost to a stop.
    #[serde(default)]
    #[schemars(transform = Quantity::new("u/s²", -1e4, 1e4).slider(-400.0, 400.0))]
    pub acceleration: f32,
    /// How fast it turns, clockwise.
    #[serde(default)]
    #[schemars(transform = TURN_RATE)]
    #[schemars(extend("start" = 0.4))]
    pub radians_per_sec: f32,
    /// A pattern that plays from where it ends in the arena. Steps that need a body do nothing there.
    #[serde(default)]
    pub then: Option<Id<Pattern>>,
}
