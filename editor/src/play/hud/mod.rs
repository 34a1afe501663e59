//! The readouts and the floating text over the arena.

mod floating;
mod headline;
mod kit;

use egui::{Align2, Color32, Rect, Stroke, StrokeKind};

use super::Canvas;
use crate::render::{Camera, Moment};
use crate::{theme, words};

const MARGIN: f32 = 20.0;

pub fn paint(canvas: &Canvas, moment: Moment, camera: Camera) {
    floating::paint(canvas, moment, camera);
    kit::paint(canvas, moment.sim);
    headline::paint(canvas, moment.sim);

    let (world, rules) = (moment.sim.world(), moment.sim.rules());
    let at = canvas.at(Align2::RIGHT_TOP, -MARGIN, MARGIN - 6.0);
    let mut above = canvas.text(
        at,
        Align2::RIGHT_TOP,
        &words::thousands(world.progress.score),
        theme::display_font(26.0),
        theme::TEXT,
    );
    let kit = &world.player.kit;
    for (label, multiplier, colour) in
        [("COMBO", kit.combo(rules), theme::GOLD), ("SURGE", kit.surge(), theme::SHARD)]
    {
        if multiplier > 1.0 {
            let (text, size) =
                (format!("{label} ×{multiplier:.1}"), (12.0 + 2.0 * multiplier.min(5.0)).round());
            above = canvas.text(
                above.right_bottom(),
                Align2::RIGHT_TOP,
                &text,
                theme::strong_font(size),
                colour,
            );
        }
    }
}

fn meter(canvas: &Canvas, rect: Rect, share: f32, colour: Color32) {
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
