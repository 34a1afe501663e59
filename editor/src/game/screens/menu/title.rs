//! The title screen, with a card for each mode.

use std::sync::Arc;

use egui::{Align2, Rect, vec2};
use voidbreaker_engine::content::{Id, Loadout, Mode};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Rules;

use super::{Menu, MenuPage, MenuRequest};
use crate::common::words;
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::{Glyph, icons, light, question_ui};
use crate::game::theme;
use crate::platform::window;

const MODE_COLOURS: [egui::Color32; 5] =
    [theme::GOOD, theme::ACCENT, theme::SHARD, theme::GOLD, theme::NEON];

/// Shows the title screen.
pub fn title_ui(menu: Menu) -> Option<MenuRequest> {
    paint_rivals(menu);
    menu.canvas.title(-200.0, "VOID BREAKER", 108.0, theme::TEXT);
    paint_chapter(menu);
    menu.paint_purse();

    // The first tile to be shown gets the focus, so a run that was left goes before the modes.
    let request = if menu.profile.left_run.is_some() {
        buttons_ui(menu).or(modes_ui(menu))
    } else {
        modes_ui(menu).or(buttons_ui(menu))
    };
    books_ui(menu).map(MenuRequest::Show).or(request)
}

/// Shows a card for each mode.
fn modes_ui(menu: Menu) -> Option<MenuRequest> {
    let Menu { canvas, content, .. } = menu;
    let count = content.modes.iter().count();
    let pitch = (1220.0 / count as f32).min(340.0);
    let (mut request, secs_shown) = (None, canvas.secs_shown("modes"));
    for (x, (id, mode)) in row_offsets(count, pitch).zip(content.modes.iter()) {
        let canvas = &canvas.entering(secs_shown - 0.25 * (x / 1220.0 + 0.5));
        let rect = canvas.rect_at(canvas.centre(x, 66.0), pitch - 20.0, 316.0);
        if mode_ui(Menu { canvas, ..menu }, rect, id) {
            let is_chosen = matches!(mode.loadout, Loadout::Chosen);
            request = Some(if is_chosen {
                MenuRequest::Show(MenuPage::Loadout { mode: id, weapon_page: None })
            } else {
                MenuRequest::Start(id)
            });
        }
    }
    request
}

/// Shows the row of large buttons, which a run that was left leads.
fn buttons_ui(menu: Menu) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let has_left_run = profile.left_run.is_some();
    let mut buttons = Vec::from_iter(has_left_run.then_some(("Resume run", MenuRequest::Resume)));
    for (id, mode) in content.modes.iter().filter(|(_, mode)| !mode.shop.is_empty()) {
        if buttons.iter().all(|(name, _)| *name != mode.shop) {
            buttons.push((&mode.shop, MenuRequest::Show(MenuPage::Forge { mode: id })));
        }
    }
    if content.feats.iter().next().is_some() {
        buttons.push(("Feats", MenuRequest::Show(MenuPage::Feats { page: 0 })));
    }
    let way_out = if window::CAN_CLOSE { "Quit" } else { "Editor" };
    buttons.extend([("Settings", MenuRequest::Settings), (way_out, MenuRequest::Quit)]);
    canvas.led_button_row(262.0, has_left_run, &buttons)
}

/// Shows the row of small buttons, and returns the page of the one that was clicked.
fn books_ui(menu: Menu) -> Option<MenuPage> {
    let Menu { canvas, content, profile, .. } = menu;
    let has_story =
        content.dialogue.iter().any(|(_, scene)| !scene.title.is_empty() || !scene.lead.is_empty());
    let has_unread = content.lore.iter().any(|(id, _)| profile.has_yet_to_read(content, id));
    let mut books =
        Vec::from_iter(has_story.then_some(("Chapters", MenuPage::Chapters { page: 0 })));
    books.extend([
        ("Codex", MenuPage::Codex { open: None }),
        ("Bestiary", MenuPage::Bestiary { open: None }),
        ("Grimoire", MenuPage::Grimoire { open: None }),
        ("History", MenuPage::History { page: 0 }),
        ("Play a code", MenuPage::CodeEntry),
    ]);
    let mut opened = None;
    for (x, (label, page)) in row_offsets(books.len(), 176.0).zip(books) {
        let button = canvas.small_button(x, 318.0, 160.0, label);
        if has_unread && matches!(page, MenuPage::Grimoire { .. }) {
            icons::paint_unread_mark(canvas, button.rect, label);
        }
        opened = button.clicked().then_some(page).or(opened);
    }
    opened
}

/// Paints the story's chapter under the title, with what to do next: go back to a run that was left,
/// or else follow the first of the story's leads.
fn paint_chapter(menu: Menu) {
    let Menu { canvas, content, story, left_run, .. } = menu;
    let resume = left_run.map(|run| format!("Resume {run}."));
    let lead = resume
        .as_deref()
        .or_else(|| story.leads(content).map(|id| &*content.dialogue[id].lead).next());
    let text = Vec::from_iter(story.chapter(content).into_iter().chain(lead)).join("  ·  ");
    if !text.is_empty() {
        let (place, font) =
            ((canvas.centre(0.0, -116.0), Align2::CENTER_CENTER), theme::strong_font(17.0));
        canvas.announce(
            paint_line(canvas, place, 820.0 * canvas.scale, &text, font, theme::GOLD),
            &text,
        );
    }
}

