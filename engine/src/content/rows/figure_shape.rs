//! The shapes that the parts of figures are drawn with.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANGLE, COPIES, COUNT, FIGURE_LENGTH, FIGURE_OFFSET, TURN, once};
use crate::content::Quantity;

const CORNERS: Quantity = COUNT.at_least(3.0).at_most(64.0).slider(3.0, 12.0).usually(5.0);

/// One shape of a part.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct FigureShape {
    /// Its geometry.
    pub form: Form,
    /// What it does to the part.
    #[serde(default)]
    pub paint: Paint,
    /// How far it is to the right of the part's pivot.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub x: f32,
    /// How far it is below the pivot.
    #[serde(default)]
    #[schemars(transform = FIGURE_OFFSET)]
    pub y: f32,
    /// How far it is turned clockwise about its own centre.
    #[serde(default)]
    #[schemars(transform = TURN)]
    pub turn_radians: f32,
    /// The width of an arc, of a path that is not closed, and of a `Line`.
    #[serde(default = "usual_thickness")]
    #[schemars(transform = FIGURE_LENGTH.slider(0.02, 0.6), extend("default" = 0.1))]
    pub thickness: f32,
    /// How many of it stand evenly around the pivot.
    #[serde(default = "once")]
    #[schemars(transform = COPIES)]
    pub copies: u32,
    /// It has a twin on the other side of the pivot.
    #[serde(default)]
    pub is_mirrored: bool,
}

// The schema states this again, since as an `f32` it would be shown as 0.10000000149.
fn usual_thickness() -> f32 {
    0.1
}

/// The geometry of a shape.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Form {
    /// A circle.
    Circle {
        /// Its radius.
        #[schemars(transform = FIGURE_LENGTH)]
        radius: f32,
    },
    /// A circle that has been stretched.
    Oval {
        /// Left to right.
        #[schemars(transform = FIGURE_LENGTH)]
        width: f32,
        /// Top to bottom.
        #[schemars(transform = FIGURE_LENGTH.usually(1.6))]
        height: f32,
    },
    /// A rectangle.
    Box {
        /// Left to right.
        #[schemars(transform = FIGURE_LENGTH)]
        width: f32,
        /// Top to bottom.
        #[schemars(transform = FIGURE_LENGTH)]
        height: f32,
        /// The radius of its corners.
        #[serde(default)]
        #[schemars(transform = FIGURE_LENGTH.at_least(0.0).slider(0.0, 0.5))]
        rounding: f32,
    },
    /// A regular polygon, with a corner at the top.
    Polygon {
        /// How many sides it has.
        #[schemars(transform = CORNERS)]
        sides: u32,
        /// How far out its corners are.
        #[schemars(transform = FIGURE_LENGTH)]
        radius: f32,
    },
    /// A star, with a tip at the top.
    Star {
        /// How many tips it has.
        #[schemars(transform = CORNERS)]
        tips: u32,
        /// How far out its tips are.
        #[schemars(transform = FIGURE_LENGTH)]
        radius: f32,
        /// How far out its notches are.
        #[schemars(transform = FIGURE_LENGTH.usually(0.5))]
        inner_radius: f32,
    },
    /// A stretch of a circle's rim, with its middle at the top.
    Arc {
        /// The circle's radius.
        #[schemars(transform = FIGURE_LENGTH)]
        radius: f32,
        /// The angle that it spans.
        #[schemars(transform = ANGLE.slider(0.1, 6.3).usually(2.0))]
        radians: f32,
    },
    /// Any lines and curves. A stretch that ends in `Z` is an area, and any other is a line.
    Path {
        /// The path as SVG writes it, such as `M 0 -1 L 1 1 Q 0 0 -1 1 Z`.
        #[schemars(extend("start" = "M 0 -1 L 0.8 0.8 L 0 0.3 L -0.8 0.8 Z"))]
        data: String,
        /// For a path that is pasted from a square drawing, that drawing's side, such as 24. It is
        /// then centred, and 2 radii across. Without this the path is in radii.
        #[serde(default)]
        #[schemars(transform = Quantity::new("", 1.0, 4096.0).slider(8.0, 512.0).usually(24.0))]
        view_size: Option<f32>,
    },
}

/// What a shape does to its part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Paint {
    /// It joins the body, which is dark, with one bright outline around all of it.
    #[default]
    Body,
    /// It is a lighter panel, with no outline.
    Panel,
    /// It is bright all through.
    Ink,
    /// Only its rim is drawn, brightly.
    Line,
    /// It cuts away whatever has been painted there.
    Cut,
}
