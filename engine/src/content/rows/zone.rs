//! Zones: what a proc leaves in the arena for a while.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, HIT_POINTS, RADIUS, SECONDS, SPEED, TURN_RATE};
use super::{Colour, Element, Figure, FireMode};
use crate::content::{Id, Quantity};

/// A circle that acts on its owner's opponents: a pool, a vortex, a mine, a turret or a drone.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Zone {
    /// The name that players see.
    pub name: String,
    /// Its colour, when it is the player's. An enemy's is red.
    #[schemars(extend("start" = "#5fd2ff"))]
    pub colour: Colour,
    /// What stands in its middle. Without one, that follows from what it does.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// Its radius.
    #[schemars(transform = RADIUS.slider(8.0, 250.0))]
    #[schemars(extend("start" = 70))]
    pub radius: f32,
    /// How long it lasts.
    #[schemars(transform = SECONDS.at_least(0.05).slider(0.5, 15.0))]
    #[schemars(extend("start" = 4))]
    pub life_secs: f32,
    /// The most that one side has at once. One more replaces the oldest, which sets nothing off.
    #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 20.0))]
    #[schemars(extend("start" = 6))]
    pub max_standing: u32,
    /// How it moves.
    #[serde(default)]
    pub motion: ZoneMotion,
    /// Damage in each second to opponents in it. The player's damage multiplier scales it.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS)]
    #[schemars(extend("start" = 3))]
    pub damage_per_sec: f32,
    /// The element that it lays on enemies in it twice a second, and that its gun's hits carry.
    #[serde(default)]
    pub element: Option<Id<Element>>,
    /// How fast it draws opponents to its centre. Below 0 it drives them out.
    #[serde(default)]
    #[schemars(transform = Quantity::new("u/s", -2000.0, 2000.0).slider(-300.0, 300.0))]
    pub pull_speed: f32,
    /// The player's erases the enemy shots in it.
    #[serde(default)]
    pub erases_shots: bool,
    /// It ends when an opponent touches it, as a mine does.
    #[serde(default)]
    pub ends_on_touch: bool,
    /// What it fires at the nearest opponent, if anything.
    #[serde(default)]
    pub gun: Option<ZoneGun>,
}

/// How a zone moves. It passes over solids.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum ZoneMotion {
    /// It stays where it was left.
    #[default]
    Stays,
    /// It keeps with its owner.
    Circles {
        /// How far out. At 0 it lies around the owner.
        #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
        #[schemars(extend("start" = 60))]
        distance: f32,
        /// How fast it goes round.
        #[schemars(transform = TURN_RATE.slider(0.0, 8.0))]
        #[schemars(extend("start" = 2))]
        radians_per_sec: f32,
    },
    /// It makes for the nearest opponent within the rulebook's `seek_range`.
    Hunts {
        /// How fast.
        #[schemars(transform = SPEED)]
        #[schemars(extend("start" = 200))]
        speed: f32,
    },
}

/// A zone's gun.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ZoneGun {
    /// Damage of each hit. The player's damage multiplier scales it.
    #[schemars(transform = HIT_POINTS.slider(0.0, 8.0))]
    pub damage: f32,
    /// Time from one shot to the next.
    #[schemars(transform = SECONDS.at_least(0.05).slider(0.1, 2.0))]
    #[schemars(extend("start" = 0.5))]
    pub every_secs: f32,
    /// What it fires: any fire mode that is over in one trigger pull.
    pub fire: FireMode,
}
