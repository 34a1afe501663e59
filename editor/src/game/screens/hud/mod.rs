//! The readouts and the floating text over the arena.

mod floating;
mod headline;
mod kit;
mod slots;

use egui::{Align2, Color32, Rect, Stroke, StrokeKind};

use super::Canvas;
use crate::common::words;
use crate::game::render::{Camera, RunInstant};
use crate::game::theme;

const MARGIN: f32 = 20.0;

pub fn paint(canvas: &Canvas, moment: RunInstant, camera: Camera) {
    floating::paint(canvas, moment, camera);
    kit::paint(canvas, moment.sim);
    headline::paint(canvas, moment.sim);
    slots::paint(canvas, moment.sim);

    let (world, rules) = (moment.sim.world(), moment.sim.rules());
    let at = canvas.at(Align2::RIGHT_TOP, -MARGIN, MARGIN - 6.0);
    let backdrop = canvas.painter.add(egui::Shape::Noop);
    let mut above = canvas.text(
        at,
        Align2::RIGHT_TOP,
        &words::thousands(world.progress.score),
        theme::display_font(26.0),
        theme::TEXT,
    );
    if let Some(experience) = &rules.book.experience {
        let share = world.progress.xp as f32 / world.progress.xp_needed(experience) as f32;
        meter(
            canvas,
            canvas.rect.with_max_y(canvas.rect.top() + 7.0 * canvas.scale),
            share,
            theme::GEM,
        );
        let lines = [
            (format!("LEVEL {}", world.progress.levels + 1), theme::GEM),
            (format!("{} GOLD", words::thousands(world.progress.gold)), theme::GOLD),
        ];
        let mut covered = above;
        for (text, colour) in lines {
            above = canvas.text(
                above.right_bottom(),
                Align2::RIGHT_TOP,
                &text,
                theme::strong_font(15.0),
                colour,
            );
            covered |= above;
        }
        canvas.painter.set(backdrop, shade(canvas, covered));
    }
    let kit = &world.player.kit;
    for (label, multiplier, colour) in
        [("COMBO", kit.combo(rules), theme::GOLD), ("SURGE", kit.surge(), theme::NEON)]
    {
        if multiplier > 1.0 {
            let (text, size) =
                (format!("{label} ×{multiplier:.1}"), (11.0 + 4.0 * multiplier.min(5.0)).round());
            let colour =
                theme::TEXT.lerp_to_gamma(colour, (0.3 + 0.5 * (multiplier - 1.0)).min(1.0));
            above = canvas.text(
                above.right_bottom(),
                Align2::RIGHT_TOP,
                &text,
                theme::display_font(size),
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

/// What goes behind a readout, so that it can be read over a horde.
fn shade(canvas: &Canvas, covered: Rect) -> egui::Shape {
    egui::Shape::rect_filled(
        covered.expand(6.0 * canvas.scale),
        5.0,
        theme::VOID.gamma_multiply(0.75),
    )
}
