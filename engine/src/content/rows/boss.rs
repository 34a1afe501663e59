//! What a boss has besides an enemy's fields.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Routine;
use super::units::{FACTOR, FRACTION};

/// What makes an enemy a boss. It flies over the map, and waves, healers and thorns leave it as it is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Boss {
    /// A line under its name.
    pub title: String,
    /// Its phases, in order. The enemy's own routines run through all of them.
    #[schemars(extend("start" = [{"health_fraction": 1}]))]
    pub phases: Vec<BossPhase>,
}

/// One stretch of a boss fight.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossPhase {
    /// It begins once the boss has no more than this share of its health.
    #[schemars(transform = FRACTION)]
    #[schemars(extend("start" = 0.5))]
    pub health_fraction: f32,
    /// Scales the boss's speed.
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// What it does in this phase.
    pub routines: Vec<Routine>,
}
