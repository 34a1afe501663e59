//! The bestiary: every enemy of the content, drawn as it is in the arena.

use egui::{Align2, vec2};
use voidbreaker_engine::content::{Content, Enemy, Id};
use voidbreaker_engine::math::Vec2;

use super::{Menu, MenuPage, MenuRequest};
use crate::common::words;
use crate::game::render::{self, Camera, SceneList};
use crate::game::screens::canvas::row_offsets;
use crate::game::theme;

const COLUMNS: usize = 5;
const PER_PAGE: usize = COLUMNS * 4;
/// The most tabs on show, around the open one.
const MOST_TABS: usize = 7;

/// Shows the bestiary. Its portraits are the one scene that a frame may draw, so no arena can be
/// behind it.
pub fn bestiary_ui(menu: Menu, open: Option<Id<Enemy>>) -> Option<MenuRequest> {
    let Menu { canvas, content, .. } = menu;
    let mut request = menu.header_ui("BESTIARY");
    let mut show = |id| request = Some(MenuRequest::Show(MenuPage::Bestiary { open: Some(id) }));

    let folder_of = |id| &content.enemies.key(id).folder;
    let listed = content.enemies.iter().filter(|(_, row)| !row.indestructible);
    let listed: Vec<_> = listed.map(|(id, _)| id).collect();
    let folders = listed.chunk_by(|&a, &b| folder_of(a) == folder_of(b));
    let pages: Vec<_> = folders.flat_map(|folder| (1..).zip(folder.chunks(PER_PAGE))).collect();
    let Some(open) = open.or(listed.first().copied()) else { return request };
    let current = pages.iter().position(|(_, page)| page.contains(&open))?;

    let tabs = &pages[current.saturating_sub(MOST_TABS / 2)..];
    let tabs = &tabs[..tabs.len().min(MOST_TABS)];
    for (x, &(number, page)) in row_offsets(tabs.len(), 170.0).zip(tabs) {
        let folder = words::field_label(folder_of(page[0]));
        let name = if number == 1 { folder } else { format!("{folder} {number}") };
        let rect = canvas.rect_at(canvas.centre(x, -258.0), 160.0, 36.0);
        if canvas.choice_tile(rect, &name, theme::ACCENT, page.contains(&open)).clicked() {
            show(page[0]);
        }
        canvas.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &name,
            theme::strong_font(16.0),
            theme::TEXT,
        );
    }

    let mut portraits = vec![(&content.enemies[open], Vec2::new(395.0, -135.0), 48.0)];
    let (_, shown) = pages[current];
    for (index, &id) in shown.iter().enumerate() {
        let row = &content.enemies[id];
        let at = Vec2::new(
            -530.0 + 152.0 * (index % COLUMNS) as f32,
            -158.0 + 140.0 * (index / COLUMNS) as f32,
        );
        let rect = canvas.rect_at(canvas.centre(at.x, at.y), 144.0, 132.0);
        if canvas.choice_tile(rect, &row.name, theme::DIM, id == open).clicked() {
            show(id);
        }
        let label = rect.center_bottom() - vec2(0.0, 16.0 * canvas.scale);
        canvas.text(label, Align2::CENTER_CENTER, &row.name, theme::strong_font(14.0), theme::TEXT);
        portraits.push((row, at - Vec2::Y * 12.0, (10.0 + 0.7 * row.radius).min(32.0)));
    }
    paint_entry(menu, &content.enemies[open]);
    let camera = Camera::new(canvas.rect, Vec2::ZERO, canvas.scale, Default::default());
    render::paint(
        &canvas.painter,
        camera,
        SceneList::of_portraits(portraits.into_iter()),
        canvas.look.quality,
    );
    request
}

fn paint_entry(menu: Menu, row: &Enemy) {
    let canvas = menu.canvas;
    let page = canvas.rect_at(canvas.centre(395.0, 52.0), 420.0, 552.0);
    canvas.painter.rect_filled(page, 8.0 * canvas.scale, theme::SUNKEN);
    let mut top = canvas.centre(395.0, -48.0);
    let mut line = |text: &str, font, colour| {
        if !text.is_empty() {
            top.y =
                canvas.paragraph(top, page.width() * 0.88, text, font, colour) + 9.0 * canvas.scale;
        }
    };
    line(&row.name, theme::display_font(30.0), theme::colour(row.colour));
    line(row.boss.as_ref().map_or("", |boss| &boss.title), theme::strong_font(16.0), theme::DIM);
    line(&row.description, theme::text_font(18.0), theme::TEXT);
    let facts = facts(menu.content, row);
    for fact in &facts {
        line(fact, theme::text_font(16.0), theme::DIM);
    }
    canvas.announce(page, &facts.join(". "));
}

/// Words an enemy's numbers and attacks as lines, leaving out whatever it has none of.
fn facts(content: &Content, row: &Enemy) -> Vec<String> {
    let figures = |figures: &[(f32, &str)]| {
        let some = figures.iter().filter(|(value, _)| *value > 0.0);
        some.map(|(value, name)| format!("{} {name}", words::number(*value)))
            .collect::<Vec<_>>()
            .join("   ·   ")
    };
    let list = |lead: &str, mut names: Vec<&str>| {
        names.retain(|name| !name.is_empty());
        names.sort_unstable();
        names.dedup();
        if names.is_empty() { String::new() } else { format!("{lead} {}", names.join(", ")) }
    };
    let name_of = |id| content.enemies[id].name.as_str();
    let phases = row.boss.iter().flat_map(|boss| &boss.phases);
    let routines = row.routines.iter().chain(phases.flat_map(|phase| &phase.routines));
    let attacks = routines
        .flat_map(|routine| routine.patterns())
        .map(|id| content.patterns[id].name.as_str());
    let shot = row.attack.as_ref().map_or(0.0, |attack| attack.damage);
    let mut facts = vec![
        figures(&[(row.health, "health"), (row.armour, "armour"), (row.speed, "speed")]),
        figures(&[(row.contact_damage, "damage by touch"), (shot, "by its attack")]),
        figures(&[(row.evasion * 100.0, "in 100 shots miss it")]),
        list("Attacks:", attacks.collect()),
        list(
            "Splits into:",
            row.offspring.iter().map(|offspring| name_of(offspring.enemy)).collect(),
        ),
        list(
            "Comes with:",
            row.escorts
                .iter()
                .flat_map(|escorts| escorts.kinds.iter().copied())
                .map(name_of)
                .collect(),
        ),
        figures(&[(row.score as f32, "points"), (row.xp as f32, "XP"), (row.gold as f32, "gold")]),
    ];
    facts.retain(|fact| !fact.is_empty());
    facts
}
