//! A character's tile on the loadout screen.

use egui::{Align, Align2, Rect, pos2, vec2};
use voidbreaker_engine::content::{Character, Id};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::profile::Ware;

use super::Menu;
use crate::game::screens::icons;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

/// The width of the column that holds the portrait and the hull.
const PICTURES_WIDTH: f32 = 116.0;

/// Shows a character's portrait, hull and rules, and returns whether they were clicked.
pub fn character_ui(menu: Menu, rect: Rect, id: Id<Character>, is_picked: bool) -> bool {
    let Menu { canvas, content, .. } = menu;
    let (character, ware, scale) = (&content.characters[id], Ware::Character(id), canvas.scale);
    let own_colour = theme::colour(character.colour);
    let colour = menu.ware_colour(ware, own_colour);
    let response = canvas.choice_tile(rect, &character.name, colour.gamma_multiply(0.7), is_picked);

    let width = PICTURES_WIDTH.min(0.4 * rect.width() / scale);
    let at = |x: f32, y: f32| rect.left_top() + vec2(x, y) * scale;
    let (faded, hull) =
        (canvas.faded(menu.ware_opacity(ware)), Stock::Ship.unless(character.figure, content));
    let paint = |y: f32, share: f32, figure| {
        icons::paint_figure(&faded, at(width / 2.0 + 2.0, y), share * width, figure, own_colour);
    };
    match character.portrait {
        Some(portrait) => {
            paint(57.0, 0.48, &content.figures[portrait]);
            paint(134.0, 0.23, hull);
        }
        None => paint(rect.height() / scale / 2.0, 0.34, hull),
    }

    let room = Rect::from_min_max(at(width + 4.0, 34.0), rect.max - vec2(7.0, 28.0) * scale);
    let (place, font) = ((at(width + 4.0, 20.0), Align2::LEFT_CENTER), theme::strong_font(19.0));
    paint_line(canvas, place, room.width(), &character.name, font, colour);
    let mut lines = vec![TextLine::new(&character.description, theme::TEXT)];
    lines.extend(menu.rule_lines(&character.effects, &character.procs));
    let text = TextBlock { align: Align::Min, gap_share: 0.1, ..TextBlock::centred(&lines, 13.0) };
    text.paint(canvas, room);
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(text.spoken()));
    menu.paint_standing(pos2(room.center().x, rect.bottom() - 16.0 * scale), ware, is_picked);
    response.clicked()
}
