//! Sliding a stretch of a horde at once.
//!
//! A slide is a long chain of arithmetic, with branches that cannot be predicted. Here each link of
//! the chain is a short loop over eights, with no branch. The few bodies that those cannot settle
//! then slide one by one. A test holds every body to the bits of [`slide`].

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};

use super::sliding::slide;
use crate::math::wide::{LANES, Vec2x8, eight_of, lanes_in, set_bits, set_eight_of};
use crate::math::{Circle, Rect, Vec2};
use crate::world::{Rules, Solids, Surroundings, Terrain};

/// The most bodies that slide at once. There is a bit for each in a `u64`.
pub(crate) const STRETCH: usize = 64;
const EIGHTS: usize = STRETCH / LANES;

/// Eight bodies, each with a step.
#[derive(Clone, Copy)]
pub(crate) struct Steps<S: Simd> {
    pub centres: Vec2x8<S>,
    pub radii: f32x8<S>,
    pub offsets: Vec2x8<S>,
}

impl<S: Simd> Steps<S> {
    /// One eight of some bodies, standing still.
    #[inline(always)]
    pub fn of(simd: S, centres: &[Vec2], radii: &[f32], eight: usize) -> Self {
        Self {
            centres: Vec2x8::load(simd, &eight_of(centres, eight)),
            radii: eight_of(radii, eight).simd_into(simd),
            offsets: Vec2x8::splat(simd, Vec2::ZERO),
        }
    }

    /// Where the steps end on open ground.
    #[inline(always)]
    fn ends(&self, rules: Rules) -> Vec2x8<S> {
        confine(rules, self.centres + self.offsets, self.radii)
    }

    /// `sliding::stride`, for eight.
    #[inline(always)]
    fn strides(&self, ends: Vec2x8<S>) -> f32x8<S> {
        let steps = ends - self.centres;
        steps.x.abs() + steps.y.abs() + Solids::SKIN
    }

    /// `sliding::set_back`, for eight.
    #[inline(always)]
    fn set_back(&self, solids: &[Rect; LANES], rules: Rules) -> (Vec2x8<S>, mask32x8<S>) {
        let (simd, ends) = (self.radii.simd, self.ends(rules));
        let middles = Vec2x8::load(simd, &std::array::from_fn(|lane| solids[lane].centre));
        let halves = Vec2x8::load(simd, &std::array::from_fn(|lane| solids[lane].half_size));
        let away = ends - ends.within(middles - halves, middles + halves);
        let (distances, strides) = (away.length_squared().sqrt(), self.strides(ends));
        let depths = (self.radii - distances).max(0.0);
        let inside = confine(rules, ends, self.radii + strides);
        let is_simple = strides.simd_lt(self.radii)
            & depths.simd_le(strides)
            & inside.x.simd_eq(ends.x)
            & inside.y.simd_eq(ends.y);
        (ends + away * (depths / distances), is_simple)
    }
}

/// [`Rules::confine`], for eight.
#[inline(always)]
fn confine<S: Simd>(rules: Rules, places: Vec2x8<S>, radii: f32x8<S>) -> Vec2x8<S> {
    let half = rules.arena() / 2.0;
    let margins = Vec2x8 { x: radii.min(half.x), y: radii.min(half.y) };
    places.within(margins, Vec2x8::splat(radii.simd, rules.arena()) - margins)
}

/// The steps of up to [`STRETCH`] bodies.
pub(crate) struct Stretch<S: Simd> {
    pub steps: [Steps<S>; EIGHTS],
}

impl<S: Simd> Stretch<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Vec2x8::splat(simd, Vec2::ZERO);
        Self { steps: [Steps { centres: zero, radii: zero.x, offsets: zero }; _] }
    }

    /// Slides the bodies that have a bit in `movers`, and writes where they end up to `centres`.
    #[inline(always)]
    pub fn slide(&self, terrain: &Terrain, rules: Rules, movers: u64, centres: &mut [Vec2]) {
        let eights = &self.steps[..centres.len().div_ceil(LANES)];
        if terrain.is_bare() {
            for (eight, steps) in eights.iter().enumerate() {
                let moves = lanes_in(steps.radii.simd, movers, eight);
                let ends = Vec2x8::select(moves, steps.ends(rules), steps.centres);
                set_eight_of(centres, eight, ends.to_array());
            }
            return;
        }
        // The slide of version 1 is written only for one body.
        let settled = if rules.version < 2 {
            0
        } else {
            brush_past(eights, terrain.solids(), rules, movers, centres)
        };
        for index in set_bits(movers & !settled) {
            let (Steps { radii, offsets, .. }, lane) = (&eights[index / LANES], index % LANES);
            let body = Circle { centre: centres[index], radius: radii[lane] };
            centres[index] =
                slide(terrain, rules, body, Vec2::new(offsets.x[lane], offsets.y[lane]));
        }
    }
}

/// Settles the short steps that come near one solid at most, and returns a bit for each.
#[inline(always)]
fn brush_past<S: Simd>(
    eights: &[Steps<S>],
    solids: &Solids,
    rules: Rules,
    movers: u64,
    centres: &mut [Vec2],
) -> u64 {
    let (mut surroundings, mut clear) = ([Surroundings::default(); EIGHTS], 0);
    for ((eight, steps), around) in eights.iter().enumerate().zip(&mut surroundings) {
        let ends = steps.ends(rules);
        *around = solids.surroundings_of(ends, steps.radii + steps.strides(ends));
        clear |= u64::from(around.are_clear) << (eight * LANES);
    }
    let (mut touched, mut beside_one) = ([[Rect::NOWHERE; LANES]; EIGHTS], 0);
    for index in set_bits(movers & !clear) {
        let (eight, lane) = (index / LANES % EIGHTS, index % LANES);
        let (solid, is_sole) = solids.sole_touched_by(&surroundings[eight], lane);
        touched[eight][lane] = solid;
        beside_one |= u64::from(is_sole) << index;
    }
    let mut settled = 0;
    for ((eight, steps), touched) in eights.iter().enumerate().zip(&touched) {
        let ((places, is_simple), simd) = (steps.set_back(touched, rules), steps.radii.simd);
        // A body that is clear of everything is set back by nothing, however long its step.
        let is_settled =
            is_simple & lanes_in(simd, beside_one, eight) | lanes_in(simd, movers & clear, eight);
        set_eight_of(centres, eight, Vec2x8::select(is_settled, places, steps.centres).to_array());
        settled |= is_settled.to_bitmask() << (eight * LANES);
    }
    settled
}
