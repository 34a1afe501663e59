//! The choice of a card.

use egui::{Align2, Color32, Rect, pos2, vec2};
use voidbreaker_engine::content::ProgressUnit;
use voidbreaker_engine::sim::Sim;

use super::canvas::row_offsets;
use super::card_face::{CardFace, CardIcon, CardLine};
use super::{Canvas, icons};
use crate::game::input::{OfferControls, OfferSpot, Pad};
use crate::game::theme;

const CARD_HEIGHT: f32 = 420.0;
const CARDS_Y: f32 = -42.0;
const BUTTONS_Y: f32 = 200.0;

/// Shows the cards on offer and the buttons under them, and returns what was clicked. `controls`
/// are those of the person who is picking, if one is.
pub fn cards_ui(
    canvas: &Canvas,
    sim: &Sim,
    controls: Option<&OfferControls>,
    secs_shown: f32,
) -> Option<OfferSpot> {
    let progress = &sim.world().progress;
    canvas.entering(secs_shown).dim();
    let (title, colour) = match sim.rules().director().progress_unit() {
        _ if progress.is_at_fork() => ("THE WAY FORKS".to_owned(), theme::TEXT),
        _ if progress.levels > 0 => (format!("LEVEL {}", progress.levels + 1), theme::GEM),
        Some(ProgressUnit::Wave) if progress.is_boss_wave => {
            ("BOSS DEFEATED".to_owned(), theme::GOLD)
        }
        Some(ProgressUnit::Wave) => (format!("WAVE {} CLEARED", progress.wave), theme::TEXT),
        Some(ProgressUnit::Minute | ProgressUnit::Lesson) | None => {
            ("TAKE A CARD".to_owned(), theme::TEXT)
        }
    };
    canvas.entering(secs_shown).title(-312.0, &title, 48.0, colour);
    let cursor = controls.filter(|_| Pad::of(canvas.ui).is_in_use).map(OfferControls::cursor);
    let is_banishing = controls.is_some_and(OfferControls::is_banishing);
    if controls.is_some() {
        let more = (progress.picks_left > 0)
            .then(|| format!("  ·  {} more after this", progress.picks_left));
        let (how, colour) = match cursor {
            _ if is_banishing => (
                "Choose a card to send away for the rest of the run, or Banish again to keep them all",
                theme::DANGER,
            ),
            Some(_) if progress.is_at_fork() => ("Choose a route, and press A", theme::DIM),
            None if progress.is_at_fork() => ("Click a route, or press its number", theme::DIM),
            Some(_) => ("Choose a card, and press A", theme::DIM),
            None => ("Click a card, or press its number", theme::DIM),
        };
        let (at, hint) = (canvas.centre(0.0, -272.0), format!("{how}{}", more.unwrap_or_default()));
        canvas.text(at, Align2::CENTER_CENTER, &hint, theme::text_font(17.0), colour);
    }

    let pitch = (1240.0 / progress.offer.len() as f32).min(350.0);
    let mut clicked = None;
    for (index, x) in row_offsets(progress.offer.len(), pitch).enumerate() {
        let canvas = &canvas.entering(secs_shown - 0.08 * (index + 1) as f32);
        let rect = canvas.rect_at(canvas.centre(x, CARDS_Y), pitch - 28.0, CARD_HEIGHT);
        let spot = OfferSpot::Card(index);
        if card_ui(canvas, rect, sim, index, cursor == Some(spot), is_banishing) {
            clicked = Some(spot);
        }
    }
    let canvas = &canvas.entering(secs_shown - 0.3);
    clicked.or(controls
        .filter(|_| !progress.is_at_fork())
        .and_then(|_| buttons_ui(canvas, sim, cursor)))
}

/// Shows reroll, banish and skip, and returns the one that was clicked.
fn buttons_ui(canvas: &Canvas, sim: &Sim, cursor: Option<OfferSpot>) -> Option<OfferSpot> {
    let (progress, stats) = (&sim.world().progress, &sim.world().player.stats);
    let buttons = [
        ("Reroll", format!("{} left", progress.rerolls_left(stats))),
        ("Banish", format!("{} left", progress.banishes_left(stats))),
        ("Skip", "+1 reroll".into()),
    ];
    let mut clicked = None;
    let places = row_offsets(buttons.len(), 230.0).zip(OfferSpot::BUTTONS);
    for ((x, (spot, key)), (name, remark)) in places.zip(buttons) {
        let rect = canvas.rect_at(canvas.centre(x, BUTTONS_Y), 210.0, 38.0);
        let is_usable = spot.is_usable(sim);
        let (edge, ink) =
            if is_usable { (theme::DIM, theme::TEXT) } else { (theme::OUTLINE, theme::DIM) };
        let id = egui::Id::unique("offer").with(name);
        if !is_usable {
            canvas.frame(rect, id, edge, false);
        } else if canvas.tile(rect, name, edge).clicked() {
            clicked = Some(spot);
        }
        if cursor == Some(spot) {
            canvas.frame(rect, id.with("cursor"), edge, true);
        }
        let at = |x: f32| rect.center() + vec2(x * canvas.scale, 0.0);
        canvas.text(at(-90.0), Align2::LEFT_CENTER, key.name(), theme::display_font(17.0), edge);
        canvas.text(at(-66.0), Align2::LEFT_CENTER, name, theme::strong_font(18.0), ink);
        canvas.text(at(92.0), Align2::RIGHT_CENTER, &remark, theme::text_font(15.0), theme::DIM);
    }
    clicked
}

