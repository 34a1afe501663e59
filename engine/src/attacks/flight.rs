//! The projectile loop: steering, moving and ageing.

use crate::collision::Opponents;
use crate::combat::Side;
use crate::math::{Circle, SLACK_TICKS, TICK_SECS, Vec2, direction_between, turn_toward};
use crate::profiling;
use crate::world::{ProjectileKind, Projectiles, Rules, World};

/// How far outside the arena a projectile flies before it ends.
const ARENA_MARGIN: f32 = 20.0;

/// A homing bomb that turned as a bullet does would circle its target and miss. It moves its
/// landing point instead, at a speed of this radius times its homing rate.
const BOMB_STEERING_RADIUS: f32 = 40.0;

/// Turns each homing projectile toward the nearest target that it has not passed through.
pub(crate) fn steer_homing(world: &mut World, rules: Rules, side: Side, targets: Opponents) {
    let step_secs = world.player.kit.world_secs(rules);
    for index in 0..world.projectiles(side).len() {
        let pool = world.projectiles(side);
        let (rate, position) = (pool.payload[index].homing_radians_per_sec, pool.position[index]);
        if rate == 0.0 {
            continue;
        }
        let is_bomb = pool.kind[index].is_lobbed();
        let from = if is_bomb { pool.destination(index) } else { position };
        let is_fresh = |target| !world.has_passed(side, index, target);
        let Some((_, body)) = targets.nearest(from, rules.book.transformers.seek_range, is_fresh)
        else {
            continue;
        };
        let pool = world.projectiles_mut(side);
        if is_bomb {
            let landing = from.move_towards(body.centre, rate * BOMB_STEERING_RADIUS * step_secs);
            let (heading, distance) = (landing - position).normalize_and_length();
            let arrival_secs = pool.age_secs[index] + distance / pool.speed[index];
            (pool.heading[index], pool.flight_secs[index]) =
                (heading, arrival_secs.min(pool.life_secs[index]));
        } else {
            pool.heading[index] = turn_toward(
                pool.heading[index],
                direction_between(position, body.centre),
                rate * step_secs,
            );
        }
    }
}

/// Moves every projectile by one step, and lists the indices of those that have ended.
pub(crate) fn move_projectiles(
    pool: &mut Projectiles,
    arena: Vec2,
    step_secs: f32,
    ended: &mut Vec<usize>,
) {
    profiling::scope!("projectiles: move");
    ended.clear();
    for index in 0..pool.len() {
        // A ricochet's new path has not been swept yet.
        let is_deflected = std::mem::take(&mut pool.payload[index].is_deflected);
        let mut position = pool.sweep(index, if is_deflected { 0.0 } else { step_secs }).end();
        if pool.kind[index].is_lobbed() {
            // A bomb stops at the edge, so that only its fuse can set it off.
            position = position.clamp(Vec2::ZERO, arena);
        }
        pool.position[index] = position;
        pool.age_secs[index] += step_secs;

        let is_outside = position.min_element() < -ARENA_MARGIN
            || (position - arena).max_element() > ARENA_MARGIN;
        let is_expired = pool.age_secs[index] >= pool.life_secs[index] - SLACK_TICKS * TICK_SECS;
        if is_outside || is_expired || pool.payload[index].hits_left == 0 {
            ended.push(index);
        }
    }
}

/// Removes the enemy shots that `is_caught` picks, showing each to `on_erase` first. `inside` is a
/// buffer.
pub(crate) fn erase_shots(
    world: &mut World,
    is_caught: impl Fn(Circle) -> bool,
    inside: &mut Vec<usize>,
    mut on_erase: impl FnMut(&mut World, usize),
) {
    let pool = world.projectiles(Side::Enemy);
    let is_in_reach =
        |index: usize| !matches!(pool.kind[index], ProjectileKind::Ray | ProjectileKind::Rocket);
    inside.clear();
    inside.extend((0..pool.len()).filter(|&index| {
        is_in_reach(index)
            && is_caught(Circle { centre: pool.position[index], radius: pool.radius[index] })
    }));
    for &index in inside.iter() {
        on_erase(world, index);
    }
    world.projectiles_mut(Side::Enemy).remove(inside);
}
