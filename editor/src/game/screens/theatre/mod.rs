//! A staged scene, which has the whole screen: its set, its speakers, its line and its credits.

mod credits;
mod scenery;
mod speakers;

use egui::{Align2, Pos2, Rect, Role, Sense, vec2};
use voidbreaker_engine::content::{Answer, Content, Rulebook, Scene};
use voidbreaker_engine::dialogue::{Narrator, ScenePlace, Speech};

use super::canvas::row_offsets;
use super::lettering::paint_line;
use super::{Canvas, navigate_without_pointer, speech};
use crate::game::input::Reply;
use crate::game::playback::Playback;
use crate::game::staging::{Screening, ScreeningEnd, StagedSet, mode_of_scene};
use crate::game::{theme, widgets};
use crate::platform::clock;

/// The band that the line is written in begins this far below the centre.
const BAND_TOP: f32 = 168.0;
const LINE_WIDTH: f32 = 740.0;
const BUTTONS_Y: f32 = 328.0;
const FADE_IN_SECS: f32 = 0.5;

/// Shows a frame of a screening and moves it on. Returns the scene that this ended, if any.
pub fn screening_ui(canvas: &Canvas, screening: &mut Screening) -> Option<ScreeningEnd> {
    let reply = Theatre::of_screening(screening).and_then(|theatre| theatre.ui(canvas));
    screening.advance(clock::frame_secs(canvas.ui), reply)
}

/// All that is shown of a staged scene.
pub struct Theatre<'a> {
    content: &'a Content,
    book: &'a Rulebook,
    narrator: &'a Narrator,
    set: Option<&'a StagedSet>,
    takes_answers: bool,
}

impl<'a> Theatre<'a> {
    /// The scene that a run is waiting for, if there is one.
    pub fn of_run(playback: &'a Playback) -> Option<Self> {
        Some(Self {
            content: playback.sim().content(),
            book: playback.sim().rules().book,
            narrator: playback.narrator(),
            set: Some(playback.staged_set()?),
            takes_answers: true,
        })
    }

    /// The scene that a screening has come to, unless it is over.
    fn of_screening(screening: &'a Screening) -> Option<Self> {
        let content = &*screening.content;
        let mode = mode_of_scene(content, screening.narrator().queue().place()?.scene)?;
        Some(Self {
            content,
            book: &content.rulebooks[content.modes[mode].rulebook],
            narrator: screening.narrator(),
            set: screening.set(),
            takes_answers: screening.takes_answers,
        })
    }

    /// Fills the canvas, and returns what the reader asked for.
    pub fn ui(&self, canvas: &Canvas) -> Option<Reply> {
        let place = self.narrator.queue().place()?;
        let scene = &self.content.dialogue[place.scene];
        canvas.ui.request_repaint();
        navigate_without_pointer(canvas.ui);
        canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID);
        if let Some(set) = self.set {
            scenery::paint(canvas, set, self.narrator.backstory());
        }
        let darkness = 1.0 - (canvas.secs_shown("theatre") / FADE_IN_SECS).min(1.0);
        canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID.gamma_multiply(darkness));

        let speech = self.narrator.speech(self.content);
        match speech {
            Some(speech) => self.paint_speech(canvas, place, speech),
            None => credits::paint(canvas, self.content, &scene.credits, place.line_secs),
        }
        let answers =
            speech.filter(|_| self.takes_answers).map_or(&[][..], |speech| speech.answers);
        let onward = match answers {
            // Whoever has hurried through the last lines must not lose the credits by it.
            [] if speech.is_none() && !credits::are_over(&scene.credits, place.line_secs) => None,
            [] => continue_ui(canvas),
            _ => answers_ui(canvas, answers),
        };
        button_ui(canvas, canvas.centre(556.0, -328.0), 140.0, "Skip", Reply::Skip).or(onward)
    }

    fn paint_speech(&self, canvas: &Canvas, place: ScenePlace, speech: Speech) {
        let scene = &self.content.dialogue[place.scene];
        paint_heading(canvas, scene);
        let band = canvas.rect.with_min_y(canvas.centre(0.0, BAND_TOP).y);
        canvas.painter.rect_filled(band, 0.0, theme::VOID.gamma_multiply(0.93));
        canvas.painter.hline(band.x_range(), band.top(), (1.0, theme::OUTLINE));
        speakers::paint(canvas, self.content, &scene.lines[..=place.line]);

        let speaker = &self.content.speakers[speech.line.speaker];
        let corner = canvas.centre(-LINE_WIDTH / 2.0, BAND_TOP + 12.0);
        let (font, colour) = (theme::display_font(21.0), theme::colour(speaker.colour));
        let name = canvas.text(corner, Align2::LEFT_TOP, &speaker.name, font, colour);
        let text = canvas.with_controls(&speech.line.text, self.book);
        let size = 21.0 * canvas.look.settings.text_size.clamp(1.0, 1.15);
        let mut job = egui::text::LayoutJob::default();
        job.wrap.max_width = LINE_WIDTH * canvas.scale;
        speech::append_typed(&mut job, speech, &text, canvas.scaled(theme::text_font(size)));
        let (galley, top) = (canvas.painter.layout_job(job), name.left_bottom() + vec2(0.0, 4.0));
        let area = Rect::from_min_size(top, galley.size());
        canvas.painter.galley(top, galley, theme::TEXT);
        let label = canvas.ui.interact(area, canvas.ui.scope_id().with("line"), Sense::hover());
        widgets::named(label, Role::Paragraph, &format!("{}: {text}", speaker.name));
    }
}

