//! Every two circles that touch.
//!
//! Most circles are no larger than the usual radius. Each of those looks only for others like it,
//! and only at later places: on along its own row, and into the next, since a row is as tall as two
//! of them reach. The few larger ones each make a query of their own. So one large kind of enemy
//! does not widen the search of all the rest.

use std::ops::Range;

use wide::f32x8;

use super::batch::{Find, FindQueue};
use super::{FindBuffers, Grid, LANES, Lanes, ROUNDING_MARGIN, first_lanes};

/// A search gives up after this many pairs, since `n` circles in one pile make about `n * n / 2`.
/// This is eight times what the largest horde makes.
const MOST_PAIRS: usize = 1 << 22;

/// How many circles at a time have their search of the next row prepared.
const STRETCH: usize = 256;

impl Grid {
    /// Shows the places of every two circles that touch to `visit`, once, in batches and in no
    /// stated order. Returns whether it finished: it gives up if there are too many.
    #[inline]
    pub fn pairs(&self, buffers: &mut FindBuffers, mut visit: impl FnMut(&[Find])) -> bool {
        buffers.shown = 0;
        let places_of = |row: usize| {
            self.starts[row * self.layout.columns]..self.starts[(row + 1) * self.layout.columns]
        };
        let mut looks = [[0; 3]; STRETCH];
        for row in 0..self.layout.rows {
            let mut queue = FindQueue::<_, true>::new(buffers, &mut visit);
            self.pairs_along_row(places_of(row), &mut queue);
            queue.flush();

            let mut queue = FindQueue::<_, false>::new(buffers, &mut visit);
            if row + 1 < self.layout.rows {
                self.pairs_with_row_below(row + 1, places_of(row), &mut looks, &mut queue);
            }
            self.pairs_of_large(places_of(row), &mut queue);
            if row == 0 {
                self.pairs_of_large(self.oversized.clone(), &mut queue);
            }
            queue.flush();
        }
        buffers.shown <= MOST_PAIRS
    }

    /// A bit for each lane that is no larger than the usual radius.
    #[inline(always)]
    fn usual(&self, lanes: Lanes) -> u32 {
        lanes.radius.simd_le(f32x8::splat(self.usual_radius)).to_bitmask()
    }

    /// Returns `lanes` with each circle above the usual radius changed so that it touches nothing.
    #[inline(always)]
    fn only_usual(&self, lanes: Lanes) -> Lanes {
        // A radius with all bits set is a NaN, which fails every comparison.
        Lanes {
            radius: lanes.radius | lanes.radius.simd_gt(f32x8::splat(self.usual_radius)),
            ..lanes
        }
    }

    /// Tests eight circles at a time against those one place on, then two, until all are too far.
    #[inline(never)]
    fn pairs_along_row(
        &self,
        places: Range<u32>,
        queue: &mut FindQueue<impl FnMut(&[Find]), true>,
    ) {
        let (columns, end, mut steps) = (self.columns(), places.end, 0);
        // A cell's circles are in any order, so the search goes on for one more cell's width.
        let slack = 2.0 * self.usual_radius + self.layout.cell_size.x + ROUNDING_MARGIN;
        for first in places.step_by(LANES) {
            if queue.shown() > MOST_PAIRS {
                break;
            }
            let own = self.only_usual(columns.lanes(first));
            let (farthest, mut other) = (own.x + slack, first + 1);
            loop {
                let (others, valid) = (columns.lanes(other), first_lanes(end - other));
                queue.push(first, other, own.touching(self.only_usual(others)) & valid);
                (other, steps) = (other + 1, steps + 1);
                if others.x.simd_le(farthest).to_bitmask() & valid == 0 {
                    break;
                }
            }
        }
        self.count_tests(steps * LANES as u64);
    }

    #[inline(never)]
    fn pairs_with_row_below(
        &self,
        row: usize,
        places: Range<u32>,
        looks: &mut [[u32; 3]; STRETCH],
        queue: &mut FindQueue<impl FnMut(&[Find]), false>,
    ) {
        let (columns, layout, mut tests) = (self.columns(), &self.layout, 0);
        let starts = &self.starts[row * layout.columns..][..=layout.columns];
        let border = f32x8::splat(layout.top_of(row) - ROUNDING_MARGIN);
        let reach = 2.0 * self.usual_radius + ROUNDING_MARGIN;
        for from in places.clone().step_by(STRETCH) {
            if queue.shown() > MOST_PAIRS {
                break;
            }
            // First list the circles that reach the next row, each with the columns that it covers
            // there.
            let (to, mut len) = (places.end.min(from + STRETCH as u32), 0);
            for first in (from..to).step_by(LANES) {
                let own = columns.lanes(first);
                let (lefts, rights) =
                    (layout.columns_at(own.x - reach), layout.columns_at(own.x + reach));
                let bits = (own.y + reach).simd_ge(border).to_bitmask()
                    & self.usual(own)
                    & first_lanes(to - first);
                for lane in 0..LANES {
                    looks[len % STRETCH] =
                        [first + lane as u32, lefts[lane] as u32, rights[lane] as u32];
                    len += (bits >> lane & 1) as usize;
                }
            }
            for &[place, left, right] in &looks[..len] {
                let own = Lanes::splat(columns.circle(place));
                let (mut first, end) = (starts[left as usize], starts[right as usize + 1]);
                tests += u64::from(end - first);
                loop {
                    let others = self.only_usual(columns.lanes(first));
                    queue.push(place, first, own.touching(others) & first_lanes(end - first));
                    first += LANES as u32;
                    if first >= end {
                        break;
                    }
                }
            }
        }
        self.count_tests(tests);
    }

    /// Each large circle finds those that are smaller, or as large and at an earlier place.
    #[inline(never)]
    fn pairs_of_large(
        &self,
        places: Range<u32>,
        queue: &mut FindQueue<impl FnMut(&[Find]), false>,
    ) {
        let columns = self.columns();
        for eight in places.clone().step_by(LANES) {
            let mut large = !self.usual(columns.lanes(eight)) & first_lanes(places.end - eight);
            while large != 0 && queue.shown() <= MOST_PAIRS {
                let place = eight + large.trailing_zeros();
                large &= large - 1;
                let circle = columns.circle(place);
                let (own, margin) = (
                    Lanes::splat(circle),
                    circle.radius + circle.radius.min(self.largest_filed_radius),
                );
                self.chunks_in(
                    circle.centre - margin,
                    circle.centre + margin,
                    #[inline(always)]
                    |first, valid| {
                        let others = columns.lanes(first);
                        let earlier = others.radius.simd_le(own.radius).to_bitmask()
                            & first_lanes(place.saturating_sub(first));
                        let lesser = others.radius.simd_lt(own.radius).to_bitmask() | earlier;
                        queue.push(place, first, own.touching(others) & lesser & valid);
                    },
                );
            }
        }
    }
}
