//! Figures: pictures that are made of parts, which move with what their owner does.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COPIES, COUNT, FIGURE_OFFSET, FRACTION, SECONDS, TURN, once, one};
use super::{Colour, Drawing, FigureShape, Pattern};
use crate::content::{Id, Quantity};

const CHANGE: Quantity = Quantity::new("", -1.0, 8.0).slider(-1.0, 1.0);

/// A picture for the arena, in either view, and for the interface. It is drawn facing up, with x to
/// the right and y down, in radii of whatever wears it. It changes no outcome.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Figure {
    /// Its parts, from the bottom to the top.
    pub parts: Vec<FigurePart>,
    /// [`Self::reach`], once it has been measured.
    #[serde(skip)]
    pub(crate) known_reach: OnceLock<f32>,
}

impl Figure {
    /// The most parts that a figure can have, not counting their copies.
    pub const MOST_PARTS: usize = 24;
}

/// Shapes that have one colour, and move as one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FigurePart {
    /// What the editor calls it.
    #[serde(default)]
    pub name: String,
    /// Its shapes, around its pivot. Each is painted on those before it.
    #[schemars(with = "Vec<FigureShape>")]
    pub shapes: Drawing,
    /// How far its pivot is to the right of the figure's centre.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub x: f32,
    /// How far its pivot is below the figure's centre.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub y: f32,
    /// How far it is turned clockwise about its pivot.
    #[serde(default)]
    #[schemars(transform = TURN)]
    pub turn_radians: f32,
    /// How many of it stand evenly around the figure's centre.
    #[serde(default = "once")]
    #[schemars(transform = COPIES.at_most(16.0))]
    pub copies: u32,
    /// It has a twin on the other side, which moves as its mirror image.
    #[serde(default)]
    pub is_mirrored: bool,
    /// It keeps its way up, whichever way its owner faces.
    #[serde(default)]
    pub is_upright: bool,
    /// Its colour, if not its owner's.
    #[serde(default)]
    pub colour: Option<Colour>,
    /// How much of that colour fills its body. At 0 the body is an outline, and hides nothing.
    #[serde(default = "usual_fill")]
    #[schemars(transform = FRACTION)]
    pub fill: f32,
    /// How solid it is at rest. At 0 it takes a motion to show it.
    #[serde(default = "one")]
    #[schemars(transform = FRACTION)]
    pub opacity: f32,
    /// How far it stands above the rest of the figure, in 3D.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET.at_least(0.0).slider(0.0, 1.0))]
    pub lift: f32,
    /// How it moves. Their changes add up.
    #[serde(default)]
    pub motions: Vec<PartMotion>,
}

fn usual_fill() -> f32 {
    0.25
}

/// A change to a part, which is made as far as a signal stands between 0 and 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PartMotion {
    /// What drives it.
    pub with: Signal,
    /// Moves the part to the right.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub x: f32,
    /// Moves the part down.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub y: f32,
    /// Turns the part clockwise about its pivot.
    #[serde(default)]
    #[schemars(transform = TURN, extend("start" = 1))]
    pub turn_radians: f32,
    /// Carries the part clockwise around the figure's centre.
    #[serde(default)]
    #[schemars(transform = TURN)]
    pub orbit_radians: f32,
    /// Adds this share to the part's size. At -1 nothing is left.
    #[serde(default)]
    #[schemars(transform = CHANGE)]
    pub grow: f32,
    /// Adds this share to the part's length from top to bottom alone.
    #[serde(default)]
    #[schemars(transform = CHANGE)]
    pub stretch: f32,
    /// Adds to the part's opacity.
    #[serde(default)]
    #[schemars(transform = CHANGE.at_most(1.0))]
    pub opacity: f32,
    /// Lights the part up, toward white.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub flare: f32,
}

/// A number that follows the time, or what a figure's owner is doing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Signal {
    /// Turns and orbits go on without end, by that much in each second. Other changes are made in full.
    Spin,
    /// It swings smoothly from 0 to 1 and back.
    Wave(Rhythm),
    /// It rises evenly from 0 to 1, and starts again.
    Loop(Rhythm),
    /// It rises to 1 as an attack comes near, and stays there until the attack is over.
    WindUp {
        /// The only pattern that counts, if not all do.
        #[serde(default)]
        pattern: Option<Id<Pattern>>,
    },
    /// It jumps to 1 with a shot, and falls back. An unbroken stream of shots holds it near 1.
    Recoil,
    /// It is 1 while the owner moves.
    Thrust,
    /// It rises from 0 to 1 as the owner loses health.
    Damage {
        /// The share of health lost at which it leaves 0.
        #[serde(default)]
        #[schemars(transform = FRACTION)]
        from: f32,
        /// The share at which it reaches 1.
        #[serde(default = "one")]
        #[schemars(transform = FRACTION)]
        to: f32,
    },
    /// It rises to 1 as a boss enters a phase, and stays there.
    Phase {
        /// The phase, counted from 1.
        #[schemars(transform = COUNT.at_least(2.0).slider(2.0, 5.0))]
        from: u32,
    },
    /// It falls from 1 to 0 as the owner warps in, and through a boss's entrance.
    Arrival,
}

/// The timing of a signal that repeats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rhythm {
    /// How long one round takes.
    #[schemars(transform = SECONDS.at_least(0.1).slider(0.2, 6.0))]
    pub secs: f32,
    /// The share of a round by which it is ahead.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub lead: f32,
    /// The share of a round by which each copy of the part is ahead of the one before.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub stagger: f32,
}
