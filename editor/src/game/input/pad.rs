//! A gamepad's state, from events that any backend or a test can supply.

use egui::Event;
use voidbreaker_engine::math::Vec2;

use crate::platform::gamepad::{DEAD_ZONE, PadButton, PadEvent};

/// In menus, a stick that is pushed this far presses the direction pad.
const FLICK: f32 = 0.6;

/// The gamepad's state in this frame. It is kept in egui's context, beside egui's own input.
#[derive(Clone, Default)]
pub struct Pad {
    pub held: Vec<PadButton>,
    /// The buttons that went down in this frame.
    pub pressed: Vec<PadButton>,
    /// This frame's presses for menus, where a flick of the left stick counts as the direction pad.
    pub menu_presses: Vec<PadButton>,
    /// The left and the right stick, with the dead zone taken out.
    pub sticks: [Vec2; 2],
    /// Whether the gamepad was used more recently than any other device.
    pub is_in_use: bool,
    /// Whether the gamepad was disconnected in this frame while it was in use.
    pub was_lost: bool,
}

impl Pad {
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    /// Applies a frame's events, and stores the result for [`Self::of`].
    pub fn begin_frame(ctx: &egui::Context, events: impl Iterator<Item = PadEvent>) {
        let Self { held, sticks, is_in_use, .. } = Self::of(ctx);
        let is_from_elsewhere = |event: &Event| {
            matches!(event, Event::Key { .. } | Event::PointerMoved(_) | Event::Touch { .. })
        };
        let mut pad = Self {
            held,
            sticks,
            is_in_use: is_in_use && !ctx.input(|input| input.events.iter().any(is_from_elsewhere)),
            ..Self::default()
        };
        events.for_each(|event| pad.take(event));
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, pad));
    }

    fn take(&mut self, event: PadEvent) {
        match event {
            PadEvent::Pressed(button) => {
                [&mut self.held, &mut self.pressed, &mut self.menu_presses]
                    .into_iter()
                    .for_each(|buttons| buttons.push(button));
                self.is_in_use = true;
            }
            PadEvent::Released(button) => self.held.retain(|held| *held != button),
            PadEvent::Sticks(sticks) => {
                let without_dead_zone = |stick: Vec2| {
                    stick.normalize_or_zero()
                        * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
                };
                let [old, _] = std::mem::replace(&mut self.sticks, sticks.map(without_dead_zone));
                let ways = [
                    (PadButton::Up, Vec2::NEG_Y),
                    (PadButton::Down, Vec2::Y),
                    (PadButton::Left, Vec2::NEG_X),
                    (PadButton::Right, Vec2::X),
                ];
                let flicks = ways
                    .into_iter()
                    .filter(|(_, way)| old.dot(*way) <= FLICK && self.sticks[0].dot(*way) > FLICK);
                self.menu_presses.extend(flicks.map(|(button, _)| button));
                self.is_in_use |= self.sticks != [Vec2::ZERO; 2];
            }
            PadEvent::Lost => *self = Self { was_lost: self.is_in_use, ..Self::default() },
        }
    }
}
