//! Sprites for what is about to hurt. All of them are the colour of danger.

use std::f32::consts::TAU;

use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::math::{TICK_SECS, Vec2};
use voidbreaker_engine::world::{Influence, Telegraph, TelegraphKind};

use super::layers::Layer;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant, bosses};
use crate::game::theme::DANGER;

/// A rush with a radius above this is a boss's, and must stand out from the many small ones.
const BOSS_RUSH_RADIUS: f32 = 28.0;
/// The marks around a body grow with it only up to this radius, or a boss's would fill the screen.
const LARGEST_GIRTH: f32 = 40.0;

pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera) {
    let pen = &mut sketch.on(Layer::Warnings);
    let (world, rules) = (instant.sim.world(), instant.sim.rules());
    let boss = instant.boss_body();
    for warning in world.telegraphs(rules) {
        if camera.may_see(warning.origin, warning.length + 4.0 * warning.radius) {
            let Telegraph { origin, direction, length, .. } = warning;
            let covered = bosses::covered_length(boss, origin).min(length / 2.0);
            let (origin, length) = (origin + direction * covered, length - covered);
            add_telegraph(pen, Telegraph { origin, length, ..warning });
        }
    }
    for influence in world.influences(rules) {
        let (Influence::Pull(centre, _), true) = influence else { continue };
        for ring in [0.0, 1.0, 2.0, 3.0] {
            let nearness = (instant.secs() * 0.8 + ring / 4.0).fract();
            let ring =
                Sprite::new(SpriteShape::Ring, centre, 40.0 + 300.0 * (1.0 - nearness), DANGER);
            pen.push(ring.faded(0.4 * nearness).glowing(4.0));
        }
    }
}

fn add_telegraph(pen: &mut Pen, warning: Telegraph) {
    let Telegraph { kind, origin, direction, length, radius, .. } = warning;
    let progress = 1.0 - warning.secs_left / warning.total_secs.max(TICK_SECS);
    let circle =
        |shape, radius| Sprite::new(shape, origin, radius, DANGER).filled(progress).glowing(4.0);
    let lane =
        Sprite::between(SpriteShape::Lane, origin, origin + direction * length, radius, DANGER);
    let lane = lane.filled(progress).glowing(4.0);
    // This spaces marks evenly around the origin. `pointing` is relative to each mark's outward
    // direction, so `Vec2::X` points outward.
    let around = |count: u8, distance: f32, size: f32, pointing: Vec2| {
        (0..count).map(move |mark| {
            let outward = Vec2::from_angle(TAU * f32::from(mark) / f32::from(count));
            let mark = Sprite::wearer(origin + outward * distance, size, DANGER);
            mark.facing(pointing.rotate(outward)).faded(0.4 + 0.6 * progress).glowing(6.0)
        })
    };
    let girth = radius.min(LARGEST_GIRTH);
    match kind {
        TelegraphKind::Shot => pen.push(lane.faded(0.4 + 0.4 * progress)),
        TelegraphKind::Beam => pen.push(lane.faded(0.55 + 0.4 * progress)),
        TelegraphKind::Rush => {
            pen.push(
                lane.faded(if radius > BOSS_RUSH_RADIUS { 0.6 } else { 0.3 } + 0.3 * progress),
            );
            let pitch = (3.0 * radius).clamp(60.0, 100.0);
            for mark in 1..(length / pitch).min(24.0) as u8 {
                let at = origin + direction * pitch * (f32::from(mark) + progress);
                let chevron =
                    Sprite::wearer(at, (0.6 * radius).min(20.0), DANGER).facing(direction);
                pen.add_stock(Stock::Chevron, chevron.faded(0.4 + 0.5 * progress).glowing(4.0));
            }
        }
        TelegraphKind::Blast => pen.push(circle(SpriteShape::Zone, radius)),
        // A filled circle would cover the body, whose own pose tells what is coming.
        TelegraphKind::Burst => {
            pen.push(circle(SpriteShape::Ring, radius + 2.5 * girth));
            pen.push(circle(SpriteShape::Ring, radius + 2.5 * girth * progress).glowing(12.0));
        }
        TelegraphKind::Shockwave => {
            let beyond = |girths: f32| radius + girth * (girths + progress);
            pen.extend([0.5, 1.0, 1.5].map(|girths| circle(SpriteShape::Halo, beyond(girths))));
            around(8, beyond(2.0), 11.0, Vec2::X)
                .for_each(|mark| pen.add_stock(Stock::Chevron, mark));
        }
        TelegraphKind::Cage => {
            pen.push(circle(SpriteShape::Halo, radius));
            let marks = around(12, radius - 40.0 * progress - 16.0, 11.0, Vec2::NEG_X);
            marks.for_each(|mark| pen.add_stock(Stock::Chevron, mark));
        }
        TelegraphKind::Rockets => {
            let rockets = around(5, radius * 1.6, 8.0 + 6.0 * progress, Vec2::X);
            rockets.for_each(|rocket| pen.add_stock(Stock::Rocket, rocket.facing(Vec2::NEG_Y)));
        }
        TelegraphKind::Summons => {
            pen.push(circle(SpriteShape::Halo, radius));
            let marks = around(10, radius, 18.0 - 10.0 * progress, Vec2::X);
            marks.for_each(|mark| pen.add_stock(Stock::RingedDot, mark));
        }
    }
}
