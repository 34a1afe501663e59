//! Where an enemy is in its own movement and attack, which are not patterns.

use crate::math::{Countdown, Digest, Vec2};

/// A state with a timer. Each enemy has one for its movement and one for its attack.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Brain<State> {
    pub state: State,
    pub timer: Countdown,
    /// The direction that the state is committed to.
    pub heading: Vec2,
}

impl<State> Brain<State> {
    pub fn enter(&mut self, state: State, secs: f32) {
        (self.state, self.timer) = (state, Countdown::new(secs));
    }

    #[inline]
    pub(super) fn digest(self, number_of: impl Fn(State) -> u8, digest: &mut Digest) {
        let Self { state, timer, heading } = self;
        digest.int(number_of(state)).float(timer.secs_left()).vector(heading);
    }
}

/// Where an enemy is in its movement. The numbers are in checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gait {
    #[default]
    Arriving = 0,
    Walking = 1,
    Warning = 2,
    Lunging = 3,
    Resting = 4,
}

/// Where an enemy is in its attack. The numbers are in checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AttackStage {
    #[default]
    Arriving = 0,
    Waiting = 1,
    Warning = 2,
}
