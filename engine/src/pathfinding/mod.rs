//! The shortest way around what stands in the arena.
//!
//! A shortest way bends only at the corners of solids, so those are the nodes of a graph, with a
//! link between any two that a body can walk between. A grid would have to choose a size of cell,
//! and would close every gap that its cells do not fit. One search from the goal gives each corner
//! its distance, and that serves every body of one size, however many there are.

mod corners;
mod distances;
mod links;
mod scouting;
mod trip;
pub(crate) mod version_1;

pub(crate) use corners::ARRIVAL_DISTANCE;
use corners::{CornerGraph, can_roll_to};
use distances::Distances;
use scouting::Scout;
pub(crate) use trip::Trip;

use crate::math::{Circle, Vec2};
use crate::motion;
use crate::world::{Rules, Solids, Terrain, Touched};

/// How a body can get to its goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    /// Nothing is in the way.
    Open,
    /// The body must go to `waypoint` first, and the whole way is `length` long.
    Round { waypoint: Vec2, length: f32 },
    /// No way is wide enough.
    Shut,
}

impl Way {
    pub fn waypoint(self) -> Option<Vec2> {
        match self {
            Self::Round { waypoint, .. } => Some(waypoint),
            Self::Open | Self::Shut => None,
        }
    }
}

/// Finds ways. It holds no state: what it keeps only saves working the same answer out again.
#[derive(Default)]
pub(crate) struct Pathfinder {
    /// The solids and the arena that the graphs are for.
    surveyed: Solids,
    arena: Vec2,
    /// One entry for each radius that has asked the way.
    sizes: Vec<BodySize>,
    buffers: distances::Buffers,
    scout: Scout,
}

/// What is known for the bodies of one radius.
#[derive(Default)]
struct BodySize {
    radius: f32,
    is_current: bool,
    graph: CornerGraph,
    /// The distances to the last two goals, latest first: a decoy draws off only part of a horde.
    goals: [Distances; 2],
}

impl Clone for Pathfinder {
    /// A clone starts with nothing worked out, and gives the same answers.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Pathfinder {
    /// The shortest way for a body to come as near to `goal` as its size allows.
    pub fn way(&mut self, terrain: &Terrain, rules: Rules, body: Circle, goal: Vec2) -> Way {
        self.way_for(terrain, rules, Trip { body, goal, sighting: goal, earlier: None })
    }

    /// Does as [`Self::way`] does, for a body that may go by a sighting.
    pub fn way_for(&mut self, terrain: &Terrain, rules: Rules, trip: Trip) -> Way {
        let (Trip { body, goal, sighting, .. }, solids) = (trip, terrain.solids());
        let Some(hider) = solids.blocker(body, goal) else { return Way::Open };
        // Enemies come in every size, and those within a unit of each other share a graph.
        let radius = body.radius.ceil();
        let Some(end) = standing_room(solids, rules, Circle { centre: sighting, radius }) else {
            return Way::Shut;
        };
        let last_leg = end.distance(sighting);
        // The two lines are nearly the same, so what blocks the one mostly blocks the other.
        let hides_end = Solids::walk(body, end).distance_to_press(hider.rect).is_some();
        let blocker = if hides_end { Some(hider) } else { solids.blocker(body, end) };
        let Some(blocker) = blocker.filter(|_| !can_roll_to(solids, rules, body, end)) else {
            let distance = body.centre.distance(end);
            return match distance > ARRIVAL_DISTANCE {
                true => Way::Round { waypoint: end, length: distance + last_leg },
                false => Way::Open,
            };
        };

        let index = self.prepare(terrain, rules, radius);
        let BodySize { graph, goals, .. } = &mut self.sizes[index];
        if !goals[0].lead_to(end) {
            goals.swap(0, 1);
        }
        if !goals[0].lead_to(end) {
            let end = Circle { centre: end, radius };
            goals[0].measure(graph, &self.surveyed, rules, end, &mut self.buffers);
        }
        let way = (self.scout.first_step(graph, &goals[0], solids, trip, blocker))
            .unwrap_or_else(|| goals[0].first_step(graph, solids, rules, body, &mut self.buffers));
        way.map_or(Way::Shut, |(waypoint, length)| Way::Round {
            waypoint,
            length: length + last_leg,
        })
    }

    /// How far a body must walk to `goal`, if it can get there.
    pub fn distance(
        &mut self,
        terrain: &Terrain,
        rules: Rules,
        body: Circle,
        goal: Vec2,
    ) -> Option<f32> {
        match self.way(terrain, rules, body, goal) {
            Way::Open => Some(body.centre.distance(goal)),
            Way::Round { length, .. } => Some(length),
            Way::Shut => None,
        }
    }

    /// Brings the graph for a radius up to date, and returns its index among the sizes.
    fn prepare(&mut self, terrain: &Terrain, rules: Rules, radius: f32) -> usize {
        if !self.surveyed.is_same_as(terrain.surveyed()) || self.arena != rules.arena() {
            (self.surveyed, self.arena) = (terrain.surveyed().clone(), rules.arena());
            self.sizes.iter_mut().for_each(|size| size.is_current = false);
        }
        let index = self.sizes.iter().position(|size| size.radius == radius).unwrap_or_else(|| {
            self.sizes.push(BodySize { radius, ..BodySize::default() });
            self.sizes.len() - 1
        });
        let size = &mut self.sizes[index];
        if !std::mem::replace(&mut size.is_current, true) {
            size.graph.build(&self.surveyed, rules, radius);
            size.goals.iter_mut().for_each(Distances::forget);
        }
        index
    }
}

/// A place with room for a body at its goal, or else beside it with no wall between. A large enemy
/// cannot stand where a player does who leans on a wall.
fn standing_room(solids: &Solids, rules: Rules, at_goal: Circle) -> Option<Vec2> {
    if matches!(solids.touched_by(at_goal), Touched::None)
        && rules.confine(at_goal.centre, at_goal.radius) == at_goal.centre
    {
        return Some(at_goal.centre);
    }
    let has_room = |&centre: &Vec2| {
        solids.overlapped_by(Circle { centre, ..at_goal }).is_none()
            && solids.is_line_open(at_goal.centre, centre)
    };
    std::iter::once(motion::pushed_out(solids, rules, at_goal))
        .chain(motion::places_around(rules, at_goal, 3.0 * at_goal.radius))
        .find(has_room)
}
