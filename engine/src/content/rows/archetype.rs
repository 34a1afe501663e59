//! Archetypes: the movesets that melee and burst weapons share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANGLE, COUNT, DISTANCE, FACTOR, FRACTION, one};

/// A moveset. It only hands multipliers on: the damage is the weapon's.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Archetype {
    /// The name that players see.
    pub name: String,
    /// How the weapon is held and swung.
    pub grip: Grip,
    /// A swing lasts the weapon's interval divided by this.
    #[schemars(transform = FACTOR.at_least(0.05).slider(0.5, 2.0))]
    pub speed: f32,
    /// A melee swing erases the enemy shots in its hitbox.
    #[serde(default)]
    pub parries: bool,
    /// What a melee swing covers.
    pub hitbox: Hitbox,
    /// What the last step covers instead, if it differs.
    #[serde(default)]
    pub finisher_hitbox: Option<Hitbox>,
    /// The combo. The last step is the finisher.
    pub steps: Vec<ComboStep>,
}

impl Archetype {
    /// How many hits the whole combo has.
    pub(crate) fn hits(&self) -> f32 {
        self.steps.iter().map(|step| step.hits as f32).sum()
    }

    /// The mean of a figure of the steps, in which each counts once for each of its hits.
    pub(crate) fn mean_of_hits(&self, figure: impl Fn(&ComboStep) -> f32) -> f32 {
        self.steps.iter().map(|step| step.hits as f32 * figure(step)).sum::<f32>() / self.hits()
    }

    /// The area that a step of the combo covers. The last step may have a hitbox of its own.
    pub(crate) fn hitbox_of(&self, step: usize) -> &Hitbox {
        let is_finisher = step + 1 == self.steps.len();
        self.finisher_hitbox.as_ref().filter(|_| is_finisher).unwrap_or(&self.hitbox)
    }
}

/// How a weapon is held and swung. It is only drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Grip {
    /// One blade, cutting back and forth.
    OneHanded,
    /// One broad blade, carried over the shoulder.
    TwoHanded,
    /// A short blade on each side, stabbing in turn.
    Paired,
    /// Two barrels that kick back.
    Barrels,
}

/// A slice of a circle in front of the wielder.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Hitbox {
    /// Scales the weapon's reach.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(0.5, 2.0))]
    pub reach_factor: f32,
    /// How far it opens to either side.
    #[schemars(transform = ANGLE.at_most(3.15).slider(0.1, 3.15))]
    pub half_angle_radians: f32,
    /// The most enemies that one hit strikes, nearest first.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 30.0))]
    pub targets: u32,
}

/// One swing of a combo. Its times are shares of the swing, so attack speed scales them all.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ComboStep {
    /// When the hit window opens.
    #[schemars(transform = FRACTION.at_most(0.99))]
    pub opens_at: f32,
    /// How long it stays open, at most until the swing ends.
    #[schemars(transform = FRACTION.at_least(0.01))]
    pub open_for: f32,
    /// From here on, the trigger queues the next step.
    #[schemars(transform = FRACTION)]
    pub chains_from: f32,
    /// Hits, which share the window equally.
    #[schemars(transform = COUNT.at_least(1.0).at_most(16.0).slider(1.0, 5.0))]
    pub hits: u32,
    /// Scales the damage of each.
    #[schemars(transform = FACTOR)]
    pub multiplier: f32,
    /// How far its last hit throws an enemy back.
    #[serde(default)]
    #[schemars(transform = DISTANCE.slider(0.0, 100.0))]
    pub knockback: f32,
}

impl ComboStep {
    /// When the window of one of this step's hits opens and closes, as shares of the swing.
    pub fn window(&self, hit: u32) -> [f32; 2] {
        let each = self.open_for.min(1.0 - self.opens_at) / self.hits as f32;
        [hit, hit + 1].map(|edge| self.opens_at + each * edge as f32)
    }
}
