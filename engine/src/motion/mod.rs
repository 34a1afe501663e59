//! Moving and placing bodies so that they stay in the arena and out of what is solid.

mod stretch;

use std::f32::consts::TAU;
use std::sync::LazyLock;

pub(crate) use stretch::{STRETCH, Steps, Stretch};

use crate::math::{self, Circle, Rect, Sweep, Vec2};
use crate::world::{Rules, Solids, Terrain, Touched, World};

/// Where a body ends up that moves by `step`. It slides along solids and the arena's edge, and no
/// step is long enough to cross either.
#[inline(always)]
pub(crate) fn slide(terrain: &Terrain, rules: Rules, body: Circle, step: Vec2) -> Vec2 {
    let end = rules.confine(body.centre + step, body.radius);
    if terrain.is_bare() {
        end
    } else if rules.version >= 2 {
        brush_past(terrain.solids(), rules, body, end)
            .unwrap_or_else(|| slide_among_solids(terrain, rules, body, step))
    } else {
        slide_in_strides(terrain.solids(), rules, body, step)
    }
}

/// Where a body ends up that heads for `end`, if no solid is near, or the step is short and only
/// one is. Nearly all steps are such. The body can then simply be set back on that solid's rim,
/// since there is nothing to cross and no gap to squeeze through.
#[inline(always)]
fn brush_past(solids: &Solids, rules: Rules, body: Circle, end: Vec2) -> Option<Vec2> {
    match solids.touched_by(Circle { centre: end, radius: body.radius + stride(body, end) }) {
        Touched::None => Some(end),
        Touched::One(solid) => set_back(solid.rect, rules, body, end),
        Touched::Several => None,
    }
}

/// At least the length of a body's step to `end`. It takes no square root.
#[inline(always)]
fn stride(body: Circle, end: Vec2) -> f32 {
    (end - body.centre).abs().element_sum() + Solids::SKIN
}

/// `end`, set back out of a solid, if that is all there is to the step.
#[inline(always)]
fn set_back(solid: Rect, rules: Rules, body: Circle, end: Vec2) -> Option<Vec2> {
    let (away, stride) = (end - solid.nearest_point(end), stride(body, end));
    let distance = away.length();
    let depth = (body.radius - distance).max(0.0);
    let is_simple = (stride < body.radius)
        & (depth <= stride)
        & (rules.confine(end, body.radius + stride) == end);
    is_simple.then(|| end + away * (depth / distance))
}

#[inline(never)]
fn slide_among_solids(terrain: &Terrain, rules: Rules, mut body: Circle, step: Vec2) -> Vec2 {
    let solids = terrain.solids();
    // An edit can put a solid on a body, and a boss can drop something onto one.
    if solids.overlapped_by(body).is_some() {
        body.centre = pushed_out(solids, rules, body);
        if solids.overlapped_by(body).is_some() {
            body.centre = nearest_clear(terrain, rules, body);
        }
    }
    roll(solids, rules, body, step)
}

/// Where a body ends up that takes no step: aside, if a solid has come onto it.
pub(crate) fn stand(terrain: &Terrain, rules: Rules, body: Circle) -> Vec2 {
    let is_buried = rules.version >= 2 && terrain.solids().overlapped_by(body).is_some();
    if is_buried { slide_among_solids(terrain, rules, body, Vec2::ZERO) } else { body.centre }
}

/// The slide of a body that overlaps no solid.
pub(crate) fn roll(solids: &Solids, rules: Rules, mut body: Circle, mut step: Vec2) -> Vec2 {
    /// After this many turns in one step the body is in a corner, and stays there.
    const MOST_TURNS: usize = 4;

    for _ in 0..MOST_TURNS {
        // Confining comes first, or a long step could go round a wall outside the arena.
        let end = rules.confine(body.centre + step, body.radius);
        let path = Sweep::between(body.centre, end, body.radius);
        let Some((solid, length)) = solids.first_in_the_way(path) else { return end };
        body.centre = Sweep { length, ..path }.end();
        let outward =
            (body.centre - solid.rect.nearest_point(body.centre)).normalize_or(-path.heading);
        step = (end - body.centre).reject_from_normalized(outward);
    }
    body.centre
}

/// The slide of version 1, in which a long enough step goes through a wall.
#[inline(never)]
fn slide_in_strides(solids: &Solids, rules: Rules, mut body: Circle, step: Vec2) -> Vec2 {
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

const RING_SPACING: f32 = 12.0;
/// Rings are evenly spaced as far out as this, and beyond it each is a tenth wider than the last.
const NEARBY: f32 = 39.0 * RING_SPACING;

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
    let solids = terrain.solids();
    let is_clear = |&centre: &Vec2| {
        let body = Circle { centre, ..body };
        let has_room = match rules.version {
            1 => solids.as_slice().iter().all(|solid| !solid.rect.overlaps(body)),
            _ => solids.overlapped_by(body).is_none(),
        };
        has_room && !terrain.is_hazardous(body)
    };
    let clear_within = |range| places_around(rules, body, range).filter(is_clear);
    let found = if rules.version >= 2 {
        clear_within(NEARBY)
            .find(|&place| solids.is_line_open(body.centre, place))
            .or_else(|| clear_within(rules.arena().length()).next())
    } else {
        clear_within(NEARBY).next()
    };
    found.unwrap_or_else(|| rules.confine(body.centre, body.radius))
}

/// Moves the enemy at `index` to a place in the arena, or as far toward it as the solids let it go.
/// A boss flies over them.
pub(crate) fn carry(world: &mut World, rules: Rules, index: usize, to: Vec2) {
    let (body, is_boss) = (world.enemies.body(index), world.enemies.roles[index].is_boss());
    let is_free = is_boss || rules.version < 2 || world.terrain.solids().is_empty();
    world.enemies.position[index] =
        if is_free { to } else { slide(&world.terrain, rules, body, to - body.centre) };
}

/// Pushes the enemy at `index` by `offset`. Bosses and indestructible enemies stand their ground.
pub(crate) fn shove(world: &mut World, rules: Rules, index: usize, offset: Vec2) {
    if offset != Vec2::ZERO && !world.enemies.roles[index].is_immovable() {
        world.enemies.position[index] =
            slide(&world.terrain, rules, world.enemies.body(index), offset);
    }
}
