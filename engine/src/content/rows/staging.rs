//! The sets of staged scenes. None of this changes an outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{DISTANCE, FACTOR, FRACTION, OFFSET, SECONDS, one};
use super::{Colour, Figure, Map, Music, Scene};
use crate::content::Id;

/// What is seen and heard behind a scene.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Staging {
    /// The place, with nobody in it. Without one, the exhibits stand in the dark.
    #[serde(default)]
    pub map: Option<Id<Map>>,
    /// Whether the map shows only its floor and its decor, with no walls or hazards.
    #[serde(default)]
    pub hides_pieces: bool,
    /// What stands in front of that, from the back to the front.
    #[serde(default)]
    pub exhibits: Vec<Exhibit>,
    /// Where the camera begins.
    pub camera: Framing,
    /// What plays. Without any, the music of the menus does.
    #[serde(default)]
    pub music: Option<Id<Music>>,
    /// How many of the music's voices play, as if a fight were this hard.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub intensity: f32,
}

/// A figure in a set.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Exhibit {
    /// What it looks like.
    pub figure: Id<Figure>,
    /// The colour of the parts that have none of their own.
    pub colour: Colour,
    /// Its centre, from the left.
    #[schemars(transform = OFFSET.slider(0.0, 1600.0))]
    pub x: f32,
    /// Its centre, from the top.
    #[schemars(transform = OFFSET.slider(0.0, 1000.0))]
    pub y: f32,
    /// The length of one of the figure's radii.
    #[schemars(transform = DISTANCE.at_least(1.0).at_most(1000.0).slider(10.0, 300.0).usually(60.0))]
    pub radius: f32,
    /// It is there only once this scene has been heard.
    #[serde(default)]
    pub after: Option<Id<Scene>>,
}

/// What the camera looks at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Framing {
    /// The middle of the picture, from the left.
    #[schemars(transform = OFFSET.slider(0.0, 1600.0).usually(800.0))]
    pub x: f32,
    /// The middle of the picture, from the top.
    #[schemars(transform = OFFSET.slider(0.0, 1000.0).usually(500.0))]
    pub y: f32,
    /// At 1, the picture is 1,280 units wide.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.25).at_most(4.0).slider(0.5, 3.0))]
    pub zoom: f32,
    /// How long the camera takes to get there. At 0 it cuts.
    #[serde(default)]
    #[schemars(transform = SECONDS.at_most(60.0).slider(0.0, 10.0))]
    pub secs: f32,
}
