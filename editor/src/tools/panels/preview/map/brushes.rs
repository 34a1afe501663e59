//! What can be drawn on a map.

use serde_json::{Value, json};
use voidbreaker_engine::math::Vec2;

/// How fast a new belt runs.
const BELT_SPEED: f32 = 120.0;

/// A kind of piece, with the fields that make it what its name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Building,
    Barrier,
    Cover,
    Pit,
    Door,
    Hazard,
    Vent,
    Belt,
    Lamp,
    Sign,
}

impl Brush {
    pub const ALL: [Self; 10] = [
        Self::Building,
        Self::Barrier,
        Self::Cover,
        Self::Pit,
        Self::Door,
        Self::Hazard,
        Self::Vent,
        Self::Belt,
        Self::Lamp,
        Self::Sign,
    ];

    /// What such a piece does, for a tooltip.
    pub fn description(self) -> &'static str {
        match self {
            Self::Building => "Stops bodies and shots",
            Self::Barrier => "A low wall, which stops bodies and shots",
            Self::Cover => "Debris that shots can break",
            Self::Pit => "Stops bodies, and lets shots pass",
            Self::Door => "A barrier that opens after 20 kills",
            Self::Hazard => "Hurts the player",
            Self::Vent => "A hazard that pulses",
            Self::Belt => "Carries what is on it, the way that you drag",
            Self::Lamp => "A post that gives light",
            Self::Sign => "Decoration",
        }
    }

    /// The fields of a piece that was drawn by a drag of this offset, besides its place and size.
    pub fn fields(self, drag: Vec2) -> Value {
        match self {
            Self::Building => json!({ "kind": "Building" }),
            Self::Barrier => json!({ "kind": "Barrier" }),
            Self::Cover => json!({ "kind": "Debris", "health": 3 }),
            Self::Pit => json!({ "kind": "Pit" }),
            Self::Door => json!({ "kind": "Barrier", "presence": { "variant": "UntilKills" } }),
            Self::Hazard => json!({ "kind": "Hazard" }),
            Self::Vent => json!({ "kind": "Hazard", "presence": { "variant": "Pulses" } }),
            Self::Belt => {
                let axis = if drag.x.abs() >= drag.y.abs() { Vec2::X } else { Vec2::Y };
                let [right, down] =
                    (axis * drag.signum() * BELT_SPEED).to_array().map(|speed| speed as i32);
                json!({ "kind": "Belt", "carry": { "right": right, "down": down } })
            }
            Self::Lamp => json!({ "kind": "Terminal", "light_radius": 260 }),
            Self::Sign => json!({ "kind": "Billboard" }),
        }
    }
}
