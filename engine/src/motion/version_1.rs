//! How version 1 of the rules moved and placed bodies, which its replays still need.

use crate::math::{Circle, Vec2};
use crate::world::{Rules, Solids, Terrain, Touched};

/// Where a body ends up that moves by `step`. A long enough step goes through a wall.
#[inline(never)]
pub(super) fn slide(solids: &Solids, rules: Rules, mut body: Circle, step: Vec2) -> Vec2 {
    const MOST_STRIDES: f32 = 16.0;
    let strides = (step.length() / body.radius).ceil().clamp(1.0, MOST_STRIDES);
    for _ in 0..strides as u32 {
        body.centre += step / strides;
        let surroundings = Circle { radius: body.radius + 1.0, ..body };
        if !matches!(solids.touched_by(surroundings), Touched::None) {
            for solid in solids.as_slice() {
                if solid.rect.overlaps(body) {
                    body.centre = solid.rect.push_out(body);
                }
            }
        }
        body.centre = rules.confine(body.centre, body.radius);
    }
    body.centre
}

/// Whether a body is clear of solids and hazards. Resting against a solid can count as overlapping.
pub(super) fn is_clear(terrain: &Terrain, body: Circle) -> bool {
    terrain.solids().as_slice().iter().all(|solid| !solid.rect.overlaps(body))
        && !terrain.is_hazardous(body)
}
