//! The story so far: its chapter, what it waits for, and the scenes that can be watched again.

use egui::{Align, Align2, Rect, vec2};

use super::pager::Pager;
use super::{Menu, MenuPage, MenuRequest};
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

const COLUMNS: usize = 3;
const PER_PAGE: usize = COLUMNS * 8;

/// Shows the leads, beside a page of the scenes that have a title and have been heard.
pub fn chapters_ui(menu: Menu, page: usize) -> Option<MenuRequest> {
    let Menu { canvas, content, story, .. } = menu;
    let mut request = menu.header_ui("CHAPTERS");
    paint_leads(menu);

    let titled =
        Vec::from_iter(content.dialogue.iter().filter(|(_, scene)| !scene.title.is_empty()));
    let mut heard = Vec::from_iter(titled.iter().filter(|&&(id, _)| story.has_heard(content, id)));
    heard.sort_by_key(|(id, _)| story.memory.turn_of(content, *id).unwrap_or(u32::MAX));
    let caption = format!(
        "WATCH AGAIN  ·  {} of {} seen  ·  A gold one begins a chapter",
        heard.len(),
        titled.len()
    );
    let (at, font) = (canvas.centre(-66.0, -244.0), theme::strong_font(15.0));
    canvas.label(at, Align2::LEFT_CENTER, &caption, font, theme::DIM);
    let pager = Pager::new(heard.len(), PER_PAGE, page);
    for (place, &(id, scene)) in pager.shown(heard).enumerate() {
        let (column, row) = ((place % COLUMNS) as f32, (place / COLUMNS) as f32);
        let rect =
            canvas.rect_at(canvas.centre(42.0 + 226.0 * column, -196.0 + 62.0 * row), 216.0, 52.0);
        let colour = if scene.chapter.is_empty() { theme::ACCENT } else { theme::GOLD };
        if canvas.tile(rect, &scene.title, colour).clicked() {
            request = Some(MenuRequest::WatchScene(id));
        }
        let (place, font) = ((rect.center(), Align2::CENTER_CENTER), theme::strong_font(16.0));
        paint_line(canvas, place, 0.92 * rect.width(), &scene.title, font, theme::TEXT);
    }
    let turned = pager.ui(canvas, 268.0, ["Earlier scenes", "More scenes"]);
    turned.map(|page| MenuRequest::Show(MenuPage::Chapters { page })).or(request)
}

fn paint_leads(menu: Menu) {
    let Menu { canvas, content, story, .. } = menu;
    let panel = canvas.rect_at(canvas.centre(-352.0, 10.0), 506.0, 532.0);
    canvas.painter.rect_filled(panel, 8.0 * canvas.scale, theme::SUNKEN);
    let inside = panel.shrink(36.0 * canvas.scale);
    let chapter = story.chapter(content).unwrap_or("The story has not begun");
    let (place, font) = ((inside.left_top(), Align2::LEFT_TOP), theme::display_font(28.0));
    let heading = paint_line(canvas, place, inside.width(), chapter, font, theme::GOLD);
    canvas.announce(heading, chapter);

    let leads =
        story.leads(content).map(|id| TextLine::new(&content.dialogue[id].lead, theme::TEXT));
    let mut lines = Vec::from_iter(leads);
    let preface = if lines.is_empty() { "Nothing is outstanding." } else { "Outstanding:" };
    lines.insert(0, TextLine::new(preface, theme::DIM));
    let room =
        Rect::from_min_max(heading.left_bottom() + vec2(0.0, 24.0 * canvas.scale), inside.max);
    let text = TextBlock { align: Align::Min, gap_share: 0.7, ..TextBlock::centred(&lines, 19.0) };
    text.paint(canvas, room);
    canvas.announce(room, &text.spoken());
}
