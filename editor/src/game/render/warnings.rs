//! Sprites for what is about to hurt. All of them are the colour of danger.

use std::f32::consts::TAU;

use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::world::{Influence, Telegraph, TelegraphKind};

use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant};
use crate::game::theme::DANGER;

/// A rush with a radius above this is a boss's, and must stand out from the many small ones.
const BOSS_RUSH_RADIUS: f32 = 28.0;

pub fn add(sprites: &mut Vec<Sprite>, moment: RunInstant, camera: Camera) {
    let (world, rules) = (moment.sim.world(), moment.sim.rules());
    for warning in world.telegraphs(rules) {
        if camera.may_see(warning.origin, warning.length + 4.0 * warning.radius) {
            add_telegraph(sprites, warning);
        }
    }
    for influence in world.influences(rules) {
        let (Influence::Pull(centre, _), true) = influence else { continue };
        for ring in [0.0, 1.0, 2.0, 3.0] {
            let nearness = (moment.secs() * 0.8 + ring / 4.0).fract();
            let ring =
                Sprite::new(SpriteShape::Ring, centre, 40.0 + 300.0 * (1.0 - nearness), DANGER);
            sprites.push(ring.faded(0.4 * nearness).glowing(4.0));
        }
    }
}

fn add_telegraph(sprites: &mut Vec<Sprite>, warning: Telegraph) {
    let Telegraph { kind, origin, direction, length, radius, .. } = warning;
    let progress = 1.0 - warning.secs_left / warning.total_secs.max(TICK_SECS);
    let circle =
        |shape, radius| Sprite::new(shape, origin, radius, DANGER).filled(progress).glowing(4.0);
    let lane =
        Sprite::between(SpriteShape::Lane, origin, origin + direction * length, radius, DANGER);
    let lane = lane.filled(progress).glowing(4.0);
    // This spaces marks evenly around the origin. `pointing` is relative to each mark's outward
    // direction, so `Vec2::X` points outward.
    let around = |shape, count: u8, distance: f32, size: f32, pointing: Vec2| {
        (0..count).map(move |mark| {
            let outward = Vec2::from_angle(TAU * f32::from(mark) / f32::from(count));
            let mark = Sprite::new(shape, origin + outward * distance, size, DANGER);
            mark.facing(pointing.rotate(outward)).faded(0.4 + 0.6 * progress).glowing(6.0)
        })
    };
    match kind {
        TelegraphKind::Shot => sprites.push(lane.faded(0.25 + 0.35 * progress)),
        TelegraphKind::Beam => sprites.push(lane.faded(0.45 + 0.45 * progress)),
        TelegraphKind::Rush => {
            sprites.push(
                lane.faded(if radius > BOSS_RUSH_RADIUS { 0.6 } else { 0.3 } + 0.3 * progress),
            );
            let pitch = (3.0 * radius).max(60.0);
            for mark in 1..(length / pitch).min(24.0) as u8 {
                let at = origin + direction * pitch * (f32::from(mark) + progress);
                let chevron = Sprite::new(SpriteShape::Chevron, at, 0.6 * radius, DANGER);
                sprites.push(chevron.facing(direction).faded(0.4 + 0.5 * progress).glowing(4.0));
            }
        }
        TelegraphKind::Blast => sprites.push(circle(SpriteShape::Zone, radius)),
        TelegraphKind::Burst => sprites.push(circle(SpriteShape::Zone, radius * 3.5)),
        TelegraphKind::Shockwave => {
            sprites.extend(
                [1.5, 2.0, 2.5].map(|scale| circle(SpriteShape::Halo, radius * (scale + progress))),
            );
            sprites.extend(around(
                SpriteShape::Chevron,
                8,
                radius * (3.0 + progress),
                11.0,
                Vec2::X,
            ));
        }
        TelegraphKind::Cage => {
            sprites.push(circle(SpriteShape::Halo, radius));
            sprites.extend(around(
                SpriteShape::Chevron,
                12,
                radius - 40.0 * progress - 16.0,
                11.0,
                Vec2::NEG_X,
            ));
        }
        TelegraphKind::Rockets => {
            let rockets =
                around(SpriteShape::Rocket, 5, radius * 1.6, 8.0 + 6.0 * progress, Vec2::X);
            sprites.extend(rockets.map(|rocket| rocket.facing(Vec2::NEG_Y)));
        }
        TelegraphKind::Summons => {
            sprites.push(circle(SpriteShape::Halo, radius));
            sprites.extend(around(SpriteShape::Ring, 10, radius, 18.0 - 10.0 * progress, Vec2::X));
        }
    }
}
