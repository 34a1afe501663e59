//! One card on offer: its frame, its glyph as large as its text allows, and that text.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use voidbreaker_engine::sim::Sim;

use super::card_face::CardFace;
use super::lettering::{TextBlock, paint_line};
use super::{Canvas, card_frame, icons, light};
use crate::game::theme;

const LARGEST_GLYPH_RADIUS: f32 = 78.0;
const SMALLEST_GLYPH_RADIUS: f32 = 26.0;
/// The radius goes in steps, so that the names of neighbouring cards mostly line up.
const GLYPH_RADIUS_STEP: f32 = 13.0;
/// The glyph shrinks before the text goes below this size.
const COMFORTABLE_TEXT_SIZE: f32 = 15.5;
const LARGEST_TEXT_SIZE: f32 = 19.0;

/// The heights of the card's bands, from the top. The glyph and the text share what is left.
const HEADING_HEIGHT: f32 = 44.0;
const NAME_HEIGHT: f32 = 48.0;
const TAGS_HEIGHT: f32 = 27.0;
const FOOT_HEIGHT: f32 = 46.0;

/// Shows the card at `index` of the offer, and returns whether it was clicked.
pub fn card_ui(
    canvas: &Canvas,
    rect: Rect,
    sim: &Sim,
    index: usize,
    is_under_cursor: bool,
    is_banishing: bool,
) -> bool {
    let card = sim.world().progress.offer[index];
    let (face, name) = (CardFace::of(sim, card), card.name(sim.content()));
    let (verb, edge) = if is_banishing { ("Banish", theme::DANGER) } else { ("Take", face.colour) };
    let text = TextBlock { gap_share: 0.4, ..TextBlock::centred(&face.lines, LARGEST_TEXT_SIZE) };

    let response = canvas.bare_tile(rect, &format!("{verb} {name}"));
    let kinds = [face.heading].into_iter().chain(face.tags.iter().map(|(tag, _)| tag.as_str()));
    let spoken = format!("{}. {}.", Vec::from_iter(kinds).join(", "), text.spoken());
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(spoken));
    let is_lit = is_under_cursor || response.hovered() || response.has_focus();
    card_frame::paint(canvas, rect, &face.glyph, edge, canvas.light(response.id, is_lit));

    let (scale, inner) = (canvas.scale, rect.shrink(18.0 * canvas.scale));
    let below_top = |y: f32| rect.center_top() + vec2(0.0, y * scale);
    let line = |y: f32, width: f32, text: &str, font, colour| {
        paint_line(canvas, (below_top(y), Align2::CENTER_CENTER), width, text, font, colour);
    };
    let tags_height = if face.tags.is_empty() { 0.0 } else { TAGS_HEIGHT };
    let text_height =
        TextBlock { size: COMFORTABLE_TEXT_SIZE, ..text }.height(canvas, inner.width());
    let spare_height = (rect.height() - text_height) / scale
        - (HEADING_HEIGHT + NAME_HEIGHT + tags_height + FOOT_HEIGHT);
    let radius = ((spare_height / 2.0 / GLYPH_RADIUS_STEP).round() * GLYPH_RADIUS_STEP)
        .clamp(SMALLEST_GLYPH_RADIUS, LARGEST_GLYPH_RADIUS);

    let middle = below_top(HEADING_HEIGHT + radius);
    match face.map {
        Some(map) => {
            let size = vec2(inner.width() - 16.0 * scale, 2.0 * radius * scale);
            icons::paint_map(
                canvas,
                Rect::from_center_size(middle, size),
                map,
                sim.rules().arena(),
            );
        }
        None => {
            let within = canvas.clipped(rect.shrink(2.0 * scale));
            light::paint_glow(&within, middle, 2.1 * radius, face.glyph.colour.gamma_multiply(0.2));
            face.glyph.paint_rays(&within, middle, 2.0 * radius);
            face.glyph.paint_untagged(canvas, middle, radius);
        }
    }
    let ribbons_width = if face.tags.is_empty() { 0.0 } else { 92.0 * scale };
    line(27.0, inner.width() - ribbons_width, face.heading, theme::strong_font(14.0), face.colour);
    let y = HEADING_HEIGHT + 2.0 * radius + NAME_HEIGHT;
    line(y - 23.0, inner.width(), name, theme::display_font(30.0), theme::TEXT);
    paint_tags(canvas, below_top(y + 9.0), &face.tags);
    let rows = below_top(y + tags_height).y..=rect.bottom() - FOOT_HEIGHT * scale;
    text.paint(canvas, Rect::from_x_y_ranges(inner.x_range(), rows));

    let y = rect.bottom() - 27.0 * scale;
    let key = if canvas.is_touched() { String::new() } else { (index + 1).to_string() };
    let font = theme::display_font(26.0);
    canvas.text(pos2(inner.left() + 6.0 * scale, y), Align2::LEFT_CENTER, &key, font, face.colour);
    let at = pos2(inner.right() - 6.0 * scale, y);
    canvas.text(at, Align2::RIGHT_CENTER, &face.corner, theme::text_font(15.0), theme::DIM);
    response.clicked()
}

/// Paints tags side by side around `centre`, each in a pill.
fn paint_tags(canvas: &Canvas, centre: Pos2, tags: &[(String, Color32)]) {
    let font = canvas.scaled(theme::strong_font(13.0));
    let padding = vec2(9.0, 2.0) * canvas.scale;
    let laid_out = |(text, colour): &(String, Color32)| {
        (canvas.painter.layout_no_wrap(text.clone(), font.clone(), *colour), *colour)
    };
    let pills = Vec::from_iter(tags.iter().map(laid_out));
    let width: f32 = pills.iter().map(|(text, _)| text.size().x + 3.0 * padding.x).sum();
    let mut left = centre.x - (width - padding.x) / 2.0;
    for (text, colour) in pills {
        let pill =
            Align2::LEFT_CENTER.anchor_size(pos2(left, centre.y), text.size() + 2.0 * padding);
        canvas.painter.rect_filled(pill, pill.height() / 2.0, colour.gamma_multiply(0.18));
        canvas.painter.galley(pill.min + padding, text, colour);
        left = pill.right() + padding.x;
    }
}
