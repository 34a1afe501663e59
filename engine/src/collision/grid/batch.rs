//! Turns the bit masks of eight-wide tests into a list of finds, without a branch for each.
//!
//! Whether two circles touch is a coin toss, and a mispredicted branch costs more than eight tests.
//! So all eight lanes are written, with those that were found first, and the list grows by as many
//! as there were.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::lanes::LANES;
use super::runs::{Runs, UntestedRun};

/// How many finds wait to be shown. This few keeps them in the first-level cache.
const BATCH: usize = 512;

/// For each mask, the lanes whose bits it sets, and how many those are.
static SET_LANES: ([[u32; LANES]; 256], [u8; 256]) = {
    let (mut lanes, mut counts, mut entry) = ([[0; LANES]; 256], [0; 256], 0);
    while entry < 256 * LANES {
        let (mask, lane) = (entry / LANES, entry % LANES);
        lanes[mask][counts[mask] as usize % LANES] = lane as u32;
        counts[mask] += (mask >> lane & 1) as u8;
        entry += 1;
    }
    (lanes, counts)
};

/// Tests that succeeded.
#[derive(Clone, Copy)]
pub(crate) struct Finds<'a> {
    /// The number of the path or the place that asked.
    pub askers: &'a [u32],
    /// The place that each of those found.
    pub places: &'a [u32],
}

impl Finds<'_> {
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = [u32; 2]> {
        self.askers.iter().zip(self.places).map(|(&asker, &place)| [asker, place])
    }
}

/// The memory of a search. It is kept from one to the next, because clearing it would cost a small
/// scene more than its tests.
#[derive(Default)]
pub(crate) struct FindBuffers {
    pub(super) finds: FindLists,
    pub(super) runs: Runs,
    /// The places of the circles that must look further than along their row, and room for eight more.
    pub(super) shortlist: Vec<u32>,
}

pub(super) struct FindLists {
    askers: [u32; BATCH + LANES],
    places: [u32; BATCH + LANES],
}

impl Default for FindLists {
    fn default() -> Self {
        Self { askers: [0; _], places: [0; _] }
    }
}

/// Collects finds, and shows them to `visit` in batches, in the order in which they were made.
pub(super) struct FindQueue<'a, S> {
    pub simd: S,
    buffers: &'a mut FindLists,
    len: usize,
    /// Returns whether the search is to go on.
    visit: &'a mut dyn FnMut(Finds) -> bool,
    pub is_wanted: bool,
    /// How many circles have been tested.
    pub tests: u64,
}

impl<'a, S: Simd> FindQueue<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        buffers: &'a mut FindLists,
        visit: &'a mut dyn FnMut(Finds) -> bool,
    ) -> Self {
        Self { simd, buffers, len: 0, visit, is_wanted: true, tests: 0 }
    }

    /// Steps through runs until none is left, or no more finds are wanted. A step tests eight
    /// circles, and returns what is left of its run.
    #[inline(always)]
    pub fn work_off(
        &mut self,
        runs: &mut Runs,
        mut step: impl FnMut(&mut Self, UntestedRun) -> (UntestedRun, bool),
    ) {
        while self.is_wanted && !runs.is_empty() {
            let steps = runs.take_round(
                #[inline(always)]
                |run| step(self, run),
            );
            self.tests += (steps * LANES) as u64;
        }
        runs.clear();
    }

    /// Adds what one asker found among eight places.
    #[inline(always)]
    pub fn push(&mut self, asker: u32, first_place: u32, bits: u8) {
        let (lanes, count) = set_lanes(self.simd, bits);
        self.append(u32x8::splat(self.simd, asker), lanes + first_place, count);
    }

    /// Adds what eight askers found, each at the place in its own lane.
    #[inline(always)]
    pub fn push_abreast(&mut self, first_asker: u32, first_place: u32, bits: u8) {
        let (lanes, count) = set_lanes(self.simd, bits);
        self.append(lanes + first_asker, lanes + first_place, count);
    }

    #[inline(always)]
    fn append(&mut self, askers: u32x8<S>, places: u32x8<S>, count: usize) {
        // The remainder changes nothing, and spares the checks of bounds.
        let start = self.len % BATCH;
        askers.store_slice(&mut self.buffers.askers[start..start + LANES]);
        places.store_slice(&mut self.buffers.places[start..start + LANES]);
        self.len += count;
        if self.len >= BATCH {
            std::hint::cold_path();
            self.flush();
        }
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        let (FindLists { askers, places }, len) = (&*self.buffers, std::mem::take(&mut self.len));
        self.is_wanted &= (self.visit)(Finds { askers: &askers[..len], places: &places[..len] });
    }
}

/// The lanes whose bits are set, at the front of a vector, and how many they are.
#[inline(always)]
pub(super) fn set_lanes<S: Simd>(simd: S, bits: u8) -> (u32x8<S>, usize) {
    let (lanes, counts) = &SET_LANES;
    (u32x8::from_slice(simd, &lanes[usize::from(bits)]), counts[usize::from(bits)].into())
}
