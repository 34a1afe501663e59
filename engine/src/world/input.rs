//! What a player, a bot or a replay does in one tick.

use serde::{Deserialize, Serialize};

use crate::content::AbilitySlot;
use crate::math::Vec2;

/// An action that happens on a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Dash in the direction of movement.
    Dash,
    /// Slow time.
    Focus,
    /// Spend the held shards on a blast.
    Detonate,
    /// Use the ability in a slot.
    Ability(AbilitySlot),
    /// Fire the weapons' specials.
    Special,
    /// Pull the trigger, for a player who has chosen manual fire. Holding it presses it each tick.
    Attack,
}

impl Button {
    /// Every button.
    #[doc(hidden)]
    pub const ALL: [Self; 9] = [
        Self::Dash,
        Self::Focus,
        Self::Detonate,
        Self::Ability(AbilitySlot::First),
        Self::Ability(AbilitySlot::Second),
        Self::Ability(AbilitySlot::Third),
        Self::Ability(AbilitySlot::Fourth),
        Self::Special,
        Self::Attack,
    ];

    /// The button's bit in an [`Input`]. Replays store these bits, so they must not change.
    fn bit(self) -> u16 {
        match self {
            Self::Dash => 1,
            Self::Focus => 2,
            Self::Detonate => 4,
            Self::Ability(slot) => 8 << slot as u16,
            Self::Special => 128,
            Self::Attack => 256,
        }
    }
}

/// What a player does with an offer of cards. Cards are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferChoice {
    /// Takes a card.
    Take(usize),
    /// Sends a card away for the rest of the run, and has another drawn in its place.
    Banish(usize),
    /// Has the whole offer drawn again.
    Reroll,
    /// Takes no card, and earns a reroll.
    Skip,
}

impl OfferChoice {
    // Replays store these bytes, so they must not change. Those below the first take a card.
    const FIRST_BANISH: u8 = 128;
    const LAST_BANISH: u8 = 191;
    const SKIP: u8 = 254;
    const REROLL: u8 = 255;

    fn to_byte(self) -> Option<u8> {
        let within = |card: usize, first: u8, last: u8| {
            u8::try_from(card).ok()?.checked_add(first).filter(|&byte| byte <= last)
        };
        match self {
            Self::Take(card) => within(card, 0, Self::FIRST_BANISH - 1),
            Self::Banish(card) => within(card, Self::FIRST_BANISH, Self::LAST_BANISH),
            Self::Reroll => Some(Self::REROLL),
            Self::Skip => Some(Self::SKIP),
        }
    }

    fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            ..Self::FIRST_BANISH => Some(Self::Take(byte.into())),
            Self::FIRST_BANISH..=Self::LAST_BANISH => {
                Some(Self::Banish((byte - Self::FIRST_BANISH).into()))
            }
            Self::SKIP => Some(Self::Skip),
            Self::REROLL => Some(Self::Reroll),
            _ => None,
        }
    }
}

/// One tick's controls, held as small integers so that a replay stores exactly what was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    movement: [i8; 2],
    aim: [i16; 2],
    buttons: u16,
    card: Option<u8>,
}

impl Input {
    const MOVEMENT_STEPS: f32 = i8::MAX as f32;
    const AIM_STEPS_PER_UNIT: f32 = 4.0;
    const MAX_AIM_DISTANCE: f32 = 8000.0;

    /// `movement` is a share of full speed, and is cut down to a length of 1. `aim` is the aimed point,
    /// relative to the player. Its distance matters only to what lands there, such as a bomb.
    pub fn new(movement: Vec2, aim: Vec2) -> Self {
        let movement = (movement.clamp_length_max(1.0) * Self::MOVEMENT_STEPS).round();
        let aim = (aim.clamp_length_max(Self::MAX_AIM_DISTANCE) * Self::AIM_STEPS_PER_UNIT).round();
        Self {
            movement: [movement.x as i8, movement.y as i8],
            aim: [aim.x as i16, aim.y as i16],
            ..Self::default()
        }
    }

    /// Returns this input with `button` pressed as well. Several can be pressed in one tick.
    #[must_use]
    pub fn pressing(self, button: Button) -> Self {
        Self { buttons: self.buttons | button.bit(), ..self }
    }

    /// Returns this input with one of the offered cards taken, counted from 0.
    #[must_use]
    pub fn picking(self, card: usize) -> Self {
        self.choosing(OfferChoice::Take(card))
    }

    /// Returns this input with something done about the offer of cards. A choice that cannot be
    /// made, such as a reroll with none left, does nothing, and the game goes on waiting.
    #[must_use]
    pub fn choosing(self, choice: OfferChoice) -> Self {
        Self { card: choice.to_byte(), ..self }
    }

    /// The direction of movement, at most 1 long.
    pub fn movement(self) -> Vec2 {
        (Vec2::from(self.movement.map(f32::from)) / Self::MOVEMENT_STEPS).clamp_length_max(1.0)
    }

    /// The aimed point, relative to the player.
    pub fn aim(self) -> Vec2 {
        Vec2::from(self.aim.map(f32::from)) / Self::AIM_STEPS_PER_UNIT
    }

    /// Whether a button was pressed in this tick.
    pub fn is_pressed(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    /// Which of the offered cards is taken, if any.
    pub fn card(self) -> Option<usize> {
        match self.choice() {
            Some(OfferChoice::Take(card)) => Some(card),
            _ => None,
        }
    }

    /// What is done about the offer of cards, if anything.
    pub fn choice(self) -> Option<OfferChoice> {
        self.card.and_then(OfferChoice::from_byte)
    }

    /// This input with its aim stored as a step from `previous`'s, which compresses far better.
    pub(crate) fn relative_to(self, previous: Self) -> Self {
        Self { aim: [0, 1].map(|axis| self.aim[axis].wrapping_sub(previous.aim[axis])), ..self }
    }

    /// Undoes [`Self::relative_to`].
    pub(crate) fn following(self, previous: Self) -> Self {
        Self { aim: [0, 1].map(|axis| self.aim[axis].wrapping_add(previous.aim[axis])), ..self }
    }
}
