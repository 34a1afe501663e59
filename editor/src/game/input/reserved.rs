//! The keys and buttons whose jobs cannot be changed.

use egui::{Event, Key};

use crate::platform::gamepad::PadButton;

pub const VIEW_KEY: Key = Key::F2;
pub const FULLSCREEN_KEY: Key = Key::F11;
pub const ANSWER_BUTTONS: [PadButton; 3] = [PadButton::Left, PadButton::Right, PadButton::Down];
pub const REPORT_KEY: Key = Key::F8;
pub const CONTINUE_KEY: Key = Key::Enter;
pub const ANSWER_KEYS: [Key; 3] = [Key::Z, Key::X, Key::C];
pub const CARD_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// Whether the key at a position has a job that cannot be rebound.
pub fn is_reserved(key: Key) -> bool {
    let fixed = [Key::Escape, VIEW_KEY, FULLSCREEN_KEY, REPORT_KEY, CONTINUE_KEY];
    // While one of these is down, keys are the window's shortcuts.
    let commands = [Key::ControlLeft, Key::ControlRight, Key::SuperLeft, Key::SuperRight];
    [&fixed[..], &commands, &CARD_KEYS, &ANSWER_KEYS].concat().contains(&key)
}

/// Whether a gamepad's button has a job that cannot be rebound.
pub fn is_reserved_button(button: PadButton) -> bool {
    let fixed = [PadButton::Start, PadButton::Select, PadButton::RightTrigger, PadButton::South];
    fixed.contains(&button) || ANSWER_BUTTONS.contains(&button)
}

/// Whether a key went down in this frame, and is not just repeating.
pub fn is_freshly_pressed(ctx: &egui::Context, wanted: Key) -> bool {
    let is_fresh_press = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat: false, .. } => key == wanted,
        _ => false,
    };
    ctx.input(|input| input.events.iter().any(is_fresh_press))
}
