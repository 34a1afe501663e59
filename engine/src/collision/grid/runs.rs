//! A list of the tests that many queries have yet to make.
//!
//! A query covers two or three rows, and each run of places in those takes one or two steps. Which,
//! no processor can predict, and a wrong guess costs more than the tests do. So the runs of many
//! queries are listed first, and then worked off in rounds, in loops with no such branch.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::lanes::{LANES, bits, first_lanes};
use super::layout::Covers;

/// Neighbouring places that one asker has yet to test.
#[derive(Clone, Copy, Default)]
pub(super) struct UntestedRun {
    pub asker: u32,
    pub first: u32,
    pub end: u32,
}

impl UntestedRun {
    /// A bit for each of the next eight places that is in the run.
    #[inline(always)]
    pub fn lanes(self) -> u8 {
        first_lanes(self.end - self.first)
    }

    /// What is left after those, and whether that is anything.
    #[inline(always)]
    pub fn rest(self) -> (Self, bool) {
        let first = self.first + LANES as u32;
        (Self { first, ..self }, first < self.end)
    }
}

#[derive(Default)]
pub(super) struct Runs {
    /// The runs, and then room to write one whether or not it is to be kept.
    slots: Vec<UntestedRun>,
    len: usize,
}

impl Runs {
    /// Adds those of eight runs that have a bit in `wanted` and are not empty.
    #[inline(always)]
    fn add_eight(&mut self, wanted: u8, run_in: impl Fn(usize) -> UntestedRun) {
        if self.slots.len() < self.len + LANES {
            self.grow();
        }
        let (room, mut added) = (&mut self.slots[self.len..self.len + LANES], 0);
        for lane in 0..LANES {
            let run = run_in(lane);
            room[added % LANES] = run;
            added += usize::from(wanted >> lane & u8::from(run.first < run.end));
        }
        self.len += added;
    }

    #[inline(always)]
    pub fn add(&mut self, run: UntestedRun) {
        if self.slots.len() == self.len {
            self.grow();
        }
        self.slots[self.len] = run;
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self) {
        const LEAST_SLOTS: usize = 1024;
        self.slots.resize((2 * self.slots.len()).max(LEAST_SLOTS), UntestedRun::default());
    }

    /// Adds a run for each row of each asker's block of cells. `starts` has the first place of each
    /// cell, and a row has `columns` cells.
    #[inline(always)]
    pub fn add_blocks<S: Simd>(
        &mut self,
        simd: S,
        askers: &[u32],
        covers: &Covers,
        (starts, columns): (&[u32], usize),
    ) {
        let [mut cells, widths, rows] = [&covers.first_cells, &covers.widths, &covers.rows].map(
            #[inline(always)]
            |lanes| u32x8::load_array_ref(simd, lanes),
        );
        let names: [_; LANES] = std::array::from_fn(|lane| askers[lane.min(askers.len() - 1)]);
        for row in 0.. {
            let has_row = rows.simd_gt(row);
            let wanted = bits(has_row) & first_lanes(askers.len() as u32);
            if wanted == 0 {
                return;
            }
            let lefts = has_row.select(cells, u32x8::splat(simd, 0));
            let (rights, lefts) = ((lefts + widths).to_array(), lefts.to_array());
            self.add_eight(wanted, |lane| UntestedRun {
                asker: names[lane],
                first: starts[lefts[lane] as usize],
                end: starts[rights[lane] as usize],
            });
            cells += columns as u32;
        }
    }

    /// The first place of each run, from the one of this number on.
    #[inline(always)]
    pub fn firsts_from(&self, number: usize) -> impl Iterator<Item = u32> {
        self.slots[number..self.len].iter().map(|run| run.first)
    }

    /// Takes one step of every run, and keeps what `step` says is left of it. Returns how many steps
    /// that was.
    #[inline(always)]
    pub fn take_round(
        &mut self,
        mut step: impl FnMut(UntestedRun) -> (UntestedRun, bool),
    ) -> usize {
        let (runs, mut kept) = (&mut self.slots[..self.len], 0);
        for index in 0..runs.len() {
            let (rest, is_left) = step(runs[index]);
            runs[kept] = rest;
            kept += usize::from(is_left);
        }
        std::mem::replace(&mut self.len, kept)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}
