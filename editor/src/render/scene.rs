//! The list of sprites for one moment of a run.

use egui::Color32;
use voidbreaker_engine::combat::{Side, Source};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::ProjectileKind;

use super::sprite::{Shape, Sprite};
use super::{bodies, effects, ground};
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
    pub(super) sprites: Vec<Sprite>,
}

impl Scene {
    pub fn of(moment: Moment) -> Self {
        puffin::profile_scope!("scene");
        let mut scene = Self { floor: ground::floor(moment), sprites: Vec::new() };
        // What hurts is drawn late, and the ship last, so that neither is ever hidden.
        ground::add_map(&mut scene.sprites, moment);
        ground::add_warnings(&mut scene.sprites, moment);
        ground::add_pickups(&mut scene.sprites, moment);
        effects::add(&mut scene.sprites, moment);
        scene.add_projectiles(moment, Side::Player);
        bodies::add_ally(&mut scene.sprites, moment);
        bodies::add_enemies(&mut scene.sprites, moment);
        scene.add_projectiles(moment, Side::Enemy);
        bodies::add_player(&mut scene.sprites, moment);
        scene
    }

    fn add_projectiles(&mut self, moment: Moment, side: Side) {
        let shots = moment.sim.world().projectiles(side);
        for index in 0..shots.len() {
            let position = moment.between(shots.previous_position[index], shots.position[index]);
            let (heading, radius, age_secs) =
                (shots.heading[index], shots.radius[index], shots.age_secs[index]);
            let (colour, radius) = match shots.is_overcharged(index) {
                true => (theme::GOLD, radius * 1.5),
                false => (source_colour(shots.source[index], moment.sim.content()), radius),
            };
            // A trail never reaches back past the muzzle.
            let flown = shots.speed[index] * (age_secs - TICK_SECS).max(0.0);
            let trail = |shape, length: f32, width: f32| {
                let tail = position - heading * (radius + length.min(flown));
                Sprite::between(shape, tail, position + heading * radius, width, colour)
            };
            let sprite = match (shots.kind[index], side) {
                (ProjectileKind::Bomb, _) => {
                    let zone = Sprite::new(
                        Shape::Zone,
                        shots.destination(index),
                        shots.blast_radius(index),
                        colour,
                    );
                    let opacity = if side == Side::Enemy { 0.9 } else { 0.3 };
                    self.sprites.push(
                        zone.filled(age_secs / shots.life_secs[index]).faded(opacity).glowing(3.0),
                    );
                    let flown_share = (age_secs / shots.flight_secs[index].max(TICK_SECS)).min(1.0);
                    let height = 4.0 * flown_share * (1.0 - flown_share);
                    let lifted =
                        position - Vec2::Y * height * 60.0 * shots.flight_secs[index].min(1.0);
                    Sprite::new(Shape::Bomb, lifted, radius * (1.0 + 0.5 * height), colour)
                        .facing(Vec2::from_angle(6.0 * flown_share))
                }
                (_, Side::Enemy) => {
                    Sprite::new(Shape::Orb, position, radius + 1.5, colour).glowing(20.0)
                }
                (ProjectileKind::Bullet, _) => trail(Shape::Comet, 22.0, radius * 0.8),
                (ProjectileKind::Pellet, _) => trail(Shape::Streak, 3.0, radius * 0.7),
                (ProjectileKind::Slug, _) => trail(Shape::Comet, 190.0, radius * 0.8).glowing(22.0),
                (ProjectileKind::Bolt, _) => trail(Shape::Zigzag, 30.0, radius),
            };
            self.sprites.push(sprite);
        }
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
