//! What a gamepad says, whichever library reads it.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::math::Vec2;

/// A stick at rest wanders by up to this share of its travel, which is ignored.
pub const DEAD_ZONE: f32 = 0.2;

/// A button of a gamepad, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the places")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// As it is marked on the commonest pads.
    pub fn name(self) -> &'static str {
        [
            "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3", "Select", "Start", "Up",
            "Down", "Left", "Right",
        ][self as usize]
    }
}

/// Something that a gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button went down.
    Pressed(PadButton),
    /// It came up.
    Released(PadButton),
    /// The left stick and the right one are here now, with y down and no dead zone taken out.
    Sticks([Vec2; 2]),
    /// The pad was unplugged, or its battery ran out.
    Lost,
}

/// Gives the active gamepad's events since it was last called.
pub type PadSource = Box<dyn FnMut() -> Vec<PadEvent>>;
