//! Which device a person is playing with, so that the screens can speak of that one.

use egui::style::Interaction;
use egui::{Context, Event, Id};

use super::pad::Pad;

/// A tap this many points beside a button still presses it, unless another is nearer.
const FINGER_REACH: f32 = 14.0;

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

    /// Takes note of what this frame's events came from, and gives a finger more room than a mouse.
    pub fn begin_frame(ctx: &Context) {
        let has = |is_kind: fn(&Event) -> bool| ctx.input(|input| input.events.iter().any(is_kind));
        // A finger moves the pointer too, so the pointer counts only while no finger is down.
        let is_touched = has(|event| matches!(event, Event::Touch { .. }));
        let is_pointed = has(|event| matches!(event, Event::PointerMoved(_)))
            && !ctx.input(|input| input.any_touches());
        if is_touched || is_pointed || has(|event| matches!(event, Event::Key { .. })) {
            ctx.data_mut(|data| data.insert_temp(touched_last_id(), is_touched));
        }
        let reach = if Self::of(ctx) == Self::Touch {
            FINGER_REACH
        } else {
            Interaction::default().interact_radius
        };
        if ctx.global_style().interaction.interact_radius != reach {
            ctx.global_style_mut(|style| style.interaction.interact_radius = reach);
        }
    }
}
