//! Which of several gamepads, wheels and joysticks is the one being played with.

use std::collections::BTreeMap;

use voidbreaker_engine::math::Vec2;

use super::events::{DEAD_ZONE, PadButton, PadEvent};

/// Passes on the events of one device, and keeps back those of all others.
///
/// The device whose button was pressed last is the active one. While there is none, a stick that is
/// pushed from rest will do too. A pedal never does that: it reads as a stick held at its end.
#[derive(Default)]
pub struct ActivePad {
    device: Option<usize>,
    held: Vec<PadButton>,
    /// The latest sticks of every device that has reported any.
    sticks: BTreeMap<usize, [Vec2; 2]>,
}

impl ActivePad {
    /// Takes an event of a device, and returns what the game should hear.
    pub fn take(&mut self, device: usize, event: PadEvent) -> Vec<PadEvent> {
        let is_active = self.device == Some(device);
        match event {
            PadEvent::Pressed(button) => {
                let mut events = if is_active { Vec::new() } else { self.switch_to(device) };
                self.held.push(button);
                events.push(event);
                events
            }
            PadEvent::Released(button) if is_active => {
                self.held.retain(|&held| held != button);
                vec![event]
            }
            PadEvent::Released(_) => Vec::new(),
            PadEvent::Sticks(sticks) => {
                let was_at_rest = self.sticks.insert(device, sticks).is_some_and(is_at_rest);
                match self.device {
                    // The trembling of a stick at rest is no reason to wake a window.
                    _ if was_at_rest && is_at_rest(sticks) => Vec::new(),
                    None if was_at_rest => self.switch_to(device),
                    _ => Vec::from_iter(is_active.then_some(event)),
                }
            }
            PadEvent::Lost => {
                self.sticks.remove(&device);
                if is_active {
                    (self.device, self.held) = (None, Vec::new());
                }
                Vec::from_iter(is_active.then_some(event))
            }
        }
    }

    /// Lets go of what the active device holds, and takes up the sticks of another.
    fn switch_to(&mut self, device: usize) -> Vec<PadEvent> {
        self.device = Some(device);
        let sticks = PadEvent::Sticks(self.sticks.get(&device).copied().unwrap_or_default());
        self.held.drain(..).map(PadEvent::Released).chain([sticks]).collect()
    }
}

fn is_at_rest(sticks: [Vec2; 2]) -> bool {
    sticks.iter().all(|stick| stick.length() <= DEAD_ZONE)
}

#[cfg(test)]
mod tests {
    use super::PadButton::{RightTrigger, South};
    use super::PadEvent::{Lost, Pressed, Released};
    use super::*;

    const PAD: usize = 0;
    const OTHER: usize = 1;

    fn pushed(x: f32) -> PadEvent {
        PadEvent::Sticks([Vec2::X * x, Vec2::ZERO])
    }

    #[test]
    fn another_device_neither_moves_the_sticks_nor_is_missed() {
        let mut active = ActivePad::default();
        active.take(PAD, Pressed(South));
        for event in [pushed(0.0), pushed(1.0), Released(South), Lost] {
            assert_eq!(active.take(OTHER, event), []);
        }
        for event in [pushed(0.5), Released(South), Lost] {
            assert_eq!(active.take(PAD, event), [event]);
        }
    }

    #[test]
    fn a_press_on_another_pad_takes_over_and_leaves_nothing_held() {
        let mut active = ActivePad::default();
        active.take(PAD, Pressed(RightTrigger));
        active.take(PAD, pushed(1.0));
        let events = active.take(OTHER, Pressed(South));
        assert_eq!(events, [Released(RightTrigger), pushed(0.0), Pressed(South)]);
        assert_eq!(active.take(PAD, Lost), []);
    }

    #[test]
    fn a_stick_pushed_from_rest_is_heard_but_not_a_pedal_or_a_tremble() {
        let mut active = ActivePad::default();
        for (device, x) in [(OTHER, -1.0), (OTHER, -0.99), (PAD, 0.02), (PAD, 0.1)] {
            assert_eq!(active.take(device, pushed(x)), []);
        }
        for x in [0.5, 0.1] {
            assert_eq!(active.take(PAD, pushed(x)), [pushed(x)]);
        }
        assert_eq!(active.take(PAD, pushed(0.05)), []);
    }
}
