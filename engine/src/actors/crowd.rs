//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. What bounds the work is that a
//! squeezed enemy stops walking, so a horde cannot be crushed ever denser. Pushes are summed as
//! integers, so the order in which the grid finds the pairs cannot show in the result.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, i32x8};
use prefetch_index::prefetch_index;

use super::pushes::{BandSearch, Pressure, STEPS_PER_UNIT};
use crate::collision::Grid;
use crate::content::Crowd;
use crate::crew::{Hands, Quota};
use crate::math::Vec2;
use crate::math::wide::{LANES, Vec2x8, bits_of, eight_of, lanes_in, set_eight_of};
use crate::motion::{STRETCH, Steps, Stretch};
use crate::profiling;
use crate::world::{Enemies, Roles, Rules, Terrain, World, column_view, resize_snugly};

/// The limit on overlapping pairs in a tick. A pile of enemies on one spot would make billions.
const MOST_PAIRS: usize = 1 << 22;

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

    /// Whether the last search found more pairs than its limit, so that nobody was pushed.
    pub fn has_too_many_pairs(&self) -> bool {
        self.pairs > MOST_PAIRS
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
            let places = &places[..places.len().min(part.position.len())];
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
        // The sums are read at random, so those of the next stretch are fetched during this one.
        let mut later_places = places.as_chunks::<LANES>().0.iter().skip(STRETCH / LANES);
        for (((centres, freedoms), (radii, roles)), places) in columns.zip(places.chunks(STRETCH)) {
            for (pressure, &place) in pressures.iter_mut().zip(places) {
                *pressure = sums[(place as usize).min(sums.len() - 1)];
            }
            let movers = bits_of(places.iter().map(|&place| place < sums.len() as u32))
                & !bits_of(roles.iter().map(|roles| roles.is_immovable()));
            let eights = stretch.steps.iter_mut().zip(pressures.as_chunks().0);
            for (eight, (steps, pressures)) in eights.enumerate().take(radii.len().div_ceil(LANES))
            {
                if let Some(later) = later_places.next() {
                    later.iter().for_each(|&place| prefetch_index(sums, place as usize));
                }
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
