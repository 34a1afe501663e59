//! Which key and which button of a gamepad does what.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::content::{AbilitySlot, Rulebook};
use voidbreaker_engine::world::Button;

use super::device::Device;
use super::labels::KeyLabels;
use crate::platform::gamepad::PadButton;

/// Something that a person can do, and can choose the key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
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

/// Each control's default key and button, in the order of [`Control`]. Keys are physical positions,
/// so WASD is the same cluster on every layout.
const DEFAULTS: [(Control, Key, Option<PadButton>); 12] = [
    (Control::Up, Key::W, None),
    (Control::Down, Key::S, None),
    (Control::Left, Key::A, None),
    (Control::Right, Key::D, None),
    (Control::Dash, Key::ShiftLeft, Some(PadButton::LeftTrigger)),
    (Control::Focus, Key::F, Some(PadButton::LeftBumper)),
    (Control::Detonate, Key::Space, Some(PadButton::RightBumper)),
    (Control::Special, Key::G, Some(PadButton::RightStick)),
    (Control::Ability1, Key::Q, Some(PadButton::West)),
    (Control::Ability2, Key::E, Some(PadButton::North)),
    (Control::Ability3, Key::R, Some(PadButton::East)),
    (Control::Ability4, Key::T, Some(PadButton::LeftStick)),
];

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.into_iter().map(|(control, ..)| control)
    }

    pub fn name(self) -> String {
        format!("{self:?}").replace("Ability", "Ability ")
    }

    /// The engine's button that this control presses. A mode with no detonation gives that key, the
    /// easiest to reach, to the dash as well.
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

/// The keys and buttons that a person has rebound. The defaults are not stored, so a control that
/// is added later still has a key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<Control, Key>,
    pad: BTreeMap<Control, PadButton>,
}

impl Bindings {
    pub fn key(&self, control: Control) -> Key {
        let (_, default, _) = DEFAULTS[control as usize];
        self.keys.get(&control).copied().unwrap_or(default)
    }

    /// The gamepad's button for a control. Movement has none, because the left stick moves.
    pub fn pad_button(&self, control: Control) -> Option<PadButton> {
        let (.., default) = DEFAULTS[control as usize];
        self.pad.get(&control).copied().or(default)
    }

    pub fn uses(&self, key: Key) -> bool {
        Control::all().any(|control| self.key(control) == key)
    }

    /// Binds a key to a control. If another control had that key, the two swap.
    pub fn bind_key(&mut self, control: Control, key: Key) {
        let rival = Control::all()
            .find(|&other| self.key(other) == key)
            .map(|rival| (rival, self.key(control)));
        self.keys.extend(rival.into_iter().chain([(control, key)]));
    }

    /// Binds a gamepad's button to a control. If another control had that button, the two swap.
    pub fn bind_pad_button(&mut self, control: Control, button: PadButton) {
        if let Some(freed) = self.pad_button(control) {
            let rival = Control::all().find(|&other| self.pad_button(other) == Some(button));
            self.pad
                .extend(rival.map(|rival| (rival, freed)).into_iter().chain([(control, button)]));
        }
    }

    /// The name of the key or the gamepad's button that presses `button`, such as "Shift". On a touch
    /// screen the button has the name of what it does.
    pub fn name(
        &self,
        button: Button,
        book: &Rulebook,
        labels: &KeyLabels,
        device: Device,
    ) -> String {
        match (Control::all().filter(|control| control.button(book) == Some(button)).last(), device)
        {
            (None, _) => String::new(),
            (Some(_), Device::Touch) => match button {
                Button::Dash => format!("the {} button", book.player.dash.name),
                Button::Focus => "the Focus button".into(),
                Button::Detonate => "the Detonate button".into(),
                _ => "its button".into(),
            },
            (Some(control), Device::Gamepad) => {
                self.pad_button(control).map_or("", PadButton::name).into()
            }
            (Some(Control::Special), Device::KeysAndMouse) => "Right click".into(),
            (Some(control), Device::KeysAndMouse) => labels.name(self.key(control)),
        }
    }
}
