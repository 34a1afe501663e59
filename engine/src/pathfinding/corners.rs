//! The places where a way can bend, and the straight lines between them.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;

use super::links::Links;
use crate::math::{Circle, Rect, Vec2};
use crate::world::{Rules, Solid, Solids};
use crate::{motion, profiling};

/// A body this near to a waypoint has reached it.
pub(crate) const ARRIVAL_DISTANCE: f32 = 1.0;
/// The room that a way leaves between a body and a solid.
const BERTH: f32 = 0.05;
/// A round body turns a corner along an arc. Two bends stand in for that, each this share of the
/// radius past the end of a side: the tangent of 22.5°, as in a regular octagon.
const BEND_OVERSHOOT: f32 = SQRT_2 - 1.0;

/// Up to this many bends, every pair is tried for a link.
const MOST_FULLY_LINKED: usize = 1024;

/// A place at the corner of a solid where a way can bend.
#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub place: Vec2,
    /// The unit vectors toward the two neighbouring bends of the same solid.
    sides: [Vec2; 2],
}

impl Bend {
    /// Whether a line through this bend passes the solid by. No shortest way takes any other, and
    /// telling so is far cheaper than testing the line against the solids.
    #[inline]
    pub fn is_tangent(&self, line: Vec2) -> bool {
        /// A line along a side must count, however it was rounded.
        const TOLERANCE: f32 = 0.03;
        line.perp_dot(self.sides[0]) * line.perp_dot(self.sides[1])
            >= -TOLERANCE * line.length_squared()
    }
}

/// The bends that a body of one radius has room at, and the links between them.
#[derive(Default)]
pub(super) struct CornerGraph {
    pub bends: Vec<Bend>,
    pub links: Links,
    /// The index of the first bend of each piece of the map, and then the number of bends.
    first_bends: Vec<u32>,
}

impl CornerGraph {
    pub fn build(&mut self, solids: &Solids, rules: Rules, radius: f32) {
        profiling::scope!("pathfinding: corners");
        let Self { bends, first_bends, .. } = self;
        let has_room = |bend: &Bend| {
            rules.confine(bend.place, radius) == bend.place
                && solids.overlapped_by(Circle { centre: bend.place, radius }).is_none()
        };
        bends.clear();
        first_bends.clear();
        for solid in solids.as_slice() {
            first_bends.resize(usize::from(solid.index) + 1, bends.len() as u32);
            for bend in bends_around(solid.rect, solids, radius + BERTH) {
                if has_room(&bend) {
                    bends.push(bend);
                } else {
                    // The arc itself may have room, as in a gap between two corners. Its ends stand
                    // in for the bend, and a body rolls from one to the other.
                    let reach = (radius + BERTH) * BEND_OVERSHOOT;
                    let ends =
                        bend.sides.map(|side| Bend { place: bend.place + side * reach, ..bend });
                    bends.extend(ends.into_iter().filter(has_room));
                }
            }
        }
        first_bends.push(bends.len() as u32);

        self.link_bends(solids, rules, radius);
    }

