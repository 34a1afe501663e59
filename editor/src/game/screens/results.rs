//! The screen at the end of a run.

use egui::Align2;
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{Id, ProgressUnit, Weapon};
use voidbreaker_engine::math::{Tick, secs_from_ticks};
use voidbreaker_engine::replay::MarkKind;
use voidbreaker_engine::world::{Card, Outcome};

use super::Canvas;
use super::build_lines::Contribution;
use super::canvas::row_offsets;
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;

/// How long the last blow stays in view before the results cover it.
const LINGER_TICKS: f32 = 60.0;
const FEWEST_ROWS: usize = 5;
const MOST_COLUMNS: usize = 3;

/// Shows the results once a run is over, with what it `earned`, and returns the action of a button
/// that was clicked.
pub fn results_ui<T: Copy>(
    canvas: &Canvas,
    playback: &Playback,
    earned: &str,
    buttons: &[(&str, T)],
) -> Option<T> {
    let is_due = playback.sim().is_over() && playback.ticks_since_step() > LINGER_TICKS;
    is_due.then(|| results_so_far_ui(canvas, playback, earned, buttons))?
}

/// Shows the results at once, as for a run that was given up.
pub fn results_so_far_ui<T: Copy>(
    canvas: &Canvas,
    playback: &Playback,
    earned: &str,
    buttons: &[(&str, T)],
) -> Option<T> {
    let (sim, summary) = (playback.sim(), playback.sim().summary());
    let director = sim.rules().director();
    let entering = &canvas.entering(canvas.secs_shown("results"));
    // A run that was given up is dimmed already, and must not flash.
    if summary.outcome.is_some() { entering } else { canvas }.dim();
    let canvas = entering;
    let centred = |x, y, text: &str, font, colour| {
        canvas.text(canvas.centre(x, y), Align2::CENTER_CENTER, text, font, colour);
    };
    let (headline, colour) = match (summary.outcome, director.progress_unit()) {
        (Some(Outcome::Won), Some(ProgressUnit::Wave)) => ("VICTORY", theme::GOLD),
        (Some(Outcome::Won), Some(ProgressUnit::Minute)) => ("SURVIVED", theme::GOLD),
        (Some(Outcome::Won), Some(ProgressUnit::Lesson) | None) => ("COMPLETE", theme::GOLD),
        (Some(Outcome::Died), _) => ("GAME OVER", theme::DANGER),
        (None, _) => ("RUN ENDED", theme::TEXT),
    };
    canvas.title(-270.0, playback.narrator().headline(sim).unwrap_or(headline), 76.0, colour);
    if summary.outcome == Some(Outcome::Died) {
        let mut marks = playback.timeline().chronicle().marks.iter().rev();
        let cause = marks.find_map(|mark| match mark.kind {
            MarkKind::Hurt(hit) if hit.is_fatal => Some(words::attacker(&hit, sim.content())),
            _ => None,
        });
        if let Some(cause) = cause {
            centred(0.0, -208.0, &format!("Killed by {cause}"), theme::text_font(21.0), theme::DIM);
        }
    }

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
    for (x, (label, value)) in row_offsets(figures.len(), 250.0).zip(figures) {
        centred(x, -140.0, &value, theme::display_font(46.0), theme::TEXT);
        centred(x, -98.0, label, theme::strong_font(15.0), theme::DIM);
    }

    paint_build(canvas, playback);
    let line = canvas.text(
        canvas.centre(0.0, 120.0),
        Align2::CENTER_CENTER,
        earned,
        theme::strong_font(22.0),
        theme::GOLD,
    );
    canvas.announce(line, earned);
    canvas.button_row(185.0, buttons)
}

/// What each weapon, card and other source did. A large build is set smaller, so that all of it shows.
fn paint_build(canvas: &Canvas, playback: &Playback) {
    let parts = Contribution::all(playback.sim());
    let rows = parts.len().div_ceil(MOST_COLUMNS).max(FEWEST_ROWS);
    let columns = parts.chunks(rows);
    let (width, pitch) =
        ((1240.0 / columns.len() as f32).min(540.0), (165.0 / rows as f32).min(29.0));
    let size = (0.8 * pitch).min(width / 28.0);
    for (middle, column) in row_offsets(columns.len(), width).zip(columns) {
        for (row, part) in column.iter().enumerate() {
            let y = -58.0 + pitch * row as f32;
            let cell = |share: f32, align, text: &str, font, colour| {
                canvas.text(canvas.centre(middle + share * width, y), align, text, font, colour)
            };
            let dealt = part.damage_text();
            let pace =
                part.firings_text().or_else(|| dealt.as_ref().map(|_| damage_rate(playback, part)));
            let first =
                cell(-0.45, Align2::LEFT_CENTER, &part.name, theme::strong_font(size), part.colour);
            for (share, text, colour) in [(0.19, &dealt, theme::TEXT), (0.45, &pace, theme::DIM)] {
                let text = text.as_deref().unwrap_or_default();
                cell(share, Align2::RIGHT_CENTER, text, theme::text_font(size), colour);
            }
            let figures = Vec::from_iter(dealt.into_iter().chain(pace)).join(", ");
            canvas.announce(first, &format!("{}: {figures}", part.name));
        }
    }
}

/// A source's damage in a second. A weapon's counts only the time for which it was carried.
fn damage_rate(playback: &Playback, part: &Contribution) -> String {
    let (sim, marks) = (playback.sim(), &playback.timeline().chronicle().marks);
    let weapons = &sim.content().weapons;
    let first_gain = |is_wanted: &dyn Fn(Id<Weapon>) -> bool| {
        let is_gain = |kind| matches!(kind, MarkKind::Card(Card::Weapon(id)) if is_wanted(id));
        marks.iter().find(|mark| is_gain(mark.kind)).map(|mark| mark.tick)
    };
    let (gained, lost) = match part.source {
        DamageSource::Weapon(id) => {
            // The marks of the weapon that the run began with are for its levels.
            let first = sim.world().player.first_weapon();
            let is_original = id == weapons[first].evolves_from.unwrap_or(first);
            let gained = first_gain(&|other| other == id).filter(|_| !is_original);
            (gained, first_gain(&|other| weapons[other].evolves_from == Some(id)))
        }
        _ => (None, None),
    };
    let ticks = lost.unwrap_or(Tick::MAX).min(sim.tick()).saturating_sub(gained.unwrap_or(0));
    format!("{:.1} DPS", part.damage / secs_from_ticks(ticks).max(1.0))
}
