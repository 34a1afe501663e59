//! The counting sort that fills the grid.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x8, u32x8};

use super::Grid;
use super::lanes::LANES;
use super::layout::{CellLayout, MOST_UNSORTED};
use crate::math::Vec2;
use crate::math::wide::{Vec2x8, eight_of, set_eight_of};
use crate::world::resize_snugly;

/// Larger circles are kept apart and always tested, so that one boss does not widen every query.
const MAX_FILED_RADIUS: f32 = 40.0;
/// The x of the lanes past the last circle. Nothing is near it, and its square is finite.
const NOWHERE: f32 = 1e18;

impl Grid {
    /// Files the circles for which `is_present` holds.
    #[inline]
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32], is_present: impl Fn(usize) -> bool) {
        let count = centres.len();
        (self.query_tests, self.search_tests) = Default::default();
        self.find_cells(centres, &radii[..count]);

        // Counting leaves each circle's rank within its cell in `indices`. Each count is stored one
        // entry late, so that summing leaves the first place of each cell.
        let (oversized, absent) = (self.layout.cell_count(), self.layout.cell_count() + 1);
        self.starts.clear();
        resize_snugly(&mut self.starts, absent + 2, 0);
        resize_snugly(&mut self.indices, count, 0);
        let (counts, indices) = (&mut self.starts[1..], &mut self.indices[..]);
        for (index, (cell, rank)) in self.places.iter_mut().zip(&mut *indices).enumerate() {
            if !is_present(index) {
                *cell = absent as u32;
            }
            *rank = counts[*cell as usize];
            counts[*cell as usize] += 1;
        }
        accumulate(counts);
        for (cell_then_place, &rank) in self.places.iter_mut().zip(&*indices) {
            *cell_then_place = self.starts[*cell_then_place as usize] + rank;
        }
        (0..).zip(&self.places).for_each(|(index, &place)| indices[place as usize] = index);
        self.oversized = self.starts[oversized]..self.starts[absent];
        self.gather(centres, radii);
    }

    /// Fits the cells to the circles, and notes each circle's cell in `places`.
    fn find_cells(&mut self, centres: &[Vec2], radii: &[f32]) {
        if centres.len() > MOST_UNSORTED {
            return dispatch!(self.instructions.0, simd => self.find_cells_with(simd, centres, radii));
        }
        let (min, max) = widened(centres, (Vec2::splat(NOWHERE), Vec2::splat(-NOWHERE)));
        self.largest_filed_radius = largest_filed_of_few(radii, 0.0);
        self.usual_radius = self.largest_filed_radius;
        self.layout = CellLayout::single(min, max);
        self.places.clear();
        self.places.extend(radii.iter().map(|&radius| u32::from(radius > MAX_FILED_RADIUS)));
    }

    #[inline(always)]
    fn find_cells_with<S: Simd>(&mut self, simd: S, centres: &[Vec2], radii: &[f32]) {
        let (count, (min, max)) = (centres.len(), bounds(simd, centres));
        self.largest_filed_radius = largest_filed(simd, radii);
        self.usual_radius = upper_quartile(radii).min(self.largest_filed_radius);
        self.layout = CellLayout::fit(min, max, count, self.usual_radius);

        resize_snugly(&mut self.places, count, 0);
        let (layout, cells) = (self.layout, &mut self.places[..]);
        for eight in 0..count.div_ceil(LANES) {
            let found = cells_of(simd, &layout, &eight_of(centres, eight), &eight_of(radii, eight));
            set_eight_of(cells, eight, found);
        }
    }

    /// Copies the circles into sorted order. Sorting only the indices and gathering afterwards
    /// writes to one column at random, not four.
    fn gather(&mut self, centres: &[Vec2], radii: &[f32]) {
        let present = self.len();
        for column in [&mut self.xs, &mut self.ys, &mut self.radii] {
            resize_snugly(column, present + LANES, 0.0);
        }
        // In a loop each, the centres and the radii do not push each other out of the cache.
        let indices = &self.indices[..present];
        for ((x, y), &index) in self.xs.iter_mut().zip(&mut self.ys).zip(indices) {
            (*x, *y) = centres[index as usize].into();
        }
        for (radius, &index) in self.radii.iter_mut().zip(indices) {
            *radius = radii[index as usize];
        }
        self.xs[present..].fill(NOWHERE);
    }
}

