//! How a director makes one enemy differ from the next of its kind.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, FACTOR, FRACTION, HIT_POINTS, WAVE, one};
use super::{Affix, Routine};
use crate::content::Pool;

/// Fits an enemy to a mode whose hit points run higher or lower than its own. Whatever it summons
/// or splits into is fitted alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scale {
    /// Scales its health.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.001))]
    pub health: f32,
    /// Scales all damage that it deals.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR)]
    pub damage: f32,
}

impl Default for Scale {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0 }
    }
}

/// Stronger versions of ordinary enemies.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Elites {
    /// How likely they are. The last entry that has begun counts.
    pub chances: Vec<EliteChance>,
    /// Scales health, after waves have added theirs.
    #[schemars(transform = FACTOR.at_least(0.01).slider(1.0, 5.0))]
    pub health_factor: f32,
    /// Scales the radius.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(1.0, 2.0))]
    pub size_factor: f32,
    /// Scales the walking speed.
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// Scales the score.
    #[schemars(transform = COUNT)]
    pub score_factor: u32,
    /// Scales the shards dropped.
    #[schemars(transform = COUNT.at_most(10.0))]
    pub shard_factor: u32,
    /// What they do besides.
    pub routines: Vec<Routine>,
    /// Each has one of these, picked evenly among those whose wave has come.
    #[serde(default)]
    pub affixes: Pool<Affix>,
    /// Chance makes no elite of a kind whose row has less health than this.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS)]
    pub min_health: f32,
}

/// How likely elites are from some wave on.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct EliteChance {
    /// The first wave.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// The chance for each enemy.
    #[schemars(transform = FRACTION)]
    pub chance: f32,
}

/// Differences between enemies of one kind. Bigger ones have more health, hurt more and are slower.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Variation {
    /// The smallest size, against the row's.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(0.5, 1.0))]
    pub min_size: f32,
    /// The largest.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(1.0, 2.0))]
    pub max_size: f32,
    /// Health and speed each stray by up to this share more.
    #[schemars(transform = FRACTION.at_most(0.9).slider(0.0, 0.5))]
    pub noise: f32,
    /// Chance of a fragile sprinter or a small tank.
    #[schemars(transform = FRACTION)]
    pub variant_chance: f32,
    /// How far those trade health against speed.
    #[schemars(transform = FACTOR.at_least(1.0).slider(1.0, 3.0))]
    pub variant_factor: f32,
    /// Health and contact damage are rounded, to at least 1.
    pub whole_hit_points: bool,
}
