//! The codex: every card and tag, with the recipes of duos and evolutions.

mod page;

use egui::{Align2, Rect, vec2};

use super::codex_index::{CodexEntry, tabs};
use super::pager::tabs_around;
use super::{Menu, MenuPage, MenuRequest};
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::icons;
use crate::game::screens::lettering::paint_line;
use crate::game::theme;

const COLUMNS: usize = 6;
const PER_TAB: usize = COLUMNS * 4;
/// The most tabs on show, around the open one.
const MOST_TABS: usize = 13;

/// Shows the codex, open at an entry or else at its first.
pub fn codex_ui(menu: Menu, open: Option<CodexEntry>) -> Option<MenuRequest> {
    let (canvas, mut request) = (menu.canvas, menu.header_ui("CODEX"));
    let mut show = |entry| request = Some(MenuRequest::Show(MenuPage::Codex { open: Some(entry) }));
    let tabs = tabs(menu.content, PER_TAB);
    let Some(open) = open.or(tabs.first().map(|tab| tab.entries[0])) else {
        return request;
    };
    let current = tabs.iter().position(|tab| tab.entries.contains(&open)).unwrap_or(0);

    let shown_tabs = tabs_around(&tabs, current, MOST_TABS);
    let pitch = (1220.0 / shown_tabs.len() as f32).min(150.0);
    for (x, tab) in row_offsets(shown_tabs.len(), pitch).zip(shown_tabs) {
        let rect = canvas.rect_at(canvas.centre(x, -258.0), pitch - 6.0, 36.0);
        if canvas.choice_tile(rect, &tab.name, tab.colour, tab.entries.contains(&open)).clicked() {
            show(tab.entries[0]);
        }
        let (place, font) = ((rect.center(), Align2::CENTER_CENTER), theme::strong_font(15.0));
        paint_line(canvas, place, 0.92 * rect.width(), &tab.name, font, theme::TEXT);
    }
    for (place, &entry) in tabs[current].entries.iter().enumerate() {
        let (column, row) = ((place % COLUMNS) as f32, (place / COLUMNS) as f32);
        let centre = canvas.centre(-543.0 + 130.0 * column, -158.0 + 140.0 * row);
        if entry_ui(menu, canvas.rect_at(centre, 123.0, 132.0), entry, entry == open) {
            show(entry);
        }
    }
    page::paint(menu, canvas.rect_at(canvas.centre(397.0, 52.0), 416.0, 552.0), open);
    request
}

/// Shows an entry's tile, and returns whether it was clicked.
fn entry_ui(menu: Menu, rect: Rect, entry: CodexEntry, is_open: bool) -> bool {
    let (canvas, name) = (menu.canvas, entry.name(menu.content));
    let is_locked = entry.locking_feat(menu.content, menu.profile).is_some();
    let edge = if is_locked { theme::HOVERED } else { theme::DIM };
    let response = canvas.choice_tile(rect, &name, edge, is_open);
    let faded = &canvas.faded(if is_locked { 0.35 } else { 1.0 });
    entry.glyph(menu.content).paint(faded, rect.center() - vec2(0.0, 13.0 * canvas.scale), 40.0);
    if is_locked {
        let corner = rect.right_top() + vec2(-14.0, 16.0) * canvas.scale;
        icons::paint_lock(canvas, corner, theme::DIM, true);
    }
    let place = (rect.center_bottom() - vec2(0.0, 15.0 * canvas.scale), Align2::CENTER_CENTER);
    let ink = if is_locked { theme::DIM } else { theme::TEXT };
    paint_line(canvas, place, 0.94 * rect.width(), &name, theme::strong_font(14.0), ink);
    response.clicked()
}
