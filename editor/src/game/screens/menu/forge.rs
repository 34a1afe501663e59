//! A mode's shop of permanent upgrades, such as the Void Forge.

use egui::{Align2, Stroke, vec2};
use voidbreaker_engine::content::{Id, Mode};
use voidbreaker_engine::profile::{Offer, Ware};

use super::{Menu, MenuRequest};
use crate::game::screens::canvas::row_offsets;
use crate::game::theme;

/// Shows a mode's shop, with a tile for each permanent upgrade.
pub fn forge_ui(menu: Menu, mode_id: Id<Mode>) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let mode = &content.modes[mode_id];
    let mut request = menu.header_ui(&mode.shop.to_uppercase());
    let lead = "Each level lasts for good. Click one to buy it.";
    canvas.text(
        canvas.centre(0.0, -215.0),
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
            (Ware::ForgeLevel(id), canvas.rect_at(canvas.centre(x, 0.0), pitch - 16.0, 300.0));
        let offer = profile.offer(content, ware);
        let colour = if matches!(offer, Offer::TooDear(_)) { theme::DIM } else { theme::GOLD };
        if canvas.tile(rect, &node.name, colour).clicked() {
            request = Some(MenuRequest::Take(mode_id, ware));
        }
        let (below_top, width) =
            (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.88);
        canvas.paragraph(
            below_top(34.0),
            width,
            &node.name,
            theme::display_font(28.0),
            theme::TEXT,
        );
        let bottom = menu.paint_rules(below_top(84.0), width, &node.effects, &[], 16.0);
        canvas.paragraph(
            egui::pos2(rect.center().x, bottom),
            width,
            "for each level",
            theme::text_font(14.0),
            theme::DIM,
        );
        for (level, x) in
            (0..).zip(row_offsets(node.levels.len(), (180.0 / node.levels.len() as f32).min(34.0)))
        {
            let fill =
                if level < profile.levels(content, ware) { theme::GOLD } else { theme::VOID };
            canvas.painter.circle(
                below_top(212.0) + vec2(x * canvas.scale, 0.0),
                9.0 * canvas.scale,
                fill,
                Stroke::new(1.5, colour),
            );
        }
        menu.paint_price(below_top(258.0), ware);
        if offer == Offer::Owned {
            canvas.text(
                below_top(258.0),
                Align2::CENTER_CENTER,
                "Complete",
                theme::strong_font(16.0),
                theme::GOLD,
            );
        }
    }
    request
}
