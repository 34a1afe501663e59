//! Real gamepads, through gilrs.

use gilrs::{Axis, Button, EventType, Gilrs};
use voidbreaker_engine::math::Vec2;

use super::events::{PadButton, PadEvent, PadSource};

/// A function that gives the events since it was last called. Any connected pad can play.
pub fn open() -> Option<PadSource> {
    let mut gilrs = Gilrs::new().inspect_err(|error| log::warn!("No gamepads: {error}")).ok()?;
    Some(Box::new(move || {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let stick = |x, y| Vec2::new(gilrs.gamepad(id).value(x), -gilrs.gamepad(id).value(y));
            events.extend(match event {
                EventType::ButtonPressed(button, _) => place_of(button).map(PadEvent::Pressed),
                EventType::ButtonReleased(button, _) => place_of(button).map(PadEvent::Released),
                EventType::AxisChanged(..) => Some(PadEvent::Sticks([
                    stick(Axis::LeftStickX, Axis::LeftStickY),
                    stick(Axis::RightStickX, Axis::RightStickY),
                ])),
                EventType::Disconnected => Some(PadEvent::Lost),
                _ => None,
            });
        }
        events
    }))
}

fn place_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
