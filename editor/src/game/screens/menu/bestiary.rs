//! The bestiary: the enemies that the player has met, drawn as they are in the arena.

use egui::{Align2, Rect, vec2};
use voidbreaker_engine::content::{Content, Enemy, Id};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::profile::enemies_to_meet;

use super::pager::tabs_around;
use super::{Menu, MenuPage, MenuRequest};
use crate::common::words;
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::icons;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

const COLUMNS: usize = 5;
const PER_PAGE: usize = COLUMNS * 4;
/// The most tabs on show, around the open one.
const MOST_TABS: usize = 7;
/// Stands in for the name of an enemy that has not been met.
const UNMET: &str = "Not yet met";

/// Shows the bestiary.
pub fn bestiary_ui(menu: Menu, open: Option<Id<Enemy>>) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let mut request = menu.header_ui("BESTIARY");
    let mut show = |id| request = Some(MenuRequest::Show(MenuPage::Bestiary { open: Some(id) }));

    let folder_of = |id| &content.enemies.key(id).folder;
    let (met, to_meet) = (profile.enemies_met(content), enemies_to_meet(content));
    let listed = (content.enemies.iter())
        .filter(|(id, row)| !row.indestructible && (to_meet.contains(id) || met.contains(id)));
    let listed: Vec<_> = listed.map(|(id, _)| id).collect();
    let folders = listed.chunk_by(|&a, &b| folder_of(a) == folder_of(b));
    let pages: Vec<_> = folders.flat_map(|folder| (1..).zip(folder.chunks(PER_PAGE))).collect();
    let first_of =
        |ids: &[Id<Enemy>]| ids.iter().find(|id| met.contains(id)).or(ids.first()).copied();
    let Some(open) = open.or(first_of(&listed)) else { return request };
    let current = pages.iter().position(|(_, page)| page.contains(&open))?;

    let tabs = tabs_around(&pages, current, MOST_TABS);
    for (x, &(number, page)) in row_offsets(tabs.len(), 170.0).zip(tabs) {
        let folder = words::field_label(folder_of(page[0]));
        let name = if number == 1 { folder } else { format!("{folder} {number}") };
        let rect = canvas.rect_at(canvas.centre(x, -258.0), 160.0, 36.0);
        if canvas.choice_tile(rect, &name, theme::ACCENT, page.contains(&open)).clicked() {
            show(first_of(page).unwrap_or(open));
        }
        canvas.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &name,
            theme::strong_font(16.0),
            theme::TEXT,
        );
    }

    let (_, shown) = pages[current];
    for (index, &id) in shown.iter().enumerate() {
        let row = &content.enemies[id];
        let at = Vec2::new(
            -530.0 + 152.0 * (index % COLUMNS) as f32,
            -158.0 + 140.0 * (index / COLUMNS) as f32,
        );
        let rect = canvas.rect_at(canvas.centre(at.x, at.y), 144.0, 132.0);
        let (name, colour) =
            if met.contains(&id) { (&*row.name, theme::DIM) } else { (UNMET, theme::HOVERED) };
        if canvas.choice_tile(rect, name, colour, id == open).clicked() {
            show(id);
        }
        if !met.contains(&id) {
            canvas.text(
                rect.center(),
                Align2::CENTER_CENTER,
                "?",
                theme::display_font(44.0),
                colour,
            );
            continue;
        }
        let label = rect.center_bottom() - vec2(0.0, 14.0 * canvas.scale);
        let place = (label, Align2::CENTER_CENTER);
        paint_line(
            canvas,
            place,
            0.94 * rect.width(),
            &row.name,
            theme::strong_font(14.0),
            theme::TEXT,
        );
        let radius = if row.boss.is_some() { 50.0 } else { (22.0 + row.radius).min(42.0) };
        let (centre, colour) = (canvas.centre(at.x, at.y - 11.0), theme::colour(row.colour));
        icons::paint_figure(canvas, centre, radius, row.figure_in(content), colour);
    }
    let tally =
        format!("{} of {} met", listed.iter().filter(|id| met.contains(id)).count(), listed.len());
    let entry = met.contains(&open).then(|| &content.enemies[open]);
    paint_entry(menu, entry, &met, &tally);
    request
}

/// Paints the page of an enemy, or a blank one for an enemy that has not been met.
fn paint_entry(menu: Menu, row: Option<&Enemy>, met: &[Id<Enemy>], tally: &str) {
    let canvas = menu.canvas;
    let page = canvas.rect_at(canvas.centre(395.0, 52.0), 420.0, 552.0);
    canvas.painter.rect_filled(page, 8.0 * canvas.scale, theme::SUNKEN);
    let (foot, font) = (canvas.centre(395.0, 304.0), theme::text_font(15.0));
    canvas.label(foot, Align2::CENTER_CENTER, tally, font, theme::DIM);
    let (scale, width) = (canvas.scale, 0.9 * page.width());
    let below_top = |y: f32| page.center_top() + vec2(0.0, y * scale);
    let line = |y: f32, text: &str, font, colour| {
        paint_line(canvas, (below_top(y), Align2::CENTER_CENTER), width, text, font, colour);
    };
    let Some(row) = row else {
        line(230.0, UNMET, theme::display_font(30.0), theme::DIM);
        return line(
            270.0,
            "Its page is written when you face it.",
            theme::text_font(18.0),
            theme::DIM,
        );
    };
    let (radius, y) = if row.boss.is_some() { (150.0, 330.0) } else { (84.0, 250.0) };
    let (figure, colour) = (row.figure_in(menu.content), theme::colour(row.colour));
    icons::paint_lit_figure(
        &canvas.clipped(page),
        below_top(y / 2.0 - 5.0),
        radius,
        figure,
        colour,
    );
    line(y, &row.name, theme::display_font(30.0), colour);

    let facts = facts(menu.content, row, met);
    let title = row.boss.as_ref().map(|boss| TextLine::aside(&boss.title, colour));
    let lines = (title.into_iter().chain([TextLine::new(&row.description, theme::TEXT)]))
        .chain(facts.iter().map(|fact| TextLine::aside(fact, theme::DIM)));
    let lines = Vec::from_iter(lines);
    let top = below_top(y + 22.0);
    let room = Rect::from_x_y_ranges(
        top.x - width / 2.0..=top.x + width / 2.0,
        top.y..=foot.y - 16.0 * scale,
    );
    TextBlock { gap_share: 0.6, ..TextBlock::centred(&lines, 18.0) }.paint(canvas, room);
    canvas.announce(page, &facts.join(". "));
}

/// Words an enemy's numbers and attacks as lines, leaving out whatever it has none of.
fn facts(content: &Content, row: &Enemy, met: &[Id<Enemy>]) -> Vec<String> {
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
    let name_of = |id| if met.contains(&id) { content.enemies[id].name.as_str() } else { "?" };
    let attacks = row.own_patterns().map(|id| content.patterns[id].name.as_str());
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
