//! Solids filed under the cells of a grid, four to a test.
//!
//! A solid is listed in every cell that it comes near, so most bodies need to look in only one. A
//! query may therefore meet a solid more than once, and no answer may depend on the cells.

use fearless_simd::Simd;
use glam::Vec4;

use super::clearances::Clearances;
use crate::math::wide::{LANES, Vec2x8};
use crate::math::{Circle, Rect, Sweep, Vec2};

/// A cell lists the solids that are within this distance of it along both axes.
const LISTING_MARGIN: f32 = 20.0;
/// Widens queries by more than rounding can move an edge, in the largest arena.
const ROUNDING_MARGIN: f32 = 0.25;
/// For this many solids or fewer, testing them all is quicker than following a line through cells.
const FEW: usize = 32;

/// A piece that bodies cannot enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Solid {
    /// The piece's index in the map's list of pieces.
    pub index: u16,
    pub rect: Rect,
}

/// Up to four solids, with a vector for each figure.
#[derive(Clone, Copy, Debug)]
struct Quad {
    xs: Vec4,
    ys: Vec4,
    half_widths: Vec4,
    half_heights: Vec4,
    indices: [u16; 4],
    /// The four as rectangles, and then [`Rect::NOWHERE`] for an area that touches none of them.
    rects: [Rect; 5],
}

impl Quad {
    fn of(solids: &[Solid]) -> Self {
        let nowhere = Solid { index: 0, rect: Rect::NOWHERE };
        let four: [_; 4] = std::array::from_fn(|lane| *solids.get(lane).unwrap_or(&nowhere));
        Self {
            xs: four.map(|solid| solid.rect.centre.x).into(),
            ys: four.map(|solid| solid.rect.centre.y).into(),
            half_widths: four.map(|solid| solid.rect.half_size.x).into(),
            half_heights: four.map(|solid| solid.rect.half_size.y).into(),
            indices: four.map(|solid| solid.index),
            rects: std::array::from_fn(|lane| four.get(lane).unwrap_or(&nowhere).rect),
        }
    }

    /// The solid in the lane of the lowest set bit.
    #[inline(always)]
    fn solid(&self, bits: u32) -> Solid {
        let lane = bits.trailing_zeros() as usize % 4;
        Solid { index: self.indices[lane], rect: self.rects[lane] }
    }

    #[inline(always)]
    fn visit(&self, mut bits: u32, visit: &mut impl FnMut(Solid)) {
        while bits != 0 {
            visit(self.solid(bits));
            bits &= bits - 1;
        }
    }

    /// A bit for each solid that a circle touches.
    #[inline(always)]
    fn touching(&self, Circle { centre, radius }: Circle) -> u32 {
        let dx = ((self.xs - centre.x).abs() - self.half_widths).max(Vec4::ZERO);
        let dy = ((self.ys - centre.y).abs() - self.half_heights).max(Vec4::ZERO);
        (dx * dx + dy * dy).cmple(Vec4::splat(radius * radius)).bitmask()
    }

    /// A bit for each solid that a square would touch on its way along a path. A solid is out of
    /// the way if it lies beyond the path along either axis, or to one side.
    #[inline(always)]
    fn beside(&self, path: Sweep) -> u32 {
        let (half, across) = (path.heading * (path.length / 2.0), path.heading.perp());
        let (middle, reach) = (path.start.centre + half, path.start.radius + ROUNDING_MARGIN);
        let (dx, dy) = (self.xs - middle.x, self.ys - middle.y);
        let (width, height) = (self.half_widths + reach, self.half_heights + reach);
        let sideways = (dx * across.x + dy * across.y).abs();
        let is_near = dx.abs().cmple(width + half.x.abs())
            & dy.abs().cmple(height + half.y.abs())
            & sideways.cmple(width * across.x.abs() + height * across.y.abs());
        is_near.bitmask()
    }
}

