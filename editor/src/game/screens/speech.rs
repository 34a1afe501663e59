//! The line of dialogue at the foot of the screen.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Pos2, Rect, Role, Sense, pos2, vec2};
use voidbreaker_engine::content::Moment;
use voidbreaker_engine::dialogue::Speech;
use voidbreaker_engine::sim::Sim;

use super::canvas::row_offsets;
use super::touch;
use super::{Canvas, hud, icons};
use crate::game::input::Reply;
use crate::game::playback::Playback;
use crate::game::{theme, widgets};

const WIDTH: f32 = 760.0;
const PADDING: f32 = 12.0;
/// The radius of the portrait during a fight, and while the run waits for the line to be read.
const PORTRAIT_RADIUS: f32 = 38.0;
const HOLDING_PORTRAIT_RADIUS: f32 = 58.0;
/// With large text in a small window, the portrait takes no more than this share of the width.
const LARGEST_PORTRAIT_SHARE: f32 = 0.12;
const BUTTON_PITCH: f32 = 200.0;

/// Shows the line being spoken, and returns a reply that was clicked.
pub fn speech_ui(canvas: &Canvas, playback: &Playback) -> Option<Reply> {
    let content = playback.sim().content();
    let speech = playback.narrator().speech(content)?;
    let speaker = &content.speakers[speech.line.speaker];
    let text = &canvas.with_controls(&speech.line.text, playback.sim().rules().book);
    let (colour, padding) = (theme::colour(speaker.colour), PADDING * canvas.scale);
    let is_holding = playback.is_held_by_speech() && !playback.awaits_staging();
    let portrait = speaker.portrait.map(|id| &content.figures[id]);
    let radius = if is_holding { HOLDING_PORTRAIT_RADIUS } else { PORTRAIT_RADIUS };
    let radius = radius.min(LARGEST_PORTRAIT_SHARE * canvas.rect.width() / canvas.scale / 2.0);
    let portrait_width = portrait.map_or(0.0, |_| 2.0 * radius * canvas.scale);
    let margin = if canvas.is_touched() { touch::BUTTONS_WIDTH } else { padding };
    let widest = (WIDTH * canvas.scale).min(canvas.rect.width() - 2.0 * margin - portrait_width);

    let mut job = LayoutJob::default();
    job.wrap.max_width = widest - 2.0 * padding;
    job.append(
        &format!("{}   ", speaker.name),
        0.0,
        TextFormat::simple(canvas.scaled(theme::strong_font(17.0)), colour),
    );
    append_typed(&mut job, speech, text, canvas.scaled(theme::text_font(17.0)));
    let galley = canvas.painter.layout_job(job);

    let answers = if playback.is_played_by_hand() { speech.answers } else { &[] };
    let footer = if is_holding || !answers.is_empty() { 34.0 * canvas.scale } else { 0.0 };
    // The box is no wider than its words and buttons, so that it hides little of a fight.
    let buttons_width = BUTTON_PITCH * answers.len().max(is_holding.into()) as f32 * canvas.scale;
    let size = vec2(galley.size().x.max(buttons_width), galley.size().y + footer);
    let size = size + vec2(2.0, 2.0) * padding;
    let foot = foot_of_box(canvas, playback.sim(), size.x + portrait_width)
        + vec2(portrait_width / 2.0, 0.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(foot, size);
    let fill = theme::SUNKEN.gamma_multiply(if is_holding { 0.97 } else { 0.72 });
    let half_width = portrait_width / 2.0;
    canvas.painter.rect_filled(rect.with_min_x(rect.left() - half_width), 5.0, fill);
    if let Some(figure) = portrait {
        let centre = pos2(
            rect.left() - half_width,
            rect.center().y.min(foot.y + padding / 2.0 - half_width),
        );
        canvas.painter.circle(centre, half_width, theme::VOID, (1.5 * canvas.scale, colour));
        icons::paint_figure(canvas, centre, 0.98 * radius, figure, colour);
        let (area, id) =
            (canvas.rect_at(centre, radius, radius), canvas.ui.scope_id().with("portrait"));
        let name = format!("Portrait of {}", speaker.name);
        widgets::named(canvas.ui.interact(area, id, Sense::hover()), Role::Image, &name);
    } else {
        canvas.painter.rect_filled(rect.with_max_x(rect.left() + 3.0), 1.0, colour);
    }
    canvas.painter.galley(rect.min + vec2(padding, padding), galley, theme::TEXT);
    paint_find(canvas, playback, rect);
    let label = canvas.ui.interact(rect, canvas.ui.scope_id().with("speech"), Sense::hover());
    widgets::named(label, Role::Paragraph, &format!("{}: {text}", speaker.name));

    let mut reply = None;
    let mut button = |x: f32, label: &str, meaning: Reply| {
        let centre = pos2(rect.center().x + x * canvas.scale, rect.bottom() - 23.0 * canvas.scale);
        let tile = Rect::from_center_size(centre, vec2(190.0, 30.0) * canvas.scale);
        if canvas.tile(tile, label, colour).clicked() {
            reply = Some(meaning);
        }
        canvas.text(
            centre,
            Align2::CENTER_CENTER,
            &canvas.label_with(label, &meaning.control_name(canvas.ui)),
            theme::strong_font(15.0),
            theme::TEXT,
        );
    };
    for (index, (x, answer)) in row_offsets(answers.len(), BUTTON_PITCH).zip(answers).enumerate() {
        button(x, &answer.text, Reply::Answer(index));
    }
    if is_holding && answers.is_empty() {
        button(0.0, "Continue", Reply::Continue);
    }
    reply
}

/// The middle of the foot of a box that is `width` points wide. A box that would cover the weapon
/// slots stands above them, except under the cards and the results, whose buttons are there.
fn foot_of_box(canvas: &Canvas, sim: &Sim, width: f32) -> Pos2 {
    let usual = canvas.at(Align2::CENTER_BOTTOM, 0.0, -14.0);
    let covered = hud::slots_area(canvas, sim)
        .filter(|slots| !sim.is_halted() && usual.x - width / 2.0 < slots.right());
    covered.map_or(usual, |slots| pos2(usual.x, slots.top() - 4.0 * canvas.scale))
}

/// Names the page that was picked up, over the box of a line that speaks of it.
fn paint_find(canvas: &Canvas, playback: &Playback, line_box: Rect) {
    let content = playback.sim().content();
    let scene = playback.narrator().queue().place().map(|place| &content.dialogue[place.scene]);
    let page = scene.filter(|scene| matches!(scene.when, Moment::Page { .. }));
    if let Some(&entry) = page.and_then(|scene| scene.unlocks.first()) {
        let text = format!("Found for the Grimoire: {}", content.lore[entry].title);
        let (at, font) = (line_box.center_top() - vec2(0.0, 4.0), theme::strong_font(17.0));
        canvas.label(at, Align2::CENTER_BOTTOM, &text, font, theme::GOLD);
    }
}

/// Adds as much of `text` as has appeared of the speech. The rest is laid out too, unseen, so that
/// words do not jump between lines.
pub fn append_typed(job: &mut LayoutJob, speech: Speech, text: &str, font: FontId) {
    let letters = speech.letters_shown.saturating_mul(text.chars().count())
        / speech.line.text.chars().count().max(1);
    let shown_bytes = text.char_indices().nth(letters).map_or(text.len(), |(at, _)| at);
    job.append(&text[..shown_bytes], 0.0, TextFormat::simple(font.clone(), theme::TEXT));
    job.append(&text[shown_bytes..], 0.0, TextFormat::simple(font, Color32::TRANSPARENT));
}
