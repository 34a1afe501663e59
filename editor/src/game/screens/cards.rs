//! The choice of a card.

use egui::{Align2, Color32, Rect, pos2, vec2};
use voidbreaker_engine::content::{Effect, FireMode, Id, ProgressUnit, Rarity, Upgrade, Weapon};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Card;

use super::canvas::row_offsets;
use super::{Canvas, icons};
use crate::common::card_text::Phrasing;
use crate::game::theme;

/// Shows the cards on offer, and returns the index of one that was clicked. `cursor` is the
/// card that a gamepad is on.
pub fn cards_ui(
    canvas: &Canvas,
    sim: &Sim,
    can_pick: bool,
    cursor: Option<usize>,
    secs_shown: f32,
) -> Option<usize> {
    let progress = &sim.world().progress;
    canvas.entering(secs_shown).dim();
    let (title, colour) = match sim.rules().director().progress_unit() {
        _ if progress.levels > 0 => (format!("LEVEL {}", progress.levels + 1), theme::GEM),
        Some(ProgressUnit::Wave) if progress.is_boss_wave => {
            ("BOSS DEFEATED".to_owned(), theme::GOLD)
        }
        Some(ProgressUnit::Wave) => (format!("WAVE {} CLEARED", progress.wave), theme::TEXT),
        Some(ProgressUnit::Minute | ProgressUnit::Lesson) | None => {
            ("TAKE A CARD".to_owned(), theme::TEXT)
        }
    };
    canvas.entering(secs_shown).title(-290.0, &title, 52.0, colour);
    if can_pick {
        let more = (progress.picks_left > 0)
            .then(|| format!("  ·  {} more after this", progress.picks_left));
        let how = if cursor.is_some() {
            "Choose a card, and press A"
        } else {
            "Click a card, or press its number"
        };
        let hint = &format!("{how}{}", more.unwrap_or_default());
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
        let canvas = &canvas.entering(secs_shown - 0.08 * (index + 1) as f32);
        let rect = canvas.rect_at(canvas.centre(x, -20.0), pitch - 28.0, 360.0);
        if card_ui(canvas, rect, sim, index, cursor == Some(index)) {
            picked = Some(index);
        }
    }
    picked
}

/// What is written on a card.
struct CardFace<'a> {
    heading: &'static str,
    colour: Color32,
    icon: CardIcon<'a>,
    lines: Vec<(String, Color32)>,
    corner: String,
}

enum CardIcon<'a> {
    Weapon(&'a FireMode),
    Emblem { sides: usize },
}

fn effect_lines(sim: &Sim, effects: &[Effect]) -> Vec<(String, Color32)> {
    let lines = effects.iter().flat_map(|effect| Phrasing::of(sim.content()).effect_lines(effect));
    lines.map(|(text, is_good)| (text, if is_good { theme::GOOD } else { theme::DANGER })).collect()
}

fn upgrade_face(sim: &Sim, id: Id<Upgrade>) -> CardFace<'_> {
    let upgrade = &sim.content().upgrades[id];
    let (heading, colour, sides) = match upgrade.rarity {
        _ if upgrade.effects.iter().any(|effect| effect.stat.is_transformer()) => {
            ("TRANSFORMER", theme::SHARD, 6)
        }
        Rarity::Common => ("COMMON", theme::ACCENT, 3),
        Rarity::Rare | Rarity::Earned => ("RARE", theme::GOLD, 4),
    };
    let mut lines = effect_lines(sim, &upgrade.effects);
    lines.extend(upgrade.heals_fully.then(|| ("Restores all health".to_owned(), theme::GOOD)));
    let corner = format!("{} of {}", sim.world().player.stacks_of(id) + 1, upgrade.max_stacks);
    CardFace { heading, colour, icon: CardIcon::Emblem { sides }, lines, corner }
}

fn weapon_face(sim: &Sim, id: Id<Weapon>) -> CardFace<'_> {
    let (content, weapon) = (sim.content(), &sim.content().weapons[id]);
    let gained = sim.world().player.slot_of(id).map(|slot| slot.levels as usize);
    let (heading, lines) = match gained {
        Some(levels) => (
            "WEAPON LEVEL",
            effect_lines(sim, weapon.levels.get(levels).map_or(&[], |level| &level.effects)),
        ),
        None => {
            let element = weapon.element.map(|element| &content.elements[element]);
            let element = element.map(|row| (row.name.clone(), theme::colour(row.colour)));
            (
                "NEW WEAPON",
                [(weapon.description.clone(), theme::TEXT)].into_iter().chain(element).collect(),
            )
        }
    };
    let corner =
        format!("Level {} of {}", gained.map_or(1, |levels| levels + 2), weapon.levels.len() + 1);
    CardFace {
        heading,
        colour: theme::colour(weapon.colour),
        icon: CardIcon::Weapon(&weapon.fire),
        lines,
        corner,
    }
}

fn card_ui(canvas: &Canvas, rect: Rect, sim: &Sim, index: usize, is_under_cursor: bool) -> bool {
    let (card, is_spoils) = (sim.world().progress.offer[index], sim.world().progress.is_boss_wave);
    let CardFace { heading, colour, icon, lines, corner: stack } = match card {
        Card::Upgrade(id) => upgrade_face(sim, id),
        Card::Weapon(id) => weapon_face(sim, id),
    };
    let name = card.name(sim.content());
    let edge = if is_spoils { theme::GOLD } else { colour };
    let response = canvas.tile(rect, &format!("Take {name}"), edge);
    if is_under_cursor {
        canvas.frame(rect, response.id.with("cursor"), edge, true);
    }

    let (scale, width) = (canvas.scale, rect.width() - 30.0 * canvas.scale);
    let line = |top: f32, text: &str, font, colour| {
        canvas.paragraph(pos2(rect.center().x, top), width, text, font, colour)
    };
    let mut y = line(rect.top() + 28.0 * scale, heading, theme::strong_font(14.0), colour);
    let middle = pos2(rect.center().x, y + 40.0 * scale);
    match icon {
        CardIcon::Weapon(fire) => icons::paint_weapon(canvas, middle, 22.0, fire, colour),
        CardIcon::Emblem { sides } => icons::paint_emblem(canvas, middle, 28.0, sides, colour),
    }
    y += 58.0 * scale;
    y = line(y + 18.0 * scale, name, theme::display_font(31.0), theme::TEXT) + 12.0 * scale;
    for (text, colour) in lines {
        y = line(y + 8.0 * scale, &text, theme::text_font(20.0), colour);
    }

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