/// Square cells over some solids.
#[derive(Debug, Default)]
pub(super) struct SolidCells {
    /// All of them, in the order of the map's list.
    pub solids: Vec<Solid>,
    /// All of them again, in fours, for a query that is quicker without the cells.
    all_quads: Vec<Quad>,
    pub clearances: Clearances,
    layout: Layout,
    /// The first quad of each cell, and then the number of quads. Every cell has one at least, so
    /// that the length of a body's search can be predicted.
    starts: Vec<u32>,
    quads: Vec<Quad>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    min: Vec2,
    max: Vec2,
    side: f32,
    cells_per_unit: f32,
    /// The last column and row.
    last: Vec2,
    columns: u32,
}

impl Layout {
    /// The column and row of a point, or the nearest ones.
    #[inline(always)]
    fn cell_at(&self, point: Vec2) -> [u32; 2] {
        let cell = ((point - self.min) * self.cells_per_unit).max(Vec2::ZERO).min(self.last);
        [cell.x as u32, cell.y as u32]
    }

    #[inline(always)]
    fn number_of(&self, [column, row]: [u32; 2]) -> usize {
        (row * self.columns + column) as usize
    }

    /// The numbers of the cells that list a solid.
    fn listing(self, solid: Rect) -> impl Iterator<Item = usize> {
        let reach = solid.half_size + LISTING_MARGIN + 2.0 * ROUNDING_MARGIN;
        let ([left, top], [right, bottom]) =
            (self.cell_at(solid.centre - reach), self.cell_at(solid.centre + reach));
        (top..=bottom)
            .flat_map(move |row| self.number_of([left, row])..=self.number_of([right, row]))
    }

    /// About two cells for each solid, or fewer if large solids would be listed too often.
    fn fit(solids: &[Solid]) -> Self {
        const MOST_LISTINGS_PER_SOLID: usize = 32;
        let corners = || solids.iter().flat_map(|solid| solid.rect.grown(LISTING_MARGIN).corners());
        let (min, max) =
            (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max));
        let (extent, cells) = (max - min, 2.0 * solids.len() as f32);
        let mut side = (extent.x * extent.y / cells).sqrt().max(extent.max_element() / cells);
        loop {
            let last = (extent / side).floor();
            let columns = last.x as u32 + 1;
            let layout = Self { min, max, side, cells_per_unit: side.recip(), last, columns };
            let mut listings = solids.iter().flat_map(|solid| layout.listing(solid.rect));
            if listings.nth(MOST_LISTINGS_PER_SOLID * solids.len()).is_none() {
                return layout;
            }
            side *= 2.0;
        }
    }
}

impl SolidCells {
    pub fn of(solids: Vec<Solid>) -> Self {
        let layout = if solids.is_empty() { Layout::default() } else { Layout::fit(&solids) };
        let mut listings = Vec::from_iter(
            solids
                .iter()
                .flat_map(|&solid| layout.listing(solid.rect).map(move |cell| (cell, solid))),
        );
        listings.sort_by_key(|&(cell, _)| cell);
        let (cells, listed): (Vec<_>, Vec<_>) = listings.into_iter().unzip();

        let (mut starts, mut quads, mut first) = (vec![0], Vec::new(), 0);
        for cell in 0..=layout.number_of(layout.cell_at(layout.max + layout.side)) {
            let count = cells[first..].iter().take_while(|&&listing| listing == cell).count();
            quads.extend(listed[first..first + count].chunks(4).map(Quad::of));
            if count == 0 {
                quads.push(Quad::of(&[]));
            }
            starts.push(quads.len() as u32);
            first += count;
        }
        let clearances = Clearances::around(solids.iter().map(|solid| solid.rect));
        Self {
            clearances,
            all_quads: solids.chunks(4).map(Quad::of).collect(),
            solids,
            layout,
            starts,
            quads,
        }
    }

    /// The numbers of the cells of eight points.
    #[inline(always)]
    pub fn cells_at<S: Simd>(&self, points: Vec2x8<S>) -> [u32; LANES] {
        let Layout { min, cells_per_unit, last, columns, .. } = self.layout;
        points.cells(min, cells_per_unit, last, columns)
    }

