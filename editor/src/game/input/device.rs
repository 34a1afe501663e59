//! Which device a person is playing with, so that the screens can speak of that one.

use egui::{Context, Event, Id};

use super::pad::Pad;

/// The device that was used last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    KeysAndMouse,
    Gamepad,
    Touch,
}

fn touched_last_id() -> Id {
    Id::unique("touched last")
}

impl Device {
    pub fn of(ctx: &Context) -> Self {
        if Pad::of(ctx).is_in_use {
            Self::Gamepad
        } else if ctx.data(|data| data.get_temp(touched_last_id())) == Some(true) {
            Self::Touch
        } else {
            Self::KeysAndMouse
        }
    }

    /// Takes note of what this frame's events came from.
    pub fn begin_frame(ctx: &Context) {
        let has = |is_kind: fn(&Event) -> bool| ctx.input(|input| input.events.iter().any(is_kind));
        // A finger moves the pointer too, so the pointer counts only in a frame with no finger.
        let is_touched = has(|event| matches!(event, Event::Touch { .. }));
        if is_touched || has(|event| matches!(event, Event::Key { .. } | Event::PointerMoved(_))) {
            ctx.data_mut(|data| data.insert_temp(touched_last_id(), is_touched));
        }
    }
}
