//! The pieces that bodies cannot enter, and what can be asked about them.

use std::sync::Arc;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::solid_cells::{Solid, SolidCells};
use crate::math::wide::{LANES, Vec2x8};
use crate::math::{Circle, Rect, Sweep, Vec2};

/// Some solids. They never change once filed, so keyframes share them.
#[derive(Clone, Debug)]
pub(crate) struct Solids(Arc<SolidCells>);

/// Which solids an area touches.
#[derive(Clone, Copy)]
pub(crate) enum Touched {
    None,
    One(Solid),
    Several,
}

/// Eight circles, with where they are among the solids.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    xs: [f32; LANES],
    ys: [f32; LANES],
    radii: [f32; LANES],
    cells: [u32; LANES],
    /// A bit for each that surely touches no solid.
    pub are_clear: u8,
}

impl Default for Solids {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Solids {
    /// Rounding can leave a body this far inside a solid that it rests against.
    pub const SKIN: f32 = 0.01;

    /// Files solids that are in the order of the map's list.
    pub fn new(solids: Vec<Solid>) -> Self {
        Self(SolidCells::of(solids).into())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.solids.is_empty()
    }

    pub fn count(&self) -> usize {
        self.0.solids.len()
    }

    /// Whether both are clones of one filing, which takes no time to tell.
    #[inline]
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The solids in the order of the map's list.
    pub fn as_slice(&self) -> &[Solid] {
        &self.0.solids
    }

    /// Visits each solid that an area touches, perhaps more than once.
    pub fn touching(&self, area: Circle, visit: impl FnMut(Solid)) {
        self.0.touching(area, visit);
    }

    #[inline(always)]
    pub fn touched_by(&self, area: Circle) -> Touched {
        let mut touched = Touched::None;
        self.0.touching(area, |solid| {
            touched = match touched {
                Touched::None => Touched::One(solid),
                Touched::One(first) if first.index == solid.index => touched,
                Touched::One(_) | Touched::Several => Touched::Several,
            };
        });
        touched
    }

    /// Prepares the search for what eight circles touch.
    #[inline(always)]
    pub fn surroundings_of<S: Simd>(&self, centres: Vec2x8<S>, radii: f32x8<S>) -> Surroundings {
        Surroundings {
            xs: centres.x.to_array(),
            ys: centres.y.to_array(),
            radii: radii.to_array(),
            cells: self.0.cells_at(centres),
            are_clear: self.0.clearances.clears_each(centres, radii),
        }
    }

    /// The solid that one of eight circles touches or [`Rect::NOWHERE`], and whether there is surely
    /// no other. Where that is not sure, [`Self::touched_by`] can tell.
    #[inline(always)]
    pub fn sole_touched_by(&self, eight: &Surroundings, lane: usize) -> (Rect, bool) {
        let centre = Vec2::new(eight.xs[lane], eight.ys[lane]);
        self.0.sole_touched_in(eight.cells[lane], Circle { centre, radius: eight.radii[lane] })
    }

    /// The first solid in the map's list that a body is inside of. Resting against one does not
    /// count.
    pub fn overlapped_by(&self, body: Circle) -> Option<Rect> {
        let (core, mut first) =
            (Circle { radius: body.radius - Self::SKIN, ..body }, None::<Solid>);
        self.0.touching(Circle { radius: body.radius + 1.0, ..body }, |solid| {
            if solid.rect.overlaps(core) && first.is_none_or(|first| solid.index < first.index) {
                first = Some(solid);
            }
        });
        first.map(|solid| solid.rect)
    }

    /// The first solid that a moving body presses on, and how far it travels until then.
    pub fn first_in_the_way(&self, path: Sweep) -> Option<(Solid, f32)> {
        self.first_along(path, |rect| path.distance_to_press(rect))
    }

    /// The solid near a path at the least distance, as `distance_to` measures that. The earlier in
    /// the map's list wins a tie.
    #[inline(always)]
    pub fn first_along(
        &self,
        path: Sweep,
        distance_to: impl Fn(Rect) -> Option<f32>,
    ) -> Option<(Solid, f32)> {
        let mut first = None::<(Solid, f32)>;
        self.0.along(path, |solid| {
            if let Some(distance) = distance_to(solid.rect)
                && first.is_none_or(|(rival, least)| (distance, solid.index) < (least, rival.index))
            {
                first = Some((solid, distance));
            }
            first.map_or(path.length, |(_, least)| least)
        });
        first
    }

    /// Visits each solid that is near a path, perhaps more than once.
    #[inline(always)]
    pub fn along(&self, path: Sweep, mut visit: impl FnMut(Solid)) {
        self.0.along(path, |solid| {
            visit(solid);
            path.length
        });
    }

    /// The first solid that keeps a body from walking to a point in a straight line. One that holds
    /// the body's centre does not count.
    #[inline]
    pub fn blocker(&self, body: Circle, to: Vec2) -> Option<Solid> {
        self.first_in_the_way(Self::walk(body, to)).map(|(solid, _)| solid)
    }

    /// The path of a body to a point, a little slimmer so that grazing a solid does not count.
    #[inline]
    pub fn walk(body: Circle, to: Vec2) -> Sweep {
        Sweep::between(body.centre, to, (body.radius - 2.0 * Self::SKIN).max(0.0))
    }

    /// Whether a body has no [blocker](Self::blocker) on its way to a point.
    #[inline]
    pub fn is_open(&self, body: Circle, to: Vec2) -> bool {
        self.is_empty() || self.blocker(body, to).is_none()
    }

    /// Whether no solid stands between two points.
    #[inline]
    pub fn is_line_open(&self, from: Vec2, to: Vec2) -> bool {
        self.is_open(Circle { centre: from, radius: 0.0 }, to)
    }
}
