//! The list of sprites for one moment of a run.

use egui::Color32;
use voidbreaker_engine::combat::{Side, Source, Target};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::feel::{Cue, Feel};
use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::ProjectileKind;

use super::effects;
use super::sprite::{Shape, Sprite};
use crate::theme;

const FLOOR: Color32 = Color32::from_rgb(70, 130, 255);
pub(super) const SHIP: Color32 = Color32::from_rgb(225, 245, 255);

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
    fn secs(&self) -> f32 {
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
        let middle = moment.sim.rules().arena() / 2.0;
        let floor = Sprite::new(Shape::Floor, middle, 0.0, FLOOR).sized(middle).glowing(40.0);
        let mut scene = Self { floor, sprites: Vec::new() };
        let mut flashing: Vec<_> = moment
            .feel
            .effects(moment.ticks_since_step)
            .filter_map(|(effect, progress)| match effect.cue {
                Cue::Flash(target) if progress < 1.0 => Some(target),
                _ => None,
            })
            .collect();
        flashing.sort_unstable();

        // What hurts is drawn late, and the ship last, so that neither is ever hidden.
        scene.add_telegraphs(moment);
        effects::add(&mut scene.sprites, moment);
        scene.add_projectiles(moment, Side::Player);
        scene.add_enemies(moment, &flashing);
        scene.add_projectiles(moment, Side::Enemy);
        scene.add_player(moment);
        scene
    }

    fn add_telegraphs(&mut self, moment: Moment) {
        let enemies = &moment.sim.world().enemies;
        for line in
            (0..enemies.len()).flat_map(|index| enemies.telegraphs(moment.sim.content(), index))
        {
            let progress = 1.0 - line.secs_left / line.total_secs.max(TICK_SECS);
            let end = line.origin + line.direction * line.length;
            let lane = Sprite::between(Shape::Lane, line.origin, end, line.radius, theme::DANGER);
            self.sprites.push(lane.filled(progress).faded(0.2 + 0.4 * progress).glowing(4.0));
        }
    }

    fn add_enemies(&mut self, moment: Moment, flashing: &[Target]) {
        /// The warp-in is drawn over this long before its end.
        const WARP_SECS: f32 = 0.35;

        let (enemies, content) = (&moment.sim.world().enemies, moment.sim.content());
        for index in 0..enemies.len() {
            let row = &content.enemies[enemies.kind[index]];
            let mut position =
                moment.between(enemies.previous_position[index], enemies.position[index]);
            if enemies.telegraphs(content, index).next().is_some() {
                position += enemies.facing[index].perp() * (moment.secs() * 90.0).sin() * 1.5;
            }
            let is_flashing = flashing.binary_search(&Target::Enemy(enemies.id[index])).is_ok();
            let colour = if is_flashing { Color32::WHITE } else { theme::colour(row.colour) };
            let absence = (enemies.warp_in_secs(index) / WARP_SECS).min(1.0);
            if absence > 0.0 {
                self.sprites.push(Sprite::new(
                    Shape::Ring,
                    position,
                    row.radius * (1.0 + 2.0 * absence),
                    colour,
                ));
            }
            let body = Sprite::new(
                row.silhouette.into(),
                position,
                row.radius * (1.0 - 0.7 * absence),
                colour,
            );
            self.sprites.push(body.facing(enemies.facing[index]).faded(1.0 - 0.8 * absence));

            let health = enemies.health[index];
            if health.current() < health.max() {
                let left = position + Vec2::new(-row.radius, -row.radius * 1.4 - 5.0);
                let bar = |share: f32| {
                    let right = left + Vec2::X * 2.0 * row.radius * share;
                    Sprite::between(Shape::Streak, left, right, 1.2, colour).glowing(0.0)
                };
                self.sprites.extend([bar(1.0).faded(0.25), bar(health.current() / health.max())]);
            }
        }
    }

    fn add_projectiles(&mut self, moment: Moment, side: Side) {
        let shots = moment.sim.world().projectiles(side);
        for index in 0..shots.len() {
            let position = moment.between(shots.previous_position[index], shots.position[index]);
            let (heading, radius, age_secs) =
                (shots.heading[index], shots.radius[index], shots.age_secs[index]);
            let colour = source_colour(shots.source[index], moment.sim.content());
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

    fn add_player(&mut self, moment: Moment) {
        let (player, rules) = (&moment.sim.world().player, moment.sim.rules());
        if player.health.is_dead() {
            return;
        }
        let (position, radius) = (moment.player_position(), rules.mode.player.radius);
        let speed = player.position.distance(player.previous_position) / TICK_SECS;
        if speed > 1.0 {
            let backward = (player.previous_position - player.position).normalize();
            let tail = position + backward * (radius + (speed * 0.1).min(70.0));
            self.sprites.push(
                Sprite::between(Shape::Comet, tail, position, radius * 0.4, theme::ACCENT)
                    .faded(0.5),
            );
        }
        if player.invulnerable_secs() > 0.0 {
            let shimmer = 0.55 + 0.25 * (moment.secs() * 18.0).sin();
            self.sprites
                .push(Sprite::new(Shape::Ring, position, radius * 1.9, SHIP).faded(shimmer));
        }
        self.sprites.push(
            Sprite::new(Shape::Ship, position, radius, SHIP).facing(player.facing).glowing(26.0),
        );
    }
}

/// Whatever an enemy fires is the colour of danger, whatever colour the enemy is.
pub(super) fn source_colour(source: Source, content: &Content) -> Color32 {
    match source.side() {
        Side::Player => source.colour(content).map_or(SHIP, theme::colour),
        Side::Enemy => theme::DANGER,
    }
}
