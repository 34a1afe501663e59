//! What a person does with an offer of cards, by pointer, key or gamepad.

use egui::Key;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::OfferChoice;

use super::reserved::CARD_KEYS;
use crate::platform::gamepad::PadButton;

/// Something to press on the screen of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferSpot {
    Card(usize),
    Reroll,
    /// The next card that is pressed is sent away, and not taken. A second press calls that off.
    Banish,
    Skip,
}

impl OfferSpot {
    /// The buttons under the cards, with their keys. Cards can come up in mid-fight, so these are
    /// far from any key that a hand is on then.
    pub const BUTTONS: [(Self, Key); 3] =
        [(Self::Reroll, Key::Num8), (Self::Banish, Key::Num9), (Self::Skip, Key::Num0)];

    /// Whether pressing this would do anything now.
    pub fn is_usable(self, sim: &Sim) -> bool {
        let choice = match self {
            Self::Card(index) => OfferChoice::Take(index),
            Self::Reroll => OfferChoice::Reroll,
            Self::Banish => OfferChoice::Banish(0),
            Self::Skip => OfferChoice::Skip,
        };
        sim.world().allows(sim.rules(), choice)
    }
}

/// What a person has pressed on the screen of cards since the last tick.
#[derive(Default)]
pub struct OfferControls {
    choice: Option<OfferChoice>,
    is_banishing: bool,
    /// The place in its row that a gamepad has highlighted.
    column: usize,
    is_on_buttons: bool,
}

impl OfferControls {
    /// What a gamepad has highlighted.
    pub fn cursor(&self) -> OfferSpot {
        let button = OfferSpot::BUTTONS.get(self.column).filter(|_| self.is_on_buttons);
        button.map_or(OfferSpot::Card(self.column), |&(spot, _)| spot)
    }

    /// Whether the next card that is pressed will be sent away.
    pub fn is_banishing(&self) -> bool {
        self.is_banishing
    }

    pub fn press(&mut self, spot: OfferSpot) {
        let was_banishing = self.call_off_banish();
        self.choice = match spot {
            OfferSpot::Card(index) if was_banishing => Some(OfferChoice::Banish(index)),
            OfferSpot::Card(index) => Some(OfferChoice::Take(index)),
            OfferSpot::Reroll => Some(OfferChoice::Reroll),
            OfferSpot::Skip => Some(OfferChoice::Skip),
            OfferSpot::Banish => {
                self.is_banishing = !was_banishing;
                None
            }
        };
    }

    /// Calls off a banish, and tells whether there was one to call off.
    pub fn call_off_banish(&mut self) -> bool {
        std::mem::take(&mut self.is_banishing)
    }

    /// Drops whatever was pressed that the present offer does not allow, and everything while no
    /// cards are on screen, so that none is taken unseen.
    pub fn follow(&mut self, sim: &Sim, are_cards_shown: bool) {
        self.choice.take_if(|choice| !sim.world().allows(sim.rules(), *choice));
        self.is_banishing &= OfferSpot::Banish.is_usable(sim);
        // A fork has no buttons for the cursor to be on.
        self.is_on_buttons &= !sim.world().progress.is_at_fork();
        if !are_cards_shown {
            *self = Self::default();
        }
    }

    pub(super) fn read_key(&mut self, key: Key) {
        let card = CARD_KEYS.iter().position(|&card_key| card_key == key).map(OfferSpot::Card);
        let button = OfferSpot::BUTTONS.iter().find(|&&(_, own)| own == key).map(|&(spot, _)| spot);
        if let Some(spot) = card.or(button) {
            self.press(spot);
        }
    }

    pub(super) fn read_pad_button(&mut self, button: PadButton, offered: usize) {
        match button {
            PadButton::Left => self.column = self.column.saturating_sub(1),
            PadButton::Right => self.column += 1,
            PadButton::Up => self.is_on_buttons = false,
            PadButton::Down => self.is_on_buttons = true,
            PadButton::South => {
                self.press(self.cursor());
                self.is_on_buttons = false;
            }
            _ => {}
        }
        let columns = if self.is_on_buttons { OfferSpot::BUTTONS.len() } else { offered };
        self.column = self.column.min(columns - 1);
    }

    /// What has been chosen, until a tick takes it.
    pub fn choice(&self) -> Option<OfferChoice> {
        self.choice
    }

    pub(super) fn take_choice(&mut self) -> Option<OfferChoice> {
        self.choice.take()
    }
}
