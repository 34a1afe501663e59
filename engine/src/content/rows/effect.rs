//! Effects on the player's stats, and the buffs that lend them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, FACTOR, SECONDS, once, one};
use super::{Colour, Criterion, Scaling, Stat, Tag};
use crate::content::{Id, Quantity};

/// One change to one stat. A stat is its base plus all additions, times all multipliers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Effect {
    /// The stat that changes.
    pub stat: Stat,
    /// Added for each stack, in the stat's own unit.
    #[serde(default)]
    #[schemars(transform = Quantity::new("", -1e6, 1e6).slider(-3.0, 3.0))]
    #[schemars(extend("start" = 0.25))]
    pub add: f32,
    /// Multiplied in for each stack.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.slider(0.25, 2.0))]
    pub multiply: f32,
    /// It counts only while all of these hold.
    #[serde(default)]
    pub only_if: Vec<Criterion>,
    /// It does not count while any of these holds.
    #[serde(default)]
    pub unless: Vec<Criterion>,
    /// It counts as many times as a figure says, and not just once.
    #[serde(default)]
    pub per: Option<Scaling>,
    /// It counts only for the weapons and cards that have this tag.
    #[serde(default)]
    pub only_for: Option<Id<Tag>>,
}

impl Effect {
    /// Whether how much the effect counts depends on the moment.
    pub fn is_variable(&self) -> bool {
        !self.only_if.is_empty() || !self.unless.is_empty() || self.per.is_some()
    }

    /// Whether the effect always counts once, and for everything.
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_variable() && self.only_for.is_none()
    }

    /// Whether any part of the effect is good for the player.
    pub fn helps(&self) -> bool {
        self.stat.is_better(self.add, 0.0) || self.stat.is_better(self.multiply, 1.0)
    }

    /// Whether any part of the effect is bad for the player.
    pub fn hurts(&self) -> bool {
        self.stat.is_better(0.0, self.add) || self.stat.is_better(1.0, self.multiply)
    }

    /// What the effect does when it counts once.
    pub fn operation(&self) -> StatOperation {
        StatOperation { stat: self.stat, add: self.add, multiply: self.multiply }
    }
}

/// What an effect does to its stat, with its conditions and scaling settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatOperation {
    /// The stat that changes.
    pub stat: Stat,
    /// What is added.
    pub add: f32,
    /// What is multiplied in.
    pub multiply: f32,
}

impl StatOperation {
    /// Products of multipliers stop here, since infinity times zero would not be a number.
    pub(crate) const MOST_MULTIPLIER: f32 = 1e12;

    /// This operation done some number of times, which need not be whole.
    #[must_use]
    pub fn repeated(self, times: f32) -> Self {
        if times == 1.0 {
            return self;
        }
        let multiply = libm::powf(self.multiply, times).min(Self::MOST_MULTIPLIER);
        Self { add: self.add * times, multiply, ..self }
    }
}

/// Effects that a proc lends to the player. The HUD shows each buff that is on.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Buff {
    /// The name that players see.
    pub name: String,
    /// Its colour on the HUD.
    pub colour: Colour,
    /// How long it lasts after its latest stack. With none, it lasts until a proc ends it.
    #[serde(default)]
    #[schemars(transform = SECONDS.at_least(0.05).slider(0.5, 15.0))]
    #[schemars(extend("start" = 4))]
    pub duration_secs: Option<f32>,
    /// The most stacks.
    #[serde(default = "once")]
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 30.0))]
    pub max_stacks: u32,
    /// What each stack does. With none, the buff is a counter for conditions to read.
    #[serde(default)]
    #[schemars(extend("start" = [{}]))]
    pub effects: Vec<Effect>,
}