    /// The quads of the cell of a point.
    #[inline(always)]
    fn quads_at(&self, point: Vec2) -> &[Quad] {
        let cell = self.layout.number_of(self.layout.cell_at(point));
        &self.quads[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Visits the quads that list every solid within `reach` of the box from `min` to `max`.
    #[inline(always)]
    fn quads_near(&self, min: Vec2, max: Vec2, reach: f32, mut visit: impl FnMut(&Quad)) {
        let margin = (reach - LISTING_MARGIN).max(0.0);
        let ([left, top], [right, bottom]) =
            (self.layout.cell_at(min - margin), self.layout.cell_at(max + margin));
        for row in top..bottom + 1 {
            let start = self.starts[self.layout.number_of([left, row])];
            let end = self.starts[self.layout.number_of([right, row]) + 1];
            self.quads[start as usize..end as usize].iter().for_each(&mut visit);
        }
    }

    /// Visits each solid that an area touches, give or take rounding.
    #[inline(always)]
    pub fn touching(&self, area: Circle, mut visit: impl FnMut(Solid)) {
        if self.clearances.clears(area) {
            return;
        }
        if area.radius <= LISTING_MARGIN {
            for quad in self.quads_at(area.centre) {
                quad.visit(quad.touching(area), &mut visit);
            }
        } else {
            self.quads_near(area.centre, area.centre, area.radius, |quad| {
                quad.visit(quad.touching(area), &mut visit);
            });
        }
    }

    /// The solid that an area touches or [`Rect::NOWHERE`], and whether there is surely no other.
    /// It has no branch, and so looks only at the first quad of the cell with this number.
    #[inline(always)]
    pub fn sole_touched_in(&self, cell: u32, area: Circle) -> (Rect, bool) {
        let (first, end) = (self.starts[cell as usize], self.starts[cell as usize + 1]);
        let quad = &self.quads[first as usize];
        let bits = quad.touching(area);
        let is_sole = (end - first - 1) | (bits & bits.wrapping_sub(1)) == 0;
        (
            quad.rects[(bits | 1 << 4).trailing_zeros() as usize],
            is_sole & (area.radius <= LISTING_MARGIN),
        )
    }

    /// Visits each solid that is near a path, roughly from its start to its end. `visit` returns
    /// how much of the path's length is still of interest.
    #[inline(always)]
    pub fn along(&self, path: Sweep, mut visit: impl FnMut(Solid) -> f32) {
        let (Layout { min, max, side, .. }, radius) = (self.layout, path.start.radius);
        let middle = Sweep { length: path.length / 2.0, ..path }.end();
        let around = Circle { centre: middle, radius: path.length / 2.0 + radius };
        if self.clearances.clears(around) {
            return;
        }
        let is_short = around.radius <= LISTING_MARGIN;
        if is_short || self.solids.len() <= FEW {
            for quad in if is_short { self.quads_at(middle) } else { &self.all_quads } {
                quad.visit(quad.beside(path), &mut |solid| _ = visit(solid));
            }
            return;
        }
        let (mut travelled, mut wanted) = (0.0, path.length);
        while travelled <= wanted {
            let stride = side.min(path.length - travelled);
            let [from, to] =
                [travelled, travelled + stride].map(|length| Sweep { length, ..path }.end());
            let (is_before, is_past) = (from.cmplt(min - radius), from.cmpgt(max + radius));
            let is_leaving = is_before & path.heading.cmple(Vec2::ZERO)
                | is_past & path.heading.cmpge(Vec2::ZERO);
            if is_leaving.any() {
                return;
            }
            let leg = Sweep { start: Circle { centre: from, radius }, length: stride, ..path };
            self.quads_near(from.min(to), from.max(to), radius, |quad| {
                quad.visit(quad.beside(leg), &mut |solid| wanted = wanted.min(visit(solid)));
            });
            travelled += side;
        }
    }
}
