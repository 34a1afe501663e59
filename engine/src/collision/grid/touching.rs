//! The circles that one area touches.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8};

use super::Grid;
use super::lanes::{Lanes, bits};
use crate::math::Circle;

/// Testing fewer circles one by one is quicker than finding their cells.
const FEWEST_FOR_VECTORS: usize = 12;

impl Grid {
    /// Visits the index of every circle that `area` touches.
    pub fn touching(&self, area: Circle, mut visit: impl FnMut(u32, Circle)) {
        let margin = area.radius + self.largest_filed_radius;
        let visit = &mut |place| visit(self.index(place), self.columns().circle(place));
        self.scan(area, margin, 1.0, visit);
    }

    /// Visits the place of each circle that would touch `area` with this share of its own radius.
    /// No filed circle that does has its centre more than `margin` from the area's.
    pub(super) fn scan(
        &self,
        area: Circle,
        margin: f32,
        radius_share: f32,
        visit: &mut dyn FnMut(u32),
    ) {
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
