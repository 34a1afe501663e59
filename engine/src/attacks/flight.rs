//! The projectile loop: moving and ageing.

use crate::math::{SLACK_TICKS, TICK_SECS, Vec2};
use crate::profiling;
use crate::world::{ProjectileKind, Projectiles};

/// How far outside the arena a projectile flies before it ends.
const ARENA_MARGIN: f32 = 20.0;

/// Moves every projectile by one tick, and lists the indices of those that have ended.
pub(crate) fn move_projectiles(pool: &mut Projectiles, arena: Vec2, ended: &mut Vec<usize>) {
    profiling::scope!("projectiles: move");
    ended.clear();
    for index in 0..pool.len() {
        let mut position = pool.sweep(index).end();
        if pool.kind[index] == ProjectileKind::Bomb {
            // A bomb stops at the edge, so that only its fuse can set it off.
            position = position.clamp(Vec2::ZERO, arena);
        }
        pool.position[index] = position;
        pool.age_secs[index] += TICK_SECS;

        let is_outside = position.min_element() < -ARENA_MARGIN
            || (position - arena).max_element() > ARENA_MARGIN;
        let is_expired = pool.age_secs[index] >= pool.life_secs[index] - SLACK_TICKS * TICK_SECS;
        if is_outside || is_expired || pool.payload[index].hits_left == 0 {
            ended.push(index);
        }
    }
}
