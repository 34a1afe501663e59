//! Stages: places, with what happens in them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, FACTOR, SECONDS, WAVE, one};
use super::{Band, Elites, Encounter, Enemy, Formation, Map, Scale, Upgrade};
use crate::content::{Id, Pool};

/// A place, and what happens there. It adds to what its director sends everywhere.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Stage {
    /// The name that players see.
    pub name: String,
    /// One line for its card at a fork. Its dangers and rewards are written there from its fields.
    #[serde(default)]
    pub description: String,
    /// Its map. Without one, the map before stays.
    #[serde(default)]
    #[schemars(extend("start" = {}))]
    pub map: Option<Id<Map>>,
    /// Further enemies that a director of waves can buy here.
    #[serde(default)]
    pub spawns: Vec<WaveSpawn>,
    /// Further bands of an onslaught here.
    #[serde(default)]
    pub bands: Pool<Band>,
    /// The encounters that come here.
    #[serde(default)]
    pub encounters: Vec<ScheduledEncounter>,
    /// Scales the budget of waves, and the rate of bands.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_most(10.0).slider(0.5, 2.0))]
    pub crowd_factor: f32,
    /// Scales all that is sent here but bosses.
    #[serde(default)]
    pub scale: Scale,
    /// Its elites, in place of the director's.
    #[serde(default)]
    pub elites: Option<Elites>,
    /// Cards that the player is given on entering it, where there is room for them.
    #[serde(default)]
    pub rewards: Vec<Id<Upgrade>>,
}

/// An encounter, and when it comes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ScheduledEncounter {
    /// The encounter.
    pub encounter: Id<Encounter>,
    /// The wave or the minute that it comes in, counted from 1 at the start of the run.
    #[schemars(transform = WAVE)]
    pub wave: u32,
    /// How far into that.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 60.0))]
    pub after_secs: f32,
    /// The wave buys nobody else. In an onslaught, the bands pause until its last group has come.
    #[serde(default)]
    pub is_alone: bool,
}

/// A stretch of a run that is spent in one stage. It lasts until the next begins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Leg {
    /// Its first wave or minute, counted from 1.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// Its stage. With several it is a fork, and the player picks as among cards.
    pub stages: Pool<Stage>,
}

/// An enemy that waves can buy.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WaveSpawn {
    /// Its kind.
    pub enemy: Id<Enemy>,
    /// What it takes from the budget.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 10.0))]
    #[schemars(extend("start" = 1))]
    pub cost: u32,
    /// The first wave that can buy it.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// How it is fitted to these waves, if it was made for other ones.
    #[serde(default)]
    pub scale: Scale,
    /// The pack that one purchase brings, if it brings more than one.
    #[serde(default)]
    pub pack: Option<Pack>,
}

/// Several enemies that are bought as one, and come from an edge together.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pack {
    /// How many.
    #[schemars(transform = COUNT.at_least(1.0).at_most(256.0).slider(2.0, 24.0).usually(5.0))]
    pub count: u32,
    /// How they stand.
    #[serde(default)]
    pub formation: Formation,
}
