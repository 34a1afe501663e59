//! From the keyboard and mouse to the engine's [`Input`].

use egui::{Event, Key, PointerButton, PointerState};
use voidbreaker_engine::content::{AbilitySlot, Rulebook};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::{Button, Input};

/// Keys are physical positions, so WASD is the same cluster on every layout.
const MOVEMENT_KEYS: [([Key; 2], Vec2); 4] = [
    ([Key::W, Key::ArrowUp], Vec2::NEG_Y),
    ([Key::A, Key::ArrowLeft], Vec2::NEG_X),
    ([Key::S, Key::ArrowDown], Vec2::Y),
    ([Key::D, Key::ArrowRight], Vec2::X),
];
const BUTTON_KEYS: [(Key, Button); 7] = [
    (Key::ShiftLeft, Button::Dash),
    (Key::ShiftRight, Button::Dash),
    (Key::F, Button::Focus),
    (Key::Q, Button::Ability(AbilitySlot::First)),
    (Key::E, Button::Ability(AbilitySlot::Second)),
    (Key::R, Button::Ability(AbilitySlot::Third)),
    (Key::T, Button::Ability(AbilitySlot::Fourth)),
];
pub const REPORT_KEY: Key = Key::F8;
pub const CONTINUE_KEY: Key = Key::Enter;
pub const ANSWER_KEYS: [Key; 3] = [Key::Z, Key::X, Key::C];
const CARD_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// Space is the mode's most urgent button: the detonation if it has one, and else the dash.
fn bindings(book: &Rulebook) -> impl Iterator<Item = (Key, Button)> {
    let urgent = if book.detonation.is_some() { Button::Detonate } else { Button::Dash };
    [(Key::Space, urgent)].into_iter().chain(BUTTON_KEYS)
}

/// The key to show for a button.
pub fn key_name(button: Button, book: &Rulebook) -> &'static str {
    match button {
        Button::Attack => "Left click",
        Button::Special => "Right click",
        _ => bindings(book)
            .find(|it| it.1 == button)
            .map_or("", |(key, _)| key.name().trim_end_matches("Left")),
    }
}

/// What a person says to a line of dialogue. It is no part of a tick's input.
#[derive(Clone, Copy)]
pub enum Reply {
    Continue,
    Answer(usize),
}

/// What a person is holding, and what they have pressed since the last tick.
#[derive(Default)]
pub struct Controls {
    held: Vec<Key>,
    /// Kept until a tick takes them, so that a tap between two ticks is not lost.
    tapped: Vec<Key>,
    is_attack_held: bool,
    /// Kept as tapped keys are.
    clicked: Vec<Button>,
    card: Option<usize>,
    reply: Option<Reply>,
    aimed_point: Option<Vec2>,
}

impl Controls {
    /// Takes in a frame's events. Call it only while the game owns the keyboard.
    pub fn read_keys(&mut self, events: &[Event]) {
        for event in events {
            let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let key = physical_key.unwrap_or(key);
            if !pressed {
                self.held.retain(|&held| held != key);
            } else if !modifiers.command && !self.held.contains(&key) {
                self.held.push(key);
                self.tapped.push(key);
                self.card = CARD_KEYS.iter().position(|&it| it == key).or(self.card);
                let answer = ANSWER_KEYS.iter().position(|&it| it == key).map(Reply::Answer);
                self.reply =
                    answer.or((key == CONTINUE_KEY).then_some(Reply::Continue)).or(self.reply);
            }
        }
    }

    /// Takes in the mouse's buttons. Call it while the pointer is over the game, or the attack is held.
    pub fn read_pointer(&mut self, pointer: &PointerState) {
        self.is_attack_held = pointer.primary_down();
        let buttons =
            [(PointerButton::Primary, Button::Attack), (PointerButton::Secondary, Button::Special)];
        self.clicked
            .extend(buttons.iter().filter(|it| pointer.button_pressed(it.0)).map(|it| it.1));
    }

    pub fn is_attack_held(&self) -> bool {
        self.is_attack_held
    }

    /// Lets go of every key, whose release would now go to someone else.
    pub fn release_keys(&mut self) {
        self.held.clear();
        self.tapped.clear();
        self.clicked.clear();
        self.is_attack_held = false;
    }

    pub fn aim_at(&mut self, world_point: Vec2) {
        self.aimed_point = Some(world_point);
    }

    pub fn pick_card(&mut self, index: usize) {
        self.card = Some(index);
    }

    pub fn reply(&mut self, reply: Reply) {
        self.reply = Some(reply);
    }

    pub fn take_reply(&mut self) -> Option<Reply> {
        self.reply.take()
    }

    /// Whether one of `offered` cards has been picked.
    pub fn has_picked(&self, offered: usize) -> bool {
        self.card.is_some_and(|index| index < offered)
    }

    /// The input for one tick of a player who is at `position`.
    pub fn take_input(&mut self, position: Vec2, book: &Rulebook) -> Input {
        let is_down = |key: &Key| self.held.contains(key) || self.tapped.contains(key);
        let directions = MOVEMENT_KEYS.iter().filter(|(keys, _)| keys.iter().any(is_down));
        let movement = directions.map(|(_, direction)| direction).sum();
        let mut input =
            Input::new(movement, self.aimed_point.map_or(Vec2::ZERO, |it| it - position));
        for button in self.clicked.drain(..).chain(self.is_attack_held.then_some(Button::Attack)) {
            input = input.pressing(button);
        }
        for (key, button) in bindings(book) {
            if self.tapped.contains(&key) {
                input = input.pressing(button);
            }
        }
        self.tapped.clear();
        self.card.take().map_or(input, |index| input.picking(index))
    }
}