/// Paints the picked character on one side of the title. On the other is the furthest boss that the
/// player has met in that character's mode, or their ship until there is one.
fn paint_rivals(menu: Menu) {
    let Menu { canvas, content, profile, .. } = menu;
    let mut picks = (content.modes.iter()).filter_map(|(id, mode)| {
        Some((mode, &content.characters[profile.character(content, id)?]))
    });
    let Some((mode, character)) = picks.next() else { return };
    let (met, pilot) = (profile.enemies_met(content), Glyph::of_character(content, character));
    let bosses = content.directors[mode.director].boss_schedule(mode.wave_stride, &[]);
    let rival =
        bosses.iter().rfind(|(_, id)| met.contains(id)).map(|&(_, id)| &content.enemies[id]);
    let rival = rival
        .map_or((Stock::Ship.unless(character.figure, content), pilot.colour), |row| {
            (row.figure_in(content), theme::colour(row.colour))
        });
    for (x, (figure, colour)) in [(-510.0, (pilot.figure, pilot.colour)), (510.0, rival)] {
        let centre = canvas.centre(x, -200.0);
        // The run behind the title would otherwise show through the picture.
        light::paint_glow(canvas, centre, 190.0, theme::VOID);
        icons::paint_lit_figure(canvas, centre, 92.0, figure, colour);
    }
}

/// Asks whether to give up the run that was left, in order to start the mode `then`.
pub fn give_up_ui(menu: Menu, then: Id<Mode>) -> Option<MenuRequest> {
    let run = menu.left_run.unwrap_or("the run that you left");
    let detail = format!("Starting another gives up {run}, and pays what it has earned so far.");
    let back = MenuRequest::Back;
    let answers = [
        ("Resume run", MenuRequest::Resume),
        ("Give it up", MenuRequest::GiveUpAndStart(then)),
        ("Back", back),
    ];
    question_ui(menu.canvas, "A RUN IS WAITING", &detail, &answers, back)
}

/// Shows one mode's card, and returns whether the mode was picked.
fn mode_ui(menu: Menu, rect: Rect, id: Id<Mode>) -> bool {
    let Menu { canvas, content, profile, today, .. } = menu;
    let (mode, lock, record) =
        (&content.modes[id], profile.lock_on(content, id), profile.record(content, id));
    let place = content.modes.iter().position(|(other, _)| other == id).unwrap_or(0);
    let colour = if lock.is_some() { theme::DIM } else { MODE_COLOURS[place % MODE_COLOURS.len()] };
    let response = canvas.tile(rect, &mode.name, colour);
    canvas.prefer(&response);
    let (below_top, width) =
        (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.88);
    let faded = canvas.faded(if lock.is_some() { 0.45 } else { 1.0 }).clipped(rect);
    let (emblem, radius) =
        (Stock::Emblem.unless(mode.figure, content), (0.42 * width / canvas.scale).min(54.0));
    icons::paint_lit_figure(&faded, below_top(70.0), radius, emblem, colour);
    let place = (below_top(148.0), Align2::CENTER_CENTER);
    paint_line(canvas, place, width, &mode.name, theme::display_font(25.0), colour);

    let is_daily = matches!(mode.loadout, Loadout::Daily { .. });
    let mut lines = vec![TextLine::new(&mode.description, theme::TEXT)];
    let loadout = is_daily.then(|| daily_loadout(menu, id)).flatten();
    lines.extend(loadout.map(|names| TextLine::aside(names, theme::GOLD)));
    let height = if lock.is_some() { 78.0 } else { 108.0 };
    let room = Align2::CENTER_TOP.anchor_size(below_top(172.0), vec2(width, height * canvas.scale));
    TextBlock { gap_share: 0.8, ..TextBlock::centred(&lines, 16.0) }.paint(canvas, room);
    let standing = match (lock, (record.latest_seed, record.best_on_latest_seed)) {
        (Some(earlier), _) => {
            icons::paint_lock(canvas, below_top(264.0), theme::DIM, true);
            format!("Win {} to unlock", content.modes[earlier].name)
        }
        (None, (seed, best)) if is_daily && seed == today => {
            format!("Today's best: {}", words::thousands(best))
        }
        _ if is_daily || record.runs == 0 => String::new(),
        _ if Rules::of(content, mode).director().is_timed() => format!(
            "Best: {}  ·  {}",
            words::clock(record.best_ticks),
            words::thousands(record.best_score)
        ),
        _ if mode.cores.is_none() => if record.wins > 0 { "Finished" } else { "" }.to_owned(),
        _ => format!("Best: wave {}  ·  {}", record.best_wave, words::thousands(record.best_score)),
    };
    let place = (below_top(294.0), Align2::CENTER_CENTER);
    let label = paint_line(canvas, place, width, &standing, theme::strong_font(15.0), theme::DIM);
    canvas.announce(label, &standing);
    response.clicked() && lock.is_none()
}

/// Names what today's run of a daily mode begins with. Only starting the run tells, so the words are
/// kept for the day.
fn daily_loadout(menu: Menu, mode: Id<Mode>) -> Option<String> {
    let Menu { canvas, content, profile, today, .. } = menu;
    let find_out = || {
        let sim = Sim::new(Arc::clone(content), &profile.setup(content, mode, today)).ok()?;
        let cards = sim.world().player.cards().map(|(id, _)| content.upgrades[id].name.clone());
        Some(Vec::from_iter([words::loadout(&sim)].into_iter().chain(cards)).join(", "))
    };
    let id = egui::Id::unique("daily loadout").with((content.modes.reference(mode), today));
    canvas.ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, find_out).clone())
}
