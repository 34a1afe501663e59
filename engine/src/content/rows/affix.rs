//! Affixes, which make one elite differ from the next.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{FACTOR, WAVE, one};
use super::{Figure, Proc, Routine};
use crate::content::Id;

/// A way of fighting that an elite of any kind can have, on top of its own.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Affix {
    /// The name over the elite.
    pub name: String,
    /// What the elite wears in place of its plain ring.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// The first wave or minute in which an elite can have it.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// Scales the elite's walking speed.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// Patterns that the elite repeats.
    #[serde(default)]
    #[schemars(extend("start" = [{}]))]
    pub routines: Vec<Routine>,
    /// The rules that it adds, as an enemy's own `procs` do.
    #[serde(default)]
    pub procs: Vec<Proc>,
}
