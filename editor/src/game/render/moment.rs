//! The instant of a run that all drawing code is given.

use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::sim::Sim;

use crate::game::settings::Look;

/// An instant of a run, which may lie between two ticks.
#[derive(Clone, Copy)]
pub struct RunInstant<'a> {
    pub sim: &'a Sim,
    pub feel: &'a Feel,
    /// This is 0 at the previous tick and 1 at the present one. Past 1, only effects move on.
    pub ticks_since_step: f32,
    pub look: &'a Look,
}

impl RunInstant<'_> {
    /// Interpolates a position between the previous tick and the present one.
    pub fn between(&self, previous: Vec2, current: Vec2) -> Vec2 {
        previous.lerp(current, self.ticks_since_step.min(1.0))
    }

    pub fn player_position(&self) -> Vec2 {
        let player = &self.sim.world().player;
        self.between(player.previous_position, player.position)
    }

    /// Seconds into the run, for things that spin or pulse.
    pub(super) fn secs(&self) -> f32 {
        (self.sim.tick() as f32 + self.ticks_since_step.min(1.0)) * TICK_SECS
    }
}
