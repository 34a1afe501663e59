//! The instant of a run that all drawing code is given.

use std::sync::LazyLock;

use egui::Color32;
use voidbreaker_engine::content::{Decor, Map};
use voidbreaker_engine::feel::{ActiveCue, Feel};
use voidbreaker_engine::math::{Circle, TICK_SECS, Vec2};
use voidbreaker_engine::sim::Sim;

use crate::game::settings::Look;
use crate::game::theme;

const COLOUR_WITHOUT_MAP: Color32 = Color32::from_rgb(70, 130, 255);

/// An instant of a run, which may lie between two ticks.
#[derive(Clone, Copy)]
pub struct RunInstant<'a> {
    pub sim: &'a Sim,
    pub feel: &'a Feel,
    /// This is 0 at the previous tick and 1 at the present one. Past 1, only effects move on.
    pub ticks_since_step: f32,
    pub look: &'a Look,
}

impl<'a> RunInstant<'a> {
    /// Interpolates a position between the previous tick and the present one.
    pub fn between(&self, previous: Vec2, current: Vec2) -> Vec2 {
        previous.lerp(current, self.ticks_since_step.min(1.0))
    }

    pub fn player_position(&self) -> Vec2 {
        let player = &self.sim.world().player;
        self.between(player.previous_position, player.position)
    }

    /// The body of the boss, if there is one. This searches the enemies, so ask outside a loop.
    pub fn boss_body(&self) -> Option<Circle> {
        let enemies = &self.sim.world().enemies;
        enemies.boss_index().map(|index| enemies.body(index))
    }

    /// The effects that are not yet over, each with how far through it is.
    pub fn effects(&self) -> impl Iterator<Item = (&'a ActiveCue, f32)> + use<'a> {
        self.feel.effects(self.ticks_since_step).filter(|&(_, progress)| progress < 1.0)
    }

    pub(super) fn map(&self) -> Option<&'a Map> {
        self.sim.world().terrain.map.map(|id| &self.sim.content().maps[id])
    }

    pub(super) fn map_colour(&self) -> Color32 {
        self.map().map_or(COLOUR_WITHOUT_MAP, |map| theme::colour(map.colour))
    }

    pub(super) fn decor(&self) -> &'a Decor {
        static PLAIN: LazyLock<Decor> = LazyLock::new(Decor::default);
        self.map().and_then(|map| map.decor).map_or(&PLAIN, |id| &self.sim.content().decor[id])
    }

    /// Seconds into the run, for things that spin or pulse.
    pub(super) fn secs(&self) -> f32 {
        (self.sim.tick() as f32 + self.ticks_since_step.min(1.0)) * TICK_SECS
    }
}
