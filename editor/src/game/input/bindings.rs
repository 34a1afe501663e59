//! Which key and which button of a gamepad does what.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::content::{AbilitySlot, Rulebook};
use voidbreaker_engine::world::Button;

use crate::platform::gamepad::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Dash,
    Focus,
    Detonate,
    Special,
    Ability1,
    Ability2,
    Ability3,
    Ability4,
}

/// Keys are physical positions, so WASD is the same cluster on every layout.
const DEFAULTS: [(Action, Key, Option<PadButton>); 12] = [
    (Action::Up, Key::W, None),
    (Action::Down, Key::S, None),
    (Action::Left, Key::A, None),
    (Action::Right, Key::D, None),
    (Action::Dash, Key::ShiftLeft, Some(PadButton::LeftTrigger)),
    (Action::Focus, Key::F, Some(PadButton::LeftBumper)),
    (Action::Detonate, Key::Space, Some(PadButton::RightBumper)),
    (Action::Special, Key::G, Some(PadButton::RightStick)),
    (Action::Ability1, Key::Q, Some(PadButton::West)),
    (Action::Ability2, Key::E, Some(PadButton::North)),
    (Action::Ability3, Key::R, Some(PadButton::East)),
    (Action::Ability4, Key::T, Some(PadButton::LeftStick)),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.into_iter().map(|it| it.0)
    }

    pub fn name(self) -> String {
        format!("{self:?}").replace("Ability", "Ability ")
    }

    /// A mode with no detonation gives its key, the easiest to reach, to the dash as well.
    pub(super) fn button(self, book: &Rulebook) -> Option<Button> {
        Some(match self {
            Self::Up | Self::Down | Self::Left | Self::Right => return None,
            Self::Detonate if book.detonation.is_some() => Button::Detonate,
            Self::Detonate | Self::Dash => Button::Dash,
            Self::Focus => Button::Focus,
            Self::Special => Button::Special,
            Self::Ability1 => Button::Ability(AbilitySlot::First),
            Self::Ability2 => Button::Ability(AbilitySlot::Second),
            Self::Ability3 => Button::Ability(AbilitySlot::Third),
            Self::Ability4 => Button::Ability(AbilitySlot::Fourth),
        })
    }
}

/// Only what differs from the defaults, so that an action added later has a key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<Action, Key>,
    pad: BTreeMap<Action, PadButton>,
}

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        self.keys.get(&action).copied().unwrap_or(DEFAULTS[action as usize].1)
    }

    /// Movement has none: it is the left stick's.
    pub fn pad_button(&self, action: Action) -> Option<PadButton> {
        self.pad.get(&action).copied().or(DEFAULTS[action as usize].2)
    }

    pub fn uses(&self, key: Key) -> bool {
        Action::all().any(|it| self.key(it) == key)
    }

    /// An action that had the key takes the one that is set free.
    pub fn bind_key(&mut self, action: Action, key: Key) {
        let rival = Action::all().find(|&it| self.key(it) == key).map(|it| (it, self.key(action)));
        self.keys.extend(rival.into_iter().chain([(action, key)]));
    }

    pub fn bind_pad_button(&mut self, action: Action, button: PadButton) {
        if let Some(freed) = self.pad_button(action) {
            let rival = Action::all().find(|&it| self.pad_button(it) == Some(button));
            self.pad.extend(rival.map(|it| (it, freed)).into_iter().chain([(action, button)]));
        }
    }

    /// What to show for a button, on the device that is in use.
    pub fn name(&self, button: Button, book: &Rulebook, is_on_pad: bool) -> &'static str {
        match (Action::all().filter(|it| it.button(book) == Some(button)).last(), is_on_pad) {
            (Some(action), true) => self.pad_button(action).map_or("", PadButton::name),
            (Some(Action::Special), false) => "Right click",
            (Some(action), false) => key_name(self.key(action)),
            (None, _) => "",
        }
    }
}

pub fn key_name(key: Key) -> &'static str {
    if key == Key::ShiftLeft { "Shift" } else { key.name() }
}
