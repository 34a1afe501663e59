//! Finding a place with room for a body.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::version_1;
use crate::math::{self, Circle, Vec2};
use crate::world::{Rules, Solids, Terrain};

const RING_SPACING: f32 = 12.0;
/// Rings are evenly spaced as far out as this, and beyond it each is a tenth wider than the last.
const NEARBY: f32 = 39.0 * RING_SPACING;

/// Where the solids that a body overlaps push it to. Where it has no room, it still overlaps one.
pub(crate) fn pushed_out(solids: &Solids, rules: Rules, mut body: Circle) -> Vec2 {
    const MOST_PUSHES: usize = 3;
    body.centre = rules.confine(body.centre, body.radius);
    for _ in 0..MOST_PUSHES {
        let Some(solid) = solids.overlapped_by(body) else { break };
        body.centre = rules.confine(solid.push_out(body), body.radius);
    }
    body.centre
}

/// Places in the arena for a body: its own, and then those on ever wider rings, out to `range`.
pub(crate) fn places_around(rules: Rules, body: Circle, range: f32) -> impl Iterator<Item = Vec2> {
    static SPOKES: LazyLock<[Vec2; 16]> =
        LazyLock::new(|| std::array::from_fn(|spoke| math::direction(TAU * spoke as f32 / 16.0)));
    // The distance is counted in spacings, which is how version 1 rounded it.
    let wider =
        |&ring: &f32| Some(if ring * RING_SPACING < NEARBY { ring + 1.0 } else { ring * 1.1 });
    let rings = std::iter::successors(Some(1.0), wider);
    let around = rings.take_while(move |ring| ring * RING_SPACING <= range).flat_map(move |ring| {
        SPOKES.iter().map(move |&spoke| body.centre + spoke * RING_SPACING * ring)
    });
    let arena_only = move |centre| rules.confine(centre, body.radius);
    std::iter::once(body.centre).chain(around).map(arena_only)
}

/// The nearest place in the arena where a body is clear of solids and hazards. It is behind a wall
/// only if there is none nearby on the body's own side.
pub(crate) fn nearest_clear(terrain: &Terrain, rules: Rules, body: Circle) -> Vec2 {
    let (solids, at) = (terrain.solids(), |centre| Circle { centre, ..body });
    let found = if rules.version < 2 {
        places_around(rules, body, NEARBY).find(|&place| version_1::is_clear(terrain, at(place)))
    } else {
        let is_clear = |&place: &Vec2| {
            solids.overlapped_by(at(place)).is_none() && !terrain.is_hazardous(at(place))
        };
        let clear_within = |range| places_around(rules, body, range).filter(is_clear);
        clear_within(NEARBY)
            .find(|&place| solids.is_line_open(body.centre, place))
            .or_else(|| clear_within(rules.arena().length()).next())
    };
    found.unwrap_or_else(|| rules.confine(body.centre, body.radius))
}
