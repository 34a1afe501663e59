//! Maps: the rectangles that stand in an arena.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{DISTANCE, FRACTION, HIT_POINTS, SECONDS};
use super::{Carry, Colour, Decor, Figure, Floor, Music, PiecePath, Presence, Zone};
use crate::content::Id;
use crate::math::{Rect, Vec2};

/// A layout of the arena.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Map {
    /// The name that players see.
    pub name: String,
    /// The colour of its floor and walls.
    pub colour: Colour,
    /// The pattern on its floor.
    #[serde(default)]
    pub floor: Floor,
    /// Its light, props, weather and surroundings.
    #[serde(default)]
    pub decor: Option<Id<Decor>>,
    /// How much of an enemy the dark hides, away from the ship and from lamps. It changes no outcome.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub darkness: f32,
    /// What stands in it. Each body goes round by the gaps that it fits through.
    #[schemars(extend("start" = []))]
    pub pieces: Vec<Piece>,
    /// Damage from standing on a hazard.
    #[schemars(transform = HIT_POINTS)]
    pub hazard_damage: f32,
    /// How long nothing hurts after that.
    #[schemars(transform = SECONDS)]
    pub hazard_mercy_secs: f32,
    /// What plays in it. With none, the music of the menus does.
    #[serde(default)]
    pub music: Option<Id<Music>>,
}

/// One rectangle of a map.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Piece {
    /// What it is.
    pub kind: PieceKind,
    /// Its centre, from the left.
    #[schemars(transform = DISTANCE.slider(0.0, 1600.0))]
    #[schemars(extend("start" = 400))]
    pub x: f32,
    /// Its centre, from the top.
    #[schemars(transform = DISTANCE.slider(0.0, 1000.0))]
    #[schemars(extend("start" = 250))]
    pub y: f32,
    /// Left to right.
    #[schemars(transform = DISTANCE.at_least(1.0).slider(10.0, 400.0))]
    pub width: f32,
    /// Top to bottom.
    #[schemars(transform = DISTANCE.at_least(1.0).slider(10.0, 400.0))]
    pub height: f32,
    /// Either side's shots break it after this much damage. At 0 it never breaks.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS)]
    pub health: f32,
    /// Each seed moves it by up to this much along each axis.
    #[serde(default)]
    #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
    pub scatter: f32,
    /// How it carries along whatever is on it, if it does.
    #[serde(default)]
    pub carry: Option<Carry>,
    /// The way that it travels, if it moves.
    #[serde(default)]
    pub path: Option<PiecePath>,
    /// When it is there.
    #[serde(default)]
    pub presence: Presence,
    /// A zone that it leaves when it is broken, which acts on both sides.
    #[serde(default)]
    pub leaves: Option<Id<Zone>>,
    /// How far its light reaches.
    #[serde(default)]
    #[schemars(transform = DISTANCE.slider(0.0, 500.0))]
    pub light_radius: f32,
    /// What is on top of it, in a row along its length, in place of the pattern of its kind.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
}

impl Piece {
    /// The area that it covers, before it is scattered or has moved.
    pub fn rect(&self) -> Rect {
        Rect {
            centre: Vec2::new(self.x, self.y),
            half_size: Vec2::new(self.width, self.height) / 2.0,
        }
    }

    /// Whether it moves, or comes and goes.
    pub fn is_lively(&self) -> bool {
        self.path.is_some() || self.presence != Presence::Always
    }
}

/// What a piece of a map is.
// The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum PieceKind {
    /// Stops bodies and shots.
    Building = 0,
    /// Stops bodies and shots.
    Barrier = 1,
    /// Stops bodies and shots.
    Debris = 2,
    /// Stops bodies and shots.
    Tree = 3,
    /// Stops bodies only.
    Terminal = 4,
    /// Hurts the player, and stops nothing.
    Hazard = 5,
    /// Decoration.
    Billboard = 6,
    /// Stops nothing, and shows which way it carries.
    Belt = 7,
    /// Stops bodies only, and is sunk into the floor.
    Pit = 8,
}

impl PieceKind {
    /// Whether bodies cannot enter a piece of this kind.
    pub fn stops_bodies(self) -> bool {
        self.stops_shots() || matches!(self, Self::Terminal | Self::Pit)
    }

    /// Whether projectiles end when they meet a piece of this kind.
    pub(crate) fn stops_shots(self) -> bool {
        matches!(self, Self::Building | Self::Barrier | Self::Debris | Self::Tree)
    }
}
