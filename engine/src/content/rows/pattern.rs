//! Patterns: the moves of enemies, and the routines that repeat them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, CROWD, DISTANCE, HIT_POINTS, SECONDS, SPEED, once};
use super::{Aim, Artillery, Cutter, Enemy, FireMode, Rings, Shot};
use crate::content::Id;

/// One move: a warning, an action, and perhaps a second move as that ends.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pattern {
    /// The name in the bestiary. Without one it is not listed.
    #[serde(default)]
    pub name: String,
    /// How long the enemy stands and shows what is coming.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// What it does.
    #[schemars(extend("start" = {"fire": {"shot": {"speed": 180}}}))]
    pub action: Action,
    /// How long the action lasts, if it is not over at once.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 6.0))]
    pub duration_secs: f32,
    /// A pattern whose action happens at once when this one ends, and then its own finisher's. In a
    /// loop, each happens once.
    #[serde(default)]
    pub finisher: Option<Id<Pattern>>,
}

/// What a pattern does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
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
}

/// A pattern, repeated.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Routine {
    /// The move.
    pub pattern: Id<Pattern>,
    /// Other moves. Each time it picks evenly among these and the first.
    #[serde(default)]
    pub alternatives: Vec<Id<Pattern>>,
    /// The wait before the first.
    #[schemars(transform = SECONDS)]
    pub first_secs: f32,
    /// The wait from the end of one to the start of the next.
    #[schemars(transform = SECONDS.at_least(0.02).slider(0.05, 12.0))]
    #[schemars(extend("start" = 3))]
    pub every_secs: f32,
    /// Up to this much is added to each wait, at random.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub jitter_secs: f32,
    /// It stops after this many. At 0 it never does.
    #[serde(default)]
    #[schemars(transform = COUNT)]
    pub max_times: u32,
    /// Its wait scales with the player's boss-volley stat, as a modifier may change.
    #[serde(default)]
    pub is_volley: bool,
}

impl Routine {
    /// The patterns that this routine picks from: its main one, and then the alternatives.
    pub fn patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        [self.pattern].into_iter().chain(self.alternatives.iter().copied())
    }
}
