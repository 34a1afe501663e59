//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. What bounds the work is that a
//! squeezed enemy stops walking, so a horde cannot be crushed ever denser. Pushes are summed as
//! integers, so the order in which the grid finds the pairs cannot show in the result.

use wide::{f32x4, i32x4};

use crate::collision::{Columns, FindBuffers, Grid};
use crate::content::Crowd;
use crate::math::{Circle, Vec2};
use crate::motion;
use crate::profiling;
use crate::world::{Rules, World, resize_snugly};

/// Pushes are summed as whole numbers of steps, with this many to a world unit. It is a power of
/// two, so that scaling by it is exact.
pub(crate) const STEPS_PER_UNIT: f32 = 256.0;

/// What the crowd does to each enemy in a tick. It holds only buffers.
#[derive(Default)]
pub(crate) struct Pressures {
    /// For each place in the grid: the push along x and y, and the depth of all overlaps, in steps.
    sums: Vec<i32x4>,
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
    pub fn sum(&mut self, grid: &Grid) -> &[i32x4] {
        profiling::scope!("collision: pairs");
        self.sums.clear();
        resize_snugly(&mut self.sums, grid.len(), i32x4::ZERO);
        let is_complete = grid.pairs(&mut self.buffers, |pairs| {
            self.pairs += pairs.len();
            add_pairs(&mut self.sums, grid, pairs);
        });
        if !is_complete {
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
            let [x, y, depth, _] = sum.round_float().to_array();
            let left = 1.0 - depth / (jam_steps * radius);
            *freedom = if left > 0.0 { left } else { 0.0 };
            let push =
                (Vec2::new(x, y) * stiffness).max(Vec2::splat(-radius)).min(Vec2::splat(radius));
            *centre = motion::slide(terrain, rules, Circle { centre: *centre, radius }, push);
        }
    }
}

#[inline(never)]
fn add_pairs(sums: &mut [i32x4], grid: &Grid, pairs: &[[u32; 2]]) {
    let columns = grid.columns();
    let mut add = |four: &[[u32; 2]; 4], count: usize| {
        let [on_first, on_second] = pushes(grid, columns, four);
        for (lane, &[first, second]) in four.iter().enumerate().take(count) {
            sums[first as usize] += on_first[lane].fast_trunc_int();
            sums[second as usize] += on_second[lane].fast_trunc_int();
        }
    };
    let (fours, rest) = pairs.as_chunks::<4>();
    let last =
        rest.first().map(|&filler| std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&filler)));
    let all =
        fours.iter().map(|four| (four, 4)).chain(last.as_ref().map(|four| (four, rest.len())));
    for (four, count) in all {
        add(four, count);
    }
}

/// What four pairs do to their first circles, and to their second. Swapping the two of a pair
/// swaps the results exactly.
#[inline(always)]
fn pushes(grid: &Grid, columns: Columns, pairs: &[[u32; 2]; 4]) -> [[f32x4; 4]; 2] {
    #[inline(always)]
    fn gather(columns: Columns, pairs: &[[u32; 2]; 4], side: usize) -> [f32x4; 3] {
        let (a, b) = (columns.circle(pairs[0][side]), columns.circle(pairs[1][side]));
        let (c, d) = (columns.circle(pairs[2][side]), columns.circle(pairs[3][side]));
        [
            [a.centre.x, b.centre.x, c.centre.x, d.centre.x].into(),
            [a.centre.y, b.centre.y, c.centre.y, d.centre.y].into(),
            [a.radius, b.radius, c.radius, d.radius].into(),
        ]
    }
    let ([x, y, radius], [other_x, other_y, other_radius]) =
        (gather(columns, pairs, 0), gather(columns, pairs, 1));
    let (mut dx, mut dy) = (x - other_x, y - other_y);
    let is_stacked = (dx * dx + dy * dy).simd_lt(f32x4::splat(STACKED_SQUARED));
    if is_stacked.any() {
        let partings = pairs.map(|pair| parting(pair.map(|place| grid.index(place))));
        dx = is_stacked.select(partings.map(|offset| offset.x).into(), dx);
        dy = is_stacked.select(partings.map(|offset| offset.y).into(), dy);
    }
    let (reach, distance) = (radius + other_radius, (dx * dx + dy * dy).sqrt());
    let depth = (reach - distance).fast_max(f32x4::ZERO) * STEPS_PER_UNIT;
    let scale = depth / (distance * reach);
    // Each circle gives way in proportion to the other's radius, so the smaller moves more.
    let (first, second) = (scale * other_radius, -(scale * radius));
    [
        f32x4::transpose([dx * first, dy * first, depth, f32x4::ZERO]),
        f32x4::transpose([dx * second, dy * second, depth, f32x4::ZERO]),
    ]
}

/// Two centres whose distance squared is less than this have no direction between them.
pub(crate) const STACKED_SQUARED: f32 = 1e-6;

/// A short offset from one stacked enemy to another, which differs from pair to pair.
pub(crate) fn parting([one, other]: [u32; 2]) -> Vec2 {
    let away =
        crate::math::direction((one.min(other) % 1024 * 3 + one.max(other) % 1024) as f32) * 0.01;
    if one < other { away } else { -away }
}
