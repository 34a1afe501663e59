//! Every two circles that touch.
//!
//! Most circles are no larger than the usual radius. Each of those looks only for others like it,
//! and only at later places: on along its own row, and into the next, since a row is as tall as two
//! of them reach. The few larger ones each make a query of their own. So one large kind of enemy
//! does not widen the search of all the rest.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::batch::{FindQueue, set_lanes};
use super::lanes::lanes_of;
use super::{
    FindBuffers, Finds, Grid, LANES, Lanes, ROUNDING_MARGIN, bits, chunks_of, first_lanes,
};

/// How many circles at a time have their searches prepared.
const STRETCH: usize = 256;

/// Neighbouring rows of the grid, whose circles can look for their pairs apart from all others.
#[derive(Clone)]
pub(crate) struct Band {
    rows: Range<usize>,
    /// The places of its circles. The last band has the oversized ones too.
    pub places: Range<u32>,
}

impl Grid {
    /// Cuts the grid into this many bands, in order of place. Some may be empty.
    pub fn bands(&self, count: usize) -> impl Iterator<Item = Band> {
        (0..count).map(move |number| {
            let rows = self.layout.rows * number / count..self.layout.rows * (number + 1) / count;
            let end =
                if number + 1 == count { self.oversized.end } else { self.start_of(rows.end) };
            Band { places: self.start_of(rows.start)..end, rows }
        })
    }

    /// Shows `visit` the places of the touching pairs that the circles of a band find, in batches,
    /// until it returns `false`. Over all bands, every pair is shown once.
    pub fn pairs(
        &self,
        band: Band,
        buffers: &mut FindBuffers,
        visit: &mut dyn FnMut(Finds) -> bool,
    ) {
        dispatch!(self.instructions.0, simd => {
            self.queue_pairs(band, FindQueue::new(simd, buffers, visit))
        });
    }

    #[inline(always)]
    fn queue_pairs<S: Simd>(&self, band: Band, mut queue: FindQueue<S>) {
        let mut tests = 0;
        let mut lists = Shortlists { reaching: [0; _], large: [0; _] };
        let oversized = self.start_of(band.rows.end)..band.places.end;
        for row in band.rows {
            let end = self.start_of(row + 1);
            for from in (self.start_of(row)..end).step_by(STRETCH) {
                if !queue.is_wanted {
                    return;
                }
                let stretch = from..end.min(from + STRETCH as u32);
                tests += self.pairs_along_row(stretch.clone(), end, &mut queue);
                let (reaching, large) = self.shortlist(queue.simd, row, stretch, &mut lists);
                if row + 1 < self.layout.rows {
                    tests += self.pairs_with_row(row + 1, reaching, &mut queue);
                }
                tests += self.pairs_of_large(large, &mut queue);
            }
        }
        for place in oversized {
            tests += self.pairs_of_large(&[place], &mut queue);
        }
        queue.flush();
        self.count_search(tests);
    }

    /// The first place of a row.
    #[inline(always)]
    fn start_of(&self, row: usize) -> u32 {
        self.starts[row * self.layout.columns]
    }

    /// Tests eight circles at a time against those one place on, then two, until all are too far or
    /// past the row's `end`. This and the other searches return how many circles they tested.
    #[inline(always)]
    fn pairs_along_row<S: Simd>(
        &self,
        stretch: Range<u32>,
        end: u32,
        queue: &mut FindQueue<S>,
    ) -> u64 {
        let (simd, columns, usual_radius) = (queue.simd, self.columns(), self.usual_radius);
        // A cell's circles are in any order, so the search goes on for one more cell's width.
        let slack = 2.0 * usual_radius + self.layout.cell_size.x + ROUNDING_MARGIN;
        let mut steps = 0;
        for first in stretch.step_by(LANES) {
            let own = columns.lanes(simd, first);
            let (is_usual, farthest) = (own.radius.simd_le(usual_radius), own.x + slack);
            let mut other = first + 1;
            loop {
                let (others, valid) = (columns.lanes(simd, other), first_lanes(end - other));
                let found = own.touching(others) & is_usual & others.radius.simd_le(usual_radius);
                queue.push_abreast(first, other, bits(found) & valid);
                (other, steps) = (other + 1, steps + 1);
                if bits(others.x.simd_le(farthest)) & valid == 0 {
                    break;
                }
            }
        }
        steps * LANES as u64
    }

