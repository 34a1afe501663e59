//! The sorted columns, read eight places at a time.

use wide::f32x8;

use crate::math::{Circle, Vec2};

pub(super) const LANES: usize = 8;

/// The columns as slices of one length, which lets one bounds check serve all three.
#[derive(Clone, Copy)]
pub(crate) struct Columns<'a> {
    xs: &'a [f32],
    ys: &'a [f32],
    radii: &'a [f32],
}

/// Eight circles.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    pub x: f32x8,
    pub y: f32x8,
    pub radius: f32x8,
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
    pub(super) fn lanes(self, first: u32) -> Lanes {
        #[inline(always)]
        fn load(column: &[f32], first: usize) -> f32x8 {
            let lanes = <[f32; LANES]>::try_from(&column[first..first + LANES]);
            lanes.expect("it has that length").into()
        }
        let first = first as usize;
        Lanes { x: load(self.xs, first), y: load(self.ys, first), radius: load(self.radii, first) }
    }
}

impl Lanes {
    #[inline(always)]
    pub fn splat(Circle { centre, radius }: Circle) -> Self {
        Self { x: f32x8::splat(centre.x), y: f32x8::splat(centre.y), radius: f32x8::splat(radius) }
    }

    /// [`Circle::touches`], as a bit for each lane.
    #[inline(always)]
    pub fn touching(self, other: Self) -> u32 {
        let (dx, dy, reach) = (other.x - self.x, other.y - self.y, other.radius + self.radius);
        (dx * dx + dy * dy).simd_le(reach * reach).to_bitmask()
    }
}

/// A bit for each of the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes(count: u32) -> u32 {
    const MASKS: [u8; LANES + 1] = [0, 1, 3, 7, 15, 31, 63, 127, 255];
    MASKS[(count as usize).min(LANES)].into()
}
