//! Sprites for projectiles.

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, Side};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::math::{Circle, TICK_SECS, Vec2};
use voidbreaker_engine::world::{ProjectileKind, Projectiles};

use super::layers::Layer;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant};
use crate::game::theme;

/// No trail, with its glow, reaches further than this from its projectile.
const TRAIL_REACH: f32 = 230.0;
/// A rocket's rise and its fall each take this share of its flight. Between them it hangs unseen.
const ROCKET_LEG: f32 = 0.3;
const ROCKET_CEILING: f32 = 420.0;

pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera, side: Side) {
    let shots = instant.sim.world().projectiles(side);
    let [marks, bodies] = match side {
        Side::Player => [Layer::Effects, Layer::Arms],
        Side::Enemy => [Layer::Warnings, Layer::RedShots],
    };
    for index in 0..shots.len() {
        let (kind, position) = (
            shots.kind[index],
            instant.between(shots.previous_position[index], shots.position[index]),
        );
        if !kind.is_lobbed() && !camera.may_see(position, TRAIL_REACH + shots.radius[index]) {
            continue;
        }
        let (heading, radius, age_secs) =
            (shots.heading[index], shots.radius[index], shots.age_secs[index]);
        let (colour, radius) = match shots.is_overcharged(index) {
            true => (theme::GOLD, radius * 1.5),
            false => (source_colour(shots.source[index], instant.sim.content()), radius),
        };
        if kind.is_lobbed() {
            let zone = Sprite::new(
                SpriteShape::Zone,
                shots.destination(index),
                shots.blast_radius(index),
                colour,
            );
            let opacity = if side == Side::Enemy { 0.9 } else { 0.3 };
            sketch
                .on(marks)
                .push(zone.filled(age_secs / shots.life_secs[index]).faded(opacity).glowing(3.0));
        }
        // A trail never reaches back past the muzzle.
        let flown = shots.speed[index] * (age_secs - TICK_SECS).max(0.0);
        let trail = |shape, length: f32, width: f32| {
            let (head, length) = (position + heading * radius, 2.0 * radius + length.min(flown));
            Sprite::trailing(shape, head, heading, length, width, colour).glowing(9.0)
        };
        let flown_share = (age_secs / shots.flight_secs[index].max(TICK_SECS)).min(1.0);
        let mut pen = sketch.on(bodies);
        match (kind, side) {
            (ProjectileKind::Bomb, _) => {
                let height = 4.0 * flown_share * (1.0 - flown_share);
                let bomb = Sprite::wearer(position, radius * (1.0 + 0.5 * height), colour)
                    .raised(height * 90.0 * shots.flight_secs[index].min(1.0))
                    .facing(Vec2::from_angle(6.0 * flown_share));
                pen.add_stock(Stock::Bomb, bomb);
            }
            (ProjectileKind::Rocket, _) => {
                pen.add_stock(Stock::Rocket, rocket(shots, index, flown_share, colour));
            }
            // A ray ends within its first tick, so until then only its tip is drawn.
            (ProjectileKind::Ray, _) => pen.push(trail(SpriteShape::Ray, 0.0, radius)),
            (_, Side::Enemy) => {
                add_red_shot(&mut pen, Circle { centre: position, radius: radius + 1.5 })
            }
            (ProjectileKind::Bullet | ProjectileKind::Pellet, _) if shots.pierces(index) => {
                pen.push(trail(SpriteShape::Comet, 80.0, radius * 0.7));
            }
            (ProjectileKind::Bullet, _) => pen.push(trail(SpriteShape::Comet, 30.0, radius * 0.8)),
            (ProjectileKind::Pellet, _) => pen.push(trail(SpriteShape::Streak, 3.0, radius * 0.7)),
            (ProjectileKind::Slug, _) => {
                pen.push(trail(SpriteShape::Comet, 190.0, radius * 0.8).glowing(22.0));
            }
            (ProjectileKind::Bolt, _) => pen.push(trail(SpriteShape::Zigzag, 30.0, radius)),
        }
    }
}

/// Adds an enemy's shot. Its white heart and dark rim tell it from all else without its colour.
pub(super) fn add_red_shot(pen: &mut Pen, Circle { centre, radius }: Circle) {
    pen.add_stock(Stock::Orb, Sprite::wearer(centre, radius, theme::DANGER).glowing(16.0));
}

/// A rocket rises from its pad and shrinks out of view, hangs, and falls on its mark.
fn rocket(shots: &Projectiles, index: usize, flown_share: f32, colour: Color32) -> Sprite {
    let mark = shots.destination(index);
    let pad = mark - shots.heading[index] * shots.speed[index] * shots.flight_secs[index];
    let (ground, share, facing) = match flown_share < 0.5 {
        true => (pad, flown_share, Vec2::NEG_Y),
        false => (mark, 1.0 - flown_share, Vec2::Y),
    };
    let height = (share / ROCKET_LEG).min(1.0);
    let lean = if flown_share < 0.5 { shots.heading[index] * 110.0 } else { Vec2::ZERO };
    let position = ground + lean * height * height;
    Sprite::wearer(position, shots.radius[index] * (1.5 - 1.2 * height), colour)
        .facing(facing)
        .raised(ROCKET_CEILING * height * height)
        .faded(2.0 * (1.0 - height))
}

/// The colour of a source's shots and effects. An enemy's are always the colour of danger.
pub(super) fn source_colour(source: DamageSource, content: &Content) -> Color32 {
    match source.side() {
        Side::Player if source == DamageSource::Detonation => theme::SHARD,
        Side::Player => source.colour(content).map_or(theme::SHIP, theme::colour),
        Side::Enemy => theme::DANGER,
    }
}
