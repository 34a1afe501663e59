//! What the readouts have in common.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Vec2};

use crate::game::screens::Canvas;
use crate::game::theme;

/// The gap between a readout and the edge of the screen.
pub const MARGIN: f32 = 20.0;

/// Paints a bar that is filled from the left by `share`, from 0 to 1.
pub fn meter(canvas: &Canvas, rect: Rect, share: f32, colour: Color32) {
    let outline = Stroke::new(1.0, colour.gamma_multiply(0.5));
    canvas.painter.rect(rect, 2.0, theme::VOID, outline, StrokeKind::Inside);
    if share > 0.0 {
        canvas.painter.rect_filled(
            rect.with_max_x(rect.left() + rect.width() * share.min(1.0)),
            2.0,
            colour,
        );
    }
}

/// Paints `share` of a circle, from 0 to 1, clockwise from its top.
pub fn dial(canvas: &Canvas, centre: Pos2, radius: f32, share: f32, stroke: Stroke) {
    let share = share.clamp(0.0, 1.0);
    let arc = (0..=32_u8).map(|step| Vec2::angled(TAU * (share * f32::from(step) / 32.0 - 0.25)));
    canvas.painter.line(arc.map(|outward| centre + outward * radius).collect(), stroke);
}

/// What goes behind a readout, so that it can be read over a horde.
pub fn shade(canvas: &Canvas, covered: Rect) -> egui::Shape {
    egui::Shape::rect_filled(
        covered.expand(6.0 * canvas.scale),
        5.0,
        theme::VOID.gamma_multiply(0.75),
    )
}
