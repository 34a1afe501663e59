//! The distances from a grid of points to the shapes of a drawing. Pictures of any size stay sharp
//! when they are drawn from these, and a pixel costs the same however many shapes there are.

use crate::content::{Contour, Drawing, Paint, TracedShape};
use crate::math::Vec2;

/// The distance to what a drawing does not have.
const FAR: f32 = 100.0;

/// How far a point is from each of the three things that a drawing is painted with, in radii of its
/// figure. Inside one, its distance is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureField {
    /// The distance to the body, whose edge is the outline.
    pub body: f32,
    /// The distance to the bright details.
    pub ink: f32,
    /// The distance to the lighter panels.
    pub panel: f32,
}

/// The distances at the centres of `columns` by `rows` cells that cover [`Drawing::half_size`], row
/// by row from the top left.
pub fn distance_field(drawing: &Drawing, [columns, rows]: [usize; 2]) -> Vec<FigureField> {
    let centres = |count: usize, half: f32| {
        Vec::from_iter((0..count).map(|index| ((2 * index + 1) as f32 / count as f32 - 1.0) * half))
    };
    let (xs, ys) = (centres(columns, drawing.half_size().x), centres(rows, drawing.half_size().y));
    let mut field = vec![FigureField { body: FAR, ink: FAR, panel: FAR }; columns * rows];
    let mut scan = RowScan::new(xs);
    for shape in drawing.shapes() {
        for contours in shape.copies() {
            for (row, &y) in field.chunks_mut(columns.max(1)).zip(&ys) {
                for (cell, distance) in row.iter_mut().zip(scan.distances(shape, &contours, y)) {
                    cell.paint(shape.row.paint, distance);
                }
            }
        }
    }
    field
}

impl FigureField {
    #[inline]
    fn paint(&mut self, paint: Paint, to_shape: f32) {
        let Self { body, ink, panel } = self;
        match paint {
            Paint::Body => *body = body.min(to_shape),
            Paint::Panel => *panel = panel.min(to_shape),
            Paint::Ink | Paint::Line => *ink = ink.min(to_shape),
            Paint::Cut => [body, ink, panel].into_iter().for_each(|to| *to = to.max(-to_shape)),
        }
    }
}

/// Measures a row of points against one line at a time, which the compiler does several points at once.
struct RowScan {
    xs: Vec<f32>,
    /// The squared distances to the open contours, and to the closed ones.
    squares: [Vec<f32>; 2],
    /// Each is -1 inside the closed contours, and 1 outside.
    signs: Vec<f32>,
}

impl RowScan {
    fn new(xs: Vec<f32>) -> Self {
        Self { squares: [xs.clone(), xs.clone()], signs: xs.clone(), xs }
    }

    /// The distance from each point of the row at `y` to one copy of a shape.
    fn distances(
        &mut self,
        shape: &TracedShape,
        contours: &[Contour],
        y: f32,
    ) -> impl Iterator<Item = f32> {
        self.squares.iter_mut().for_each(|squares| squares.fill(FAR * FAR));
        self.signs.fill(1.0);
        for contour in contours {
            contour.lines().for_each(|line| self.measure(line, contour.is_closed, y));
        }
        let (half_thickness, [open, closed]) = (shape.row.thickness / 2.0, &self.squares);
        open.iter().zip(closed).zip(&self.signs).map(move |((open, closed), sign)| {
            let to_area = sign * closed.sqrt() - shape.swell;
            let is_rim = shape.row.paint == Paint::Line;
            let to_closed = if is_rim { to_area.abs() - half_thickness } else { to_area };
            to_closed.min(open.sqrt() - half_thickness)
        })
    }

    fn measure(&mut self, [from, to]: [Vec2; 2], is_closed: bool, y: f32) {
        let (along, down) = (to - from, y - from.y);
        let step = along / along.length_squared().max(f32::MIN_POSITIVE);
        for (square, x) in self.squares[usize::from(is_closed)].iter_mut().zip(&self.xs) {
            let across = x - from.x;
            let share = (across * step.x + down * step.y).clamp(0.0, 1.0);
            let gap = [across - along.x * share, down - along.y * share];
            let found = gap[0] * gap[0] + gap[1] * gap[1];
            *square = if found < *square { found } else { *square };
        }
        // A point is inside if an odd number of lines cross the row to its right.
        if is_closed && (from.y > y) != (to.y > y) {
            let crossing = from.x + along.x * down / along.y;
            let passed = self.xs.partition_point(|&x| x < crossing);
            self.signs[..passed].iter_mut().for_each(|sign| *sign = -*sign);
        }
    }
}
