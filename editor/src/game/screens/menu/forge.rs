//! A mode's shop of permanent upgrades, such as the Void Forge.

use egui::{Align2, Rect, Stroke, vec2};
use voidbreaker_engine::content::{Content, ForgeNode, Id, Mode};
use voidbreaker_engine::profile::{Offer, Ware};

use super::{Menu, MenuRequest};
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::{Glyph, light};
use crate::game::theme;

/// The top and the height of a column, which holds a node and its alternatives.
const COLUMN: (f32, f32) = (-238.0, 520.0);
/// The gap between two alternatives, which has the word "or".
const GAP: f32 = 26.0;
const TALLEST_TILE: f32 = 300.0;

/// A mode's nodes, with rivals together.
fn columns_of(content: &Content, mode: &Mode) -> Vec<Vec<Id<ForgeNode>>> {
    let mut columns: Vec<Vec<_>> = Vec::new();
    for &id in &mode.forge {
        match columns.iter_mut().find(|column| content.are_rivals(column[0], id)) {
            Some(column) => column.push(id),
            None => columns.push(vec![id]),
        }
    }
    columns
}

/// Shows a mode's shop, with a column for each permanent upgrade and its alternatives.
pub fn forge_ui(menu: Menu, mode_id: Id<Mode>) -> Option<MenuRequest> {
    let Menu { canvas, content, .. } = menu;
    let mode = &content.modes[mode_id];
    let mut request = menu.header_ui(&mode.shop.to_uppercase());
    let served = content.modes.iter().filter(|(_, other)| other.shop == mode.shop);
    let served = Vec::from_iter(served.map(|(_, other)| other.name.as_str())).join(" and ");
    let lead = format!(
        "Each level counts in {served}. Pick one to buy it. A refund gives back all that it cost."
    );
    menu.paint_lead(&lead);

    let columns = columns_of(content, mode);
    let pitch = (1220.0 / columns.len() as f32).min(244.0);
    for (x, column) in row_offsets(columns.len(), pitch).zip(columns) {
        let step = ((COLUMN.1 + GAP) / column.len() as f32).min(TALLEST_TILE + GAP);
        for (place, &id) in column.iter().enumerate() {
            let top = COLUMN.0 + step * place as f32;
            if place > 0 {
                let (at, font) = (canvas.centre(x, top - GAP / 2.0), theme::strong_font(15.0));
                canvas.text(at, Align2::CENTER_CENTER, "or", font, theme::DIM);
            }
            let centre = canvas.centre(x, top + (step - GAP) / 2.0);
            if node_ui(menu, canvas.rect_at(centre, pitch - 16.0, step - GAP), id) {
                request = Some(MenuRequest::Take(mode_id, Ware::ForgeLevel(id)));
            }
        }
        let is_held = |&id: &_| menu.profile.levels(content, Ware::ForgeLevel(id)) > 0;
        if let Some(held) = column.into_iter().find(is_held) {
            let label = format!("Refund {}", content.forge[held].name);
            if canvas.small_button(x, COLUMN.0 + COLUMN.1 + 30.0, pitch - 16.0, &label).clicked() {
                request = Some(MenuRequest::Refund(held));
            }
        }
    }
    request
}

/// Shows one node, and returns whether it was clicked.
fn node_ui(menu: Menu, rect: Rect, id: Id<ForgeNode>) -> bool {
    let Menu { canvas, content, profile, .. } = menu;
    let (node, ware, scale) = (&content.forge[id], Ware::ForgeLevel(id), canvas.scale);
    let offer = profile.offer(content, ware);
    let is_open = matches!(offer, Offer::Affordable(_) | Offer::Owned);
    let colour = if is_open { theme::GOLD } else { theme::DIM };
    let response = canvas.tile(rect, &node.name, colour);
    let below_top = |y: f32| rect.center_top() + vec2(0.0, y * scale);
    let above_foot = |y: f32| rect.center_bottom() - vec2(0.0, y * scale);
    let width = rect.width() * 0.9;

    let faded = &canvas.faded(menu.ware_opacity(ware));
    light::paint_glow(faded, below_top(46.0), 52.0, theme::GOLD.gamma_multiply(0.16));
    Glyph::of_forge_node(content, node).paint(faded, below_top(46.0), 35.0);
    let place = (below_top(101.0), Align2::CENTER_CENTER);
    paint_line(faded, place, width, &node.name, theme::display_font(23.0), theme::TEXT);
    let mut lines = menu.rule_lines(&node.effects, &[]);
    lines.push(TextLine::aside("for each level", theme::DIM));
    let rows = below_top(119.0).y..=above_foot(58.0).y;
    let text = TextBlock::centred(&lines, 15.0);
    text.paint(faded, Rect::from_x_y_ranges(rect.shrink(8.0 * scale).x_range(), rows));
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(text.spoken()));

    let pitch = (0.8 * width / scale / node.levels.len() as f32).min(26.0);
    for (level, x) in (0..).zip(row_offsets(node.levels.len(), pitch)) {
        let fill = if level < profile.levels(content, ware) { theme::GOLD } else { theme::VOID };
        let centre = above_foot(46.0) + vec2(x * scale, 0.0);
        faded.painter.circle(centre, 7.0 * scale, fill, Stroke::new(1.5, colour));
    }
    menu.paint_price(above_foot(20.0), ware);
    let standing = match offer {
        Offer::Owned => "Complete".to_owned(),
        Offer::RuledOutBy(rival) => format!("Refund {} first", content.forge[rival].name),
        _ => String::new(),
    };
    let place = (above_foot(20.0), Align2::CENTER_CENTER);
    paint_line(canvas, place, width, &standing, theme::strong_font(15.0), colour);
    response.clicked()
}
