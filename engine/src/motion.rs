//! Moving and placing bodies so that they stay in the arena and out of what is solid.

use std::f32::consts::TAU;

use crate::math::{self, Circle, Vec2};
use crate::world::{Rules, Terrain, World};

/// Where a body ends up that moves by `step`. It slides along solids and the arena's edge.
#[inline(always)]
pub(crate) fn slide(terrain: &Terrain, rules: Rules, body: Circle, step: Vec2) -> Vec2 {
    if terrain.is_bare() {
        rules.confine(body.centre + step, body.radius)
    } else {
        slide_among_pieces(terrain, rules, body, step)
    }
}

fn slide_among_pieces(terrain: &Terrain, rules: Rules, mut body: Circle, step: Vec2) -> Vec2 {
    /// A step is split into at most this many strides, which keeps any sane speed from carrying a
    /// body through a wall.
    const MOST_STRIDES: f32 = 16.0;
    let strides = (step.length() / body.radius).ceil().clamp(1.0, MOST_STRIDES);
    for _ in 0..strides as u32 {
        body.centre += step / strides;
        for solid in terrain.solids() {
            if solid.overlaps(body) {
                body.centre = solid.push_out(body);
            }
        }
        body.centre = rules.confine(body.centre, body.radius);
    }
    body.centre
}

/// The nearest place in the arena where a body is clear of solids and hazards.
pub(crate) fn nearest_clear(terrain: &Terrain, rules: Rules, body: Circle) -> Vec2 {
    const RINGS: u32 = 40;
    const RING_SPACING: f32 = 12.0;
    const SPOKES: u32 = 16;

    let around = (SPOKES..SPOKES * RINGS).map(|step| {
        let direction = math::direction(TAU * (step % SPOKES) as f32 / SPOKES as f32);
        body.centre + direction * RING_SPACING * (step / SPOKES) as f32
    });
    let is_clear = |&centre: &Vec2| {
        let body = Circle { centre, ..body };
        !terrain.is_hazardous(body) && terrain.solids().all(|solid| !solid.overlaps(body))
    };
    let mut candidates =
        [body.centre].into_iter().chain(around).map(|centre| rules.confine(centre, body.radius));
    candidates.find(is_clear).unwrap_or_else(|| rules.confine(body.centre, body.radius))
}

/// Pushes the enemy at `index` by `offset`. Bosses and indestructible enemies stand their ground.
pub(crate) fn shove(world: &mut World, rules: Rules, index: usize, offset: Vec2) {
    if offset != Vec2::ZERO && !world.enemies.roles[index].is_immovable() {
        world.enemies.position[index] =
            slide(&world.terrain, rules, world.enemies.body(index), offset);
    }
}