    /// Lists the usual circles of a stretch that reach into the next row, and its large circles.
    #[inline(always)]
    fn shortlist<'a, S: Simd>(
        &self,
        simd: S,
        row: usize,
        stretch: Range<u32>,
        Shortlists { reaching, large }: &'a mut Shortlists,
    ) -> (&'a [u32], &'a [u32]) {
        #[inline(always)]
        fn append<S: Simd>(simd: S, list: &mut [u32], len: &mut usize, first: u32, bits: u8) {
            let (lanes, count) = set_lanes(simd, bits);
            (lanes + first).store_slice(&mut list[*len..*len + LANES]);
            *len += count;
        }
        let border = self.layout.top_of(row + 1) - 2.0 * ROUNDING_MARGIN - self.usual_radius;
        let (columns, mut reaching_len, mut large_len) = (self.columns(), 0, 0);
        for first in stretch.clone().step_by(LANES) {
            let (own, valid) = (columns.lanes(simd, first), first_lanes(stretch.end - first));
            let usual = bits(own.radius.simd_le(self.usual_radius));
            let reaches = bits((own.y + own.radius).simd_ge(border));
            append(simd, reaching, &mut reaching_len, first, reaches & usual & valid);
            append(simd, large, &mut large_len, first, !usual & valid);
        }
        (&reaching[..reaching_len], &large[..large_len])
    }

    /// Each of some usual circles finds those like it in a row.
    #[inline(always)]
    fn pairs_with_row<S: Simd>(&self, row: usize, places: &[u32], queue: &mut FindQueue<S>) -> u64 {
        let (simd, columns, layout, mut tests) = (queue.simd, self.columns(), self.layout, 0);
        let starts = &self.starts[row * layout.columns..][..=layout.columns];
        let (usual_radius, reach) = (self.usual_radius, 2.0 * self.usual_radius + ROUNDING_MARGIN);
        for eight in places.chunks(LANES) {
            let xs = lanes_of(simd, eight, |&place| columns.circle(place).centre.x);
            let lefts = layout.along_axis(0, xs - reach).cast_unsigned();
            let rights = layout.along_axis(0, xs + reach).cast_unsigned();
            for (&place, (&left, &right)) in eight.iter().zip(lefts.iter().zip(rights.iter())) {
                let own = Lanes::splat(simd, columns.circle(place));
                tests += chunks_of(
                    starts[left as usize]..starts[right as usize + 1],
                    #[inline(always)]
                    |first, valid| {
                        let others = columns.lanes(simd, first);
                        let found = own.touching(others) & others.radius.simd_le(usual_radius);
                        queue.push(place, first, bits(found) & valid);
                    },
                );
            }
        }
        tests
    }

    /// Each of some large circles finds those that are smaller, or as large and at an earlier place.
    #[inline(always)]
    fn pairs_of_large<S: Simd>(&self, places: &[u32], queue: &mut FindQueue<S>) -> u64 {
        let (simd, columns, mut tests) = (queue.simd, self.columns(), 0);
        for eight in places.chunks(LANES) {
            if !queue.is_wanted {
                break;
            }
            let Lanes { x, y, radius } = Lanes::of(simd, eight, |&place| columns.circle(place));
            let reach = radius + radius.min(self.largest_filed_radius);
            let covers = self.layout.covers([x, y], [reach; 2]);
            for (lane, &place) in eight.iter().enumerate().take(LANES) {
                let own = Lanes::splat(simd, columns.circle(place));
                tests += self.chunks_in(
                    &covers,
                    lane,
                    #[inline(always)]
                    |first, valid| {
                        let others = columns.lanes(simd, first);
                        let earlier = bits(others.radius.simd_le(own.radius))
                            & first_lanes(place.saturating_sub(first));
                        let lesser = bits(others.radius.simd_lt(own.radius)) | earlier;
                        queue.push(place, first, bits(own.touching(others)) & lesser & valid);
                    },
                );
            }
        }
        tests
    }
}

/// The places of the circles in a stretch that must look further than along their row.
struct Shortlists {
    reaching: [u32; STRETCH + LANES],
    large: [u32; STRETCH + LANES],
}
