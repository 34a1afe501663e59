//! The cells: where they lie, and how large they are.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::lanes::LANES;
use crate::math::Vec2;

/// Widens queries by more than rounding can move an edge, in the largest arena.
pub(super) const ROUNDING_MARGIN: f32 = 0.25;

/// A row is at least this many times as tall as the circles are apart. Fewer rows mean fewer runs
/// for a query, and a run of up to eight costs the same as a run of one.
const ROW_SPACINGS: f32 = 3.0;
/// Cells are made narrow enough to hold about this many circles each. Narrow cells trim a run at no
/// cost to a query.
const CIRCLES_PER_CELL: f32 = 0.6;
/// Up to this many circles are all filed in one cell.
pub(super) const MOST_UNSORTED: usize = 16;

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
    /// About how far neighbours are apart. It is infinite among a few, which need no sorting.
    pub spacing: f32,
}

impl CellLayout {
    /// One cell over a whole box, for a few circles.
    pub fn single(min: Vec2, max: Vec2) -> Self {
        let (cell_size, spacing) = ((max - min).max(Vec2::ONE), f32::INFINITY);
        Self { min, max, cell_size, columns: 1, rows: 1, spacing, ..Self::default() }
    }

    /// Fits cells to `count` circles in a box. The rows are tall enough that two circles of
    /// `usual_radius` can touch only in the same row or in neighbouring rows.
    pub fn fit(min: Vec2, max: Vec2, count: usize, usual_radius: f32) -> Self {
        let extent = (max - min).max(Vec2::ONE);
        let (spacing, cells) =
            ((extent.x * extent.y / count as f32).sqrt(), count as f32 / CIRCLES_PER_CELL);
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

    /// How far a point is from the box around all centres.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        (self.min - point).max(point - self.max).max(Vec2::ZERO).length()
    }

    pub fn top_of(&self, row: usize) -> f32 {
        self.min.y + self.cell_size.y * row as f32
    }

    /// The column or row of eight coordinates along one axis, or the nearest one.
    #[inline(always)]
    pub fn along_axis<S: Simd>(&self, axis: usize, coordinates: f32x8<S>) -> i32x8<S> {
        let scaled = (coordinates - self.min[axis]) * self.cells_per_unit[axis];
        scaled.max(0.0).min(self.last[axis]).to_int()
    }

    /// The cells of eight points.
    #[inline(always)]
    pub fn cells_at<S: Simd>(&self, xs: f32x8<S>, ys: f32x8<S>) -> i32x8<S> {
        self.along_axis(1, ys) * self.columns as i32 + self.along_axis(0, xs)
    }

    /// The cells that each of eight boxes covers. Each reaches from its centre by `reach`, along x
    /// and along y.
    #[inline(always)]
    pub fn covers<S: Simd>(&self, [x, y]: [f32x8<S>; 2], reach: [f32x8<S>; 2]) -> Covers {
        let (reach_x, reach_y) = (reach[0] + ROUNDING_MARGIN, reach[1] + ROUNDING_MARGIN);
        let (min_x, max_x, min_y, max_y) = (x - reach_x, x + reach_x, y - reach_y, y + reach_y);
        let is_inside = max_x.simd_ge(self.min.x)
            & min_x.simd_le(self.max.x)
            & max_y.simd_ge(self.min.y)
            & min_y.simd_le(self.max.y);
        let (left, top) = (self.along_axis(0, min_x), self.along_axis(1, min_y));
        let rows = (self.along_axis(1, max_y) - top + 1) & is_inside.to_vector();
        Covers {
            first_cells: (top * self.columns as i32 + left).cast_unsigned().to_array(),
            widths: (self.along_axis(0, max_x) - left + 1).cast_unsigned().to_array(),
            rows: rows.cast_unsigned().to_array(),
        }
    }
}

/// Eight blocks of cells. Working out a query's block costs as much as its tests do, so queries
/// share that work.
pub(super) struct Covers {
    pub first_cells: [u32; LANES],
    pub widths: [u32; LANES],
    pub rows: [u32; LANES],
}
