//! A quick first step on a map with many corners.
//!
//! Trying every bend takes time in step with their number. A scout tries only those of the solid
//! that is in the way, and then those of whatever hides them. The bend that it finds is not always
//! the best, but the way on from there is the shortest.

use super::corners::{ARRIVAL_DISTANCE, CornerGraph};
use super::distances::{Distances, is_worth_testing};
use super::trip::Trip;
use crate::math::{Circle, Vec2};
use crate::world::{Solid, Solids};

/// With this many bends or fewer, trying them all is quick enough.
const FEW_BENDS: usize = 256;
/// A scout gives up after this many bends that other solids hide.
const MOST_HIDDEN_BENDS: usize = 24;

/// Memory that scouting reuses.
#[derive(Default)]
pub(super) struct Scout {
    /// The indices of the solids whose bends have been listed.
    met: Vec<u16>,
    untried: Vec<Candidate>,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// The length of the whole way by this bend. It is infinite if the bend leads nowhere.
    length: f32,
    bend: u32,
    solid: Solid,
}

impl Scout {
    /// Answers as [`Distances::first_step`] does, or else leaves that to it.
    pub fn first_step(
        &mut self,
        graph: &CornerGraph,
        distances: &Distances,
        solids: &Solids,
        Trip { body, earlier, .. }: Trip,
        blocker: Solid,
    ) -> Option<Option<(Vec2, f32)>> {
        if graph.bends.len() <= FEW_BENDS {
            return None;
        }
        self.met.clear();
        self.untried.clear();
        self.meet(blocker, graph, distances, body);
        // With the earlier way among them, a body changes only to a shorter, and cannot dither.
        if let Some(centre) = earlier {
            let around = Circle { centre, radius: 1.1 * body.radius.ceil() + 1.0 };
            solids.touching(around, |solid| self.meet(solid, graph, distances, body));
        }

        for _ in 0..MOST_HIDDEN_BENDS {
            let Candidate { length, bend, .. } = self.take_best(graph, body)?;
            let (place, onward) =
                (graph.bends[bend as usize].place, distances.onward[bend as usize]);
            if let Some(hider) = solids.blocker(body, place) {
                self.meet(hider, graph, distances, body);
            } else if length.is_infinite() {
                // The body is shut in with this bend.
                return Some(None);
            } else if body.centre.distance(place) <= ARRIVAL_DISTANCE {
                if body.centre.distance(onward.next) > ARRIVAL_DISTANCE {
                    return Some(Some((onward.next, length)));
                }
            } else {
                return Some(Some((place, length)));
            }
        }
        None
    }

    fn meet(&mut self, solid: Solid, graph: &CornerGraph, distances: &Distances, body: Circle) {
        if self.met.contains(&solid.index) {
            return;
        }
        self.met.push(solid.index);
        for bend in graph.bends_of(solid) {
            let (at, onward) = (&graph.bends[bend as usize], distances.onward[bend as usize]);
            if is_worth_testing(at, body) {
                let length = body.centre.distance(at.place) + onward.length;
                self.untried.push(Candidate { length, bend, solid });
            }
        }
    }

    /// Takes the bend with the shortest way, passing over those that their own solid hides.
    fn take_best(&mut self, graph: &CornerGraph, body: Circle) -> Option<Candidate> {
        loop {
            // Lengths are not negative, so their bits sort as they do.
            let rank = |candidate: &Candidate| {
                u64::from(candidate.length.to_bits()) << 32 | u64::from(candidate.bend)
            };
            let (position, _) =
                self.untried.iter().map(rank).enumerate().min_by_key(|&(_, rank)| rank)?;
            let best = self.untried.swap_remove(position);
            let walk = Solids::walk(body, graph.bends[best.bend as usize].place);
            if walk.distance_to_press(best.solid.rect).is_none() {
                return Some(best);
            }
        }
    }
}
