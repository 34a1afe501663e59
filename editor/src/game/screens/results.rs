//! The screen at the end of a run.

use egui::Align2;
use voidbreaker_engine::combat::{DamageSource, Side};
use voidbreaker_engine::content::ProgressUnit;
use voidbreaker_engine::math::secs_from_ticks;
use voidbreaker_engine::replay::MarkKind;
use voidbreaker_engine::world::{Card, Outcome};

use super::Canvas;
use super::canvas::row_offsets;
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;

/// How long the last blow stays in view before the results cover it.
const LINGER_TICKS: f32 = 60.0;
const SOURCES_PER_COLUMN: usize = 5;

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
            MarkKind::Hurt(hit) if hit.is_fatal => Some(hit.source.name(sim.content())),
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

    paint_damage(canvas, playback);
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

/// What each source dealt, from the ledger: the weapons, and then the strongest of the rest.
fn paint_damage(canvas: &Canvas, playback: &Playback) {
    let (sim, marks) = (playback.sim(), &playback.timeline().chronicle().marks);
    let accounts = sim.world().ledger.accounts().iter();
    let mut accounts: Vec<_> =
        accounts.filter(|(source, _)| source.side() == Side::Player).collect();
    accounts.sort_by(|(_, a), (_, b)| b.dealt.total_cmp(&a.dealt));
    accounts.sort_by_key(|(source, _)| !matches!(source, DamageSource::Weapon(_)));
    accounts.truncate(2 * SOURCES_PER_COLUMN);

    let columns = accounts.chunks(SOURCES_PER_COLUMN);
    for (middle, column) in row_offsets(columns.len(), 540.0).zip(columns) {
        for (row, &&(source, totals)) in (0_u8..).zip(column) {
            // A weapon's rate counts only the time for which it was carried.
            let gained = match source {
                DamageSource::Weapon(id) if id != sim.world().player.first_weapon() => {
                    marks.iter().find(|mark| mark.kind == MarkKind::Card(Card::Weapon(id)))
                }
                _ => None,
            };
            let secs = secs_from_ticks(sim.tick() - gained.map_or(0, |mark| mark.tick)).max(1.0);
            let (name, y) = (source.name(sim.content()), -50.0 + 29.0 * f32::from(row));
            let dealt = format!("{} damage", words::thousands(totals.dealt.round() as u64));
            let rate = format!("{:.1} DPS", totals.dealt / secs);
            let colour = source.colour(sim.content()).map_or(theme::TEXT, theme::colour);
            let cell = |x: f32, align, text: &str, font, colour| {
                canvas.text(canvas.centre(middle + x, y), align, text, font, colour)
            };
            let first = cell(-240.0, Align2::LEFT_CENTER, name, theme::strong_font(19.0), colour);
            cell(105.0, Align2::RIGHT_CENTER, &dealt, theme::text_font(19.0), theme::TEXT);
            cell(240.0, Align2::RIGHT_CENTER, &rate, theme::text_font(19.0), theme::DIM);
            canvas.announce(first, &format!("{name}: {dealt}, {rate}"));
        }
    }
}
