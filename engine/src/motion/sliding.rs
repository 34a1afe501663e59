//! Moving one body among solids.

use super::placing::{nearest_clear, pushed_out};
use super::version_1;
use crate::math::{Circle, Rect, Sweep, Vec2};
use crate::world::{Rules, Solids, Terrain, Touched, World};

/// Where a body ends up that moves by `step`. It slides along solids and the arena's edge, and no
/// step is long enough to cross either.
#[inline(always)]
pub(crate) fn slide(terrain: &Terrain, rules: Rules, body: Circle, step: Vec2) -> Vec2 {
    let end = rules.confine(body.centre + step, body.radius);
    if terrain.is_bare() {
        end
    } else if rules.version < 2 {
        version_1::slide(terrain.solids(), rules, body, step)
    } else {
        brush_past(terrain.solids(), rules, body, end)
            .unwrap_or_else(|| slide_among_solids(terrain, rules, body, step))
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
    // Under version 1 only a step gets a body out.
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

/// Whether there are solids to stop what is moved without walking. Under version 1 none does.
fn has_obstacles(terrain: &Terrain, rules: Rules) -> bool {
    rules.version >= 2 && !terrain.solids().is_empty()
}

/// Where something ends up that is put at `offset` from where it is, unless a solid is in the way.
/// On open ground that can be outside the arena.
pub(crate) fn displace(terrain: &Terrain, rules: Rules, body: Circle, offset: Vec2) -> Vec2 {
    if has_obstacles(terrain, rules) {
        slide(terrain, rules, body, offset)
    } else {
        body.centre + offset
    }
}

/// Moves the enemy at `index` to a place in the arena, or as far toward it as the solids let it go.
/// A boss flies over them.
pub(crate) fn carry(world: &mut World, rules: Rules, index: usize, to: Vec2) {
    let (body, is_boss) = (world.enemies.body(index), world.enemies.roles[index].is_boss());
    let is_free = is_boss || !has_obstacles(&world.terrain, rules);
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
