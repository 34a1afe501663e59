//! Text that is set smaller when it would not fit its place.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, pos2};

use super::Canvas;
use crate::game::theme;

/// Text that is short of room shrinks to this many points, which is better than overlapping.
const SMALLEST_POINTS: f32 = 6.0;
/// A single line shrinks to this share of its size, and is then cut short.
const SMALLEST_LINE_SHARE: f32 = 0.75;
/// The size of an aside, as a share of the lines around it.
const ASIDE_SHARE: f32 = 0.84;

/// Paints one line that is no wider than `width` points, and returns the area that it covers.
pub fn paint_line(
    canvas: &Canvas,
    (at, align): (Pos2, Align2),
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let mut font = canvas.scaled(font);
    let natural = canvas.painter.layout_no_wrap(text.into(), font.clone(), colour).size().x;
    if natural > width {
        // Sizes go in half points, so that the font atlas holds few of them.
        let points = font.size * (0.98 * width / natural).max(SMALLEST_LINE_SHARE);
        font.size = ((2.0 * points).floor() / 2.0).max(SMALLEST_POINTS);
    }
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    let galley = canvas.painter.layout_job(job);
    let rect = align.anchor_size(at, galley.size());
    canvas.painter.galley(rect.min, galley, colour);
    rect
}

/// One statement of a [`TextBlock`], which wraps as it needs to.
pub struct TextLine {
    pub text: String,
    pub colour: Color32,
    /// Whether it is a remark on the line before, in smaller print.
    pub is_aside: bool,
}

impl TextLine {
    /// A line in the block's full size.
    pub fn new(text: impl Into<String>, colour: Color32) -> Self {
        Self { text: text.into(), colour, is_aside: false }
    }

    /// A line in smaller print.
    pub fn aside(text: impl Into<String>, colour: Color32) -> Self {
        Self { text: text.into(), colour, is_aside: true }
    }
}

/// Lines one under another, all of which show.
#[derive(Clone, Copy)]
pub struct TextBlock<'a> {
    pub lines: &'a [TextLine],
    /// The size of the text where there is room, in virtual units.
    pub size: f32,
    /// The gap between two lines, as a share of the size.
    pub gap_share: f32,
    pub align: Align,
}

impl<'a> TextBlock<'a> {
    /// Centred lines with no gaps.
    pub fn centred(lines: &'a [TextLine], size: f32) -> Self {
        Self { lines, size, gap_share: 0.0, align: Align::Center }
    }

    /// The lines as a screen reader says them.
    pub fn spoken(&self) -> String {
        let sentences = self.lines.iter().map(|line| line.text.trim_end_matches('.'));
        Vec::from_iter(sentences.filter(|text| !text.is_empty())).join(". ")
    }

    /// The block's height in points at its full size, if it is `width` points wide.
    pub fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        self.set(canvas, width, self.points(canvas)).1
    }

    /// Paints the block from the top of `room`, in the largest size at which all of it fits.
    pub fn paint(&self, canvas: &Canvas, room: Rect) {
        let mut points = self.points(canvas);
        let galleys = loop {
            let (galleys, height) = self.set(canvas, room.width(), points);
            if height <= room.height() || points <= SMALLEST_POINTS {
                break galleys;
            }
            points = (points - 0.5 * canvas.scale.ceil()).max(SMALLEST_POINTS);
        };
        let x = egui::lerp(room.x_range(), self.align.to_factor());
        for (y, galley) in galleys {
            canvas.painter.galley(pos2(x, room.top() + y), galley, theme::TEXT);
        }
    }

    fn points(&self, canvas: &Canvas) -> f32 {
        canvas.scaled(theme::text_font(self.size)).size
    }

    /// Lays out each line with its distance from the top, and gives the height of them all.
    fn set(&self, canvas: &Canvas, width: f32, points: f32) -> (Vec<(f32, Arc<Galley>)>, f32) {
        let (mut galleys, mut bottom) = (Vec::new(), 0.0);
        for line in self.lines.iter().filter(|line| !line.text.is_empty()) {
            let (share, gaps) = if line.is_aside { (ASIDE_SHARE, 0.4) } else { (1.0, 1.0) };
            let font = theme::text_font((share * points).max(SMALLEST_POINTS));
            let mut job = LayoutJob::simple(line.text.clone(), font, line.colour, width);
            job.halign = self.align;
            let galley = canvas.painter.layout_job(job);
            let top =
                if galleys.is_empty() { 0.0 } else { bottom + gaps * self.gap_share * points };
            bottom = top + galley.size().y;
            galleys.push((top, galley));
        }
        (galleys, bottom)
    }
}
