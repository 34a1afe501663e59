//! A director for measuring the engine.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::BandEntry;
use super::units::{CROWD, FRACTION, HIT_POINTS};

/// A disc of enemies around the arena's centre, with the player's bullets all over it. Whoever dies
/// and whatever is spent is replaced at the end of the tick.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Horde {
    /// How many enemies.
    #[schemars(transform = CROWD.slider(0.0, 100_000.0))]
    pub enemies: u32,
    /// Their kinds.
    pub mix: Vec<BandEntry>,
    /// The share of the disc that they cover as they arrive.
    #[schemars(transform = FRACTION.at_least(0.001))]
    pub coverage: f32,
    /// The share of them that is struck dead in each tick, besides those that the bullets kill.
    #[schemars(transform = FRACTION.slider(0.0, 0.01))]
    pub churn: f32,
    /// How many bullets.
    #[schemars(transform = CROWD.at_most(65_536.0).slider(0.0, 20_000.0))]
    pub projectiles: u32,
    /// Damage of each.
    #[schemars(transform = HIT_POINTS.slider(0.0, 1.0))]
    pub damage: f32,
}
