//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. What bounds the work is that a
//! squeezed enemy stops walking, so a horde cannot be crushed ever denser. Pushes are summed as
//! integers, so the order in which the grid finds the pairs cannot show in the result.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x4, i32x8};

use crate::collision::{Columns, FindBuffers, Finds, Grid};
use crate::content::Crowd;
use crate::math::{Circle, Vec2};
use crate::motion;
use crate::profiling;
use crate::world::{Rules, World, resize_snugly};

/// Pushes are summed as whole numbers of steps, with this many to a world unit. It is a power of
/// two, so that scaling by it is exact.
pub(crate) const STEPS_PER_UNIT: f32 = 256.0;

/// The limit on overlapping pairs in a tick. A pile of enemies on one spot would make billions.
const MOST_PAIRS: usize = 1 << 22;

/// The push on one enemy along x and y, and the depth of all its overlaps, in steps. The fourth
/// number only makes it as wide as a vector.
pub(crate) type Pressure = [i32; 4];

/// What the crowd does to each enemy in a tick. It holds only buffers.
#[derive(Default)]
pub(crate) struct Pressures {
    /// The pressure on each place in the grid.
    sums: Vec<Pressure>,
    buffers: Box<FindBuffers>,
    /// How many pairs overlapped.
    pub pairs: usize,
}

impl Pressures {
    /// Pushes overlapping enemies apart, and slows those that are squeezed.
    pub fn make_room(&mut self, world: &mut World, rules: Rules, grid: &Grid) {
        self.pairs = 0;
        if let Some(crowd) = &rules.book.crowd {
            self.sum(grid);
            self.apply(world, rules, crowd, grid);
        } else {
            // An edit can take the crowd away from enemies that it had jammed.
            world.enemies.freedom.fill(1.0);
        }
    }

    /// Sums the pushes on each place in the grid. The result is empty if there are too many pairs.
    pub fn sum(&mut self, grid: &Grid) -> &[Pressure] {
        profiling::scope!("collision: pairs");
        self.sums.clear();
        resize_snugly(&mut self.sums, grid.len(), [0; 4]);
        for band in grid.bands(1) {
            grid.pairs(band, &mut self.buffers, &mut |pairs| {
                self.pairs += pairs.places.len();
                dispatch!(grid.instructions.0, simd => add_pairs(simd, &mut self.sums, grid, pairs));
                self.pairs <= MOST_PAIRS
            });
        }
        if self.pairs > MOST_PAIRS {
            // Which pairs were found depends on the cells, so none of them counts.
            self.sums.clear();
        }
        &self.sums
    }

    fn apply(&self, world: &mut World, rules: Rules, crowd: &Crowd, grid: &Grid) {
        profiling::scope!("enemies: make room");
        let World { enemies, terrain, .. } = world;
        let (stiffness, jam_steps) =
            (crowd.stiffness / STEPS_PER_UNIT, crowd.jam_depth * STEPS_PER_UNIT);
        let bodies = enemies.position.iter_mut().zip(&enemies.radius).zip(&mut enemies.freedom);
        for (((centre, &radius), freedom), (roles, &place)) in
            bodies.zip(enemies.roles.iter().zip(grid.places()))
        {
            let Some(sum) = self.sums.get(place as usize).filter(|_| !roles.is_immovable()) else {
                continue;
            };
            let [x, y, depth, _] = sum.map(|steps| steps as f32);
            let left = 1.0 - depth / (jam_steps * radius);
            *freedom = if left > 0.0 { left } else { 0.0 };
            let push =
                (Vec2::new(x, y) * stiffness).max(Vec2::splat(-radius)).min(Vec2::splat(radius));
            *centre = motion::slide(terrain, rules, Circle { centre: *centre, radius }, push);
        }
    }
}

#[inline(always)]
fn add_pairs<S: Simd>(simd: S, sums: &mut [Pressure], grid: &Grid, pairs: Finds) {
    let columns = grid.columns();
    pairs.in_eights(
        #[inline(always)]
        |eight, count| {
            let pushes = pushes(simd, grid, columns, eight);
            for (places, pushes) in eight.into_iter().zip(pushes) {
                for (&place, push) in places.iter().zip(pushes).take(count) {
                    let sum = &mut sums[place as usize];
                    (i32x4::load_array_ref(simd, sum) + push).store_array(sum);
                }
            }
        },
    );
}

/// What eight pairs do to their first circles, and to their second. Swapping the two of a pair
/// swaps the results exactly.
#[inline(always)]
fn pushes<S: Simd>(
    simd: S,
    grid: &Grid,
    columns: Columns,
    [firsts, seconds]: [&[u32; 8]; 2],
) -> [[i32x4<S>; 8]; 2] {
    let (one, other) = (columns.gather(simd, firsts), columns.gather(simd, seconds));
    let (mut dx, mut dy) = (one.x - other.x, one.y - other.y);
    let is_stacked = (dx * dx + dy * dy).simd_lt(STACKED_SQUARED);
    if is_stacked.any_true() {
        std::hint::cold_path();
        let partings: [_; 8] = std::array::from_fn(|lane| {
            parting([firsts[lane], seconds[lane]].map(|place| grid.index(place)))
        });
        dx = is_stacked.select(f32x8::load_array(simd, partings.map(|offset| offset.x)), dx);
        dy = is_stacked.select(f32x8::load_array(simd, partings.map(|offset| offset.y)), dy);
    }
    let (reach, distance) = (one.radius + other.radius, (dx * dx + dy * dy).sqrt());
    let depth = (reach - distance).max(0.0) * STEPS_PER_UNIT;
    let scale = depth / (distance * reach);
    // Each circle gives way in proportion to the other's radius, so the smaller moves more.
    let (first, second) = (scale * other.radius, -(scale * one.radius));
    [
        transposed((dx * first).to_int(), (dy * first).to_int(), depth.to_int()),
        transposed((dx * second).to_int(), (dy * second).to_int(), depth.to_int()),
    ]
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