fn card_ui(
    canvas: &Canvas,
    rect: Rect,
    sim: &Sim,
    index: usize,
    is_under_cursor: bool,
    is_banishing: bool,
) -> bool {
    let progress = &sim.world().progress;
    let (card, is_spoils) =
        (progress.offer[index], progress.is_boss_wave && !progress.is_at_fork());
    let CardFace { heading, colour, icon, tags, lines, corner } = CardFace::of(sim, card);
    let name = card.name(sim.content());
    let (verb, edge) = match (is_banishing, is_spoils) {
        (true, _) => ("Banish", theme::DANGER),
        (false, true) => ("Take", theme::GOLD),
        (false, false) => ("Take", colour),
    };
    let response = canvas.tile(rect, &format!("{verb} {name}"), edge);
    let spoken = Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join(" ");
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(spoken));
    if is_under_cursor {
        canvas.frame(rect, response.id.with("cursor"), edge, true);
    }

    let (scale, width) = (canvas.scale, rect.width() - 30.0 * canvas.scale);
    let line = |top: f32, text: &str, font, colour| {
        canvas.paragraph(pos2(rect.center().x, top), width, text, font, colour)
    };
    let mut y = line(rect.top() + 16.0 * scale, heading, theme::strong_font(14.0), colour);
    let middle = pos2(rect.center().x, y + 34.0 * scale);
    match icon {
        CardIcon::Glyph(glyph) => glyph.paint(canvas, middle, 30.0),
        CardIcon::Map(map) => {
            let room =
                Rect::from_center_size(middle + vec2(0.0, 22.0 * scale), vec2(160.0, 96.0) * scale);
            icons::paint_map(canvas, room, map, sim.rules().arena());
            y += 46.0 * scale;
        }
    }
    y = line(y + 64.0 * scale, name, theme::display_font(29.0), theme::TEXT);
    y = paint_tags(canvas, pos2(rect.center().x, y + 4.0 * scale), &tags);
    let room = Rect::from_x_y_ranges(
        rect.shrink(15.0 * scale).x_range(),
        y..=rect.bottom() - 46.0 * scale,
    );
    paint_lines(canvas, room, &lines);

    let inset = vec2(20.0, -14.0) * scale;
    let key = (index + 1).to_string();
    canvas.text(
        rect.left_bottom() + inset,
        Align2::LEFT_BOTTOM,
        &key,
        theme::display_font(26.0),
        colour,
    );
    let at = rect.right_bottom() + vec2(-inset.x, inset.y - 3.0 * scale);
    canvas.text(at, Align2::RIGHT_BOTTOM, &corner, theme::text_font(16.0), theme::DIM);
    response.clicked()
}

/// Paints tags side by side, each in a pill, hanging from `top`. Returns their bottom.
fn paint_tags(canvas: &Canvas, top: egui::Pos2, tags: &[(String, Color32)]) -> f32 {
    let font = canvas.scaled(theme::strong_font(13.0));
    let padding = vec2(9.0, 2.0) * canvas.scale;
    let laid_out = |(text, colour): &(String, Color32)| {
        (canvas.painter.layout_no_wrap(text.clone(), font.clone(), *colour), *colour)
    };
    let pills = Vec::from_iter(tags.iter().map(laid_out));
    let width: f32 = pills.iter().map(|(text, _)| text.size().x + 3.0 * padding.x).sum();
    let (mut left, mut bottom) = (top.x - (width - padding.x) / 2.0, top.y);
    for (text, colour) in pills {
        let pill = Rect::from_min_size(pos2(left, top.y), text.size() + 2.0 * padding);
        canvas.painter.rect_filled(pill, pill.height() / 2.0, colour.gamma_multiply(0.18));
        canvas.painter.galley(pill.min + padding, text, colour);
        (left, bottom) = (pill.right() + padding.x, pill.bottom());
    }
    bottom
}

/// Paints a card's text in the largest size at which all of it fits.
fn paint_lines(canvas: &Canvas, room: Rect, lines: &[CardLine]) {
    const SIZES: [f32; 5] = [20.0, 18.0, 16.0, 14.0, 12.0];
    let font = |line: &CardLine, size: f32| {
        theme::text_font(if line.is_aside { 0.82 * size } else { size })
    };
    let gap =
        |line: &CardLine, size: f32| size * canvas.scale * if line.is_aside { 0.2 } else { 0.45 };
    let height_at = |size: f32| {
        let heights = lines.iter().map(|line| {
            let font = canvas.scaled(font(line, size));
            canvas.painter.layout(line.text.clone(), font, line.colour, room.width()).size().y
                + gap(line, size)
        });
        heights.sum::<f32>()
    };
    let size = SIZES.into_iter().find(|&size| height_at(size) <= room.height());
    let (size, mut y) = (size.unwrap_or(SIZES[SIZES.len() - 1]), room.top());
    for line in lines {
        let top = pos2(room.center().x, y + gap(line, size));
        y = canvas.paragraph(top, room.width(), &line.text, font(line, size), line.colour);
    }
}
