//! A mode's shop of permanent upgrades, such as the Void Forge.

use egui::{Align2, Rect, Stroke, vec2};
use voidbreaker_engine::content::{Id, Mode};
use voidbreaker_engine::profile::{Offer, Ware};

use super::{Menu, MenuRequest};
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::{Glyph, light};
use crate::game::theme;

/// Shows a mode's shop, with a tile for each permanent upgrade.
pub fn forge_ui(menu: Menu, mode_id: Id<Mode>) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let mode = &content.modes[mode_id];
    let mut request = menu.header_ui(&mode.shop.to_uppercase());
    let served = content.modes.iter().filter(|(_, other)| other.shop == mode.shop);
    let served = Vec::from_iter(served.map(|(_, other)| other.name.as_str())).join(" and ");
    let lead = &format!("Each level lasts for good, in {served}. Click one to buy it.");
    canvas.text(
        canvas.centre(0.0, -235.0),
        Align2::CENTER_CENTER,
        lead,
        theme::text_font(18.0),
        theme::DIM,
    );

    let count = mode.forge.len();
    let pitch = (1220.0 / count as f32).min(244.0);
    for (x, (id, node)) in
        row_offsets(count, pitch).zip(mode.forge.iter().map(|&id| (id, &content.forge[id])))
    {
        let (ware, rect) =
            (Ware::ForgeLevel(id), canvas.rect_at(canvas.centre(x, 15.0), pitch - 16.0, 400.0));
        let offer = profile.offer(content, ware);
        let colour = if matches!(offer, Offer::TooDear(_)) { theme::DIM } else { theme::GOLD };
        if canvas.tile(rect, &node.name, colour).clicked() {
            request = Some(MenuRequest::Take(mode_id, ware));
        }
        let (below_top, width) =
            (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.88);
        let (faded, radius) = (canvas.faded(menu.ware_opacity(ware)), (0.3 * pitch).min(64.0));
        light::paint_glow(&faded, below_top(94.0), 1.5 * radius, theme::GOLD.gamma_multiply(0.16));
        Glyph::of_forge_node(content, node).paint(&faded, below_top(94.0), radius);
        let place = (below_top(190.0), Align2::CENTER_CENTER);
        paint_line(canvas, place, width, &node.name, theme::display_font(28.0), theme::TEXT);
        let mut lines = menu.rule_lines(&node.effects, &[]);
        lines.push(TextLine::aside("for each level", theme::DIM));
        let room = Rect::from_center_size(below_top(258.0), vec2(width, 84.0 * canvas.scale));
        TextBlock::centred(&lines, 16.0).paint(canvas, room);
        for (level, x) in (0..).zip(row_offsets(
            node.levels.len(),
            ((pitch - 40.0) / node.levels.len() as f32).min(34.0),
        )) {
            let fill =
                if level < profile.levels(content, ware) { theme::GOLD } else { theme::VOID };
            canvas.painter.circle(
                below_top(318.0) + vec2(x * canvas.scale, 0.0),
                9.0 * canvas.scale,
                fill,
                Stroke::new(1.5, colour),
            );
        }
        menu.paint_price(below_top(362.0), ware);
        if offer == Offer::Owned {
            canvas.text(
                below_top(362.0),
                Align2::CENTER_CENTER,
                "Complete",
                theme::strong_font(16.0),
                theme::GOLD,
            );
        }
    }
    request
}
