//! The Grimoire: the lore that play has unlocked, in collections.

use egui::{Align2, Rect, vec2};
use voidbreaker_engine::content::{Id, Lore};

use super::{Menu, MenuPage, MenuRequest};
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::icons;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

const COLUMNS: usize = 3;
const UNKNOWN_TITLE: &str = "Not yet found";

/// Shows the entry `open` among those of its collection, or else the first that is worth opening.
pub fn grimoire_ui(menu: Menu, open: Option<Id<Lore>>) -> Option<MenuRequest> {
    let Menu { content, profile, .. } = menu;
    let back = menu.header_ui("GRIMOIRE");
    let all = Vec::from_iter(content.lore.iter().map(|(id, _)| id));
    let Some(open) = open.or_else(|| first_to_open(menu, &all)) else { return back };
    let of_tab = tabs_ui(menu, &all, open);
    let of_list = entries_ui(menu, &collection_of(menu, &all, open), open);
    paint_page(menu, &all, open);
    let picked =
        of_tab.or(of_list).map(|id| MenuRequest::Show(MenuPage::Grimoire { open: Some(id) }));
    back.or(picked).or(profile.has_yet_to_read(content, open).then_some(MenuRequest::Read(open)))
}

/// The first entry that is unread, or else known, or else the first.
fn first_to_open(menu: Menu, entries: &[Id<Lore>]) -> Option<Id<Lore>> {
    let Menu { content, profile, .. } = menu;
    let appeal =
        |&id: &Id<Lore>| (profile.has_yet_to_read(content, id), profile.knows(content, id));
    entries.iter().copied().rev().max_by_key(appeal)
}

/// The entries that are in the same collection as `member`.
fn collection_of(menu: Menu, all: &[Id<Lore>], member: Id<Lore>) -> Vec<Id<Lore>> {
    let lore = &menu.content.lore;
    all.iter().copied().filter(|&id| lore[id].collection == lore[member].collection).collect()
}

fn found_of(menu: Menu, entries: &[Id<Lore>]) -> String {
    let found = entries.iter().filter(|&&id| menu.profile.knows(menu.content, id)).count();
    format!("{found} of {}", entries.len())
}

/// Shows a tab for each collection if there are several, and returns the entry that a click opens.
fn tabs_ui(menu: Menu, all: &[Id<Lore>], open: Id<Lore>) -> Option<Id<Lore>> {
    let Menu { canvas, content, profile, .. } = menu;
    let mut collections: Vec<Vec<Id<Lore>>> = Vec::new();
    for &id in all {
        if !collections.iter().any(|entries| entries.contains(&id)) {
            collections.push(collection_of(menu, all, id));
        }
    }
    if collections.len() < 2 {
        return None;
    }
    let (pitch, mut picked) = ((1220.0 / collections.len() as f32).min(240.0), None);
    for (x, entries) in row_offsets(collections.len(), pitch).zip(&collections) {
        let name = Some(&*content.lore[entries[0]].collection).filter(|name| !name.is_empty());
        let (name, rect) =
            (name.unwrap_or("Other"), canvas.rect_at(canvas.centre(x, -246.0), pitch - 10.0, 56.0));
        if canvas.choice_tile(rect, name, theme::NEON, entries.contains(&open)).clicked() {
            picked = first_to_open(menu, entries);
        }
        let line = |y, text: &str, font, colour| {
            let place = (canvas.centre(x, y), Align2::CENTER_CENTER);
            paint_line(canvas, place, 0.9 * rect.width(), text, font, colour)
        };
        line(-256.0, name, theme::strong_font(18.0), theme::TEXT);
        line(-234.0, &found_of(menu, entries), theme::text_font(14.0), theme::DIM);
        if entries.iter().any(|&id| profile.has_yet_to_read(content, id)) {
            icons::paint_unread_mark(canvas, rect, name);
        }
    }
    picked
}

/// Lists a collection, and returns the entry that was clicked.
fn entries_ui(menu: Menu, entries: &[Id<Lore>], open: Id<Lore>) -> Option<Id<Lore>> {
    let Menu { canvas, content, profile, .. } = menu;
    let (pitch, mut picked) = ((520.0 / entries.len().div_ceil(COLUMNS) as f32).min(66.0), None);
    for (index, &id) in entries.iter().enumerate() {
        let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let centre = canvas.centre(-496.0 + 228.0 * column, -198.0 + pitch * (row + 0.5));
        let rect = canvas.rect_at(centre, 218.0, pitch - 10.0);
        let (title, frame, ink) = match profile.knows(content, id) {
            true => (&*content.lore[id].title, theme::ACCENT, theme::TEXT),
            false => (UNKNOWN_TITLE, theme::HOVERED, theme::DIM),
        };
        picked =
            canvas.choice_tile(rect, title, frame, id == open).clicked().then_some(id).or(picked);
        let place = (centre, Align2::CENTER_CENTER);
        paint_line(canvas, place, 0.92 * rect.width(), title, theme::strong_font(16.0), ink);
        if profile.has_yet_to_read(content, id) {
            icons::paint_unread_mark(canvas, rect, title);
        }
    }
    picked
}

fn paint_page(menu: Menu, all: &[Id<Lore>], open: Id<Lore>) {
    let Menu { canvas, content, profile, .. } = menu;
    let (page, entry) =
        (canvas.rect_at(canvas.centre(352.0, 64.0), 506.0, 514.0), &content.lore[open]);
    canvas.painter.rect_filled(page, 8.0 * canvas.scale, theme::SUNKEN);
    let (title, text, colour) = match profile.knows(content, open) {
        true => (&*entry.title, &entry.text, theme::TEXT),
        false => (UNKNOWN_TITLE, &entry.hint, theme::DIM),
    };
    let (width, top) = (page.width() * 0.84, page.center_top() + vec2(0.0, 50.0 * canvas.scale));
    let below = canvas.paragraph(top, width, title, theme::display_font(32.0), theme::ACCENT);
    let foot = page.center_bottom() - vec2(0.0, 26.0 * canvas.scale);
    let heights = below + 28.0 * canvas.scale..=foot.y - 24.0 * canvas.scale;
    let room = Rect::from_x_y_ranges(top.x - width / 2.0..=top.x + width / 2.0, heights);
    TextBlock::centred(&[TextLine::new(text, colour)], 20.0).paint(canvas, room);
    canvas.announce(page, text);
    let found = format!("{} found", found_of(menu, all));
    canvas.text(foot, Align2::CENTER_CENTER, &found, theme::text_font(15.0), theme::DIM);
}
