//! The list of feats: what each asks for, how near it is, and what it opens.

use egui::{Align, Align2, Rect, vec2};
use voidbreaker_engine::content::{Feat, Id};

use super::pager::Pager;
use super::{Menu, MenuPage, MenuRequest};
use crate::common::card_text::{feat_prizes, feat_task};
use crate::common::words;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::screens::{Glyph, hud};
use crate::game::theme;

const COLUMNS: usize = 3;
const PER_PAGE: usize = COLUMNS * 4;
const PITCH: egui::Vec2 = vec2(407.0, 131.0);

/// Shows a page of the feats. The nearest come first, and those that are done last.
pub fn feats_ui(menu: Menu, page: usize) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let request = menu.header_ui("FEATS");
    let undone = profile.nearest_feats(content);
    let done =
        Vec::from_iter(content.feats.iter().map(|(id, _)| id).filter(|id| !undone.contains(id)));
    let count = done.len() + undone.len();
    menu.paint_lead(&format!(
        "{} of {count} done. A run counts as it ends, won or lost.",
        done.len()
    ));

    let pager = Pager::new(count, PER_PAGE, page);
    for (place, id) in pager.shown(undone.into_iter().chain(done)).enumerate() {
        let offset = vec2((place % COLUMNS) as f32 - 1.0, (place / COLUMNS) as f32) * PITCH;
        let centre = canvas.centre(offset.x, offset.y - 182.0);
        paint_feat(menu, canvas.rect_at(centre, PITCH.x - 10.0, PITCH.y - 10.0), id);
    }
    let turned = pager.ui(canvas, 0.0, ["Nearer feats", "More feats"]);
    turned.map(|page| MenuRequest::Show(MenuPage::Feats { page })).or(request)
}

fn paint_feat(menu: Menu, rect: Rect, id: Id<Feat>) {
    let Menu { canvas, content, profile, .. } = menu;
    let (feat, progress, scale) =
        (&content.feats[id], profile.feat_progress(content, id), canvas.scale);
    let is_done = progress == feat.at_least;
    let colour = if is_done { theme::GOLD } else { theme::ACCENT };
    canvas.painter.rect_filled(rect, 8.0 * scale, theme::SUNKEN.lerp_to_gamma(colour, 0.06));
    let at = |x: f32, y: f32| rect.left_top() + vec2(x, y) * scale;
    Glyph::of_feat(content, feat).paint(canvas, at(48.0, 58.0), 36.0);

    let right = rect.right() - 12.0 * scale;
    let standing = match is_done {
        true => "Done".to_owned(),
        false => [progress, feat.at_least].map(|count| words::thousands(count.into())).join(" / "),
    };
    let corner = egui::pos2(right, at(0.0, 20.0).y);
    let taken =
        canvas.text(corner, Align2::RIGHT_CENTER, &standing, theme::strong_font(14.0), colour);
    let (name_at, font) = (at(96.0, 20.0), theme::display_font(20.0));
    let width = taken.left() - name_at.x - 8.0 * scale;
    paint_line(canvas, (name_at, Align2::LEFT_CENTER), width, &feat.name, font, theme::TEXT);

    let prizes = Some(feat_prizes(feat, content)).filter(|names| !names.is_empty());
    let prizes =
        prizes.map(|names| format!("{} {names}", if is_done { "Opened" } else { "Opens" }));
    let lines = [
        TextLine::new(feat_task(feat, content), theme::TEXT),
        TextLine::new(prizes.unwrap_or_default(), theme::GOLD),
    ];
    let text = TextBlock { align: Align::Min, gap_share: 0.2, ..TextBlock::centred(&lines, 14.0) };
    let rows = |top: f32, bottom: f32| {
        Rect::from_min_max(at(96.0, top), egui::pos2(right, at(0.0, bottom).y))
    };
    text.paint(canvas, rows(35.0, 104.0));
    hud::meter(canvas, rows(107.0, 112.0), progress as f32 / feat.at_least as f32, colour);
    canvas.announce(rect, &format!("{}: {}. {standing}", feat.name, text.spoken()));
}
