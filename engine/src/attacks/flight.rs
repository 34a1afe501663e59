//! The projectile loop: steering, moving and ageing.

use crate::collision::Opponents;
use crate::combat::Side;
use crate::math::{SLACK_TICKS, TICK_SECS, Vec2, direction_between, turn_toward};
use crate::profiling;
use crate::world::{Projectiles, Rules, World};

/// How far outside the arena a projectile flies before it ends.
const ARENA_MARGIN: f32 = 20.0;

/// A homing bomb that turned as a bullet does would circle its target and miss. It moves its
/// landing point instead, at a speed of this radius times its homing rate.
const BOMB_STEERING_RADIUS: f32 = 40.0;

/// Steers homing projectiles. Its fields are only buffers.
#[derive(Default)]
pub(crate) struct Homing {
    /// The indices of the projectiles that home.
    seekers: Vec<usize>,
    /// The point that each of those looks from.
    lookouts: Vec<Vec2>,
}

impl Homing {
    /// Turns each homing projectile toward the nearest target that it has not passed through.
    pub fn steer(&mut self, world: &mut World, rules: Rules, side: Side, targets: Opponents) {
        let (Self { seekers, lookouts }, pool) = (self, world.projectiles(side));
        seekers.clear();
        seekers.extend(
            (0..pool.len()).filter(|&index| pool.payload[index].homing_radians_per_sec != 0.0),
        );
        if seekers.is_empty() {
            return;
        }
        lookouts.clear();
        lookouts.extend(seekers.iter().map(|&index| match pool.kind[index].is_lobbed() {
            true => pool.destination(index),
            false => pool.position[index],
        }));
        let (range, step_secs) =
            (rules.book.transformers.seek_range, world.player.kit.world_secs(rules));
        targets.grid.nearest_to_each(lookouts, range, |number, nearest| {
            let (index, from) = (seekers[number], lookouts[number]);
            let is_fresh = |target| !world.has_passed(side, index, target);
            let target = nearest.and_then(|(found, body)| match is_fresh(targets.victim(found)) {
                true => Some(body),
                false => targets.nearest(from, range, is_fresh).map(|(_, body)| body),
            });
            if let Some(target) = target {
                home_in(world.projectiles_mut(side), index, target.centre, step_secs);
            }
        });
    }
}

fn home_in(pool: &mut Projectiles, index: usize, target: Vec2, step_secs: f32) {
    let (rate, position) = (pool.payload[index].homing_radians_per_sec, pool.position[index]);
    if pool.kind[index].is_lobbed() {
        let landing =
            pool.destination(index).move_towards(target, rate * BOMB_STEERING_RADIUS * step_secs);
        let (heading, distance) = (landing - position).normalize_and_length();
        let arrival_secs = pool.age_secs[index] + distance / pool.speed[index];
        (pool.heading[index], pool.flight_secs[index]) =
            (heading, arrival_secs.min(pool.life_secs[index]));
    } else {
        let wanted = direction_between(position, target);
        pool.heading[index] = turn_toward(pool.heading[index], wanted, rate * step_secs);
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
