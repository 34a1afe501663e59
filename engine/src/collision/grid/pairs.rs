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
use super::{
    FindBuffers, Finds, Grid, LANES, Lanes, ROUNDING_MARGIN, Run, Runs, bits, first_lanes,
};

/// Rows are searched together until they have this many circles. Their runs then fit the
/// first-level cache.
const CIRCLES_TOGETHER: u32 = 384;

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
            let FindBuffers { finds, runs, large } = buffers;
            self.queue_pairs(band, runs, large, FindQueue::new(simd, finds, visit))
        });
    }

    #[inline(always)]
    fn queue_pairs<S: Simd>(
        &self,
        band: Band,
        runs: &mut Runs,
        large: &mut Vec<u32>,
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

            self.pairs_along_rows(rows.clone(), runs, &mut queue);
            self.pairs_with_next_rows(rows, runs, &mut queue);
            self.pairs_of_large(self.list_large(queue.simd, places, large), runs, &mut queue);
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
    fn pairs_along_rows<S: Simd>(
        &self,
        rows: Range<usize>,
        runs: &mut Runs,
        queue: &mut FindQueue<S>,
    ) {
        let (simd, columns, usual_radius) = (queue.simd, self.columns(), self.usual_radius);
        for row in rows {
            let end = self.start_of(row + 1);
            for asker in (self.start_of(row)..end).step_by(LANES) {
                runs.add(Run { asker, first: asker + 1, end });
            }
        }
        // A cell's circles are in any order, so the search goes on for one more cell's width.
        let slack = 2.0 * usual_radius + self.layout.cell_size.x + ROUNDING_MARGIN;
        queue.work_off(
            runs,
            #[inline(always)]
            |queue, run| {
                let (own, others) =
                    (columns.lanes(simd, run.asker), columns.lanes(simd, run.first));
                let are_usual = own.radius.max(others.radius).simd_le(usual_radius);
                queue.push_abreast(
                    run.asker,
                    run.first,
                    bits(own.touching(others) & are_usual) & run.lanes(),
                );
                let are_near = bits(others.x.simd_le(own.x + slack)) & run.lanes();
                (Run { first: run.first + 1, ..run }, are_near != 0)
            },
        );
    }

    /// Each usual circle that reaches into the next row finds those like it there.
    #[inline(always)]
    fn pairs_with_next_rows<S: Simd>(
        &self,
        rows: Range<usize>,
        runs: &mut Runs,
        queue: &mut FindQueue<S>,
    ) {
        let (simd, columns, layout) = (queue.simd, self.columns(), self.layout);
        let (usual_radius, reach) = (self.usual_radius, 2.0 * self.usual_radius + ROUNDING_MARGIN);
        for row in rows.start..rows.end.min(layout.rows - 1) {
            let starts = &self.starts[(row + 1) * layout.columns..][..=layout.columns];
            let border = layout.top_of(row + 1) - 2.0 * ROUNDING_MARGIN - usual_radius;
            for first in (self.start_of(row)..starts[0]).step_by(LANES) {
                let own = columns.lanes(simd, first);
                let reaches =
                    (own.y + own.radius).simd_ge(border) & own.radius.simd_le(usual_radius);
                let lefts = layout.along_axis(0, own.x - reach).cast_unsigned().to_array();
                let rights = (layout.along_axis(0, own.x + reach) + 1).cast_unsigned().to_array();
                runs.add_eight(bits(reaches) & first_lanes(starts[0] - first), |lane| Run {
                    asker: first + lane as u32,
                    first: starts[lefts[lane] as usize],
                    end: starts[rights[lane] as usize],
                });
            }
        }
        queue.work_off(
            runs,
            #[inline(always)]
            |queue, run| {
                let (own, others) =
                    (Lanes::splat(simd, columns.circle(run.asker)), columns.lanes(simd, run.first));
                let found = own.touching(others) & others.radius.simd_le(usual_radius);
                queue.push(run.asker, run.first, bits(found) & run.lanes());
                run.rest()
            },
        );
    }

    /// Those of some places whose circles are larger than usual.
    #[inline(always)]
    fn list_large<'a, S: Simd>(
        &self,
        simd: S,
        places: Range<u32>,
        list: &'a mut Vec<u32>,
    ) -> &'a [u32] {
        list.resize(list.len().max(places.len().max(4 * CIRCLES_TOGETHER as usize) + LANES), 0);
        let (columns, mut len) = (self.columns(), 0);
        for first in places.clone().step_by(LANES) {
            let are_large = bits(columns.lanes(simd, first).radius.simd_gt(self.usual_radius));
            let (lanes, count) = set_lanes(simd, are_large & first_lanes(places.end - first));
            (lanes + first).store_slice(&mut list[len..len + LANES]);
            len += count;
        }
        &list[..len]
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
