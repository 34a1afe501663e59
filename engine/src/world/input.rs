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
        Self { card: u8::try_from(card).ok(), ..self }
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
        self.card.map(usize::from)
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
