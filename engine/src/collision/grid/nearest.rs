//! The nearest circle to a point.

use wide::f32x8;

use super::{Grid, LANES, Lanes};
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
        let mut reach = (FIRST_LOOK_SPACINGS * self.layout.spacing).min(range);
        loop {
            let found = match self.clear_winner(point, reach) {
                QuickSearch::Nothing => None,
                QuickSearch::Winner(place) if accept(self.index(place)) => Some(place),
                QuickSearch::Winner(_) | QuickSearch::Tie => {
                    self.nearest_one_by_one(point, reach, &accept)
                }
            };
            if found.is_some() || reach >= range {
                return found.map(|place| (self.index(place), self.columns().circle(place)));
            }
            reach = (reach * 2.0).min(range);
        }
    }

    /// Looks for a single nearest centre within `reach`, with no branch for any one circle. Lanes
    /// past the end of a run hold other real circles, or none, so they need no mask.
    #[inline(always)]
    fn clear_winner(&self, point: Vec2, reach: f32) -> QuickSearch {
        let (x, y) = (f32x8::splat(point.x), f32x8::splat(point.y));
        let (mut least, mut first_place, mut ties) =
            (f32x8::splat(f32::INFINITY), f32x8::ZERO, f32x8::ZERO);
        let columns = self.columns();
        self.chunks_in(
            point - reach,
            point + reach,
            #[inline(always)]
            |first, _| {
                let other = columns.lanes(first);
                let (dx, dy) = (other.x - x, other.y - y);
                let squared = dx * dx + dy * dy;
                ties |= squared.simd_eq(least);
                first_place =
                    squared.simd_lt(least).select(f32x8::splat(f32::from_bits(first)), first_place);
                least = least.fast_min(squared);
            },
        );
        let smallest = least.fast_reduce_min();
        let winners = least.simd_eq(f32x8::splat(smallest)).to_bitmask();
        if smallest > reach * reach {
            QuickSearch::Nothing
        } else if !winners.is_power_of_two() || winners & ties.to_bitmask() != 0 {
            QuickSearch::Tie
        } else {
            let lane = winners.trailing_zeros() as usize % LANES;
            QuickSearch::Winner(first_place.to_array()[lane].to_bits() + lane as u32)
        }
    }

    fn nearest_one_by_one(
        &self,
        point: Vec2,
        reach: f32,
        accept: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let (x, y, limit) =
            (f32x8::splat(point.x), f32x8::splat(point.y), f32x8::splat(reach * reach));
        let is_in_reach = |other: Lanes| {
            let (dx, dy) = (other.x - x, other.y - y);
            (dx * dx + dy * dy).simd_le(limit).to_bitmask()
        };
        let mut best: Option<((f32, u32), u32)> = None;
        self.scan(point - reach, point + reach, is_in_reach, |place| {
            let rank =
                (point.distance_squared(self.columns().circle(place).centre), self.index(place));
            if best.is_none_or(|(rival, _)| rank < rival) && accept(rank.1) {
                best = Some((rank, place));
            }
        });
        best.map(|(_, place)| place)
    }
}

/// What a quick look within some reach found.
enum QuickSearch {
    Nothing,
    Winner(u32),
    /// Two circles may be equally near, so a slower search has to decide.
    Tie,
}