/// The cells of eight circles. The oversized are all in the one after the last.
#[inline(always)]
fn cells_of<S: Simd>(
    simd: S,
    layout: &CellLayout,
    centres: &[Vec2; LANES],
    radii: &[f32; LANES],
) -> [u32; LANES] {
    let Vec2x8 { x: xs, y: ys } = Vec2x8::load(simd, centres);
    let is_filed = f32x8::from_slice(simd, radii).simd_le(MAX_FILED_RADIUS);
    let oversized = i32x8::splat(simd, layout.cell_count() as i32);
    is_filed.select(layout.cells_at(xs, ys), oversized).cast_unsigned().to_array()
}

#[inline(always)]
fn interleaved<S: Simd>(simd: S, [a, b, c, d]: [Vec2; 4]) -> f32x8<S> {
    [a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y].simd_into(simd)
}

/// Turns counts into running totals.
pub(crate) fn accumulate(counts: &mut [u32]) {
    if counts.len() < LANES {
        return accumulate_from(0, counts);
    }
    dispatch!(fearless_simd::Level::new(), simd => accumulate_with(simd, counts));
}

#[inline(always)]
fn accumulate_with<S: Simd>(simd: S, counts: &mut [u32]) {
    let ((eights, rest), mut total) = (counts.as_chunks_mut::<LANES>(), 0);
    for eight in eights {
        let mut sums = u32x8::from_slice(simd, eight);
        sums += sums.shift_elements_right::<1>(0);
        sums += sums.shift_elements_right::<2>(0);
        sums += sums.shift_elements_right::<4>(0);
        (sums + total).store_array(eight);
        total += sums[LANES - 1];
    }
    accumulate_from(total, rest);
}

#[inline(always)]
fn accumulate_from(mut total: u32, counts: &mut [u32]) {
    for count in counts {
        total += *count;
        *count = total;
    }
}

/// The box around some points. Around none it is inside out, so that nothing is in it.
#[inline(always)]
fn bounds<S: Simd>(simd: S, points: &[Vec2]) -> (Vec2, Vec2) {
    let (fours, rest) = points.as_chunks::<4>();
    let (mut min, mut max) = (f32x8::splat(simd, NOWHERE), f32x8::splat(simd, -NOWHERE));
    for &four in fours {
        let lanes = interleaved(simd, four);
        (min, max) = (min.min(lanes), max.max(lanes));
    }
    let ((least_xs, least_ys), (most_xs, most_ys)) = (min.deinterleave(min), max.deinterleave(max));
    let min = Vec2::new(least_xs.reduce_min(), least_ys.reduce_min());
    let max = Vec2::new(most_xs.reduce_max(), most_ys.reduce_max());
    widened(rest, (min, max))
}

/// A box that has been widened to hold some more points.
#[inline(always)]
fn widened(points: &[Vec2], corners: (Vec2, Vec2)) -> (Vec2, Vec2) {
    points.iter().fold(corners, |(min, max), &point| (min.min(point), max.max(point)))
}

/// Estimates the radius that three circles in four do not exceed, from an evenly spaced sample.
fn upper_quartile(radii: &[f32]) -> f32 {
    const SAMPLES: usize = 16;
    let radius_at = |sample| radii.get(sample * radii.len() / SAMPLES).copied().unwrap_or(0.0);
    // Radii are positive, so their bits sort as they do.
    let mut sample: [_; SAMPLES] = std::array::from_fn(|number| radius_at(number).to_bits());
    f32::from_bits(*sample.select_nth_unstable(SAMPLES * 3 / 4).1)
}

#[inline(always)]
fn largest_filed<S: Simd>(simd: S, radii: &[f32]) -> f32 {
    let (eights, rest) = radii.as_chunks::<LANES>();
    let (none, mut largest) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 0.0));
    for eight in eights {
        let lanes = f32x8::from_slice(simd, eight);
        largest = largest.max(lanes.simd_le(MAX_FILED_RADIUS).select(lanes, none));
    }
    largest_filed_of_few(rest, largest.reduce_max())
}

#[inline(always)]
fn largest_filed_of_few(radii: &[f32], so_far: f32) -> f32 {
    radii.iter().copied().filter(|&radius| radius <= MAX_FILED_RADIUS).fold(so_far, f32::max)
}
