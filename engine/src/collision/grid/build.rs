//! The counting sort that fills the grid.

use wide::f32x8;

use super::{CellLayout, Grid, LANES};
use crate::math::Vec2;
use crate::world::resize_snugly;

/// Larger circles are kept apart and always tested, so that one boss does not widen every query.
const MAX_FILED_RADIUS: f32 = 40.0;
/// The x of the lanes past the last circle. Nothing is near it, and its square is finite.
const NOWHERE: f32 = 1e18;

impl Grid {
    /// Files the circles for which `is_present` holds.
    #[inline]
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32], is_present: impl Fn(usize) -> bool) {
        let (count, (min, max)) = (centres.len(), bounds(centres));
        self.largest_filed_radius = largest_filed(radii);
        self.usual_radius = upper_quartile(radii).min(self.largest_filed_radius);
        self.layout = CellLayout::fit(min, max, count, self.usual_radius);
        self.tests = 0.into();
        self.find_cells(centres, radii);

        // Each cell's count is stored two entries late. Summing then leaves each cell's start one
        // entry late, where filling the cell walks it up to the next cell's start.
        let (oversized, absent) = (self.layout.cell_count(), self.layout.cell_count() + 1);
        self.starts.clear();
        resize_snugly(&mut self.starts, absent + 3, 0);
        let counts = &mut self.starts[2..];
        for (index, cell) in self.places.iter_mut().enumerate() {
            if !is_present(index) {
                *cell = absent as u32;
            }
            counts[*cell as usize] += 1;
        }
        accumulate(counts);

        resize_snugly(&mut self.indices, count, 0);
        let (nexts, indices) = (&mut self.starts[1..], &mut self.indices[..]);
        for (index, cell_then_place) in (0..).zip(&mut self.places) {
            let next = &mut nexts[*cell_then_place as usize];
            (indices[*next as usize], *cell_then_place) = (index, *next);
            *next += 1;
        }
        self.oversized = self.starts[oversized]..self.starts[absent];
        self.gather(centres, radii);
    }

    fn find_cells(&mut self, centres: &[Vec2], radii: &[f32]) {
        let (layout, count) = (self.layout, centres.len());
        let oversized = f32x8::splat(layout.cell_count() as f32);
        let cells_of = |&[a, b, c, d, e, f, g, h]: &[Vec2; LANES], &radii: &[f32; LANES]| {
            let xs = f32x8::from([a.x, b.x, c.x, d.x, e.x, f.x, g.x, h.x]);
            let ys = f32x8::from([a.y, b.y, c.y, d.y, e.y, f.y, g.y, h.y]);
            let is_filed = f32x8::from(radii).simd_le(f32x8::splat(MAX_FILED_RADIUS));
            is_filed
                .select(layout.cells_at(xs, ys), oversized)
                .fast_trunc_int()
                .cast_unsigned()
                .to_array()
        };
        resize_snugly(&mut self.places, count, 0);
        let ((cells, last_cells), (eights, last_centres)) =
            (self.places.as_chunks_mut(), centres.as_chunks());
        let (radii, last_radii) = radii[..count].as_chunks();
        let (padded_centres, padded_radii) = (padded(last_centres), padded(last_radii));
        let mut padded_cells = [0; LANES];
        let all = cells
            .iter_mut()
            .zip(eights.iter().zip(radii))
            .chain([(&mut padded_cells, (&padded_centres, &padded_radii))]);
        all.for_each(|(cells, (centres, radii))| *cells = cells_of(centres, radii));
        last_cells.copy_from_slice(&padded_cells[..last_cells.len()]);
    }

    /// Copies the circles into sorted order. Sorting only the indices and gathering afterwards
    /// writes to one column at random, not four.
    fn gather(&mut self, centres: &[Vec2], radii: &[f32]) {
        let (present, radii) = (self.len(), &radii[..centres.len()]);
        for column in [&mut self.xs, &mut self.ys, &mut self.radii] {
            resize_snugly(column, present + LANES, 0.0);
        }
        let places = self.xs.iter_mut().zip(&mut self.ys).zip(&mut self.radii);
        for (((x, y), radius), &index) in places.zip(&self.indices[..present]) {
            let centre = centres[index as usize];
            (*x, *y, *radius) = (centre.x, centre.y, radii[index as usize]);
        }
        self.xs[present..].fill(NOWHERE);
    }
}

fn padded<T: Copy + Default>(few: &[T]) -> [T; LANES] {
    std::array::from_fn(|lane| few.get(lane).copied().unwrap_or_default())
}

/// Turns counts into running totals.
pub(crate) fn accumulate(counts: &mut [u32]) {
    let mut total = 0;
    for count in counts {
        total += *count;
        *count = total;
    }
}

/// The box around some points. Around none it is inside out, so that nothing is in it.
fn bounds(points: &[Vec2]) -> (Vec2, Vec2) {
    let (fours, rest) = points.as_chunks::<4>();
    let (mut min, mut max) = (f32x8::splat(NOWHERE), f32x8::splat(-NOWHERE));
    for &[a, b, c, d] in fours {
        let lanes = f32x8::from([a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y]);
        (min, max) = (min.fast_min(lanes), max.fast_max(lanes));
    }
    let fold = |lanes: f32x8, pick: fn(Vec2, Vec2) -> Vec2| {
        let [ax, ay, bx, by, cx, cy, dx, dy] = lanes.to_array();
        let others = [Vec2::new(bx, by), Vec2::new(cx, cy), Vec2::new(dx, dy)];
        others.iter().chain(rest).copied().fold(Vec2::new(ax, ay), pick)
    };
    (fold(min, Vec2::min), fold(max, Vec2::max))
}

/// Estimates the radius that three circles in four do not exceed, from an evenly spaced sample.
fn upper_quartile(radii: &[f32]) -> f32 {
    const SAMPLES: usize = 16;
    let radius_at = |sample| radii.get(sample * radii.len() / SAMPLES).copied().unwrap_or(0.0);
    // Radii are positive, so their bits sort as they do.
    let mut sample: [_; SAMPLES] = std::array::from_fn(|number| radius_at(number).to_bits());
    f32::from_bits(*sample.select_nth_unstable(SAMPLES * 3 / 4).1)
}

fn largest_filed(radii: &[f32]) -> f32 {
    let (eights, rest) = radii.as_chunks::<LANES>();
    let filed = |lanes: f32x8| lanes & lanes.simd_le(f32x8::splat(MAX_FILED_RADIUS));
    let largest =
        eights.iter().fold(f32x8::ZERO, |most, &eight| most.fast_max(filed(eight.into())));
    let all = largest.to_array().into_iter().chain(rest.iter().copied());
    all.filter(|&radius| radius <= MAX_FILED_RADIUS).fold(0.0, f32::max)
}
