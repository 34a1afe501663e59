//! Weapons, and the fire modes that they share with enemies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Colour;
use super::units::{ANGLE, CORES, COUNT, DISTANCE, FRACTION, HIT_POINTS, RADIUS, SECONDS, SPEED};

/// A weapon that the player can carry.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Weapon {
    /// The name that players see.
    pub name: String,
    /// A second name, under the first in the weapon picker.
    #[serde(default)]
    pub subtitle: String,
    /// What it costs to unlock. At 0 it is unlocked from the start.
    #[serde(default)]
    #[schemars(transform = CORES)]
    pub cost_cores: u32,
    /// One line for the weapon picker.
    #[serde(default)]
    pub description: String,
    /// The colour of its shots, and of its box in the balance plot.
    pub colour: Colour,
    /// Damage of each hit, before upgrades.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// Time from one trigger pull to the next.
    #[schemars(transform = SECONDS.at_least(0.001).slider(0.05, 2.0))]
    pub interval_secs: f32,
    /// Chance of a critical hit, added to the player's own.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub crit_chance: f32,
    /// What a trigger pull does.
    pub fire: FireMode,
}

/// What a trigger pull does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum FireMode {
    /// One bullet.
    Single {
        /// The bullet.
        shot: Shot,
    },
    /// A fan of pellets, each with the full damage.
    Spread {
        /// Pellets in the fan.
        #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 12.0))]
        pellets: u32,
        /// Each pellet.
        shot: Shot,
    },
    /// A slug that passes through everything in its line.
    Rail {
        /// The slug.
        shot: Shot,
    },
    /// A bomb that flies over everything, lands where it is aimed and explodes at the end of its
    /// life.
    Lob {
        /// Everything that this circle touches takes the full damage.
        #[schemars(transform = DISTANCE.slider(10.0, 300.0))]
        blast_radius: f32,
        /// The bomb. Its life is the fuse.
        shot: Shot,
    },
    /// A bolt that jumps from what it hits to the nearest target that it has not visited.
    Arc {
        /// Jumps after the first hit, each with the full damage.
        #[schemars(transform = COUNT.at_most(64.0))]
        hops: u32,
        /// The longest jump.
        #[schemars(transform = DISTANCE)]
        hop_range: f32,
        /// The bolt.
        shot: Shot,
    },
}

impl FireMode {
    /// The projectile that it launches.
    pub fn shot(&self) -> &Shot {
        match self {
            Self::Single { shot }
            | Self::Spread { shot, .. }
            | Self::Rail { shot }
            | Self::Lob { shot, .. }
            | Self::Arc { shot, .. } => shot,
        }
    }

    /// Projectiles in one trigger pull, before upgrades.
    pub fn projectiles(&self) -> u32 {
        match self {
            Self::Spread { pellets, .. } => *pellets,
            Self::Single { .. } | Self::Rail { .. } | Self::Lob { .. } | Self::Arc { .. } => 1,
        }
    }
}

/// How a projectile flies. Its range is its speed times its life.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shot {
    /// Speed in flight.
    #[schemars(transform = SPEED.at_least(1.0).slider(100.0, 2000.0))]
    pub speed: f32,
    /// Radius for hitting.
    #[schemars(transform = RADIUS.slider(1.0, 20.0))]
    pub radius: f32,
    /// Time until it ends.
    #[schemars(transform = SECONDS.at_least(0.01).at_most(60.0).slider(0.1, 5.0))]
    pub life_secs: f32,
    /// Angle between neighbours when several leave at once.
    #[serde(default)]
    #[schemars(transform = ANGLE)]
    pub fan_step_radians: f32,
}
