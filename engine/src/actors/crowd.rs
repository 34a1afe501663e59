//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. What bounds the work is that a
//! squeezed enemy stops walking, so a horde cannot be crushed ever denser. Pushes are summed as
//! integers, so the order in which the grid finds the pairs cannot show in the result.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x4, i32x8};

use crate::collision::{Band, Columns, FindBuffers, Finds, Grid};
use crate::content::Crowd;
use crate::crew::{Hands, Quota};
use crate::math::{Circle, Vec2};
use crate::motion;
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
        let hands = Hands::for_work_on(world.enemies.len());
        let parts = Jostled::parts(&mut world.enemies, hands.part_len());
        hands.share(parts.zip(grid.places().chunks(hands.part_len())), |(part, places)| {
            part.give_way(&world.terrain, rules, crowd, sums, places);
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
    fn give_way(
        self,
        terrain: &Terrain,
        rules: Rules,
        crowd: &Crowd,
        sums: &[Pressure],
        places: &[u32],
    ) {
        profiling::scope!("enemies: make room");
        let (stiffness, jam_steps) =
            (crowd.stiffness / STEPS_PER_UNIT, crowd.jam_depth * STEPS_PER_UNIT);
        for (index, &place) in (0..self.checked_len()).zip(places) {
            let is_movable = !self.roles[index].is_immovable();
            let Some(sum) = sums.get(place as usize).filter(|_| is_movable) else { continue };
            let body = Circle { centre: self.position[index], radius: self.radius[index] };
            let [x, y, depth, _] = sum.map(|steps| steps as f32);
            let left = 1.0 - depth / (jam_steps * body.radius);
            self.freedom[index] = std::hint::select_unpredictable(left > 0.0, left, 0.0);
            let most = Vec2::splat(body.radius);
            let push = (Vec2::new(x, y) * stiffness).max(-most).min(most);
            self.position[index] = motion::slide(terrain, rules, body, push);
        }
    }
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
    let columns = grid.columns();
    pairs.in_eights(
        #[inline(always)]
        |eight, count| {
            let pushes = pushes(simd, grid, columns, eight);
            for (places, pushes) in eight.into_iter().zip(pushes) {
                for (&place, push) in places.iter().zip(pushes).take(count) {
                    match sums.get_mut(place.wrapping_sub(first_place) as usize) {
                        Some(sum) => (i32x4::load_array_ref(simd, sum) + push).store_array(sum),
                        None => {
                            std::hint::cold_path();
                            spilled.push((place, push.to_array()));
                        }
                    }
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
