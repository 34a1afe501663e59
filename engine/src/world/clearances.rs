//! A fine map of how far the ground is from every solid, at least.
//!
//! Most bodies and shots are near no solid, and one byte of this map tells so. No answer depends on
//! it: whatever it does not clear is looked up in the cells.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use crate::math::wide::{LANES, Vec2x8};
use crate::math::{Circle, Rect, Vec2};

/// The distances that the map tells apart, in falling order. Common bodies and shots take the
/// least, and large ones the greatest.
const LEVELS: [u8; 3] = [48, 24, 15];
/// More than rounding can move an edge, in the largest arena.
const ROUNDING_MARGIN: f32 = 0.5;
const SQUARES_PER_SOLID: usize = 256;
const MOST_SQUARES: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Clearances {
    min: Vec2,
    squares_per_unit: f32,
    /// The last column and row.
    last: Vec2,
    columns: i32,
    /// For each square, row by row, a distance within which no solid comes to any point of it. A
    /// point outside the map counts as in the nearest square.
    distances: Vec<u8>,
}

impl Clearances {
    pub fn around(solids: impl ExactSizeIterator<Item = Rect> + Clone) -> Self {
        let corners =
            || solids.clone().flat_map(|solid| solid.grown(2.0 * f32::from(LEVELS[0])).corners());
        let min = corners().reduce(Vec2::min).unwrap_or(Vec2::ZERO);
        let extent = corners().reduce(Vec2::max).unwrap_or(Vec2::ONE) - min;
        let squares = (solids.len() * SQUARES_PER_SOLID).clamp(1, MOST_SQUARES) as f32;
        let side = (extent.element_product() / squares).sqrt().max(extent.max_element() / squares);
        let last = (extent / side).floor();
        let (columns, rows) = (last.x as i32 + 1, last.y as i32 + 1);
        let distances = vec![LEVELS[0]; (columns * rows) as usize];
        let mut map = Self { min, squares_per_unit: side.recip(), last, columns, distances };
        for (within, distance) in LEVELS.into_iter().zip([LEVELS[1], LEVELS[2], 0]) {
            for solid in solids.clone() {
                let reach = solid.half_size + f32::from(within) + ROUNDING_MARGIN;
                let ([left, top], [right, bottom]) =
                    (map.square_at(solid.centre - reach), map.square_at(solid.centre + reach));
                for first in (top..=bottom).map(|row| row * columns) {
                    map.distances[(first + left) as usize..=(first + right) as usize]
                        .fill(distance);
                }
            }
        }
        map
    }

    #[inline(always)]
    fn square_at(&self, point: Vec2) -> [i32; 2] {
        let square = ((point - self.min) * self.squares_per_unit).max(Vec2::ZERO).min(self.last);
        [square.x as i32, square.y as i32]
    }

    /// Whether the square around a circle is surely clear of every solid.
    #[inline(always)]
    pub fn clears(&self, area: Circle) -> bool {
        let [column, row] = self.square_at(area.centre);
        area.radius < f32::from(self.distances[(row * self.columns + column) as usize])
    }

    /// A bit for each of eight circles that [`Self::clears`] holds for.
    #[inline(always)]
    pub fn clears_each<S: Simd>(&self, centres: Vec2x8<S>, radii: f32x8<S>) -> u8 {
        let (simd, numbers) = (
            radii.simd,
            centres.cells(self.min, self.squares_per_unit, self.last, self.columns as u32),
        );
        let distances: [i32; LANES] =
            std::array::from_fn(|lane| self.distances[numbers[lane] as usize].into());
        radii.simd_lt(i32x8::load_array(simd, distances).to_float::<f32x8<S>>()).to_bitmask() as u8
    }
}
