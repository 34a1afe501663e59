//! Directors: what appears when.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, SECONDS, once};
use super::{Enemy, Horde, Lesson, Onslaught, Waves};
use crate::content::Id;

/// What appears when.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Director {
    /// Waves bought from a growing budget. Clearing the last one wins.
    Waves(Box<Waves>),
    /// Enemies that never stop coming. Outlasting the clock wins.
    Onslaught(Box<Onslaught>),
    /// Authored steps, each with something to do. Finishing the last one wins.
    Lessons {
        /// The wait before each.
        #[schemars(transform = SECONDS)]
        break_secs: f32,
        /// The steps, in order.
        lessons: Vec<Lesson>,
    },
    /// A crowd and a hail of shots, both held at one size. The run has no end.
    Horde(Box<Horde>),
    /// Enemies held in front of the player. The run has no end.
    Target {
        /// Their kind.
        enemy: Id<Enemy>,
        /// How far away the nearest stands, unless the weapon's range is shorter.
        #[schemars(transform = DISTANCE)]
        distance: f32,
        /// How many there are, packed into a disc.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 50.0))]
        count: u32,
    },
}

impl Director {
    /// The waves, lessons or minutes of a whole run. It is 0 if there is no end.
    pub fn length(&self) -> f64 {
        match self {
            Self::Waves(waves) => waves.count.into(),
            Self::Onslaught(onslaught) => f64::from(onslaught.length_secs) / 60.0,
            Self::Lessons { lessons, .. } => lessons.len() as f64,
            Self::Horde(_) | Self::Target { .. } => 0.0,
        }
    }

    /// Whether a run under it can be won.
    pub fn has_end(&self) -> bool {
        match self {
            Self::Waves(_) | Self::Onslaught(_) | Self::Lessons { .. } => true,
            Self::Horde(_) | Self::Target { .. } => false,
        }
    }
}
