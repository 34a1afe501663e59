//! A grid over circles, fitted to them and rebuilt in every tick.
//!
//! Each circle is filed once, under the cell of its centre, and queries widen by the largest
//! radius, so no query meets a circle twice. A counting sort leaves each row of cells as one run of
//! memory, with a column for each coordinate: a query tests a run eight circles at a time.
//!
//! Which circles a query finds never depends on the cells, so they can be tuned freely. Only the
//! order does, and callers sort by id wherever order matters. The vector code uses `+ - *` and
//! comparisons in the order that [`Circle`] and [`Sweep`](crate::math::Sweep) do, so it gives their
//! bits on any target.

mod batch;
mod build;
mod lanes;
mod layout;
mod nearest;
mod pairs;

mod sweeps;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use batch::FindBuffers;
pub(crate) use build::accumulate;
pub(crate) use lanes::Columns;
pub(crate) use sweeps::Sweeps;

use crate::math::{Circle, Vec2};
use lanes::{LANES, Lanes, first_lanes};
pub use layout::GridCells;
use layout::{CellLayout, ROUNDING_MARGIN};

/// Circles sorted by cell. A **place** is a position in that order; an **index** is the position
/// that the circle had when it was handed in.
#[derive(Default)]
pub(crate) struct Grid {
    layout: CellLayout,
    largest_filed_radius: f32,
    /// A radius that about three circles in four do not exceed. Any value gives the same answers.
    usual_radius: f32,
    /// The first place of each cell, then of the oversized circles, then of the absent ones.
    starts: Vec<u32>,
    /// This and the next three columns are indexed by place. The three of floats have [`LANES`]
    /// entries to spare, so that a load never runs off the end.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    indices: Vec<u32>,
    /// The places of the circles that are too large for the cells. They are always tested.
    oversized: Range<u32>,
    /// The place of each index. The rebuild keeps each circle's cell here until it knows the place.
    places: Vec<u32>,
    /// How many circles were tested. One thread counts: this is atomic only so that a run can be
    /// shared between threads.
    tests: AtomicU64,
}

impl Grid {
    /// How many circles are present. They have the places below this.
    pub fn len(&self) -> usize {
        self.oversized.end as usize
    }

    pub fn cells(&self) -> GridCells {
        self.layout.cells()
    }

    /// Circles tested since the rebuild.
    pub fn tests(&self) -> u64 {
        self.tests.load(Ordering::Relaxed)
    }

    #[inline(always)]
    fn count_tests(&self, tests: u64) {
        self.tests.store(self.tests() + tests, Ordering::Relaxed);
    }

    #[inline(always)]
    pub fn index(&self, place: u32) -> u32 {
        self.indices[place as usize]
    }

    /// The place of each index.
    pub fn places(&self) -> &[u32] {
        &self.places
    }

    #[inline(always)]
    pub fn columns(&self) -> Columns<'_> {
        Columns::new(&self.xs, &self.ys, &self.radii)
    }

    /// Steps through places that hold, once each, at least every circle whose centre is in a box.
    /// `visit` gets the first of eight, and a bit for each lane that belongs to the box.
    #[inline(always)]
    fn chunks_in(&self, min: Vec2, max: Vec2, mut visit: impl FnMut(u32, u32)) {
        let mut tests = self.oversized.len() as u32;
        let mut first = self.oversized.start;
        while first < self.oversized.end {
            visit(first, first_lanes(self.oversized.end - first));
            first += LANES as u32;
        }
        if let Some([left, top, right, bottom]) =
            self.layout.cells_in(min - ROUNDING_MARGIN, max + ROUNDING_MARGIN)
        {
            let (mut cell, width) = (top * self.layout.columns + left, right + 1 - left);
            for _ in top..bottom + 1 {
                let (mut first, end) = (self.starts[cell], self.starts[cell + width]);
                tests += end - first;
                // An empty run is tested too. That is cheaper than a branch that cannot be
                // predicted.
                loop {
                    visit(first, first_lanes(end - first));
                    first += LANES as u32;
                    if first >= end {
                        break;
                    }
                }
                cell += self.layout.columns;
            }
        }
        self.count_tests(tests.into());
    }

    /// Visits each place in a box of centres whose bit `test` sets.
    fn scan(&self, min: Vec2, max: Vec2, test: impl Fn(Lanes) -> u32, mut visit: impl FnMut(u32)) {
        let columns = self.columns();
        self.chunks_in(min, max, |first, valid| {
            let mut bits = test(columns.lanes(first)) & valid;
            while bits != 0 {
                visit(first + bits.trailing_zeros());
                bits &= bits - 1;
            }
        });
    }

    /// Visits the index of every circle that `area` touches.
    pub fn touching(&self, area: Circle, mut visit: impl FnMut(u32, Circle)) {
        let visit = |place| visit(self.index(place), self.columns().circle(place));
        let (margin, own) = (area.radius + self.largest_filed_radius, Lanes::splat(area));
        self.scan(area.centre - margin, area.centre + margin, |other| own.touching(other), visit);
    }
}
