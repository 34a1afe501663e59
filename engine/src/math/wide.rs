//! Eight vectors at a time. Each operation gives the bits of its namesake on a [`Vec2`].
//!
//! All of it is inlined, so that it is compiled for the instructions that its caller has chosen.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec2;

pub(crate) const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Vec2x8<S: Simd> {
    pub x: f32x8<S>,
    pub y: f32x8<S>,
}

impl<S: Simd> Vec2x8<S> {
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: f32x8::splat(simd, vector.x), y: f32x8::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub fn load(simd: S, &[a, b, c, d, e, f, g, h]: &[Vec2; LANES]) -> Self {
        let early: f32x8<S> = [a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y].simd_into(simd);
        let late: f32x8<S> = [e.x, e.y, f.x, f.y, g.x, g.y, h.x, h.y].simd_into(simd);
        let (x, y) = early.deinterleave(late);
        Self { x, y }
    }

    #[inline(always)]
    pub fn to_array(self) -> [Vec2; LANES] {
        let (early, late) = self.x.interleave(self.y);
        let (early, late) = (early.to_array(), late.to_array());
        let at = |floats: &[f32; LANES], first: usize| Vec2::new(floats[first], floats[first + 1]);
        let [a, b, c, d] = [at(&early, 0), at(&early, 2), at(&early, 4), at(&early, 6)];
        [a, b, c, d, at(&late, 0), at(&late, 2), at(&late, 4), at(&late, 6)]
    }

    #[inline(always)]
    pub fn select(is_first: mask32x8<S>, first: Self, second: Self) -> Self {
        Self { x: is_first.select(first.x, second.x), y: is_first.select(first.y, second.y) }
    }

    /// Each component, raised to `least` and then lowered to `most`.
    #[inline(always)]
    pub fn within(self, least: Self, most: Self) -> Self {
        Self { x: self.x.max(least.x).min(most.x), y: self.y.max(least.y).min(most.y) }
    }

    /// The number of each point's cell, or of the nearest, in a grid that begins at `min` and whose
    /// last column and row are `last`.
    #[inline(always)]
    pub fn cells(self, min: Vec2, cells_per_unit: f32, last: Vec2, columns: u32) -> [u32; LANES] {
        let simd = self.x.simd;
        let scaled = (self - Self::splat(simd, min)) * f32x8::splat(simd, cells_per_unit);
        let cells = scaled.within(Self::splat(simd, Vec2::ZERO), Self::splat(simd, last));
        let (column, row): (i32x8<S>, i32x8<S>) = (cells.x.to_int(), cells.y.to_int());
        (row * columns as i32 + column).cast_unsigned().to_array()
    }

    #[inline(always)]
    pub fn length_squared(self) -> f32x8<S> {
        self.x * self.x + self.y * self.y
    }

    #[inline(always)]
    pub fn normalize_and_length(self) -> (Self, f32x8<S>) {
        let (simd, length) = (self.x.simd, self.length_squared().sqrt());
        let inverse = f32x8::splat(simd, 1.0) / length;
        let is_sound = inverse.simd_gt(0.0) & inverse.simd_lt(f32::INFINITY);
        let heading = Self::select(is_sound, self * inverse, Self::splat(simd, Vec2::X));
        (heading, is_sound.select(length, f32x8::splat(simd, 0.0)))
    }
}

impl<S: Simd> Add for Vec2x8<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vec2x8<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Mul<f32x8<S>> for Vec2x8<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factors: f32x8<S>) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }
}

/// One eight of a column. Where the column ends, its last element is repeated.
#[inline(always)]
pub(crate) fn eight_of<T: Copy>(column: &[T], eight: usize) -> [T; LANES] {
    match column.as_chunks().0.get(eight) {
        Some(&whole) => whole,
        None => std::array::from_fn(|lane| column[(eight * LANES + lane).min(column.len() - 1)]),
    }
}

/// Overwrites one eight of a column, as far as the column goes.
#[inline(always)]
pub(crate) fn set_eight_of<T: Copy>(column: &mut [T], eight: usize, values: [T; LANES]) {
    match column.as_chunks_mut().0.get_mut(eight) {
        Some(whole) => *whole = values,
        None => {
            // The spare lanes are written first, to the place that the last lane then takes.
            for (lane, value) in values.into_iter().enumerate().rev() {
                column[(eight * LANES + lane).min(column.len() - 1)] = value;
            }
        }
    }
}

/// The lanes of one eight whose bits are set, where there is a bit for each element of a column.
#[inline(always)]
pub(crate) fn lanes_in<S: Simd>(simd: S, bits: u64, eight: usize) -> mask32x8<S> {
    mask32x8::from_bitmask(simd, bits >> (eight * LANES) & 0xff)
}

/// A bit for each of up to 64 flags.
#[inline(always)]
pub(crate) fn bits_of(flags: impl ExactSizeIterator<Item = bool>) -> u64 {
    /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
    const GATHERER: u64 = 0x0102_0408_1020_4080;
    /// For fewer flags than this, waiting for the bytes costs more than gathering them saves.
    const FEWEST_GATHERED: usize = 32;
    if flags.len() < FEWEST_GATHERED {
        return flags.enumerate().fold(0, |bits, (index, flag)| bits | u64::from(flag) << index);
    }
    let (mut bytes, eights) = ([0; 64], flags.len().div_ceil(LANES));
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = flag.into());
    let eights =
        bytes.as_chunks().0.iter().take(eights).rev().map(|&eight| u64::from_le_bytes(eight));
    eights.fold(0, |bits, eight| bits << LANES | eight.wrapping_mul(GATHERER) >> 56)
}

/// The position of each set bit, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
