//! What a director asks of the player.

use crate::content::{Goal, Lesson};
use crate::math::Tick;

/// What the player is to do at this moment. The top of the HUD puts it into words.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Objective<'a> {
    /// Get ready for the wave with this number.
    AwaitWave { wave: u32, secs_left: f32 },
    /// Kill every enemy of the wave with this number.
    ClearWave { wave: u32 },
    /// Stay alive until the clock, which counts up, reads `until`, or for as long as possible.
    Survive { clock: Tick, until: Option<Tick> },
    /// Meet the goal of the lesson with this number, and then kill its enemies. It stays through
    /// the break that follows.
    Learn { number: u32, lesson: &'a Lesson, is_goal_met: bool },
    /// Deal as much damage as possible, with no end.
    DealDamage,
}

impl<'a> Objective<'a> {
    /// The goal that the objective sets besides killing and staying alive, until it has been met.
    pub(crate) fn open_goal(self) -> Option<&'a Goal> {
        match self {
            Self::Learn { lesson, is_goal_met, .. } => (!is_goal_met).then_some(&lesson.goal),
            Self::AwaitWave { .. }
            | Self::ClearWave { .. }
            | Self::Survive { .. }
            | Self::DealDamage => None,
        }
    }
}
