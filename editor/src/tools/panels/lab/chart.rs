//! Painting a chart, and finding the mark under the pointer.

use egui::epaint::TextShape;
use egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, vec2,
};
use voidbreaker_engine::math::Vec2;

use crate::common::page::{
    Anchor, Chart, ChartDrawing, DrawnItem, Primitive, RunLink, SLANT_RADIANS,
};
use crate::game::theme;
use crate::tools::widgets;

/// How far outside a dot the pointer can be, in points.
const PICK_MARGIN: f32 = 3.0;

/// Draws a chart as wide as `ui`, and returns the link of a mark that was clicked.
pub fn chart_ui(ui: &mut Ui, chart: &Chart) -> Option<RunLink> {
    let ChartDrawing { size, items } = ChartDrawing::of(chart, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(vec2(size.x, size.y), Sense::click());
    let response = widgets::named(response, Role::Figure, &chart.title);
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let canvas = ChartPainter { painter: ui.painter_at(rect), origin: rect.min };
    canvas.painter.rect_filled(rect, 4.0, theme::SUNKEN);
    items.iter().for_each(|item| canvas.paint(item));

    // A finger is gone by the time that its tap counts.
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    let hinted = items.iter().rev().filter_map(|item| Some((item, item.mark?.hint.as_ref()?)));
    let under = hinted
        .filter_map(|(item, hint)| Some((canvas.distance(&item.primitive, pointer)?, item, hint)));
    let (_, item, hint) = under.min_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
    canvas.outline(&item.primitive);
    let Some(link) = &item.mark?.link else {
        response.on_hover_text_at_pointer(hint);
        return None;
    };
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response
        .on_hover_text_at_pointer(format!("{hint}\nClick to watch {link}"))
        .clicked()
        .then(|| link.clone())
}

/// The part of the window that a drawing is painted on.
struct ChartPainter {
    painter: Painter,
    origin: Pos2,
}

impl ChartPainter {
    fn position(&self, point: Vec2) -> Pos2 {
        self.origin + vec2(point.x, point.y)
    }

    fn rect(&self, min: Vec2, max: Vec2) -> Rect {
        Rect::from_min_max(self.position(min), self.position(max))
    }

    fn paint(&self, DrawnItem { primitive, ink, .. }: &DrawnItem) {
        let painter = &self.painter;
        let colour = theme::colour(ink.colour).gamma_multiply(ink.opacity);
        match *primitive {
            Primitive::Rectangle { min, max } => {
                _ = painter.rect_filled(self.rect(min, max), 0.0, colour)
            }
            Primitive::Circle { centre, radius } => {
                _ = painter.circle_filled(self.position(centre), radius, colour)
            }
            Primitive::Path { ref points, width } => {
                painter.line(
                    points.iter().map(|&point| self.position(point)).collect(),
                    Stroke::new(width, colour),
                );
            }
            Primitive::Text { at, ref text, anchor, is_title } => {
                let font = if is_title { theme::strong_font(12.5) } else { theme::text_font(11.0) };
                let (align, radians) = match anchor {
                    Anchor::Start => (Align2::LEFT_CENTER, 0.0),
                    Anchor::Middle => (Align2::CENTER_CENTER, 0.0),
                    Anchor::End => (Align2::RIGHT_CENTER, 0.0),
                    Anchor::SlantedStart => (Align2::LEFT_CENTER, SLANT_RADIANS),
                };
                let galley = painter.layout_no_wrap(text.clone(), font, colour);
                let corner = align.anchor_size(self.position(at), galley.size()).min;
                painter.add(
                    TextShape::new(corner, galley, colour).with_angle_and_anchor(radians, align),
                );
            }
        }
    }

    /// How far the pointer is from a shape, if it is on it. A dot wins over the bar beneath it.
    fn distance(&self, primitive: &Primitive, pointer: Pos2) -> Option<f32> {
        match *primitive {
            Primitive::Circle { centre, radius } => {
                Some(self.position(centre).distance(pointer) - radius)
                    .filter(|&distance| distance < PICK_MARGIN)
            }
            Primitive::Rectangle { min, max } => {
                self.rect(min, max).contains(pointer).then_some(PICK_MARGIN)
            }
            Primitive::Path { .. } | Primitive::Text { .. } => None,
        }
    }

    fn outline(&self, primitive: &Primitive) {
        let stroke = Stroke::new(1.5, Color32::WHITE);
        match *primitive {
            Primitive::Circle { centre, radius } => {
                _ = self.painter.circle_stroke(self.position(centre), radius + 2.0, stroke)
            }
            Primitive::Rectangle { min, max } => {
                _ = self.painter.rect_stroke(self.rect(min, max), 0.0, stroke, StrokeKind::Outside)
            }
            Primitive::Path { .. } | Primitive::Text { .. } => {}
        }
    }
}
