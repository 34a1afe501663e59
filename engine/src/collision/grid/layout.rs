//! The cells: where they lie, and how large they are.

use wide::{f32x4, f32x8};

use super::LANES;
use crate::math::Vec2;

/// Widens queries by more than rounding can move an edge, in the largest arena.
pub(super) const ROUNDING_MARGIN: f32 = 0.25;

/// A row is at least this many times as tall as the circles are apart. Fewer rows mean fewer runs
/// for a query, and a run of up to eight costs the same as a run of one.
const ROW_SPACINGS: f32 = 2.4;
/// Cells are made narrow enough to hold about this many circles each. Narrow cells trim a run at no
/// cost to a query.
const CIRCLES_PER_CELL: f32 = 0.8;
/// Up to this many circles are all filed in one cell.
const MOST_UNSORTED: usize = 16;

/// Where the collision grid's cells lie, for drawing them. No outcome depends on it.
#[derive(Clone, Copy, Debug)]
pub struct GridCells {
    /// The near corner of the first cell.
    pub origin: Vec2,
    /// The width and height of each cell.
    pub size: Vec2,
    /// The number of columns and the number of rows.
    pub counts: [usize; 2],
}

/// Cells fitted around the centres, wherever those are in this tick.
#[derive(Clone, Copy, Default)]
pub(super) struct CellLayout {
    min: Vec2,
    max: Vec2,
    cells_per_unit: Vec2,
    /// The last column and row.
    last: Vec2,
    pub cell_size: Vec2,
    pub columns: usize,
    pub rows: usize,
    /// About how far neighbours are apart.
    pub spacing: f32,
}

impl CellLayout {
    /// Fits cells to `count` circles in a box. The rows are tall enough that two circles of
    /// `usual_radius` can touch only in the same row or in neighbouring rows.
    pub fn fit(min: Vec2, max: Vec2, count: usize, usual_radius: f32) -> Self {
        let extent = (max - min).max(Vec2::ONE);
        let spacing = (extent.x * extent.y / count.max(1) as f32).sqrt();
        let cells = if count > MOST_UNSORTED { count as f32 / CIRCLES_PER_CELL } else { 1.0 };
        let least_height = 2.0 * (usual_radius + ROUNDING_MARGIN);
        let rows = (extent.y / least_height.max(ROW_SPACINGS * spacing)).clamp(1.0, cells) as usize;
        let columns = (cells / rows as f32).min(extent.x).max(1.0) as usize;
        let size = Vec2::new(columns as f32, rows as f32);
        Self {
            min,
            max,
            cells_per_unit: size / extent,
            last: size - 1.0,
            cell_size: extent / size,
            columns,
            rows,
            spacing,
        }
    }

    pub fn cells(&self) -> GridCells {
        let counts = if self.min.x <= self.max.x { [self.columns, self.rows] } else { [0; 2] };
        GridCells { origin: self.min, size: self.cell_size, counts }
    }

    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    pub fn top_of(&self, row: usize) -> f32 {
        self.min.y + self.cell_size.y * row as f32
    }

    /// The column or row of eight coordinates along one axis, or the nearest one.
    #[inline(always)]
    fn along_axis(&self, axis: usize, coordinates: f32x8) -> wide::i32x8 {
        let scaled = (coordinates - self.min[axis]) * self.cells_per_unit[axis];
        scaled.fast_max(f32x8::ZERO).fast_min(f32x8::splat(self.last[axis])).fast_trunc_int()
    }

    #[inline(always)]
    pub fn columns_at(&self, xs: f32x8) -> [i32; LANES] {
        self.along_axis(0, xs).to_array()
    }

    /// The cells of eight points, as floats: SSE2 cannot multiply 32-bit integers, and these are
    /// small enough to be exact.
    #[inline(always)]
    pub fn cells_at(&self, xs: f32x8, ys: f32x8) -> f32x8 {
        self.along_axis(1, ys).round_float() * self.columns as f32
            + self.along_axis(0, xs).round_float()
    }

    /// The first column, first row, last column and last row that a box covers, if it covers any.
    #[inline(always)]
    pub fn cells_in(&self, min: Vec2, max: Vec2) -> Option<[usize; 4]> {
        let is_outside = max.cmplt(self.min) | min.cmpgt(self.max);
        if is_outside.any() { None } else { Some(self.coordinates(min, max)) }
    }

    /// The column and row of each of two points, or of the cell nearest to it.
    #[inline(always)]
    pub fn coordinates(&self, one: Vec2, other: Vec2) -> [usize; 4] {
        let pair = |one: Vec2, other: Vec2| f32x4::from([one.x, one.y, other.x, other.y]);
        let twice = |point: Vec2| pair(point, point);
        let scaled = (pair(one, other) - twice(self.min)) * twice(self.cells_per_unit);
        let cell = scaled.fast_max(f32x4::ZERO).fast_min(twice(self.last));
        let [column, row, other_column, other_row] = cell.fast_trunc_int().to_array();
        [
            column as u32 as usize,
            row as u32 as usize,
            other_column as u32 as usize,
            other_row as u32 as usize,
        ]
    }
}
