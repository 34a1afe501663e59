//! The buffs that are on, and the conditional cards that count now.

use egui::{Align2, Color32, Rect, vec2};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::sim::Sim;

use super::parts::{meter, shade};
use crate::game::screens::Canvas;
use crate::game::theme;

const MOST_LINES: usize = 10;
const LINE_HEIGHT: f32 = 17.0;

/// Paints a line for each, hanging from the corner `top_left`.
pub fn paint(canvas: &Canvas, sim: &Sim, top_left: egui::Pos2) {
    let (player, rules) = (&sim.world().player, sim.rules());
    let of_buffs = player.buffs.iter().map(|active| {
        let row = &rules.content.buffs[active.buff];
        let stacks = (active.stacks > 1).then(|| format!(" ×{}", active.stacks));
        let name = format!("{}{}", row.name, stacks.unwrap_or_default());
        (name, theme::colour(row.colour), active.share_left(rules.content))
    });
    let of_cards = player.cards().filter_map(|(id, _)| {
        let row = &rules.content.upgrades[id];
        let mut conditional =
            row.effects.iter().filter(|effect| effect.is_variable() && effect.per.is_none());
        let colour =
            DamageSource::Upgrade(id).colour(rules.content).map_or(theme::GOOD, theme::colour);
        conditional
            .any(|effect| player.strength_of(rules, effect) > 0.0)
            .then(|| (row.name.clone(), colour, 1.0))
    });
    let lines: Vec<(String, Color32, f32)> = of_cards.chain(of_buffs).take(MOST_LINES).collect();

    // The backdrop is filled in last, when it is known how much it must cover.
    let backdrop = canvas.painter.add(egui::Shape::Noop);
    let areas = lines.iter().enumerate().map(|(row, (name, colour, share_left))| {
        let corner = top_left + vec2(0.0, LINE_HEIGHT * row as f32 + 5.0) * canvas.scale;
        let bar = Rect::from_min_size(corner, vec2(30.0, 6.0) * canvas.scale);
        meter(canvas, bar, *share_left, *colour);
        let at = bar.right_center() + vec2(6.0, 0.0);
        let text = canvas.label(at, Align2::LEFT_CENTER, name, theme::strong_font(12.0), *colour);
        bar | text
    });
    if let Some(covered) = areas.reduce(Rect::union) {
        canvas.painter.set(backdrop, shade(canvas, covered));
    }
}
