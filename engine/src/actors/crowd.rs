//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. What bounds the work is that a
//! squeezed enemy stops walking, so a horde cannot be crushed ever denser. Pushes are summed as
//! integers, so the order in which the grid finds the pairs cannot show in the result.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x4, i32x8};

use crate::collision::{Band, FindBuffers, Finds, Grid};
use crate::content::Crowd;
use crate::crew::{Hands, Quota};
use crate::math::Vec2;
use crate::math::wide::{LANES, Vec2x8, bits_of, eight_of, lanes_in, set_eight_of};
use crate::motion::{STRETCH, Steps, Stretch};
use crate::profiling;
use crate::world::{Enemies, Roles, Rules, Terrain, World, column_view, resize_snugly};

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
    searches: Vec<BandSearch>,
    /// How many pairs overlapped.
    pub pairs: usize,
}

impl Pressures {
    /// Sums the pushes on each place in the grid, while the calling thread first does another task.
    /// The result is empty if there are too many pairs.
    pub fn sum_beside(&mut self, grid: &Grid, other_task: impl FnOnce()) -> &[Pressure] {
        let (hands, quota) = (Hands::for_work_on(grid.len()), Quota::of(MOST_PAIRS));
        resize_snugly(&mut self.sums, grid.len(), [0; 4]);
        self.searches.resize_with(self.searches.len().max(hands.parts()), BandSearch::default);

        let mut later_sums = &mut self.sums[..];
        let bands = grid.bands(hands.parts()).map_while(|band| {
            later_sums.split_off_mut(..band.places.len()).map(|sums| (band, sums))
        });
        hands.share_beside(other_task, bands.zip(&mut self.searches), |((band, sums), search)| {
            search.sum(grid, band, sums, &quota);
        });
        for search in &mut self.searches {
            for (place, push) in search.spilled.drain(..) {
                let sum = &mut self.sums[place as usize];
                *sum = std::array::from_fn(|part| sum[part].wrapping_add(push[part]));
            }
        }

        self.pairs = quota.found();
        if quota.is_passed() {
            // Which pairs were found depends on the cells, so none of them counts.
            self.sums.clear();
        }
        &self.sums
    }

    /// Does a task that leaves the grid as it is, and then pushes apart the enemies that overlapped
    /// there, and slows those that are squeezed. Other threads look for those during the task.
    pub fn make_room_after(
        &mut self,
        world: &mut World,
        rules: Rules,
        grid: &Grid,
        task: impl FnOnce(&mut World),
    ) {
        let Some(crowd) = &rules.book.crowd else {
            self.pairs = 0;
            task(world);
            // An edit can take the crowd away from enemies that it had jammed.
            return world.enemies.freedom.fill(1.0);
        };
        let sums = self.sum_beside(grid, || task(world));
        if sums.is_empty() {
            return;
        }
        Jostled::share(&mut world.enemies, |first, part| {
            // Enemies that have arrived since the grid was built have no place in it.
            let places = grid.places().get(first..).unwrap_or_default();
            profiling::scope!("enemies: make room");
            dispatch!(grid.instructions.0, simd => {
                part.give_way(simd, &world.terrain, rules, crowd, sums, places);
            });
        });
    }
}

column_view! {
    /// Enemies as the crowd pushes them.
    struct Jostled of Enemies {
        reads { radius: f32, roles: Roles, }
        writes { position: Vec2, freedom: f32, }
    }
}

impl Jostled<'_> {
    #[inline(always)]
    fn give_way<S: Simd>(
        &mut self,
        simd: S,
        terrain: &Terrain,
        rules: Rules,
        crowd: &Crowd,
        sums: &[Pressure],
        places: &[u32],
    ) {
        let (stiffness, jam_steps) =
            (crowd.stiffness / STEPS_PER_UNIT, crowd.jam_depth * STEPS_PER_UNIT);
        let (mut stretch, mut pressures) = (Stretch::new(simd), [[0; 4]; STRETCH]);
        let columns = (self.position.chunks_mut(STRETCH).zip(self.freedom.chunks_mut(STRETCH)))
            .zip(self.radius.chunks(STRETCH).zip(self.roles.chunks(STRETCH)));
        for (((centres, freedoms), (radii, roles)), places) in columns.zip(places.chunks(STRETCH)) {
            // The sums are read in a loop of their own, so that the waits for memory overlap.
            for (pressure, &place) in pressures.iter_mut().zip(places) {
                *pressure = sums[(place as usize).min(sums.len() - 1)];
            }
            let movers = bits_of(places.iter().map(|&place| place < sums.len() as u32))
                & !bits_of(roles.iter().map(|roles| roles.is_immovable()));
            let eights = stretch.steps.iter_mut().zip(pressures.as_chunks().0);
            for (eight, (steps, pressures)) in eights.enumerate().take(radii.len().div_ceil(LANES))
            {
                let (pushes, depths) = pushes_and_depths(simd, pressures);
                let bodies @ Steps { radii, .. } = Steps::of(simd, centres, radii, eight);
                let left =
                    (f32x8::splat(simd, 1.0) - depths / (radii * jam_steps)).max_precise(0.0);
                let earlier = f32x8::load_array(simd, eight_of(freedoms, eight));
                let later = lanes_in(simd, movers, eight).select(left, earlier);
                set_eight_of(freedoms, eight, later.to_array());
                let (least, most) =
                    (Vec2x8 { x: -radii, y: -radii }, Vec2x8 { x: radii, y: radii });
                let offsets = (pushes * f32x8::splat(simd, stiffness)).within(least, most);
                *steps = Steps { offsets, ..bodies };
            }
            stretch.slide(terrain, rules, movers, centres);
        }
    }
}

/// The parts of eight pressures, in steps.
#[inline(always)]
fn pushes_and_depths<S: Simd>(simd: S, pressures: &[Pressure; LANES]) -> (Vec2x8<S>, f32x8<S>) {
    let two = |first: usize| i32x8::from_slice(simd, pressures[first..first + 2].as_flattened());
    let ((early_x_depths, early_ys), (late_x_depths, late_ys)) =
        (two(0).deinterleave(two(2)), two(4).deinterleave(two(6)));
    let ((x, depths), (y, _)) =
        (early_x_depths.deinterleave(late_x_depths), early_ys.deinterleave(late_ys));
    (Vec2x8 { x: x.to_float(), y: y.to_float() }, depths.to_float())
}

/// The search for the pairs of one band of the grid.
#[derive(Default)]
struct BandSearch {
    buffers: Box<FindBuffers>,
    /// The pushes on places in other bands, whose sums another thread may be writing.
    spilled: Vec<(u32, Pressure)>,
}

impl BandSearch {
    /// Works out the `sums` of a band's places, as far as its own pairs go.
    fn sum(&mut self, grid: &Grid, band: Band, sums: &mut [Pressure], quota: &Quota) {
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
