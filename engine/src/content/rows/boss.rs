//! What a boss has besides an enemy's fields.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, FACTOR, FRACTION, OFFSET, TURN_RATE, once};
use super::{Enemy, Pattern, Routine};
use crate::content::Id;

/// What makes an enemy a boss. It flies over the map, and waves, healers and thorns leave it as it is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Boss {
    /// A line under its name.
    pub title: String,
    /// Its phases, in order. The enemy's own routines run through all of them.
    #[schemars(extend("start" = [{"health_fraction": 1}]))]
    pub phases: Vec<BossPhase>,
    /// A pattern that it plays once on arriving. Nothing hurts it until that is over, and its
    /// routines and parts wait.
    #[serde(default)]
    pub entrance: Option<Id<Pattern>>,
    /// Enemies that are fixed to it, and fall with it.
    #[serde(default)]
    pub parts: Vec<BossPart>,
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
    /// The phase cannot end until its first routine has played a pattern through.
    #[serde(default)]
    pub shows_signature: bool,
}

impl BossPhase {
    /// The patterns that its routines name.
    pub fn patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        self.routines.iter().flat_map(Routine::patterns)
    }

    /// Whether the phase waits for a signature, and has a routine to show as that.
    pub(crate) fn has_signature(&self) -> bool {
        self.shows_signature && !self.routines.is_empty()
    }
}

/// A part of a boss: an enemy with its own health and routines, which does not walk.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossPart {
    /// Its kind, which cannot be a boss. Its health is scaled as the boss's is.
    pub enemy: Id<Enemy>,
    /// How far ahead of the boss's centre it is.
    #[schemars(transform = OFFSET.slider(-200.0, 200.0).usually(0.0))]
    pub ahead: f32,
    /// How far to the boss's right.
    #[schemars(transform = OFFSET.slider(-200.0, 200.0).usually(70.0))]
    pub right: f32,
    /// It circles the boss this fast, if at all. Otherwise it turns as the boss does.
    #[serde(default)]
    #[schemars(transform = TURN_RATE.usually(1.0))]
    pub radians_per_sec: Option<f32>,
    /// The phase that it arrives in, counted from 1.
    #[serde(default = "once")]
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 5.0))]
    pub from_phase: u32,
    /// Nothing hurts the boss while this part stands.
    #[serde(default)]
    pub shields: bool,
    /// Routines that the boss gains once this part is broken.
    #[serde(default)]
    pub when_broken: Vec<Routine>,
}
