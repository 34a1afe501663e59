//! Walking through menus with a gamepad, the arrows or the pointer, by way of egui's own focus.

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers};

use crate::game::input::{Pad, PadButton, is_freshly_pressed};

const DIRECTIONS: [(PadButton, Key, FocusDirection); 4] = [
    (PadButton::Up, Key::ArrowUp, FocusDirection::Up),
    (PadButton::Down, Key::ArrowDown, FocusDirection::Down),
    (PadButton::Left, Key::ArrowLeft, FocusDirection::Left),
    (PadButton::Right, Key::ArrowRight, FocusDirection::Right),
];

/// Lets Enter press the button that is lit, whichever device lit it. Call it once, before a menu is
/// drawn.
pub fn navigate(ctx: &Context) {
    follow_pointer(ctx);
    navigate_without_pointer(ctx);
}

/// Gives the focus to the button under the pointer as Enter is pressed, unless another has it. A
/// pointer that moves over one button puts out the light of any other.
fn follow_pointer(ctx: &Context) {
    let Some(pointed) = pointed_button(ctx) else { return };
    let is_moving = ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    match ctx.memory(|memory| memory.focused()) {
        None if is_freshly_pressed(ctx, Key::Enter) => {
            ctx.memory_mut(|memory| memory.request_focus(pointed));
        }
        Some(other) if other != pointed && is_moving && !ctx.text_edit_focused() => {
            ctx.memory_mut(|memory| memory.surrender_focus(other));
        }
        _ => {}
    }
}

fn pointed_button(ctx: &Context) -> Option<Id> {
    let hovered = ctx.interaction_snapshot(|snapshot| snapshot.hovered.clone());
    let mut responses = hovered.iter().filter_map(|&id| ctx.read_response(id));
    responses.find(|response| response.sense == egui::Sense::click()).map(|button| button.id)
}

/// Turns this frame's presses of the gamepad into keys, and moves the focus by the arrows. It stands
/// in for [`navigate`] on a screen where Enter goes on, wherever the pointer rests.
pub fn navigate_without_pointer(ctx: &Context) {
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
