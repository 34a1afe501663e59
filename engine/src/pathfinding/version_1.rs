//! How version 1 of the rules steered around solids, which its replays still need. It looks at one
//! solid at a time, so a body can stay stuck where several meet.

use crate::math::{Circle, Rect, Sweep, Vec2};
use crate::world::{Rules, Terrain};

/// How wide a berth a body gives a corner.
const CORNER_BERTH: f32 = 6.0;

/// The first solid on the way from a body to a point.
fn blocker(terrain: &Terrain, body: Circle, goal: Vec2) -> Option<Rect> {
    let direct = sight_line(body.centre, goal, body.radius);
    let first = terrain.solids().first_along(direct, |solid| direct.distance_to_rect(solid));
    first.map(|(solid, _)| solid.rect)
}

/// The corner to head for if solids stand between a body and its goal.
pub(crate) fn detour(terrain: &Terrain, rules: Rules, body: Circle, goal: Vec2) -> Option<Vec2> {
    /// The way to a corner can be blocked too, so the search repeats up to this many times.
    const MOST_CORNERS: usize = 3;

    let round = |&goal: &Vec2| corner_of(blocker(terrain, body, goal)?, rules, body, goal);
    std::iter::successors(round(&goal), round).take(MOST_CORNERS).last()
}

/// Works as [`detour`] does, but keeps to the `corner` chosen earlier until the body is there.
/// Choosing afresh in each tick could swing between two ways for ever.
pub(crate) fn keep_detour(
    terrain: &Terrain,
    rules: Rules,
    body: Circle,
    goal: Vec2,
    corner: Option<Vec2>,
) -> Option<Vec2> {
    blocker(terrain, body, goal)?;
    let is_ahead = |&corner: &Vec2| {
        corner.distance(body.centre) > CORNER_BERTH && blocker(terrain, body, corner).is_none()
    };
    corner.filter(is_ahead).or_else(|| detour(terrain, rules, body, goal))
}

/// The corner that the shorter way around one solid begins with.
fn corner_of(solid: Rect, rules: Rules, body: Circle, goal: Vec2) -> Option<Vec2> {
    let corners = solid.grown(body.radius + CORNER_BERTH).corners();
    let leg = |from: Vec2, to: Vec2| match sight_line(from, to, body.radius).distance_to_rect(solid)
    {
        None => from.distance(to),
        Some(_) => f32::INFINITY,
    };
    let fits = |corner: Vec2| rules.confine(corner, body.radius) == corner;
    let routes = corners
        .into_iter()
        .filter(|&corner| fits(corner) && corner.distance(body.centre) > CORNER_BERTH);
    let routes = routes.map(|first| {
        let seconds = corners.into_iter().filter(|&second| fits(second));
        let onward = seconds.map(|second| leg(first, second) + leg(second, goal));
        (first, leg(body.centre, first) + onward.fold(f32::INFINITY, f32::min))
    });
    let shortest =
        routes.filter(|(_, length)| length.is_finite()).min_by(|(_, a), (_, b)| a.total_cmp(b));
    shortest.map(|(corner, _)| corner)
}

/// A path that is slimmer than the body, so that resting against a wall does not count as crossing
/// it.
fn sight_line(from: Vec2, to: Vec2, radius: f32) -> Sweep {
    Sweep::between(from, to, (radius * 0.5).min(4.0))
}
