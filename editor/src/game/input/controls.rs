//! What a person holds and presses, gathered until a tick takes it.

use egui::{Event, Key, PointerButton, PointerState};
use voidbreaker_engine::content::{Line, Rulebook};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::{Button, Input};

use super::bindings::{Bindings, Control};
use super::offer::OfferControls;
use super::pad::Pad;
use super::reply::Reply;
use super::touch::{TouchButton, TouchControls, TouchLayout};
use crate::platform::gamepad::PadButton;

/// The arrows move too, unless they are bound to something else.
const MOVES: [(Control, Key, Vec2); 4] = [
    (Control::Up, Key::ArrowUp, Vec2::NEG_Y),
    (Control::Left, Key::ArrowLeft, Vec2::NEG_X),
    (Control::Down, Key::ArrowDown, Vec2::Y),
    (Control::Right, Key::ArrowRight, Vec2::X),
];
/// A fully pushed stick aims this many world units away, which decides where a lob lands.
const STICK_AIM_DISTANCE: f32 = 380.0;
/// A mouse that moves fewer points than this in a frame may only have been nudged.
const DELIBERATE_SWEEP: f32 = 4.0;
/// Stands in a line of dialogue for the name of whatever aims.
const AIM_MARK: &str = "{aim}";

/// What a person is holding, and what they have pressed since the last tick.
#[derive(Default)]
pub struct Controls {
    held: Vec<Key>,
    /// Pressed keys are kept until a tick takes them, so that a tap between two ticks is not lost.
    tapped: Vec<Key>,
    is_attack_held: bool,
    /// The buttons that the mouse or a finger has pressed since the last tick.
    clicked: Vec<Button>,
    reply: Option<Reply>,
    aimed_point: Option<Vec2>,
    /// Whether the mouse was swept over the game in the latest frame.
    is_mouse_sweeping: bool,
    is_aim_stick_pushed: bool,
    bindings: Bindings,
    /// The controls that the gamepad has pressed since the last tick.
    pad_taps: Vec<Control>,
    stick: Vec2,
    /// The offset that the right stick last aimed at, while the gamepad or touch is in use.
    stick_aim: Option<Vec2>,
    is_trigger_held: bool,
    pub touch: TouchControls,
    /// What is being done about the cards on offer.
    pub offer: OfferControls,
}

impl Controls {
    /// Takes in a frame's events. Call it only while the game owns the keyboard.
    pub fn read_keys(&mut self, events: &[Event], bindings: &Bindings) {
        self.bindings.clone_from(bindings);
        self.is_mouse_sweeping = false;
        for event in events {
            let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let key = Some(physical_key.unwrap_or(key))
                .filter(|&key| key != Key::ShiftRight || bindings.uses(key))
                .unwrap_or(Key::ShiftLeft);
            if !pressed {
                self.held.retain(|&held| held != key);
            } else if !modifiers.command && !self.held.contains(&key) {
                self.held.push(key);
                self.tapped.push(key);
                self.offer.read_key(key);
                self.reply = Reply::of_key(key).or(self.reply);
            }
        }
    }

    /// Takes in the mouse's buttons. Call it while the pointer is over the game, or the attack is
    /// held.
    pub fn read_pointer(&mut self, pointer: &PointerState) {
        self.is_attack_held = pointer.primary_down();
        self.is_mouse_sweeping = pointer.delta().length() >= DELIBERATE_SWEEP;
        let buttons =
            [(PointerButton::Primary, Button::Attack), (PointerButton::Secondary, Button::Special)];
        let pressed = buttons.into_iter().filter(|&(mouse, _)| pointer.button_pressed(mouse));
        self.clicked.extend(pressed.map(|(_, button)| button));
    }

    /// Takes in the gamepad, which picks among the cards while any are `offered`.
    pub fn read_pad(&mut self, pad: &Pad, offered: usize) {
        self.read_sticks(pad.sticks);
        self.is_trigger_held = pad.held.contains(&PadButton::RightTrigger);
        self.stick_aim.take_if(|_| !pad.is_in_use);
        if offered == 0 {
            let is_pressed = |&control: &Control| {
                self.bindings
                    .pad_button(control)
                    .is_some_and(|button| pad.pressed.contains(&button))
            };
            self.pad_taps.extend(Control::all().filter(is_pressed));
            self.reply = Reply::of_pad(pad).or(self.reply);
            return;
        }
        pad.menu_presses.iter().for_each(|&button| self.offer.read_pad_button(button, offered));
    }

