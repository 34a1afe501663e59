//! How enemies move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{DISTANCE, FRACTION, RATE, SECONDS, SPEED, TURN_RATE};
use crate::math::Random;

/// How an enemy moves.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Movement {
    /// Heads for the player.
    Chase,
    /// Creeps closer, marks the player's position, trembles, lunges at the mark and rests.
    Lunge(Lunge),
    /// Lunges in a line, turns, and lunges again, with no warning.
    Rush {
        /// Speed of a lunge.
        #[schemars(transform = SPEED)]
        burst_speed: f32,
        /// How long one lasts.
        #[schemars(transform = SECONDS.slider(0.1, 2.0))]
        burst_secs: f32,
        /// How long it stands and turns between two.
        #[schemars(transform = SECONDS.slider(0.0, 1.0))]
        aim_secs: f32,
    },
    /// Eases toward a point that circles the player.
    Orbit {
        /// Radius of the circle.
        #[schemars(transform = DISTANCE)]
        distance: f32,
        /// How fast the point circles.
        #[schemars(transform = TURN_RATE)]
        radians_per_sec: f32,
        /// Its speed is this times the gap to the point.
        #[schemars(transform = RATE)]
        easing_per_sec: f32,
    },
    /// Stays within a band around the player, and circles there.
    KeepAway {
        /// It retreats when the player is closer than this.
        #[schemars(transform = DISTANCE)]
        near: f32,
        /// It approaches when the player is farther than this.
        #[schemars(transform = DISTANCE)]
        #[schemars(extend("start" = 320))]
        far: f32,
        /// Share of its speed at which it circles.
        #[schemars(transform = FRACTION)]
        strafe_fraction: f32,
    },
}

/// The timing of a lunging enemy.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lunge {
    /// Share of its speed at which it creeps.
    #[schemars(transform = FRACTION)]
    pub creep_fraction: f32,
    /// How long it creeps after arriving.
    pub first_creep: Delay,
    /// How long it creeps after each rest.
    pub creep: Delay,
    /// How long it trembles before the lunge.
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// Speed of the lunge. Later waves add none.
    #[schemars(transform = SPEED)]
    pub lunge_speed: f32,
    /// How long the lunge lasts.
    #[schemars(transform = SECONDS)]
    pub lunge_secs: f32,
    /// How long it rests after the lunge.
    pub rest: Delay,
}

/// A time drawn evenly between two limits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Delay {
    /// One limit.
    #[schemars(transform = SECONDS)]
    pub from_secs: f32,
    /// The other limit.
    #[schemars(transform = SECONDS)]
    #[schemars(extend("start" = 2))]
    pub to_secs: f32,
}

impl Delay {
    /// Draws a time between the two limits.
    pub(crate) fn draw_secs(self, random: &mut Random) -> f32 {
        random.between(self.from_secs, self.to_secs)
    }
}
