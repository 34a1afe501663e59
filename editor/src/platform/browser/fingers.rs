//! Making the newest finger the pointer.
//!
//! eframe has the first finger be the pointer, and presses at its place whenever another lands. A
//! player who kept a thumb down and tapped one card would then take the card under the thumb.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, TouchId, TouchPhase};
use wasm_bindgen::prelude::*;

/// A release that is further than this many points from a finger is another's.
const SAME_FINGER_POINTS: f32 = 8.0;
/// A press that is let go of here is no click on anything.
const NOWHERE: Pos2 = Pos2::new(-1000.0, -1000.0);

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPointerAFinger)]
    fn is_pointer_a_finger() -> bool;
}

/// Replaces the pointer's events with those of the newest finger.
#[derive(Default)]
pub struct FingerPointer {
    pressing: Option<(TouchId, Pos2)>,
}

impl egui::Plugin for FingerPointer {
    fn debug_name(&self) -> &'static str {
        "finger pointer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if is_pointer_a_finger() {
            input.events = input.events.drain(..).flat_map(|event| self.translate(event)).collect();
        }
    }
}

impl FingerPointer {
    fn translate(&mut self, event: Event) -> Vec<Event> {
        let pressing = self.pressing.map(|(finger, _)| finger);
        let mut events = match event {
            Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                let mut events = self.release(NOWHERE);
                self.pressing = Some((id, pos));
                events.extend(button_at(pos, true));
                events
            }
            Event::Touch { id, phase, pos, .. } if Some(id) == pressing => match phase {
                TouchPhase::End => self.release(pos),
                TouchPhase::Cancel => self.release(NOWHERE),
                TouchPhase::Start | TouchPhase::Move => {
                    self.pressing = Some((id, pos));
                    vec![Event::PointerMoved(pos)]
                }
            },
            // This comes before the touch ends, while a browser still allows what needs a click.
            Event::PointerButton { pos, pressed: false, .. }
                if self.pressing.is_some_and(|(_, at)| at.distance(pos) < SAME_FINGER_POINTS) =>
            {
                return self.release(pos);
            }
            Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone => {
                return Vec::new();
            }
            _ => Vec::new(),
        };
        events.push(event);
        events
    }

    fn release(&mut self, at: Pos2) -> Vec<Event> {
        let released = self.pressing.take().map(|_| button_at(at, false));
        released
            .into_iter()
            .flat_map(|events| events.into_iter().chain([Event::PointerGone]))
            .collect()
    }
}

fn button_at(pos: Pos2, pressed: bool) -> [Event; 2] {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]
}