    /// Links every two bends that a shortest way could go between. Trying all pairs of a great many
    /// would take seconds, so there only neighbours are linked, and then whatever that leaves apart.
    fn link_bends(&mut self, solids: &Solids, rules: Rules, radius: f32) {
        let (mut links, bends) = (std::mem::take(&mut self.links), &self.bends);
        let try_link = |links: &mut Links, from: u32, to: u32| {
            let (from, to) = (from.max(to), from.min(to));
            let (one, other) = (&bends[from as usize], &bends[to as usize]);
            let (line, body) = (other.place - one.place, Circle { centre: one.place, radius });
            let is_close = line.length_squared() < radius * radius;
            if (is_close || (one.is_tangent(line) && other.is_tangent(line)))
                && can_head_for(solids, rules, body, other.place)
            {
                links.add([from, to], line.length());
            }
        };
        let horizon = (bends.len() > MOST_FULLY_LINKED).then(|| horizon_among(solids));
        links.clear();
        for (number, &one) in solids.as_slice().iter().enumerate() {
            for &other in &solids.as_slice()[..=number] {
                let reach = one.rect.half_size + other.rect.half_size;
                let gap = ((one.rect.centre - other.rect.centre).abs() - reach).max(Vec2::ZERO);
                if horizon.is_none_or(|horizon| gap.length_squared() <= horizon * horizon) {
                    for from in self.bends_of(one) {
                        let earlier = self.bends_of(other).filter(|&to| to < from);
                        earlier.for_each(|to| try_link(&mut links, from, to));
                    }
                }
            }
        }
        links.file(bends.len());
        if horizon.is_some() {
            let islands = links.islands();
            for (number, island) in islands.iter().enumerate() {
                for (&from, earlier) in
                    island.iter().flat_map(|from| std::iter::repeat(from).zip(&islands[..number]))
                {
                    earlier.iter().for_each(|&to| try_link(&mut links, from, to));
                }
            }
            links.file(bends.len());
        }
        self.links = links;
    }

    /// The indices of the bends around a solid. One that the graph was built without has none.
    pub fn bends_of(&self, solid: Solid) -> Range<u32> {
        match self.first_bends.get(usize::from(solid.index)..) {
            Some(&[first, end, ..]) => first..end,
            _ => 0..0,
        }
    }
}

/// How far apart two solids may be and still be neighbours.
fn horizon_among(solids: &Solids) -> f32 {
    const SPACINGS: f32 = 2.5;
    let corners = || solids.as_slice().iter().flat_map(|solid| solid.rect.corners());
    let extent = corners().fold(Vec2::MIN, Vec2::max) - corners().fold(Vec2::MAX, Vec2::min);
    SPACINGS * (extent.element_product() / solids.count() as f32).sqrt()
}

/// Whether a body gets to a place by heading straight for it.
pub(super) fn can_head_for(solids: &Solids, rules: Rules, body: Circle, place: Vec2) -> bool {
    solids.is_open(body, place) || can_roll_to(solids, rules, body, place)
}

/// A body that is wedged under a corner has no clear line to anywhere useful, but it can roll round
/// that corner to a place close by.
pub(super) fn can_roll_to(solids: &Solids, rules: Rules, body: Circle, place: Vec2) -> bool {
    const CLOSE_RADII: f32 = 1.5;
    const ROLLS: usize = 4;
    let rolled = |centre, _| motion::roll(solids, rules, Circle { centre, ..body }, place - centre);
    body.centre.distance(place) < CLOSE_RADII * body.radius
        && (0..ROLLS).fold(body.centre, rolled).distance(place) <= ARRIVAL_DISTANCE / 2.0
}

/// The bends at `distance` from a solid. A corner where another solid carries the wall on has none,
/// so a wall of many tiles costs no more than one piece.
fn bends_around(solid: Rect, solids: &Solids, distance: f32) -> impl Iterator<Item = Bend> {
    const PROBE_DISTANCE: f32 = 0.1;
    let corners = solid.corners().into_iter().filter_map(move |corner| {
        let outward = (corner - solid.centre).signum();
        let axes = [outward.with_y(0.0), outward.with_x(0.0)];
        let is_carried_on = |along: Vec2| {
            let centre = corner + along * PROBE_DISTANCE;
            solids.overlapped_by(Circle { centre, radius: PROBE_DISTANCE / 2.0 }).is_some()
        };
        let is_outer = !is_carried_on(axes[0] - axes[1]) && !is_carried_on(axes[1] - axes[0]);
        is_outer.then_some((corner, axes))
    });
    corners.flat_map(move |(corner, [x, y])| {
        [(x, y), (y, x)].map(|(out, along)| Bend {
            place: corner + (out + along * BEND_OVERSHOOT) * distance,
            sides: [-along, (along - out) * FRAC_1_SQRT_2],
        })
    })
}
