//! What each overlapping pair of enemies adds to the pressure on both.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x4, i32x8};

use crate::collision::{FindBuffers, Finds, Grid, GridBand};
use crate::crew::Quota;
use crate::math::Vec2;
use crate::profiling;

/// Pushes are summed as whole numbers of steps, with this many to a world unit. It is a power of
/// two, so that scaling by it is exact.
pub(crate) const STEPS_PER_UNIT: f32 = 256.0;

/// The push on one enemy along x and y, and the depth of all its overlaps, in steps. The fourth
/// number only makes it as wide as a vector.
pub(crate) type Pressure = [i32; 4];

/// The search for the pairs of one band of the grid.
#[derive(Default)]
pub(super) struct BandSearch {
    buffers: Box<FindBuffers>,
    /// The pushes on places in other bands, whose sums another thread may be writing.
    pub spilled: Vec<(u32, Pressure)>,
}

impl BandSearch {
    /// Works out the `sums` of a band's places, as far as its own pairs go.
    pub fn sum(&mut self, grid: &Grid, band: GridBand, sums: &mut [Pressure], quota: &Quota) {
        profiling::scope!("collision: pairs");
        sums.fill([0; 4]);
        let (first_place, spilled) = (band.places.start, &mut self.spilled);
        grid.pairs(band, &mut self.buffers, &mut |pairs| {
            dispatch!(grid.instructions.0, simd => {
                add_pairs(simd, grid, pairs, first_place, sums, spilled)
            });
            quota.admit(pairs.places.len())
        });
    }
}

#[inline(always)]
fn add_pairs<S: Simd>(
    simd: S,
    grid: &Grid,
    pairs: Finds,
    first_place: u32,
    sums: &mut [Pressure],
    spilled: &mut Vec<(u32, Pressure)>,
) {
    // Each of the three loops is short, so that the processor works on several rounds at a time.
    let (mut gaps, mut all_pushes) =
        (Gaps::default(), [[[i32x4::splat(simd, 0); 8]; 2]; BLOCK / 8]);
    for (firsts, seconds) in pairs.askers.chunks(BLOCK).zip(pairs.places.chunks(BLOCK)) {
        gaps.measure(grid, firsts, seconds);
        for (eight, both) in all_pushes.iter_mut().enumerate().take(firsts.len().div_ceil(8)) {
            *both = gaps.pushes(simd, eight);
        }
        let mut add = |place: u32, push: i32x4<S>| match sums
            .get_mut(place.wrapping_sub(first_place) as usize)
        {
            Some(sum) => (i32x4::load_array_ref(simd, sum) + push).store_array(sum),
            None => {
                std::hint::cold_path();
                spilled.push((place, push.to_array()));
            }
        };
        for (pair, (&first, &second)) in (0..BLOCK).zip(firsts.iter().zip(seconds)) {
            add(first, all_pushes[pair / 8][0][pair % 8]);
            add(second, all_pushes[pair / 8][1][pair % 8]);
        }
    }
}

/// How many pairs are worked on together.
const BLOCK: usize = 32;

/// For each pair of a block, the offset from its second circle to its first, and both radii.
#[derive(Default)]
struct Gaps {
    dxs: [f32; BLOCK],
    dys: [f32; BLOCK],
    radii: [[f32; BLOCK]; 2],
}

impl Gaps {
    #[inline(always)]
    fn measure(&mut self, grid: &Grid, firsts: &[u32], seconds: &[u32]) {
        let columns = grid.columns();
        for (pair, (&first, &second)) in (0..BLOCK).zip(firsts.iter().zip(seconds)) {
            let (one, other) = (columns.circle(first), columns.circle(second));
            let mut offset = one.centre - other.centre;
            if offset.length_squared() < STACKED_SQUARED {
                std::hint::cold_path();
                offset = parting([grid.index(first), grid.index(second)]);
            }
            (self.dxs[pair], self.dys[pair]) = (offset.x, offset.y);
            (self.radii[0][pair], self.radii[1][pair]) = (one.radius, other.radius);
        }
    }

    /// What one eight of the pairs do to their first circles, and to their second. Swapping the two
    /// of a pair swaps the results exactly.
    #[inline(always)]
    fn pushes<S: Simd>(&self, simd: S, eight: usize) -> [[i32x4<S>; 8]; 2] {
        let lanes =
            |column: &[f32; BLOCK]| f32x8::load_array_ref(simd, &column.as_chunks().0[eight]);
        let (dx, dy) = (lanes(&self.dxs), lanes(&self.dys));
        let (one, other) = (lanes(&self.radii[0]), lanes(&self.radii[1]));
        let (reach, distance) = (one + other, (dx * dx + dy * dy).sqrt());
        let depth = (reach - distance).max(0.0) * STEPS_PER_UNIT;
        let scale = depth / (distance * reach);
        // Each circle gives way in proportion to the other's radius, so the smaller moves more.
        let (first, second) = (scale * other, -(scale * one));
        [
            transposed((dx * first).to_int(), (dy * first).to_int(), depth.to_int()),
            transposed((dx * second).to_int(), (dy * second).to_int(), depth.to_int()),
        ]
    }
}

/// The [`Pressure`] in each lane.
#[inline(always)]
fn transposed<S: Simd>(x: i32x8<S>, y: i32x8<S>, depth: i32x8<S>) -> [i32x4<S>; 8] {
    let ((early_xs, late_xs), (early_ys, late_ys)) =
        (x.interleave(depth), y.interleave(i32x8::splat(x.simd, 0)));
    let ((ab, cd), (ef, gh)) = (early_xs.interleave(early_ys), late_xs.interleave(late_ys));
    let ((a, b), (c, d), (e, f), (g, h)) = (ab.split(), cd.split(), ef.split(), gh.split());
    [a, b, c, d, e, f, g, h]
}

/// Two centres whose distance squared is less than this have no direction between them.
pub(crate) const STACKED_SQUARED: f32 = 1e-6;

/// A short offset from one stacked enemy to another, which differs from pair to pair.
pub(crate) fn parting([one, other]: [u32; 2]) -> Vec2 {
    let away =
        crate::math::direction((one.min(other) % 1024 * 3 + one.max(other) % 1024) as f32) * 0.01;
    if one < other { away } else { -away }
}
