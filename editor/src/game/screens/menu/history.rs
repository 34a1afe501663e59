//! The history: the latest runs, each with its replay and its share code.

use egui::{Align2, vec2};
use voidbreaker_engine::content::{Content, ProgressUnit};
use voidbreaker_engine::profile::{FinishedRun, Profile};
use voidbreaker_engine::world::Outcome;

use super::pager::Pager;
use super::{Menu, MenuPage, MenuRequest};
use crate::common::words;
use crate::game::screens::lettering::paint_line;
use crate::game::theme;

const PER_PAGE: usize = 9;
const ROW_PITCH: f32 = 57.0;

/// Shows a page of the history.
pub fn history_ui(menu: Menu, page: usize) -> Option<MenuRequest> {
    let (mut request, history) = (menu.header_ui("HISTORY"), menu.profile.history());
    menu.paint_lead(&match history {
        [] => "Each run that you finish will be listed here, with its replay.".to_owned(),
        _ => format!("The last {} runs are kept, with their replays.", Profile::HISTORY_LENGTH),
    });
    let pager = Pager::new(history.len(), PER_PAGE, page);
    for (row, (place, entry)) in pager.shown(history.iter().enumerate()).enumerate() {
        request = entry_ui(menu, -215.0 + ROW_PITCH * row as f32, place, entry).or(request);
    }
    if menu.canvas.small_button(515.0, 312.0, 180.0, "Watch a file…").clicked() {
        request = Some(MenuRequest::WatchFile);
    }
    let turned = pager.ui(menu.canvas, 0.0, ["Newer", "Older"]);
    turned.map(|page| MenuRequest::Show(MenuPage::History { page })).or(request)
}

fn entry_ui(menu: Menu, y: f32, place: usize, entry: &FinishedRun) -> Option<MenuRequest> {
    let canvas = menu.canvas;
    let rect = canvas.rect_at(canvas.centre(0.0, y), 1210.0, ROW_PITCH - 7.0);
    canvas.painter.rect_filled(rect, 8.0 * canvas.scale, theme::SUNKEN);
    let time = words::clock(entry.ticks);
    let reached = entry
        .wave
        .map_or(format!("at {time}"), |wave| format!("in {} {wave}", unit_of(menu.content, entry)));
    let (ending, colour) = match entry.outcome {
        Some(Outcome::Won) => (format!("Won in {time}"), theme::GOLD),
        Some(Outcome::Died) => (format!("Fell {reached}"), theme::TEXT),
        None => (format!("Gave up {reached}"), theme::DIM),
    };
    let score = format!("{} points", words::thousands(entry.score));
    let columns = [
        (100.0, &entry.date, theme::text_font(15.0), theme::DIM),
        (150.0, &entry.mode, theme::strong_font(18.0), theme::ACCENT),
        (180.0, &ending, theme::strong_font(17.0), colour),
        (150.0, &score, theme::text_font(15.0), theme::DIM),
        (350.0, &entry.loadout, theme::text_font(15.0), theme::TEXT),
    ];
    let mut at = rect.left_center() + vec2(16.0 * canvas.scale, 0.0);
    for (width, text, font, colour) in columns {
        paint_line(
            canvas,
            (at, Align2::LEFT_CENTER),
            (width - 10.0) * canvas.scale,
            text,
            font,
            colour,
        );
        at.x += width * canvas.scale;
    }
    let spoken = format!("Run {}: {}, {}. {ending}, {score}", place + 1, entry.mode, entry.loadout);
    canvas.announce(rect, &spoken);

    let is_copied =
        entry.code.is_some() && canvas.small_button(410.0, y, 116.0, "Copy code").clicked();
    let is_watched =
        entry.file.is_some() && canvas.small_button(537.0, y, 116.0, "Watch").clicked();
    (is_copied.then_some(MenuRequest::CopyPastCode(place)))
        .or(is_watched.then_some(MenuRequest::WatchPast(place)))
}

/// What a run's `wave` counts. The history has only its mode's name, which a remark may follow.
fn unit_of(content: &Content, entry: &FinishedRun) -> &'static str {
    let has_lessons = content.modes.iter().any(|(_, mode)| {
        entry.mode.split(", ").next() == Some(&*mode.name)
            && content.directors[mode.director].progress_unit() == Some(ProgressUnit::Lesson)
    });
    if has_lessons { "lesson" } else { "wave" }
}
