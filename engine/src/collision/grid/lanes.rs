//! The sorted columns, read eight places at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, f32x8, mask32x8};

pub(super) use crate::math::wide::LANES;
use crate::math::{Circle, Vec2};

/// The vector instructions that a grid uses. All of them give the same bits.
#[derive(Clone, Copy)]
pub(crate) struct Instructions(pub Level);

impl Default for Instructions {
    /// The widest that this processor has.
    fn default() -> Self {
        Self(Level::new())
    }
}

/// The columns as slices of one length, which lets one bounds check serve all three.
#[derive(Clone, Copy)]
pub(crate) struct Columns<'a> {
    xs: &'a [f32],
    ys: &'a [f32],
    radii: &'a [f32],
}

/// Eight circles.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd> {
    pub x: f32x8<S>,
    pub y: f32x8<S>,
    pub radius: f32x8<S>,
}

impl<'a> Columns<'a> {
    #[inline(always)]
    pub(super) fn new(xs: &'a [f32], ys: &'a [f32], radii: &'a [f32]) -> Self {
        Self { xs, ys: &ys[..xs.len()], radii: &radii[..xs.len()] }
    }

    #[inline(always)]
    pub fn circle(self, place: u32) -> Circle {
        let place = place as usize;
        Circle { centre: Vec2::new(self.xs[place], self.ys[place]), radius: self.radii[place] }
    }

    /// Loads the eight circles from `first` on. A place has 32 bits so that adding to it as a
    /// `usize` cannot overflow.
    #[inline(always)]
    pub(super) fn lanes<S: Simd>(self, simd: S, first: u32) -> Lanes<S> {
        let (first, end) = (first as usize, first as usize + LANES);
        Lanes {
            x: f32x8::from_slice(simd, &self.xs[first..end]),
            y: f32x8::from_slice(simd, &self.ys[first..end]),
            radius: f32x8::from_slice(simd, &self.radii[first..end]),
        }
    }
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn splat(simd: S, Circle { centre, radius }: Circle) -> Self {
        Self {
            x: f32x8::splat(simd, centre.x),
            y: f32x8::splat(simd, centre.y),
            radius: f32x8::splat(simd, radius),
        }
    }

    /// The circles of one to eight items. The lanes that are left repeat the last.
    #[inline(always)]
    pub fn of<T>(simd: S, items: &[T], circle_of: impl Fn(&T) -> Circle) -> Self {
        Self {
            x: lanes_of(simd, items, |item| circle_of(item).centre.x),
            y: lanes_of(simd, items, |item| circle_of(item).centre.y),
            radius: lanes_of(simd, items, |item| circle_of(item).radius),
        }
    }

    /// The square of each centre's distance from the other's.
    #[inline(always)]
    pub fn distances_squared(self, other: Self) -> f32x8<S> {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        dx * dx + dy * dy
    }

    /// [`Circle::touches`], for each lane.
    #[inline(always)]
    pub fn touching(self, other: Self) -> mask32x8<S> {
        let reach = other.radius + self.radius;
        self.distances_squared(other).simd_le(reach * reach)
    }
}

/// One figure of each of one to eight items. The lanes that are left repeat the last.
#[inline(always)]
pub(super) fn lanes_of<S: Simd, T>(simd: S, items: &[T], figure: impl Fn(&T) -> f32) -> f32x8<S> {
    let last = items.len() - 1;
    std::array::from_fn::<_, LANES, _>(|lane| figure(&items[lane.min(last)])).simd_into(simd)
}

/// A bit for each lane in which a comparison holds.
#[inline(always)]
pub(super) fn bits<S: Simd>(mask: mask32x8<S>) -> u8 {
    mask.to_bitmask() as u8
}

/// A bit for each of the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes(count: u32) -> u8 {
    const MASKS: [u8; LANES + 1] = [0, 1, 3, 7, 15, 31, 63, 127, 255];
    MASKS[(count as usize).min(LANES)]
}
