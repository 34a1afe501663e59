//! The list of sprites for one moment of a run.

use egui::Color32;
use voidbreaker_engine::combat::{Side, Source};
use voidbreaker_engine::content::{Content, Enemy};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::sim::Sim;

use super::sprite::{Shape, Sprite};
use super::{Camera, bodies, effects, ground, shots, warnings, weapons};
use crate::theme;

/// An instant of a run, which may lie between two ticks.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub sim: &'a Sim,
    pub feel: &'a Feel,
    /// 0 at the previous tick and 1 at this one. Past 1, only effects move on.
    pub ticks_since_step: f32,
}

impl Moment<'_> {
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

/// Everything to draw, back to front. It knows nothing of the GPU.
pub struct Scene {
    pub(super) floor: Sprite,
    pub(crate) sprites: Vec<Sprite>,
}

impl Scene {
    /// What `camera` can see of a moment.
    pub fn of(moment: Moment, camera: Camera) -> Self {
        puffin::profile_scope!("scene");
        let mut scene = Self { floor: ground::floor(moment), sprites: Vec::new() };
        let sprites = &mut scene.sprites;
        // What hurts is drawn late, and the ship last, so that no horde can hide either.
        ground::add_map(sprites, moment);
        ground::add_pickups(sprites, moment);
        effects::add(sprites, moment, camera);
        shots::add(sprites, moment, camera, Side::Player);
        bodies::add_ally(sprites, moment);
        bodies::add_enemies(sprites, moment, camera);
        weapons::add(sprites, moment);
        warnings::add(sprites, moment, camera);
        shots::add(sprites, moment, camera, Side::Enemy);
        bodies::add_player(sprites, moment);
        scene
    }

    /// Enemies at rest, each at a point and with a radius, on no floor.
    pub fn of_portraits<'a>(portraits: impl Iterator<Item = (&'a Enemy, Vec2, f32)>) -> Self {
        let floor = Sprite::new(Shape::Floor, Vec2::splat(1e6), 1.0, theme::VOID);
        let portrait = |(row, centre, radius): (&Enemy, Vec2, f32)| {
            Sprite::new(row.silhouette.into(), centre, radius, theme::colour(row.colour))
                .facing(Vec2::NEG_Y)
        };
        Self { floor, sprites: portraits.map(portrait).collect() }
    }
}

/// Whatever an enemy fires is the colour of danger, whatever colour the enemy is.
pub(super) fn source_colour(source: Source, content: &Content) -> Color32 {
    match source.side() {
        Side::Player if source == Source::Detonation => theme::SHARD,
        Side::Player => source.colour(content).map_or(theme::SHIP, theme::colour),
        Side::Enemy => theme::DANGER,
    }
}

#[cfg(test)]
mod tests;
