//! Walking through menus with a gamepad or the arrows, by way of egui's own focus.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::game::input::{Pad, PadButton};

const DIRECTIONS: [(PadButton, Key, FocusDirection); 4] = [
    (PadButton::Up, Key::ArrowUp, FocusDirection::Up),
    (PadButton::Down, Key::ArrowDown, FocusDirection::Down),
    (PadButton::Left, Key::ArrowLeft, FocusDirection::Left),
    (PadButton::Right, Key::ArrowRight, FocusDirection::Right),
];

/// Turns this frame's presses of the gamepad into keys. Call it once, before a menu is drawn.
pub fn navigate(ctx: &Context) {
    let presses = Pad::of(ctx).menu_presses;
    let others = [
        (PadButton::South, Key::Enter),
        (PadButton::East, Key::Escape),
        (PadButton::Start, Key::Escape),
    ];
    let keys = DIRECTIONS.map(|(button, key, _)| (button, key)).into_iter().chain(others);
    for (_, key) in keys.filter(|(button, _)| presses.contains(button)) {
        let event = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        ctx.input_mut(|input| input.events.push(event));
    }
    let is_pressed = |key| ctx.input(|input| input.key_pressed(key));
    for (.., direction) in DIRECTIONS.into_iter().filter(|&(_, key, _)| is_pressed(key)) {
        // Arrows move egui's focus only once something has it, so the first press gives it out.
        ctx.memory_mut(|memory| {
            memory.move_focus(memory.focused().map_or(FocusDirection::Next, |_| direction))
        });
    }
}
