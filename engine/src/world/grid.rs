//! A uniform grid over circles, rebuilt in every tick.
//!
//! Each circle is filed once, under the cell of its centre, and queries widen by the largest
//! radius. So no query meets a circle twice. A counting sort leaves each row of cells as one run
//! of memory. Which circles a query finds never depends on the cells, so they can be tuned freely;
//! only the order does, and callers sort by id wherever order matters.

use crate::math::{Circle, Sweep, Vec2};

/// Cells grow with the space between circles, to hold about this many each.
const CIRCLES_PER_CELL: f32 = 1.5;
const MIN_CELL_SIZE: f32 = 16.0;

/// Larger circles are kept apart and always tested, so that one boss does not widen every query.
const MAX_FILED_RADIUS: f32 = 48.0;

/// Widens queries by more than rounding can move an edge, in the largest arena.
const ROUNDING_MARGIN: f32 = 0.25;

pub(crate) struct Grid {
    layout: Layout,
    largest_filed_radius: f32,
    /// Where each cell's run starts in `filed`, and then where the last one ends.
    cell_starts: Vec<u32>,
    filed: Vec<(u32, Circle)>,
    oversized: Vec<(u32, Circle)>,
    unsorted: Vec<(u32, Circle)>,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            largest_filed_radius: 0.0,
            cell_starts: Vec::new(),
            filed: Vec::new(),
            oversized: Vec::new(),
            unsorted: Vec::new(),
        }
    }
}

/// Cells fitted around the centres, wherever those are in this tick.
#[derive(Clone, Copy, Default)]
struct Layout {
    min: Vec2,
    max: Vec2,
    cells_per_unit: f32,
    columns: usize,
    rows: usize,
}

impl Layout {
    fn fit(min: Vec2, max: Vec2, count: usize) -> Self {
        let extent = max - min;
        let by_area = (extent.x * extent.y * CIRCLES_PER_CELL / count as f32).sqrt();
        // Circles along a line span no area, but must not get more cells than they can use.
        let by_length = extent.max_element() / count as f32;
        let cells_per_unit = 1.0 / by_area.max(by_length).max(MIN_CELL_SIZE);
        let [columns, rows] = (extent * cells_per_unit).to_array().map(|cells| cells as usize + 1);
        Self { min, max, cells_per_unit, columns, rows }
    }

    /// The column and row of a point, or of the nearest cell to it.
    #[inline]
    fn cell_at(&self, point: Vec2) -> (usize, usize) {
        let cell = (point - self.min) * self.cells_per_unit;
        (
            (cell.x as u32 as usize).min(self.columns - 1),
            (cell.y as u32 as usize).min(self.rows - 1),
        )
    }

    #[inline]
    fn index_at(&self, point: Vec2) -> usize {
        let (column, row) = self.cell_at(point);
        row * self.columns + column
    }
}

impl Grid {
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32], is_present: impl Fn(usize) -> bool) {
        let circles = (0..centres.len())
            .filter(|&it| is_present(it))
            .map(|it| (it as u32, Circle { centre: centres[it], radius: radii[it] }));
        self.unsorted.clear();
        self.oversized.clear();
        self.largest_filed_radius = 0.0;
        let (mut min, mut max) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for (key, circle) in circles {
            if circle.radius > MAX_FILED_RADIUS {
                self.oversized.push((key, circle));
            } else {
                self.unsorted.push((key, circle));
                (min, max) = (min.min(circle.centre), max.max(circle.centre));
                self.largest_filed_radius = self.largest_filed_radius.max(circle.radius);
            }
        }
        self.filed.clone_from(&self.unsorted);
        if !self.filed.is_empty() {
            self.layout = Layout::fit(min, max, self.filed.len());
            self.sort_into_cells();
        }
    }

    fn sort_into_cells(&mut self) {
        let Self { layout, cell_starts, filed, unsorted, .. } = self;
        cell_starts.clear();
        cell_starts.resize(layout.columns * layout.rows + 1, 0);
        for (_, circle) in unsorted.iter() {
            cell_starts[layout.index_at(circle.centre)] += 1;
        }
        let mut total = 0;
        for count in cell_starts.iter_mut() {
            total += *count;
            *count = total;
        }
        // Each entry now holds its run's end. Filling from the back walks it to the start.
        for &(key, circle) in unsorted.iter().rev() {
            let slot = &mut cell_starts[layout.index_at(circle.centre)];
            *slot -= 1;
            filed[*slot as usize] = (key, circle);
        }
    }

    /// Visits, once each, at least every circle whose centre is within `margin` of the box.
    #[inline]
    fn near_box(&self, min: Vec2, max: Vec2, margin: f32, mut visit: impl FnMut(u32, Circle)) {
        self.oversized.iter().for_each(|&(key, circle)| visit(key, circle));
        let (min, max) = (min - (margin + ROUNDING_MARGIN), max + (margin + ROUNDING_MARGIN));
        let layout = &self.layout;
        if self.filed.is_empty() || max.cmplt(layout.min).any() || min.cmpgt(layout.max).any() {
            return;
        }
        let ((left, top), (right, bottom)) = (layout.cell_at(min), layout.cell_at(max));
        for row in top..=bottom {
            let start = self.cell_starts[row * layout.columns + left] as usize;
            let end = self.cell_starts[row * layout.columns + right + 1] as usize;
            self.filed[start..end].iter().for_each(|&(key, circle)| visit(key, circle));
        }
    }

    /// Visits every circle that `area` touches.
    #[inline]
    pub fn touching(&self, area: Circle, mut visit: impl FnMut(u32, Circle)) {
        let margin = area.radius + self.largest_filed_radius;
        self.near_box(area.centre, area.centre, margin, |key, circle| {
            if area.touches(circle) {
                visit(key, circle);
            }
        });
    }

    /// Visits every circle that a moving one touches, with the distance travelled until then.
    #[inline]
    pub fn along(&self, sweep: Sweep, mut visit: impl FnMut(u32, Circle, f32)) {
        let (start, end) = (sweep.start.centre, sweep.end());
        let margin = sweep.start.radius + self.largest_filed_radius;
        self.near_box(start.min(end), start.max(end), margin, |key, circle| {
            if let Some(distance) = sweep.distance_to(circle) {
                visit(key, circle, distance);
            }
        });
    }

    /// Visits every two circles that overlap, once, in no stated order.
    pub fn pairs(&self, mut visit: impl FnMut([(u32, Circle); 2])) {
        for &(one, circle) in self.filed.iter().chain(&self.oversized) {
            self.touching(circle, |other, body| {
                if one < other {
                    visit([(one, circle), (other, body)]);
                }
            });
        }
    }

    /// The accepted circle whose centre is nearest and within `range`. The lower key wins a tie.
    pub fn nearest(
        &self,
        point: Vec2,
        range: f32,
        accept: impl Fn(u32) -> bool,
    ) -> Option<(u32, Circle)> {
        // In a crowd the answer is a cell away, so look close by first and widen.
        let mut reach = (1.0 / self.layout.cells_per_unit).min(range);
        loop {
            let mut best: Option<(f32, u32, Circle)> = None;
            self.near_box(point, point, reach, |key, circle| {
                let distance_squared = point.distance_squared(circle.centre);
                if distance_squared <= reach * reach
                    && best.is_none_or(|(least, rival, _)| (distance_squared, key) < (least, rival))
                    && accept(key)
                {
                    best = Some((distance_squared, key, circle));
                }
            });
            if best.is_some() || reach >= range {
                return best.map(|(_, key, circle)| (key, circle));
            }
            reach = (reach * 2.0).min(range);
        }
    }
}
