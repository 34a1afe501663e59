//! The characters on the loadout screen: a row of portraits, and the rules of one of them.

use egui::{Align, Align2, Rect, Response, vec2};
use voidbreaker_engine::content::{Character, Holder, Id, Mode};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::profile::{Offer, Ware};

use super::context::effect_line;
use super::{Menu, ladder};
use crate::common::card_text::{Phrasing, feat_task, firepower_note};
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::{Glyph, icons};
use crate::game::theme;

/// The share of the row that the portraits may take. The rules have the rest.
const PORTRAITS_SHARE: f32 = 0.64;
const WIDEST_PITCH: f32 = 110.0;
const GAP: f32 = 7.0;

/// Shows a mode's characters in `row`, and returns the one that was clicked. The rules on show are of
/// the one that is pointed at, or else of the picked one.
pub fn crew_ui(menu: Menu, row: Rect, mode: Id<Mode>) -> Option<Id<Character>> {
    let Menu { canvas, content, profile, .. } = menu;
    let (characters, picked) = (&content.modes[mode].characters, profile.character(content, mode)?);
    let pitch =
        (PORTRAITS_SHARE * row.width() / characters.len() as f32).min(WIDEST_PITCH * canvas.scale);
    let (mut clicked, mut shown) = (None, picked);
    for (place, &id) in characters.iter().enumerate() {
        let left_top = row.left_top() + vec2(pitch * place as f32, 0.0);
        let rect = Rect::from_min_size(left_top, vec2(pitch - GAP * canvas.scale, row.height()));
        let response = portrait_ui(menu, rect, id, id == picked);
        ladder::paint_best_win(menu, rect, mode, Holder::Character(id));
        clicked = response.clicked().then_some(id).or(clicked);
        if canvas.is_pointed_at(&response) {
            shown = id;
        }
    }
    paint_rules(menu, row.with_min_x(row.left() + pitch * characters.len() as f32), shown);
    clicked
}

fn portrait_ui(menu: Menu, rect: Rect, id: Id<Character>, is_picked: bool) -> Response {
    let Menu { canvas, content, .. } = menu;
    let (character, ware, scale) = (&content.characters[id], Ware::Character(id), canvas.scale);
    let colour = menu.ware_colour(ware, theme::colour(character.colour));
    let response = canvas.choice_tile(rect, &character.name, colour.gamma_multiply(0.7), is_picked);
    let lines = rule_lines(menu, id);
    let spoken = TextBlock::centred(&lines, 13.0).spoken();
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(spoken));

    let below_top = |y: f32| rect.center_top() + vec2(0.0, y * scale);
    let radius = (0.48 * rect.width() / scale).min(43.0);
    Glyph::of_character(content, character).paint(
        &canvas.faded(menu.ware_opacity(ware)),
        below_top(46.0),
        radius,
    );
    let place = (below_top(94.0), Align2::CENTER_CENTER);
    paint_line(
        canvas,
        place,
        0.94 * rect.width(),
        &character.name,
        theme::strong_font(15.0),
        colour,
    );
    Menu { canvas: &canvas.shrunk(0.8), ..menu }.paint_standing(below_top(113.0), ware, is_picked);
    response
}

fn paint_rules(menu: Menu, rect: Rect, id: Id<Character>) {
    let (canvas, character) = (menu.canvas, &menu.content.characters[id]);
    canvas.painter.rect_filled(rect, 8.0 * canvas.scale, theme::SUNKEN);
    let hull = Stock::Ship.unless(character.figure, menu.content);
    let centre = rect.left_center() + vec2(40.0 * canvas.scale, 0.0);
    icons::paint_figure(canvas, centre, 29.0, hull, theme::colour(character.colour));
    let lines = rule_lines(menu, id);
    let room = rect.shrink(7.0 * canvas.scale).with_min_x(rect.left() + 80.0 * canvas.scale);
    TextBlock { align: Align::Min, gap_share: 0.1, ..TextBlock::centred(&lines, 14.0) }
        .paint(canvas, room);
}

/// Who a character is, what they change, and what opens them if they are locked.
fn rule_lines(menu: Menu, id: Id<Character>) -> Vec<TextLine> {
    let (content, character) = (menu.content, &menu.content.characters[id]);
    let lead = format!("{}. {}", character.name, character.description);
    let mut lines = vec![TextLine::new(lead, theme::colour(character.colour))];
    // Effects that help go in one line, and those that hurt in another.
    let phrasing = Phrasing::of(content);
    let effects =
        Vec::from_iter(character.effects.iter().flat_map(|effect| phrasing.effect_lines(effect)));
    lines.extend([true, false].into_iter().filter_map(|is_good| {
        let alike = effects.iter().filter(|(_, helps)| *helps == is_good);
        let texts = Vec::from_iter(alike.map(|(text, _)| text.as_str()));
        (!texts.is_empty()).then(|| effect_line(texts.join(", "), is_good))
    }));
    lines.extend(menu.rule_lines(&[], &character.procs));
    let note = firepower_note(lines.iter().map(|line| line.text.as_str()));
    lines.extend(note.map(|note| TextLine::aside(note, theme::DIM)));
    if let Offer::LockedBy(feat) = menu.profile.offer(content, Ware::Character(id)) {
        lines.push(TextLine::new(
            format!("To open: {}", feat_task(&content.feats[feat], content)),
            theme::GOLD,
        ));
    }
    lines
}
