//! The nearest circle to a point.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, mask32x8, u32x8};

use super::Grid;
use super::lanes::{LANES, Lanes, bits};
use super::layout::Covers;
use crate::math::{Circle, Vec2};

/// The first look reaches this many times as far as neighbours are apart, which is enough for 99
/// points in 100.
const FIRST_LOOK_SPACINGS: f32 = 1.25;

impl Grid {
    /// The index of the accepted circle whose centre is nearest and within `range`. The lower index
    /// wins a tie.
    #[inline]
    pub fn nearest(
        &self,
        point: Vec2,
        range: f32,
        accept: impl Fn(u32) -> bool,
    ) -> Option<(u32, Circle)> {
        self.nearest_place(point, range, &accept).map(|place| self.found_at(place))
    }

    /// Shows `visit` the number of each point, with the circle that [`Self::nearest`] finds for it
    /// if all are accepted. Each takes about half the time.
    #[inline]
    pub fn nearest_to_each(
        &self,
        points: &[Vec2],
        range: f32,
        mut visit: impl FnMut(usize, Option<(u32, Circle)>),
    ) {
        let mut winners = [None; 64];
        for (first, points) in (0..).step_by(winners.len()).zip(points.chunks(winners.len())) {
            self.clear_winners(points, self.first_look().min(range), &mut winners);
            for (number, (&point, winner)) in (first..).zip(points.iter().zip(winners)) {
                let place = winner.or_else(|| self.nearest_place(point, range, &|_| true));
                visit(number, place.map(|place| self.found_at(place)));
            }
        }
    }

    #[inline(always)]
    fn found_at(&self, place: u32) -> (u32, Circle) {
        (self.index(place), self.columns().circle(place))
    }

    fn first_look(&self) -> f32 {
        FIRST_LOOK_SPACINGS * self.layout.spacing
    }

    fn nearest_place(&self, point: Vec2, range: f32, accept: &dyn Fn(u32) -> bool) -> Option<u32> {
        let mut reach = (self.layout.distance_to(point) + self.first_look()).min(range);
        let mut best: Option<((f32, u32), u32)> = None;
        loop {
            self.scan(Circle { centre: point, radius: reach }, reach, 0.0, &mut |place| {
                let (index, circle) = self.found_at(place);
                let rank = (point.distance_squared(circle.centre), index);
                if best.is_none_or(|(rival, _)| rank < rival) && accept(index) {
                    best = Some((rank, place));
                }
            });
            if best.is_some() || reach >= range {
                return best.map(|(_, place)| place);
            }
            reach = (reach * 2.0).min(range);
        }
    }

    /// For each point, the place of the nearest centre if that is within `reach` and has no rival.
    fn clear_winners(&self, points: &[Vec2], reach: f32, winners: &mut [Option<u32>]) {
        dispatch!(self.instructions.0, simd => self.find_clear_winners(simd, points, reach, winners));
    }

    #[inline(always)]
    fn find_clear_winners<S: Simd>(
        &self,
        simd: S,
        points: &[Vec2],
        reach: f32,
        winners: &mut [Option<u32>],
    ) {
        let mut tests = 0;
        for (points, winners) in points.chunks(LANES).zip(winners.chunks_mut(LANES)) {
            let Lanes { x, y, .. } =
                Lanes::of(simd, points, |&centre| Circle { centre, radius: 0.0 });
            let covers = self.layout.covers([x, y], [f32x8::splat(simd, reach); 2]);
            for (lane, (&centre, winner)) in points.iter().zip(winners).enumerate().take(LANES) {
                let look = Lanes::splat(simd, Circle { centre, radius: reach });
                *winner = self.clear_winner(look, &covers, lane, &mut tests);
            }
        }
        self.count_search(tests);
    }

    /// Looks with no branch for any one circle. Lanes past the end of a run hold other real circles,
    /// or none, so they need no mask.
    #[inline(always)]
    fn clear_winner<S: Simd>(
        &self,
        look: Lanes<S>,
        covers: &Covers,
        lane: usize,
        tests: &mut u64,
    ) -> Option<u32> {
        let (simd, columns) = (look.x.simd, self.columns());
        let (mut least, mut ties) = (look.radius * look.radius, mask32x8::splat(simd, false));
        let (limit, mut first_place) = (least[0], u32x8::splat(simd, 0));
        *tests += self.chunks_in(
            covers,
            lane,
            #[inline(always)]
            |first, _| {
                let squared = look.distances_squared(columns.lanes(simd, first));
                ties |= squared.simd_eq(least);
                first_place = squared.simd_lt(least).select(u32x8::splat(simd, first), first_place);
                least = least.min(squared);
            },
        );
        let smallest = least.reduce_min();
        let winners = bits(least.simd_eq(smallest));
        let lane = winners.trailing_zeros() as usize % LANES;
        let is_clear = (smallest < limit) & winners.is_power_of_two() & (winners & bits(ties) == 0);
        is_clear.then_some(first_place[lane] + lane as u32)
    }
}
