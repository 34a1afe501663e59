//! The Grimoire: the lore that play has unlocked.

use egui::{Align2, vec2};
use voidbreaker_engine::content::{Id, Lore};

use super::{Menu, MenuPage, MenuRequest};
use crate::game::theme;

const COLUMNS: usize = 3;

/// Lists the lore and shows the entry `open`, or else the first one that the player knows.
pub fn grimoire_ui(menu: Menu, open: Option<Id<Lore>>) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let mut request = menu.header_ui("GRIMOIRE");
    let ids = || content.lore.iter().map(|(id, _)| id);
    let open =
        open.or_else(|| ids().find(|&id| profile.knows(content, id))).or_else(|| ids().next());

    let rows = ids().count().div_ceil(COLUMNS).max(1);
    let pitch = (560.0 / rows as f32).min(60.0);
    for (index, (id, entry)) in content.lore.iter().enumerate() {
        let centre = canvas
            .centre(-495.0 + 228.0 * (index / rows) as f32, -230.0 + pitch * (index % rows) as f32);
        let (title, colour) = if profile.knows(content, id) {
            (&*entry.title, theme::ACCENT)
        } else {
            ("Not yet found", theme::HOVERED)
        };
        if canvas
            .choice_tile(
                canvas.rect_at(centre, 218.0, pitch - 9.0),
                title,
                colour,
                open == Some(id),
            )
            .clicked()
        {
            request = Some(MenuRequest::Show(MenuPage::Grimoire { open: Some(id) }));
        }
        let text_colour = if profile.knows(content, id) { theme::TEXT } else { theme::DIM };
        canvas.text(centre, Align2::CENTER_CENTER, title, theme::strong_font(16.0), text_colour);
    }

    let page = canvas.rect_at(canvas.centre(352.0, 10.0), 506.0, 532.0);
    canvas.painter.rect_filled(page, 8.0 * canvas.scale, theme::SUNKEN);
    let found = format!(
        "{} of {} found",
        ids().filter(|&id| profile.knows(content, id)).count(),
        ids().count()
    );
    canvas.text(
        page.center_bottom() - vec2(0.0, 26.0 * canvas.scale),
        Align2::CENTER_CENTER,
        &found,
        theme::text_font(15.0),
        theme::DIM,
    );
    let (id, width) = (open?, page.width() * 0.84);
    let entry = &content.lore[id];
    let (title, text, colour) = if profile.knows(content, id) {
        (&*entry.title, &entry.text, theme::TEXT)
    } else {
        ("Not yet found", &entry.hint, theme::DIM)
    };
    let below = canvas.paragraph(
        page.center_top() + vec2(0.0, 60.0 * canvas.scale),
        width,
        title,
        theme::display_font(32.0),
        theme::ACCENT,
    );
    canvas.paragraph(
        egui::pos2(page.center().x, below + 28.0 * canvas.scale),
        width,
        text,
        theme::text_font(20.0),
        colour,
    );
    canvas.announce(page, text);
    request
}
