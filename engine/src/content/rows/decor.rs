//! Decor: how a place looks, apart from the pieces that stand in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANGLE, COUNT, DISTANCE, FACTOR, FRACTION, OFFSET, RADIUS, TURN, one};
use super::{Colour, Figure};
use crate::content::{Id, Quantity};

const SPACING: Quantity = DISTANCE.at_least(20.0).slider(40.0, 600.0).usually(200.0);
const DRIFT: Quantity = Quantity::new("u/s", -2000.0, 2000.0).slider(-400.0, 400.0);

/// The floor, light, props, weather and surroundings of a map. It changes no outcome.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Decor {
    /// The colour of the floor where no light falls.
    pub ground: Colour,
    /// The colour of the depths under the floor and beyond its edges.
    pub haze: Colour,
    /// The colour of the light that pieces of the map give.
    pub lamplight: Colour,
    /// Scales the pattern of the floor.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(0.3, 3.0))]
    pub tile_scale: f32,
    /// How clearly the pattern shows away from the light.
    #[schemars(transform = FRACTION)]
    pub ambience: f32,
    /// The radius of a window in the middle of the floor, through which the depths show.
    #[schemars(transform = DISTANCE)]
    pub window_radius: f32,
    /// What stands, lies, hangs and drifts in and around the arena. None of it can be touched.
    #[schemars(extend("start" = [{}]))]
    pub props: Vec<Prop>,
}

impl Default for Decor {
    fn default() -> Self {
        Self {
            ground: Colour([5, 5, 13]),
            haze: Colour([16, 14, 44]),
            lamplight: Colour([255, 214, 150]),
            tile_scale: 1.0,
            ambience: 0.75,
            window_radius: 0.0,
            props: Vec::new(),
        }
    }
}

/// A figure that is set out, once or many times. It is drawn under all that is in play.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Prop {
    /// Its figure.
    pub figure: Id<Figure>,
    /// Where it is set out.
    pub layout: PropLayout,
    /// Its size.
    #[schemars(transform = RADIUS.slider(4.0, 200.0).usually(24.0))]
    pub radius: f32,
    /// Its colour and that of its light, if not the map's.
    #[serde(default)]
    pub colour: Option<Colour>,
    /// How bright it is.
    #[serde(default = "one")]
    #[schemars(transform = FRACTION, extend("start" = 0.5))]
    pub brightness: f32,
    /// How far it is turned clockwise.
    #[serde(default)]
    #[schemars(transform = TURN)]
    pub turn_radians: f32,
    /// Each is turned by up to this much more or less.
    #[serde(default)]
    #[schemars(transform = ANGLE.slider(0.0, 3.15))]
    pub turn_scatter_radians: f32,
    /// The share by which each may be smaller, lower and dimmer than written.
    #[serde(default)]
    #[schemars(transform = FRACTION.at_most(0.9))]
    pub variety: f32,
    /// How far its top is above the floor. Below 0 it is in the depths. Either way it moves in parallax.
    #[serde(default)]
    #[schemars(transform = Quantity::new("u", -5000.0, 400.0).slider(-900.0, 300.0))]
    pub altitude: f32,
    /// How far its walls go down from there.
    #[serde(default)]
    #[schemars(transform = DISTANCE.at_most(2000.0).slider(0.0, 600.0))]
    pub height: f32,
    /// Its walls have lit windows.
    #[serde(default)]
    pub has_windows: bool,
    /// How far its light reaches on the floor.
    #[serde(default)]
    #[schemars(transform = DISTANCE.at_most(2000.0).slider(0.0, 500.0))]
    pub light_radius: f32,
    /// Copies under it, which fade into the haze, if it has any.
    #[serde(default)]
    pub tiers: Option<Tiers>,
}

/// Where the copies of a prop are.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum PropLayout {
    /// At some of the points of a grid. With a drift it is weather, which Reduced Effects thins.
    Scattered {
        /// The ground that it covers.
        #[serde(default)]
        over: Region,
        /// From one point of the grid to the next.
        #[schemars(transform = SPACING)]
        spacing: f32,
        /// The share of the points that have one.
        #[serde(default = "one")]
        #[schemars(transform = FRACTION)]
        share: f32,
        /// The share of the spacing by which each may stray from its point.
        #[serde(default = "one")]
        #[schemars(transform = FRACTION)]
        stray: f32,
        /// How fast the grid moves to the right.
        #[serde(default)]
        #[schemars(transform = DRIFT)]
        drift_right: f32,
        /// How fast it moves down.
        #[serde(default)]
        #[schemars(transform = DRIFT)]
        drift_down: f32,
    },
    /// In a row along each edge of the arena, facing in.
    Border {
        /// About how far it is from one to the next.
        #[schemars(transform = SPACING)]
        spacing: f32,
        /// How far outside the edge the row is. Below 0 it is inside.
        #[serde(default)]
        #[schemars(transform = OFFSET)]
        outside: f32,
    },
    /// In a circle around the middle of the arena, facing in.
    Circle {
        /// How many.
        #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 24.0).usually(8.0))]
        count: u32,
        /// How far from the middle.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
    /// At the places in a list.
    At {
        /// The places.
        spots: Vec<PropSpot>,
    },
}

/// The ground that props are scattered over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Region {
    /// The arena.
    #[default]
    Inside,
    /// All but the arena.
    Outside,
    /// Both.
    Everywhere,
}

/// Where one copy of a prop is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PropSpot {
    /// From the left of the arena.
    #[schemars(transform = OFFSET.slider(0.0, 1600.0))]
    pub x: f32,
    /// From the top.
    #[schemars(transform = OFFSET.slider(0.0, 1000.0))]
    pub y: f32,
}

/// Copies of a prop, one under another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Tiers {
    /// How many there are in all.
    #[schemars(transform = COUNT.at_least(2.0).at_most(32.0).slider(2.0, 16.0).usually(8.0))]
    pub count: u32,
    /// How far each is below the one before.
    #[schemars(transform = DISTANCE.at_most(1000.0).slider(20.0, 400.0).usually(150.0))]
    pub drop: f32,
    /// How much further each is carried around the middle of the arena.
    #[serde(default)]
    #[schemars(transform = TURN)]
    pub twist_radians: f32,
}
