//! How far each bend is from one goal.
//!
//! The search is Dijkstra's. It is written out because a library's allocates on every call, and a
//! steady tick allocates nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::{ARRIVAL_DISTANCE, Bend, CornerGraph, can_head_for};
use crate::math::{Circle, Vec2};
use crate::profiling;
use crate::world::{Rules, Solids};

/// A distance and the index of a bend. Distances are not negative, so their bits sort as they do,
/// and the index breaks ties the same way everywhere.
type Ranked = (u32, u32);

/// Memory that searches reuse.
#[derive(Default)]
pub(super) struct Buffers {
    frontier: BinaryHeap<Reverse<Ranked>>,
    candidates: Vec<Ranked>,
}

/// The rest of the way from one bend.
#[derive(Clone, Copy)]
pub(super) struct RestOfWay {
    /// The length of the way, which is infinite where there is none.
    pub length: f32,
    /// The next bend on the way, or the goal.
    pub next: Vec2,
}

/// The way to one goal from every bend of a graph.
#[derive(Default)]
pub(super) struct Distances {
    goal: Option<Vec2>,
    pub onward: Vec<RestOfWay>,
    /// The bends from which there is a way.
    reached: Vec<u32>,
}

impl Distances {
    pub fn lead_to(&self, goal: Vec2) -> bool {
        self.goal == Some(goal)
    }

    pub fn forget(&mut self) {
        self.goal = None;
    }

    /// Measures the way from each bend to where the body `goal` stands.
    pub fn measure(
        &mut self,
        graph: &CornerGraph,
        solids: &Solids,
        rules: Rules,
        goal: Circle,
        Buffers { frontier, .. }: &mut Buffers,
    ) {
        profiling::scope!("pathfinding: distances");
        self.goal = Some(goal.centre);
        self.reached.clear();
        self.onward.clear();
        for (index, bend) in (0..).zip(&graph.bends) {
            let mut length = f32::INFINITY;
            if is_worth_testing(bend, goal) && can_head_for(solids, rules, goal, bend.place) {
                length = bend.place.distance(goal.centre);
                frontier.push(Reverse((length.to_bits(), index)));
            }
            self.onward.push(RestOfWay { length, next: goal.centre });
        }
        while let Some(Reverse((bits, index))) = frontier.pop() {
            let (so_far, index) = (f32::from_bits(bits), index as usize);
            if so_far > self.onward[index].length {
                continue;
            }
            self.reached.push(index as u32);
            for link in graph.links.leaving(index) {
                let (length, known) = (so_far + link.length, &mut self.onward[link.to as usize]);
                if length < known.length {
                    *known = RestOfWay { length, next: graph.bends[index].place };
                    frontier.push(Reverse((length.to_bits(), link.to)));
                }
            }
        }
    }

    /// The first waypoint of a body's shortest way to the goal, and the length of that way.
    pub fn first_step(
        &self,
        graph: &CornerGraph,
        solids: &Solids,
        rules: Rules,
        body: Circle,
        Buffers { candidates, .. }: &mut Buffers,
    ) -> Option<(Vec2, f32)> {
        candidates.clear();
        for &index in &self.reached {
            let (bend, onward) = (&graph.bends[index as usize], self.onward[index as usize]);
            if is_worth_testing(bend, body) {
                let length = body.centre.distance(bend.place) + onward.length;
                candidates.push((length.to_bits(), index));
            }
        }
        candidates.sort_unstable();
        candidates.iter().find_map(|&(bits, index)| {
            let (place, onward) = (graph.bends[index as usize].place, self.onward[index as usize]);
            let has_arrived = |at: Vec2| at.distance(body.centre) <= ARRIVAL_DISTANCE;
            let waypoint = if has_arrived(place) { onward.next } else { place };
            (!has_arrived(waypoint) && can_head_for(solids, rules, body, place))
                .then_some((waypoint, f32::from_bits(bits)))
        })
    }
}

/// Whether a shortest way could lead from a body to a bend. A body that leans on a solid is inside
/// the ring of its bends, where no line is a tangent, so the bends nearby always count.
#[inline]
pub(super) fn is_worth_testing(bend: &Bend, body: Circle) -> bool {
    const NEARBY: f32 = 48.0;
    let (line, reach) = (bend.place - body.centre, 2.0 * body.radius + NEARBY);
    line.length_squared() < reach * reach || bend.is_tangent(line)
}
