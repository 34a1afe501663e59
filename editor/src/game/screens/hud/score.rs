//! The top right of the HUD: the score, the level and gold, and the multipliers.

use egui::Align2;
use voidbreaker_engine::sim::Sim;

use super::parts::{MARGIN, meter, shade};
use crate::common::words;
use crate::game::screens::Canvas;
use crate::game::theme;

pub fn paint(canvas: &Canvas, sim: &Sim) {
    let (world, rules) = (sim.world(), sim.rules());
    let at = canvas.at(Align2::RIGHT_TOP, -MARGIN, MARGIN - 6.0);
    let backdrop = canvas.painter.add(egui::Shape::Noop);
    let mut above = canvas.text(
        at,
        Align2::RIGHT_TOP,
        &words::thousands(world.progress.score),
        theme::display_font(26.0),
        theme::TEXT,
    );
    let mut covered = above;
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
            covered |= above;
        }
    }
    canvas.painter.set(backdrop, shade(canvas, covered));
}
