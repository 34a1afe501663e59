//! The choice of an upgrade.

use egui::{Align2, Rect, pos2, vec2};
use voidbreaker_engine::content::{Id, Rarity, Upgrade};
use voidbreaker_engine::sim::Sim;

use super::Canvas;
use super::canvas::row_offsets;
use crate::{theme, words};

/// Shows the cards on offer, and returns the index of one that was clicked.
pub fn cards_ui(canvas: &Canvas, sim: &Sim, can_pick: bool) -> Option<usize> {
    let progress = &sim.world().progress;
    canvas.dim();
    let (title, colour) = match sim.rules().waves() {
        Some(_) if progress.is_boss_wave => ("BOSS DEFEATED".to_owned(), theme::GOLD),
        Some(_) => (format!("WAVE {} CLEARED", progress.wave), theme::TEXT),
        None => ("TAKE A CARD".to_owned(), theme::TEXT),
    };
    canvas.title(-290.0, &title, 52.0, colour);
    if can_pick {
        let more = (progress.picks_left > 0)
            .then(|| format!("  ·  {} more after this", progress.picks_left));
        let hint = &format!("Click a card, or press its number{}", more.unwrap_or_default());
        canvas.text(
            canvas.centre(0.0, -235.0),
            Align2::CENTER_CENTER,
            hint,
            theme::text_font(18.0),
            theme::DIM,
        );
    }

    let pitch = (1240.0 / progress.offer.len() as f32).min(330.0);
    let mut picked = None;
    for (index, x) in row_offsets(progress.offer.len(), pitch).enumerate() {
        let rect = canvas.rect_at(canvas.centre(x, -20.0), pitch - 28.0, 360.0);
        if card_ui(canvas, rect, sim, progress.offer[index], index) {
            picked = Some(index);
        }
    }
    picked
}

fn card_ui(canvas: &Canvas, rect: Rect, sim: &Sim, id: Id<Upgrade>, index: usize) -> bool {
    let upgrade = &sim.content().upgrades[id];
    let (rarity, colour) = match upgrade.rarity {
        _ if upgrade.effects.iter().any(|it| it.stat.is_transformer()) => {
            ("TRANSFORMER", theme::SHARD)
        }
        Rarity::Common => ("COMMON", theme::ACCENT),
        Rarity::Rare => ("RARE", theme::GOLD),
    };
    let response = canvas.tile(rect, &format!("Take {}", upgrade.name), colour);
    let (scale, width) = (canvas.scale, rect.width() - 30.0 * canvas.scale);
    let line = |top: f32, text: &str, font, colour| {
        canvas.paragraph(pos2(rect.center().x, top), width, text, font, colour)
    };

    let mut y = line(rect.top() + 28.0 * scale, rarity, theme::strong_font(14.0), colour);
    y = line(y + 18.0 * scale, &upgrade.name, theme::display_font(31.0), theme::TEXT)
        + 22.0 * scale;
    let heal = upgrade.heals_fully.then(|| ("Restores all health".to_owned(), true));
    for (text, is_good) in upgrade.effects.iter().flat_map(words::effect_lines).chain(heal) {
        let colour = if is_good { theme::GOOD } else { theme::DANGER };
        y = line(y + 8.0 * scale, &text, theme::text_font(21.0), colour);
    }

    let stack = format!("{} of {}", sim.world().player.stacks_of(id) + 1, upgrade.max_stacks);
    let inset = vec2(20.0, -16.0) * scale;
    let key = (index + 1).to_string();
    canvas.text(
        rect.left_bottom() + inset,
        Align2::LEFT_BOTTOM,
        &key,
        theme::display_font(26.0),
        colour,
    );
    let corner = rect.right_bottom() + vec2(-inset.x, inset.y - 3.0 * scale);
    canvas.text(corner, Align2::RIGHT_BOTTOM, &stack, theme::text_font(16.0), theme::DIM);
    response.clicked()
}
