//! How headings and cells look.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, FontId, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::cell::TableCell;
use crate::game::theme;

/// The room at each side of a cell, in points.
const PADDING: f32 = 6.0;
/// A column does not make itself wider than this, in points. A person can.
const WIDEST_FIT: f32 = 220.0;
const ARROW_WIDTH: f32 = 12.0;
/// No column can show more of a text than this, and laying out the rest would be wasted.
const MOST_SHOWN_CHARS: usize = 200;
const TEXT_SIZE: f32 = 12.5;

/// Paints a heading, with what holds the field above the field's own name. Returns the width that
/// it needs.
pub fn heading(
    ui: &Ui,
    rect: Rect,
    name: &str,
    colour: Color32,
    is_descending: Option<bool>,
) -> f32 {
    let (holder, field) = name.rsplit_once('.').unwrap_or(("", name));
    let (upper, lower) = rect.shrink2(vec2(0.0, 1.0)).split_top_bottom_at_fraction(0.42);
    let (lower, arrow) = lower.split_left_right_at_x(lower.right() - ARROW_WIDTH + PADDING);
    if let Some(is_descending) = is_descending {
        let centre = arrow.center() - vec2(PADDING, 0.0);
        let tip = if is_descending { 2.5 } else { -2.5 };
        let corners =
            [vec2(-3.5, -tip), vec2(3.5, -tip), vec2(0.0, tip)].map(|offset| centre + offset);
        ui.painter().add(Shape::convex_polygon(corners.into(), theme::ACCENT, Stroke::NONE));
    }
    let holder = line(ui, upper, holder, theme::text_font(10.5), theme::DIM, Align::Min);
    holder.max(
        line(ui, lower, field, theme::strong_font(12.0), colour, Align::Min) + ARROW_WIDTH
            - PADDING,
    )
}

/// Paints a cell, and returns the width that it needs.
pub fn cell(ui: &Ui, rect: Rect, cell: &TableCell, is_unsaved: bool) -> f32 {
    let tint = |usual| if is_unsaved { theme::GOLD } else { usual };
    let text = |rect, text: &str, colour, align| {
        line(ui, rect, text, theme::text_font(TEXT_SIZE), tint(colour), align)
    };
    match cell {
        TableCell::Absent => 0.0,
        TableCell::Unset => text(rect, "None", theme::DIM, Align::Min),
        TableCell::Number(_) => text(rect, &cell.text(), theme::TEXT, Align::Max),
        TableCell::Text(own) => text(rect, own, theme::TEXT, Align::Min),
        TableCell::List { length: 0, summary, .. } => text(rect, summary, theme::DIM, Align::Min),
        TableCell::List { summary, .. } => text(rect, summary, theme::ACCENT, Align::Min),
        TableCell::Colour(colour) => {
            let mark = mark_in(rect);
            ui.painter().circle_filled(mark.center(), 4.5, theme::colour(*colour));
            let rest = rect.with_min_x(mark.right() - 2.0);
            rest.left() - rect.left() + text(rest, &cell.text(), theme::TEXT, Align::Min)
        }
        TableCell::Flag(is_set) => {
            let (mark, outline) = (mark_in(rect), Stroke::new(1.0, tint(theme::HOVERED)));
            ui.painter().rect(mark, 2.0, theme::RAISED, outline, StrokeKind::Inside);
            if *is_set {
                let tick = [[0.2, 0.5], [0.42, 0.75], [0.8, 0.25]]
                    .map(|at| mark.lerp_inside(Vec2::from(at)));
                ui.painter().line(tick.into(), Stroke::new(1.5, tint(theme::TEXT)));
            }
            mark.width() + 2.0 * PADDING
        }
    }
}

/// Paints a row's name, and returns the width that it needs.
pub fn row_name(ui: &Ui, rect: Rect, name: &str, is_unsaved: bool) -> f32 {
    let colour = if is_unsaved { theme::GOLD } else { theme::TEXT };
    line(ui, rect, name, theme::strong_font(12.0), colour, Align::Min)
}

/// The width of a column that shows all of `text`, within reason.
pub fn width_for(ui: &Ui, text: &str) -> f32 {
    let font = theme::strong_font(TEXT_SIZE);
    let galley =
        ui.painter().layout_no_wrap(format!("{text:.MOST_SHOWN_CHARS$}"), font, theme::TEXT);
    (galley.size().x + 2.0 * PADDING).ceil().min(WIDEST_FIT)
}

/// Where a cell has its check box or its dot of colour.
pub fn mark_in(cell: Rect) -> Rect {
    const SIDE: f32 = 13.0;
    Rect::from_min_size(
        pos2(cell.left() + PADDING, cell.center().y - SIDE / 2.0),
        Vec2::splat(SIDE),
    )
}

/// Paints text on one line, cut short if need be, and returns the width that all of it needs.
fn line(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32, align: Align) -> f32 {
    let letters = text.chars().take(MOST_SHOWN_CHARS);
    let text = letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    let room = rect.shrink2(vec2(PADDING, 0.0));
    let mut galley = ui.painter().layout_job(job.clone());
    let needed = (galley.size().x + 2.0 * PADDING).ceil() + 1.0;
    if galley.size().x > room.width() {
        job.wrap = TextWrapping::truncate_at_width(room.width().max(0.0));
        galley = ui.painter().layout_job(job);
    }
    let place = egui::Align2([align, Align::Center]).align_size_within_rect(galley.size(), room);
    ui.painter().galley(place.min, galley, colour);
    needed.min(WIDEST_FIT)
}
