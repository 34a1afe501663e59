//! What enemies fight with: ranged attacks, shields, and the larger actions of patterns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANGLE, COUNT, DISTANCE, FACTOR, HIT_POINTS, RADIUS, SECONDS, TURN, TURN_RATE};
use super::{Delay, FireMode, Shot};

/// An enemy's ranged attack.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct EnemyAttack {
    /// Damage of each hit.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// It attacks only when the player is this close.
    #[schemars(transform = DISTANCE.slider(0.0, 2000.0))]
    pub range: f32,
    /// The wait before its first attack.
    pub first_wait: Delay,
    /// The wait after each attack.
    pub wait: Delay,
    /// How long it stands and shows its line of fire first.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// What it fires. An orbit needs no trigger: its shards hurt as its body does.
    #[schemars(extend("start" = {"shot": {"speed": 180, "life_secs": 4}}))]
    pub fire: FireMode,
}

/// A plate that turns to the player and destroys shots, piercing ones too. Blasts, chains and
/// blades ignore it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shield {
    /// How far it reaches to either side.
    #[schemars(transform = ANGLE.at_most(3.15).slider(0.0, 3.0))]
    pub half_angle_radians: f32,
    /// How fast it turns.
    #[schemars(transform = TURN_RATE.at_least(0.0).slider(0.0, 6.0))]
    pub radians_per_sec: f32,
    /// It shatters after stopping this many shots. At 0 it never does.
    #[serde(default)]
    #[schemars(transform = COUNT.slider(0.0, 50.0))]
    pub durability: u32,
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
    /// Along the x axis at first, and further round each time that the routine plays the pattern.
    Turning {
        /// The turn from one time to the next.
        #[schemars(transform = ANGLE.at_least(-6.3).slider(-0.5, 0.5))]
        radians: f32,
    },
    /// The same way wherever the player is.
    Fixed {
        /// How far clockwise from the right.
        #[schemars(transform = TURN.usually(0.0))]
        radians: f32,
    },
    /// By the way that the enemy faces, or that the shot flew which started the pattern.
    Facing {
        /// How far clockwise from that.
        #[schemars(transform = TURN.usually(0.0))]
        radians: f32,
    },
    /// By the way that the step before was aimed.
    Previous {
        /// How far clockwise from that.
        #[schemars(transform = TURN.usually(0.0))]
        radians: f32,
    },
}
