//! A build as a grid of glyphs, each with its name and a figure.

use egui::{Align2, Color32, Rect, vec2};

use super::lettering::paint_line;
use super::{Canvas, Glyph};
use crate::game::theme;

/// A cell is this many times as wide as it is high, where the grid has the choice.
const CELL_ASPECT: f32 = 5.6;
const TALLEST_CELL: f32 = 60.0;

/// One weapon, card, tag or other part of a build.
pub struct BuildEntry<'a> {
    pub glyph: Glyph<'a>,
    pub name: String,
    pub colour: Color32,
    /// What it comes to, such as its damage.
    pub figures: Vec<String>,
}

impl BuildEntry<'_> {
    /// Tells screen readers that the entry is at `rect`.
    pub fn announce(&self, canvas: &Canvas, rect: Rect) {
        canvas.announce(rect, &format!("{}: {}", self.name, self.figures.join(", ")));
    }

    fn paint(&self, canvas: &Canvas, cell: Rect) {
        let (scale, height) = (canvas.scale, cell.height() / canvas.scale);
        self.glyph.paint(
            canvas,
            cell.left_center() + vec2(cell.height() / 2.0, 0.0),
            0.43 * height,
        );
        let left = cell.left_center() + vec2(cell.height() + 5.0 * scale, 0.0);
        let (width, size) = (cell.right() - left.x - 4.0 * scale, (0.4 * height).round().min(17.0));
        // A cell that is too low for two lines keeps its name.
        let figures = self.figures.join(", ");
        let font = theme::text_font(size - 2.0);
        let has_figures =
            !figures.is_empty() && 2.3 * canvas.scaled(font.clone()).size < cell.height();
        let align = if has_figures { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER };
        paint_line(canvas, (left, align), width, &self.name, theme::strong_font(size), self.colour);
        if has_figures {
            paint_line(canvas, (left, Align2::LEFT_TOP), width, &figures, font, theme::DIM);
        }
        self.announce(canvas, cell);
    }
}

/// Paints entries down the columns of `room`, and returns the cell of each. A large build is set
/// smaller, so that all of it shows.
pub fn paint_grid(canvas: &Canvas, room: Rect, entries: &[BuildEntry]) -> Vec<Rect> {
    let cell_size = |columns: usize| {
        let (width, rows) = (room.width() / columns as f32, entries.len().div_ceil(columns));
        let height = (room.height() / rows as f32).min(TALLEST_CELL * canvas.scale);
        vec2(width, height)
    };
    let roominess = |columns: usize| cell_size(columns).y.min(cell_size(columns).x / CELL_ASPECT);
    let best = (1..=entries.len()).rev().max_by(|&a, &b| roominess(a).total_cmp(&roominess(b)));
    let Some(columns) = best else { return Vec::new() };
    let (size, rows) = (cell_size(columns), entries.len().div_ceil(columns));
    let cells = entries.iter().enumerate().map(|(index, entry)| {
        let place = vec2((index / rows) as f32, (index % rows) as f32);
        let cell = Rect::from_min_size(room.min + place * size, size);
        entry.paint(canvas, cell);
        cell
    });
    cells.collect()
}