/// Paints the chapter that a scene begins, and its title.
fn paint_heading(canvas: &Canvas, scene: &Scene) {
    let (size, colour) =
        if scene.chapter.is_empty() { (20.0, theme::TEXT) } else { (28.0, theme::GOLD) };
    let title = Some(&*scene.title).filter(|title| !scene.chapter.ends_with(title));
    let parts = [&*scene.chapter].into_iter().chain(title).filter(|part| !part.is_empty());
    let text = &Vec::from_iter(parts).join("  ·  ");
    if !text.is_empty() {
        let strip = canvas.rect.with_max_y(canvas.centre(0.0, -298.0).y);
        canvas.painter.rect_filled(strip, 0.0, theme::VOID.gamma_multiply(0.93));
        let (place, font) =
            ((canvas.centre(0.0, -328.0), Align2::CENTER_CENTER), theme::display_font(size));
        canvas.announce(paint_line(canvas, place, 900.0 * canvas.scale, text, font, colour), text);
    }
}

/// Shows a button that names the key, or the gamepad's button, that does the same. Returns `reply`
/// if either was pressed.
fn button_ui(
    canvas: &Canvas,
    centre: Pos2,
    width: f32,
    label: &str,
    reply: Reply,
) -> Option<Reply> {
    let tile = canvas.tile(canvas.rect_at(centre, width, 36.0), label, theme::DIM);
    let text = canvas.label_with(label, &reply.control_name(canvas.ui));
    let (place, font) = ((centre, Align2::CENTER_CENTER), theme::strong_font(15.0));
    paint_line(canvas, place, 0.94 * width * canvas.scale, &text, font, theme::TEXT);
    (tile.clicked() || Reply::to_staged_scene(canvas.ui) == Some(reply)).then_some(reply)
}

/// Shows the button that continues. A tap anywhere does so too.
fn continue_ui(canvas: &Canvas) -> Option<Reply> {
    let is_tapped = canvas.is_touched()
        && canvas.ui.input(|input| {
            input.pointer.primary_clicked()
                && input.pointer.interact_pos().is_some_and(|at| canvas.rect.contains(at))
        });
    button_ui(canvas, canvas.centre(0.0, BUTTONS_Y), 200.0, "Continue", Reply::Continue)
        .or(is_tapped.then_some(Reply::Continue))
}

/// Shows a question's answers. The key that continues gives none, so that haste chooses nothing.
fn answers_ui(canvas: &Canvas, answers: &[Answer]) -> Option<Reply> {
    let (pitch, mut given) = ((LINE_WIDTH / answers.len() as f32).min(250.0), None);
    for (index, (x, answer)) in row_offsets(answers.len(), pitch).zip(answers).enumerate() {
        let (centre, reply) = (canvas.centre(x, BUTTONS_Y), Reply::Answer(index));
        given = given.or(button_ui(canvas, centre, pitch - 12.0, &answer.text, reply));
    }
    given
}