    /// Takes in the fingers, in place of the mouse and the gamepad. Returns whether one asked for a
    /// pause.
    pub fn read_touches(&mut self, events: &[Event], layout: &TouchLayout) -> bool {
        let pressed = self.touch.read(events, layout);
        self.read_sticks(self.touch.pushes());
        (self.is_attack_held, self.is_trigger_held) = (false, self.is_aim_stick_pushed);
        self.clicked.extend(pressed.iter().filter_map(|&pressed| match pressed {
            TouchButton::Play(button) => Some(button),
            TouchButton::Pause => None,
        }));
        pressed.contains(&TouchButton::Pause)
    }

    fn read_sticks(&mut self, [moving, aiming]: [Vec2; 2]) {
        let aim = (aiming != Vec2::ZERO).then(|| aiming * STICK_AIM_DISTANCE);
        (self.stick, self.is_aim_stick_pushed) = (moving, aim.is_some());
        self.stick_aim = Some(aim.or(self.stick_aim).unwrap_or_default());
    }

    pub fn is_attack_held(&self) -> bool {
        self.is_attack_held
    }

    /// Lets go of everything that is held. Call it when the game loses the keyboard, since it will
    /// not see the releases.
    pub fn release_keys(&mut self) {
        self.held.clear();
        self.tapped.clear();
        self.clicked.clear();
        self.pad_taps.clear();
        self.touch = TouchControls::default();
        (self.is_attack_held, self.is_trigger_held, self.stick) = (false, false, Vec2::ZERO);
        (self.is_mouse_sweeping, self.is_aim_stick_pushed) = (false, false);
    }

    pub fn aim_at(&mut self, world_point: Vec2) {
        self.aimed_point = Some(world_point);
    }

    pub fn reply(&mut self, reply: Reply) {
        self.reply = Some(reply);
    }

    pub fn take_reply(&mut self) -> Option<Reply> {
        self.reply.take()
    }

    /// Whether the person is playing, and not only reading `line`. The mouse also points at the
    /// line's own button, so moving it counts only if the line speaks of aiming.
    pub fn is_playing_under(&self, line: Option<&Line>) -> bool {
        let is_pressing = self.tapped.iter().any(|&key| self.bindings.uses(key))
            || !self.pad_taps.is_empty()
            || !self.clicked.is_empty()
            || self.is_trigger_held
            || self.offer.choice().is_some();
        let is_aiming = self.is_aim_stick_pushed
            || (self.is_mouse_sweeping && line.is_some_and(|line| line.text.contains(AIM_MARK)));
        is_pressing || is_aiming || self.movement() != Vec2::ZERO
    }

    fn movement(&self) -> Vec2 {
        let is_down = |key: &Key| self.held.contains(key) || self.tapped.contains(key);
        let is_moving = |&&(control, arrow, _): &&(Control, Key, Vec2)| {
            is_down(&self.bindings.key(control)) || (is_down(&arrow) && !self.bindings.uses(arrow))
        };
        MOVES.iter().filter(is_moving).map(|&(.., direction)| direction).sum::<Vec2>() + self.stick
    }

    /// Returns the input for one tick of a player who is at `position`, and uses up the presses.
    pub fn take_input(&mut self, position: Vec2, book: &Rulebook) -> Input {
        let movement = self.movement();
        let aim =
            self.stick_aim.or(self.aimed_point.map(|point| point - position)).unwrap_or_default();
        let tapped = Control::all()
            .filter(|&control| self.tapped.contains(&self.bindings.key(control)))
            .chain(self.pad_taps.drain(..));
        let attack = (self.is_attack_held || self.is_trigger_held).then_some(Button::Attack);
        let buttons = tapped
            .filter_map(|control| control.button(book))
            .chain(self.clicked.drain(..))
            .chain(attack);
        let input = buttons.fold(Input::new(movement, aim), Input::pressing);
        self.tapped.clear();
        self.offer.take_choice().map_or(input, |choice| input.choosing(choice))
    }
}
