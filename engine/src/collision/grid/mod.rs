//! A grid over circles, fitted to them and rebuilt in every tick.
//!
//! Each circle is filed once, under the cell of its centre, and queries widen by the largest
//! radius, so no query meets a circle twice. A counting sort leaves each row of cells as one run of
//! memory, with a column for each coordinate: a query tests a run eight circles at a time.
//!
//! Which circles a query finds never depends on the cells, so they can be tuned freely. Only the
//! order does, and callers sort by id wherever order matters. The vector code uses `+ - *` and
//! comparisons in the order that [`Circle`] and [`Sweep`](crate::math::Sweep) do, so it gives their
//! bits on any target. It is compiled for each width of vector, and the widest that the processor has
//! is chosen as it runs. For that, whatever takes a `Simd` must be inlined.

mod batch;
mod build;
mod lanes;
mod layout;
mod nearest;
mod pairs;
mod runs;
mod sweeps;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8};
use prefetch_index::prefetch_index;

pub(crate) use batch::{FindBuffers, Finds};
pub(crate) use build::accumulate;
pub(crate) use lanes::Instructions;
pub(crate) use pairs::Band;
pub(crate) use sweeps::Path;

use crate::math::Circle;
use lanes::{Columns, LANES, Lanes, bits, first_lanes};
pub use layout::GridCells;
use layout::{CellLayout, Covers, ROUNDING_MARGIN};
use runs::{Run, Runs};

/// Testing fewer circles one by one is quicker than finding their cells.
const FEWEST_FOR_VECTORS: usize = 12;

/// Circles sorted by cell. A **place** is a position in that order; an **index** is the position
/// that the circle had when it was handed in.
#[derive(Default)]
pub(crate) struct Grid {
    pub instructions: Instructions,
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
    /// How many circles single queries have tested. Only the tick's own thread makes those, so they
    /// are spared an atomic addition, which would cost a tenth of their time.
    query_tests: AtomicU64,
    /// How many circles the searches for paths and pairs have tested, on any thread.
    search_tests: AtomicU64,
}

impl Grid {
    /// How many circles are present. They have the places below this.
    pub fn len(&self) -> usize {
        self.oversized.end as usize
    }

    /// Whether the circles are few enough for the second-level cache. More are worth prefetching.
    fn fits_in_cache(&self) -> bool {
        self.len() <= 24_000
    }

    /// Asks for the circles at and after a place to be brought into the cache.
    #[inline(always)]
    fn prefetch(&self, place: u32) {
        let place = place as usize;
        prefetch_index(&self.xs, place);
        prefetch_index(&self.ys, place);
        prefetch_index(&self.radii, place);
        prefetch_index(&self.indices, place);
    }

    pub fn cells(&self) -> GridCells {
        self.layout.cells()
    }

    /// Circles tested since the rebuild.
    pub fn tests(&self) -> u64 {
        self.query_tests.load(Ordering::Relaxed) + self.search_tests.load(Ordering::Relaxed)
    }

    #[inline(always)]
    fn count_query(&self, tests: u64) {
        let before = self.query_tests.load(Ordering::Relaxed);
        self.query_tests.store(before + tests, Ordering::Relaxed);
    }

    fn count_search(&self, tests: u64) {
        self.search_tests.fetch_add(tests, Ordering::Relaxed);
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

    /// Steps through the places of the oversized circles, and then those in one lane's block of
    /// cells. `visit` gets the first of eight places, and a bit for each that is meant. Returns how
    /// many places there were.
    #[inline(always)]
    #[expect(clippy::redundant_closure, reason = "a reference to `visit` may not be inlined")]
    fn chunks_in(&self, covers: &Covers, lane: usize, mut visit: impl FnMut(u32, u8)) -> u64 {
        let mut tests = 0;
        if !self.oversized.is_empty() {
            tests += chunks_of(
                self.oversized.clone(),
                #[inline(always)]
                |first, valid| visit(first, valid),
            );
        }
        let (mut cell, width) = (covers.first_cells[lane] as usize, covers.widths[lane] as usize);
        for _ in 0..covers.rows[lane] {
            let starts = &self.starts[cell..cell + width + 1];
            tests += chunks_of(
                starts[0]..starts[width],
                #[inline(always)]
                |first, valid| visit(first, valid),
            );
            cell += self.layout.columns;
        }
        tests
    }

    /// Lists the same places as runs, for one to eight askers.
    #[inline(always)]
    fn list_runs<S: Simd>(&self, simd: S, askers: &[u32], covers: &Covers, runs: &mut Runs) {
        let Range { start: first, end } = self.oversized;
        if first < end {
            askers.iter().for_each(|&asker| runs.add(Run { asker, first, end }));
        }
        runs.add_blocks(simd, askers, covers, (&self.starts, self.layout.columns));
    }

    /// Visits the index of every circle that `area` touches.
    pub fn touching(&self, area: Circle, mut visit: impl FnMut(u32, Circle)) {
        let margin = area.radius + self.largest_filed_radius;
        let visit = &mut |place| visit(self.index(place), self.columns().circle(place));
        self.scan(area, margin, 1.0, visit);
    }

    /// Visits the place of each circle that would touch `area` with this share of its own radius.
    /// No filed circle that does has its centre more than `margin` from the area's.
    fn scan(&self, area: Circle, margin: f32, radius_share: f32, visit: &mut dyn FnMut(u32)) {
        if self.len() < FEWEST_FOR_VECTORS {
            let columns = self.columns();
            for place in 0..self.len() as u32 {
                let other = columns.circle(place);
                if area.touches(Circle { radius: other.radius * radius_share, ..other }) {
                    visit(place);
                }
            }
            return self.count_query(self.len() as u64);
        }
        dispatch!(self.instructions.0, simd => {
            self.scan_with(simd, area, margin, radius_share, visit)
        });
    }

    #[inline(always)]
    fn scan_with<S: Simd>(
        &self,
        simd: S,
        area: Circle,
        margin: f32,
        radius_share: f32,
        visit: &mut dyn FnMut(u32),
    ) {
        let (columns, own) = (self.columns(), Lanes::splat(simd, area));
        let covers = self.layout.covers([own.x, own.y], [f32x8::splat(simd, margin); 2]);
        let tests = self.chunks_in(
            &covers,
            0,
            #[inline(always)]
            |first, valid| {
                let others = columns.lanes(simd, first);
                let others = Lanes { radius: others.radius * radius_share, ..others };
                let mut found = bits(own.touching(others)) & valid;
                while found != 0 {
                    visit(first + found.trailing_zeros());
                    found &= found - 1;
                }
            },
        );
        self.count_query(tests);
    }
}

/// Steps through a run of places as [`Grid::chunks_in`] does.
#[inline(always)]
fn chunks_of(Range { start, end }: Range<u32>, mut visit: impl FnMut(u32, u8)) -> u64 {
    let mut first = start;
    // An empty run is tested too. That is cheaper than a branch that cannot be predicted.
    loop {
        visit(first, first_lanes(end - first));
        first += LANES as u32;
        if first >= end {
            return (end - start).into();
        }
    }
}
