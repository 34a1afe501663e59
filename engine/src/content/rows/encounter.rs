//! Encounters: enemies that come as a designer has written it.

use std::f32::consts::TAU;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, FRACTION, SECONDS};
use super::{Enemy, Scale};
use crate::content::Id;
use crate::math::{self, Vec2};

/// Groups of enemies that come one after another.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Encounter {
    /// The name that players see as it begins.
    pub name: String,
    /// A line under that, which says what to expect.
    #[serde(default)]
    pub description: String,
    /// The groups, in order.
    #[schemars(extend("start" = []))]
    pub groups: Vec<Group>,
}

/// Enemies of one kind that come together.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Group {
    /// Their kind.
    pub enemy: Id<Enemy>,
    /// How many.
    #[schemars(transform = COUNT.at_least(1.0).at_most(256.0).slider(1.0, 24.0).usually(1.0))]
    pub count: u32,
    /// Where they come from.
    pub from: Approach,
    /// How they stand.
    #[serde(default)]
    pub formation: Formation,
    /// From one to the next.
    #[serde(default = "usual_spacing")]
    #[schemars(transform = DISTANCE.at_least(1.0).at_most(2000.0).slider(20.0, 250.0))]
    pub spacing: f32,
    /// The wait after the group before, or after the start.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 15.0))]
    pub after_secs: f32,
    /// That wait begins only once no more than this many of the earlier groups are alive, if set.
    #[serde(default)]
    #[schemars(transform = COUNT.usually(0.0))]
    pub once_left: Option<u32>,
    /// They are elites, where the stage or the director has any.
    #[serde(default)]
    pub are_elites: bool,
    /// How they are fitted to the mode, if they were made for another.
    #[serde(default)]
    pub scale: Scale,
}

fn usual_spacing() -> f32 {
    70.0
}

/// Where a group comes from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Approach {
    /// An edge of the arena or, in an onslaught, of a square around the player.
    Edge {
        /// Which.
        side: Edge,
        /// How far along it, from the top or from the left.
        #[serde(default = "half_way")]
        #[schemars(transform = FRACTION)]
        along: f32,
    },
    /// A place in the arena.
    Point {
        /// From the left.
        #[schemars(transform = DISTANCE.slider(0.0, 1600.0))]
        x: f32,
        /// From the top.
        #[schemars(transform = DISTANCE.slider(0.0, 1000.0))]
        y: f32,
    },
    /// Any side of the player. A `Ring` surrounds the player.
    AroundPlayer {
        /// How far away.
        #[schemars(transform = DISTANCE.usually(350.0))]
        distance: f32,
    },
}

fn half_way() -> f32 {
    0.5
}

/// An edge that enemies come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Edge {
    /// The left one.
    Left,
    /// The right one.
    Right,
    /// The top one.
    Top,
    /// The bottom one.
    Bottom,
    /// One of the four, picked by the seed.
    Any,
}

impl Edge {
    /// Each of the four, with the unit vector that points inward from it.
    pub const SIDES: [(Self, Vec2); 4] = [
        (Self::Left, Vec2::X),
        (Self::Right, Vec2::NEG_X),
        (Self::Top, Vec2::Y),
        (Self::Bottom, Vec2::NEG_Y),
    ];
}

// The order of the variants is in checksums.
/// How a group stands. It faces inward from an edge, and otherwise the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Formation {
    /// Side by side.
    #[default]
    Line,
    /// One behind another.
    Column,
    /// In a V, with its point ahead.
    Wedge,
    /// In a circle.
    Ring,
    /// Packed into a disc.
    Cluster,
}

impl Formation {
    /// Where each of `count` stands, in spacings: ahead along x, and to the right along y.
    pub(crate) fn offsets(self, count: u32) -> impl Iterator<Item = Vec2> + Clone {
        /// In a sunflower's spiral of this scale, neighbours are about a spacing apart.
        const SPIRAL_SCALE: f32 = 0.6;
        let (total, middle) = (count as f32, (count - 1) as f32 / 2.0);
        (0..count).map(move |number| {
            let number = number as f32;
            match self {
                Self::Line => Vec2::Y * (number - middle),
                Self::Column => Vec2::X * (middle - number),
                Self::Wedge => {
                    Vec2::new(middle / 2.0 - (number - middle).abs(), number - middle) * 0.75
                }
                Self::Ring => math::direction(TAU * number / total) * (total / TAU).max(0.5),
                Self::Cluster => math::sunflower(number, SPIRAL_SCALE),
            }
        })
    }
}
