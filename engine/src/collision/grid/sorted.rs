//! The sorted circles, and the ways through them that all queries share.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::prelude::*;
use prefetch_index::prefetch_index;

use super::lanes::{Columns, Instructions, LANES, first_lanes};
use super::layout::{CellLayout, Covers, GridCells};
use super::runs::{Runs, UntestedRun};

/// Circles sorted by cell. A **place** is a position in that order; an **index** is the position
/// that the circle had when it was handed in.
#[derive(Default)]
pub(crate) struct Grid {
    pub instructions: Instructions,
    pub(super) layout: CellLayout,
    pub(super) largest_filed_radius: f32,
    /// A radius that about three circles in four do not exceed. Any value gives the same answers.
    pub(super) usual_radius: f32,
    /// The first place of each cell, then of the oversized circles, then of the absent ones.
    pub(super) starts: Vec<u32>,
    /// This and the next three columns are indexed by place. The three of floats have [`LANES`]
    /// entries to spare, so that a load never runs off the end.
    pub(super) xs: Vec<f32>,
    pub(super) ys: Vec<f32>,
    pub(super) radii: Vec<f32>,
    pub(super) indices: Vec<u32>,
    /// The places of the circles that are too large for the cells. They are always tested.
    pub(super) oversized: Range<u32>,
    /// The place of each index. The rebuild keeps each circle's cell here until it knows the place.
    pub(super) places: Vec<u32>,
    /// How many circles single queries have tested. Only the tick's own thread makes those, so they
    /// are spared an atomic addition, which would cost a tenth of their time.
    pub(super) query_tests: AtomicU64,
    /// How many circles the searches for paths and pairs have tested, on any thread.
    pub(super) search_tests: AtomicU64,
}

impl Grid {
    /// How many circles are present. They have the places below this.
    pub fn len(&self) -> usize {
        self.oversized.end as usize
    }

    /// Whether the circles are few enough for the second-level cache. More are worth prefetching.
    pub(super) fn fits_in_cache(&self) -> bool {
        self.len() <= 24_000
    }

    /// Asks for the circles at and after a place to be brought into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, place: u32) {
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
    pub(super) fn count_query(&self, tests: u64) {
        let before = self.query_tests.load(Ordering::Relaxed);
        self.query_tests.store(before + tests, Ordering::Relaxed);
    }

    pub(super) fn count_search(&self, tests: u64) {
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
    pub(super) fn chunks_in(
        &self,
        covers: &Covers,
        lane: usize,
        mut visit: impl FnMut(u32, u8),
    ) -> u64 {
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
    pub(super) fn list_runs<S: Simd>(
        &self,
        simd: S,
        askers: &[u32],
        covers: &Covers,
        runs: &mut Runs,
    ) {
        let Range { start: first, end } = self.oversized;
        if first < end {
            askers.iter().for_each(|&asker| runs.add(UntestedRun { asker, first, end }));
        }
        runs.add_blocks(simd, askers, covers, (&self.starts, self.layout.columns));
    }
}

/// Steps through a run of places as [`Grid::chunks_in`] does.
#[inline(always)]
pub(super) fn chunks_of(Range { start, end }: Range<u32>, mut visit: impl FnMut(u32, u8)) -> u64 {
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
