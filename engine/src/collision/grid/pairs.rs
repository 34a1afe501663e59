//! Every two circles that touch.
//!
//! Most circles are no larger than the usual radius. Each of those looks only for others like it,
//! and only at later places: on along its own row, and into the next, since a row is as tall as two
//! of them reach. The few larger ones each make a query of their own. So one large kind of enemy
//! does not widen the search of all the rest.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask32x8};

use super::batch::{FindQueue, set_lanes};
use super::lanes::{LANES, Lanes, bits, first_lanes, lanes_of};
use super::layout::ROUNDING_MARGIN;
use super::runs::Runs;
use super::sorted::chunks_of;
use super::{FindBuffers, Finds, Grid};

/// Rows are searched together until they have this many circles. Their runs then fit the
/// first-level cache.
const CIRCLES_TOGETHER: u32 = 384;

/// Neighbouring rows of the grid, whose circles can look for their pairs apart from all others.
#[derive(Clone)]
pub(crate) struct GridBand {
    rows: Range<usize>,
    /// The places of its circles. The last band has the oversized ones too.
    pub places: Range<u32>,
}

impl Grid {
    /// Cuts the grid into this many bands, in order of place. Some may be empty.
    pub fn bands(&self, count: usize) -> impl Iterator<Item = GridBand> {
        (0..count).map(move |number| {
            let rows = self.layout.rows * number / count..self.layout.rows * (number + 1) / count;
            let end =
                if number + 1 == count { self.oversized.end } else { self.start_of(rows.end) };
            GridBand { places: self.start_of(rows.start)..end, rows }
        })
    }

    /// Shows `visit` the places of the touching pairs that the circles of a band find, in batches,
    /// until it returns `false`. Over all bands, every pair is shown once.
    pub fn pairs(
        &self,
        band: GridBand,
        buffers: &mut FindBuffers,
        visit: &mut dyn FnMut(Finds) -> bool,
    ) {
        dispatch!(self.instructions.0, simd => {
            let FindBuffers { finds, runs, shortlist } = buffers;
            self.queue_pairs(band, runs, shortlist, FindQueue::new(simd, finds, visit))
        });
    }

    #[inline(always)]
    fn queue_pairs<S: Simd>(
        &self,
        band: GridBand,
        runs: &mut Runs,
        list: &mut Vec<u32>,
        mut queue: FindQueue<S>,
    ) {
        let mut later_rows = band.rows.clone();
        loop {
            let enough = self.start_of(later_rows.start) + CIRCLES_TOGETHER;
            let end = later_rows.clone().find(|&row| self.start_of(row) >= enough);
            let rows = later_rows.start..end.unwrap_or(later_rows.end);
            later_rows.start = rows.end;
            // The band's last circles may be the oversized ones, which are in no row.
            let last_place = end.map_or(band.places.end, |row| self.start_of(row));
            let places = self.start_of(rows.start)..last_place;

            self.pairs_along_rows(rows.clone(), &mut queue);
            self.pairs_with_next_rows(rows, list, &mut queue);
            let large = self.shortlist(
                queue.simd,
                places,
                list,
                #[inline(always)]
                |own| own.radius.simd_gt(self.usual_radius),
            );
            self.pairs_of_large(large, runs, &mut queue);
            if later_rows.is_empty() || !queue.is_wanted {
                break;
            }
        }
        queue.flush();
        self.count_search(queue.tests);
    }

    /// The first place of a row.
    #[inline(always)]
    fn start_of(&self, row: usize) -> u32 {
        self.starts[row * self.layout.columns]
    }

    /// Tests eight circles at a time against those one place on, then two, until all are too far or
    /// past the row's end.
    #[inline(always)]
    fn pairs_along_rows<S: Simd>(&self, rows: Range<usize>, queue: &mut FindQueue<S>) {
        let (simd, columns, usual_radius) = (queue.simd, self.columns(), self.usual_radius);
        // A cell's circles are in any order, so the search goes on for one more cell's width.
        let slack = 2.0 * usual_radius + self.layout.cell_size.x + ROUNDING_MARGIN;
        for row in rows {
            let end = self.start_of(row + 1);
            for first in (self.start_of(row)..end).step_by(LANES) {
                let own = columns.lanes(simd, first);
                let (is_usual, farthest) = (own.radius.simd_le(usual_radius), own.x + slack);
                let mut other = first + 1;
                loop {
                    let (others, valid) = (columns.lanes(simd, other), first_lanes(end - other));
                    let found =
                        own.touching(others) & is_usual & others.radius.simd_le(usual_radius);
                    queue.push_abreast(first, other, bits(found) & valid);
                    other += 1;
                    if bits(others.x.simd_le(farthest)) & valid == 0 || !queue.is_wanted {
                        break;
                    }
                }
                queue.tests += u64::from(other - first - 1) * LANES as u64;
            }
        }
    }

