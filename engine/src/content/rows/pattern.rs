//! Attack patterns, and the routines and phases that bosses and other enemies repeat them in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    ANGLE, COUNT, CROWD, DISTANCE, FACTOR, FRACTION, HIT_POINTS, RADIUS, SECONDS, SPEED, TURN_RATE,
    once,
};
use super::{Enemy, FireMode, Shot};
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
    pub action: Action,
    /// How long the action lasts, if it is not over at once.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 6.0))]
    pub duration_secs: f32,
    /// A pattern whose action happens at once when this one ends.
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
    /// Is gone, and then returns near the player.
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

/// Rings of shots with openings.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rings {
    /// Damage of each hit.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// Each shot.
    pub shot: Shot,
    /// How many rings.
    #[schemars(transform = COUNT.at_least(1.0).at_most(16.0))]
    pub rings: u32,
    /// Shots in a ring, were it closed.
    #[schemars(transform = COUNT.at_least(1.0).at_most(256.0).slider(8.0, 96.0))]
    pub shots: u32,
    /// Openings in each ring, evenly spaced.
    #[schemars(transform = COUNT.at_least(1.0).at_most(16.0))]
    pub openings: u32,
    /// Shots left out of each opening.
    #[schemars(transform = COUNT.at_most(64.0))]
    pub opening_shots: u32,
    /// They close in on the player from this far out. At 0 they spread from the enemy.
    #[serde(default)]
    #[schemars(transform = DISTANCE)]
    pub close_from: f32,
}

/// Rockets that land around the player. The first lands where the player stood.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Artillery {
    /// How many.
    #[schemars(transform = COUNT.at_least(1.0).at_most(32.0))]
    pub rockets: u32,
    /// How far from the player the others land.
    #[schemars(transform = DISTANCE)]
    pub spread: f32,
    /// Time from launch to landing.
    #[schemars(transform = SECONDS.at_least(0.1).at_most(60.0))]
    pub flight_secs: f32,
    /// Damage of a landing.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// How far that reaches.
    #[schemars(transform = DISTANCE.slider(10.0, 200.0))]
    pub blast_radius: f32,
    /// Shots that fly out of each landing, evenly around.
    #[schemars(transform = COUNT.at_most(64.0))]
    pub shrapnel: u32,
    /// Scales their damage against the landing's.
    #[schemars(transform = FACTOR)]
    pub shrapnel_factor: f32,
    /// Each of those shots.
    pub shrapnel_shot: Shot,
}

/// A long line that turns after the player, faster and faster.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Cutter {
    /// Damage to a player on the line, once.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// Its length.
    #[schemars(transform = DISTANCE.slider(200.0, 3000.0))]
    pub range: f32,
    /// It hits what comes this near to its line.
    #[schemars(transform = RADIUS)]
    pub half_width: f32,
    /// How far off the player it first points.
    #[schemars(transform = ANGLE.slider(0.0, 3.0))]
    pub lag_radians: f32,
    /// How fast it turns just before it locks. It starts from rest.
    #[schemars(transform = TURN_RATE.at_least(0.0).slider(0.0, 6.0))]
    pub radians_per_sec: f32,
    /// It holds still for this long at the end of the warning: the time to get off it.
    #[schemars(transform = SECONDS.slider(0.0, 1.0))]
    pub lock_secs: f32,
}

/// Where a pattern's shots point.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Aim {
    /// At the player.
    Player,
    /// Along the x axis at first, and further round with each repeat.
    Turning {
        /// The turn from one repeat to the next.
        #[schemars(transform = ANGLE.at_least(-6.3).slider(-0.5, 0.5))]
        radians: f32,
    },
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
    /// The moves that it picks from.
    pub fn patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        [self.pattern].into_iter().chain(self.alternatives.iter().copied())
    }
}

/// What makes an enemy a boss. It flies over the map, and waves, healers and thorns leave it as it is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Boss {
    /// A line under its name.
    pub title: String,
    /// Its phases, in order. The enemy's own routines run through all of them.
    pub phases: Vec<BossPhase>,
}

/// One stretch of a boss fight.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossPhase {
    /// It begins once the boss has no more than this share of its health.
    #[schemars(transform = FRACTION)]
    pub health_fraction: f32,
    /// Scales the boss's speed.
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// What it does in this phase.
    pub routines: Vec<Routine>,
}
