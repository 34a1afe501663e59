//! Fingers as two sticks and some buttons.

use egui::{Event, Pos2, Rect, TouchId, TouchPhase};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::Button;

/// A thumb at rest wanders by up to this share of a stick's travel, which is ignored.
const DEAD_ZONE: f32 = 0.15;

/// Something on the screen for a finger to press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchButton {
    Play(Button),
    Pause,
}

/// Where fingers can go down in a frame.
pub struct TouchLayout {
    /// A finger in the left half of this takes the stick that moves, and in the right half the one
    /// that aims.
    pub stick_area: Rect,
    /// How many points a finger moves to push a stick all the way.
    pub stick_travel: f32,
    pub buttons: Vec<(Rect, TouchButton)>,
}

/// A stick under a finger. It appears wherever the finger lands, since nobody looks at their thumbs.
#[derive(Clone, Copy)]
pub struct TouchStick {
    finger: TouchId,
    pub base: Pos2,
    /// How far it is pushed, with a length of at most 1.
    pub push: egui::Vec2,
}

/// What the fingers hold.
#[derive(Default)]
pub struct TouchControls {
    /// The stick that moves, and the one that aims.
    pub sticks: [Option<TouchStick>; 2],
}

impl TouchControls {
    /// Takes in a frame's events, and returns the buttons that they pressed.
    pub fn read(&mut self, events: &[Event], layout: &TouchLayout) -> Vec<TouchButton> {
        let mut pressed = Vec::new();
        for event in events {
            let &Event::Touch { id: finger, phase, pos, .. } = event else { continue };
            match phase {
                TouchPhase::Start => pressed.extend(self.land(finger, pos, layout)),
                TouchPhase::Move => {
                    let held =
                        self.sticks.iter_mut().flatten().find(|stick| stick.finger == finger);
                    if let Some(stick) = held {
                        stick.follow(pos, layout.stick_travel);
                    }
                }
                TouchPhase::End | TouchPhase::Cancel => {
                    for stick in &mut self.sticks {
                        stick.take_if(|stick| stick.finger == finger);
                    }
                }
            }
        }
        pressed
    }

    fn land(&mut self, finger: TouchId, at: Pos2, layout: &TouchLayout) -> Option<TouchButton> {
        let button = layout.buttons.iter().find(|(rect, _)| rect.contains(at));
        if button.is_none() && layout.stick_area.contains(at) {
            let side = usize::from(at.x > layout.stick_area.center().x);
            self.sticks[side] = Some(TouchStick { finger, base: at, push: egui::Vec2::ZERO });
        }
        button.map(|&(_, button)| button)
    }

    /// How far each stick is pushed, with the dead zone taken out.
    pub fn pushes(&self) -> [Vec2; 2] {
        self.sticks.map(|stick| {
            let push = stick.map_or(Vec2::ZERO, |stick| Vec2::new(stick.push.x, stick.push.y));
            push.normalize_or_zero() * ((push.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0)
        })
    }
}

impl TouchStick {
    /// A finger that goes past the rim draws the base after it, so that turning back is quick.
    fn follow(&mut self, finger: Pos2, travel: f32) {
        let push = (finger - self.base) / travel;
        self.push = push / push.length().max(1.0);
        self.base = finger - self.push * travel;
    }
}

#[cfg(test)]
mod tests {
    use egui::TouchPhase::{Cancel, Move, Start};
    use egui::{TouchDeviceId, pos2};

    use super::*;

    fn read(
        controls: &mut TouchControls,
        touches: &[(u64, TouchPhase, f32, f32)],
    ) -> Vec<TouchButton> {
        let events = touches.iter().map(|&(finger, phase, x, y)| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos: pos2(x, y),
            force: None,
        });
        let dash = Rect::from_min_max(pos2(700.0, 300.0), pos2(800.0, 400.0));
        let layout = TouchLayout {
            stick_area: Rect::from_min_max(Pos2::ZERO, pos2(800.0, 400.0)),
            stick_travel: 50.0,
            buttons: vec![(dash, TouchButton::Play(Button::Dash))],
        };
        controls.read(&Vec::from_iter(events), &layout)
    }

    #[test]
    fn two_thumbs_move_and_aim_while_a_third_finger_presses() {
        let mut controls = TouchControls::default();
        read(&mut controls, &[(1, Start, 100.0, 200.0), (2, Start, 600.0, 200.0)]);
        assert_eq!(controls.pushes(), [Vec2::ZERO; 2]);
        let touches = [(1, Move, 500.0, 200.0), (2, Move, 600.0, 150.0), (3, Start, 750.0, 350.0)];
        assert_eq!(read(&mut controls, &touches), [TouchButton::Play(Button::Dash)]);
        assert_eq!(controls.pushes(), [Vec2::X, Vec2::NEG_Y]);
        read(&mut controls, &[(3, Move, 0.0, 0.0), (2, Cancel, 600.0, 150.0)]);
        assert_eq!(controls.pushes(), [Vec2::X, Vec2::ZERO]);
    }

    #[test]
    fn a_thumb_that_has_gone_far_turns_back_within_the_stick_s_width() {
        let mut controls = TouchControls::default();
        read(
            &mut controls,
            &[(1, Start, 50.0, 200.0), (1, Move, 350.0, 200.0), (1, Move, 250.0, 200.0)],
        );
        assert_eq!(controls.pushes()[0], Vec2::NEG_X);
    }
}