    /// Each usual circle that reaches into the next row finds those like it there.
    #[inline(always)]
    fn pairs_with_next_rows<S: Simd>(
        &self,
        rows: Range<usize>,
        list: &mut Vec<u32>,
        queue: &mut FindQueue<S>,
    ) {
        let (simd, columns, layout) = (queue.simd, self.columns(), self.layout);
        let (usual_radius, reach) = (self.usual_radius, 2.0 * self.usual_radius + ROUNDING_MARGIN);
        for row in rows.start..rows.end.min(layout.rows - 1) {
            let starts = &self.starts[(row + 1) * layout.columns..][..=layout.columns];
            let border = layout.top_of(row + 1) - 2.0 * ROUNDING_MARGIN - usual_radius;
            let reaching = self.shortlist(
                simd,
                self.start_of(row)..starts[0],
                list,
                #[inline(always)]
                |own| (own.y + own.radius).simd_ge(border) & own.radius.simd_le(usual_radius),
            );
            for eight in reaching.chunks(LANES) {
                let xs = lanes_of(simd, eight, |&place| columns.circle(place).centre.x);
                let lefts = layout.along_axis(0, xs - reach).cast_unsigned().to_array();
                let rights = (layout.along_axis(0, xs + reach) + 1).cast_unsigned().to_array();
                for (&place, (&left, &right)) in eight.iter().zip(lefts.iter().zip(&rights)) {
                    let own = Lanes::splat(simd, columns.circle(place));
                    let run = starts[left as usize]..starts[right as usize];
                    queue.tests += chunks_of(
                        run,
                        #[inline(always)]
                        |first, valid| {
                            let others = columns.lanes(simd, first);
                            let found = own.touching(others) & others.radius.simd_le(usual_radius);
                            queue.push(place, first, bits(found) & valid);
                        },
                    );
                }
                if !queue.is_wanted {
                    return;
                }
            }
        }
    }

    /// Those of some places whose circles `picks` holds for.
    #[inline(always)]
    fn shortlist<'a, S: Simd>(
        &self,
        simd: S,
        places: Range<u32>,
        list: &'a mut Vec<u32>,
        picks: impl Fn(Lanes<S>) -> mask32x8<S>,
    ) -> &'a [u32] {
        if list.len() < places.len() + LANES {
            list.resize(2 * places.len().max(CIRCLES_TOGETHER as usize) + LANES, 0);
        }
        let (columns, room, mut len) = (self.columns(), &mut list[..], 0);
        for first in places.clone().step_by(LANES) {
            let picked = bits(picks(columns.lanes(simd, first)));
            let (lanes, count) = set_lanes(simd, picked & first_lanes(places.end - first));
            (lanes + first).store_slice(&mut room[len..len + LANES]);
            len += count;
        }
        &room[..len]
    }

    /// Each of some large circles finds those that are smaller, or as large and at an earlier place.
    #[inline(always)]
    fn pairs_of_large<S: Simd>(&self, places: &[u32], runs: &mut Runs, queue: &mut FindQueue<S>) {
        /// A huge circle has a run in every row, so this many at a time bounds the list.
        const TOGETHER: usize = 128;
        let (simd, columns) = (queue.simd, self.columns());
        for places in places.chunks(TOGETHER) {
            for eight in places.chunks(LANES) {
                let Lanes { x, y, radius } = Lanes::of(simd, eight, |&place| columns.circle(place));
                let reach = radius + radius.min(self.largest_filed_radius);
                self.list_runs(simd, eight, &self.layout.covers([x, y], [reach; 2]), runs);
            }
            queue.work_off(
                runs,
                #[inline(always)]
                |queue, run| {
                    let (own, others) = (
                        Lanes::splat(simd, columns.circle(run.asker)),
                        columns.lanes(simd, run.first),
                    );
                    let earlier = bits(others.radius.simd_le(own.radius))
                        & first_lanes(run.asker.saturating_sub(run.first));
                    let lesser = bits(others.radius.simd_lt(own.radius)) | earlier;
                    queue.push(
                        run.asker,
                        run.first,
                        bits(own.touching(others)) & lesser & run.lanes(),
                    );
                    run.rest()
                },
            );
        }
    }
}
