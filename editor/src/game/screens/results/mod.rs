//! The screen at the end of a run.

mod build;
mod cast;
mod goals;
mod onward;
mod track;

use egui::Align2;
pub use goals::shop_for;
pub use onward::Onward;
use voidbreaker_engine::content::ProgressUnit;
use voidbreaker_engine::math::TICKS_PER_SEC;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Outcome;

use super::canvas::row_offsets;
use super::{Canvas, light};
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;

/// How long the last blow stays in view before the results cover it.
const LINGER_TICKS: f32 = 60.0;
/// The last lines of dialogue show under the buttons.
const BUTTONS_Y: f32 = 242.0;

/// Shows the results once a run is over, and returns the action of what was clicked. `onward` is
/// for a run that counts toward a profile.
pub fn results_ui<T: Copy>(
    canvas: &Canvas,
    playback: &Playback,
    onward: Option<Onward<T>>,
    buttons: &[(&str, T)],
) -> Option<T> {
    let is_due = playback.sim().is_over()
        && playback.ticks_since_step() > LINGER_TICKS
        && !playback.awaits_staging();
    is_due.then(|| results_so_far_ui(canvas, playback, onward, buttons))?
}

/// Shows the results at once, as for a run that was given up.
pub fn results_so_far_ui<T: Copy>(
    canvas: &Canvas,
    playback: &Playback,
    onward: Option<Onward<T>>,
    buttons: &[(&str, T)],
) -> Option<T> {
    let (sim, secs_shown) = (playback.sim(), canvas.secs_shown("results"));
    let band = |place: u8| canvas.entering(secs_shown - 0.1 * f32::from(place));
    // The arena darkens once, as the run ends. It must not flash when a menu leads back here, or
    // after the pause screen of a run that was given up.
    let secs_due = (playback.ticks_since_step() - LINGER_TICKS) / TICKS_PER_SEC as f32;
    let ground =
        if sim.is_over() { canvas.entering(secs_shown.max(secs_due)) } else { canvas.clone() };
    ground.dim();
    // The small print of a large build needs a darker ground than one dimming gives.
    ground.faded(0.7).dim();
    cast::paint(&band(0), playback);
    paint_headline(&band(0), playback);
    paint_figures(&band(1), sim);
    track::paint(&band(1), sim);
    let build_height = if onward.is_some() { 180.0 } else { 284.0 };
    let room = band(2).centre(0.0, -92.0 + build_height / 2.0);
    build::paint(&band(2), canvas.rect_at(room, 1200.0, build_height), playback);
    // The buttons come first, so that the first arrow key gives the focus to one of them.
    let clicked = band(0).button_row(BUTTONS_Y, buttons);
    onward.and_then(|onward| onward.ui(&band(3), sim)).or(clicked)
}

fn paint_headline(canvas: &Canvas, playback: &Playback) {
    let sim = playback.sim();
    let outcome = sim.summary().outcome;
    let (headline, colour) = match (outcome, sim.rules().director().progress_unit()) {
        (Some(Outcome::Won), Some(ProgressUnit::Wave)) => ("VICTORY", theme::GOLD),
        (Some(Outcome::Won), Some(ProgressUnit::Minute)) => ("SURVIVED", theme::GOLD),
        (Some(Outcome::Won), Some(ProgressUnit::Lesson) | None) => ("COMPLETE", theme::GOLD),
        (Some(Outcome::Died), _) => ("GAME OVER", theme::DANGER),
        (None, _) => ("RUN ENDED", theme::TEXT),
    };
    let headline = playback.narrator().headline(sim).unwrap_or(headline);
    let centre = canvas.centre(0.0, -298.0);
    light::paint_glow(canvas, centre, 480.0, colour.gamma_multiply(0.12));
    if outcome == Some(Outcome::Won) {
        light::paint_rays(canvas, centre, 560.0, colour.gamma_multiply(0.16));
    }
    // An ending's own headline can be long, and must stay between the two pictures.
    let size = (1000.0 / headline.chars().count() as f32).floor().clamp(24.0, 76.0);
    canvas.title(-298.0, headline, size, colour);
}

fn paint_figures(canvas: &Canvas, sim: &Sim) {
    let (summary, director) = (sim.summary(), sim.rules().director());
    let reached = match (&sim.rules().book.experience, director.progress_unit()) {
        (_, Some(ProgressUnit::Lesson)) => ("LESSON", summary.wave),
        (Some(_), _) => ("LEVEL", summary.level),
        (None, _) => ("WAVE", summary.wave),
    };
    let figures = [
        Some((reached.0, reached.1.to_string())),
        director.is_scored().then(|| ("SCORE", words::thousands(summary.score))),
        Some(("KILLS", words::thousands(summary.kills))),
        Some(("TIME", words::clock(summary.ticks))),
    ];
    let figures = Vec::from_iter(figures.into_iter().flatten());
    for (x, (label, value)) in row_offsets(figures.len(), 185.0).zip(figures) {
        let centred = |y, text: &str, font, colour| {
            canvas.text(canvas.centre(x, y), Align2::CENTER_CENTER, text, font, colour)
        };
        let rect = centred(-222.0, &value, theme::display_font(36.0), theme::TEXT);
        centred(-190.0, label, theme::strong_font(14.0), theme::DIM);
        canvas.announce(rect, &format!("{label} {value}"));
    }
}
