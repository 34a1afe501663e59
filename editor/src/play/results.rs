//! The screen at the end of a run.

use egui::Align2;
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::replay::MarkKind;
use voidbreaker_engine::world::Outcome;

use super::Canvas;
use super::canvas::row_offsets;
use crate::playback::Playback;
use crate::{theme, words};

/// How long the last blow stays in view before the results cover it.
const LINGER_TICKS: f32 = 45.0;
const MOST_SOURCES: usize = 4;

/// Shows the results once a run is over, with what it `earned`, and returns the action of a button that was clicked.
pub fn results_ui<Action: Copy>(
    canvas: &Canvas,
    playback: &Playback,
    earned: &str,
    buttons: &[(&str, Action)],
) -> Option<Action> {
    let (sim, summary) = (playback.sim(), playback.sim().summary());
    let outcome = summary.outcome.filter(|_| playback.ticks_since_step() > LINGER_TICKS)?;
    canvas.dim();
    let centred = |x, y, text: &str, font, colour| {
        canvas.text(canvas.centre(x, y), Align2::CENTER_CENTER, text, font, colour);
    };
    match outcome {
        Outcome::Won if sim.rules().waves().is_none() => {
            canvas.title(-270.0, "COMPLETE", 76.0, theme::GOLD)
        }
        Outcome::Won => canvas.title(-270.0, "VOID BROKEN", 76.0, theme::GOLD),
        Outcome::Died => {
            canvas.title(-270.0, "GAME OVER", 76.0, theme::DANGER);
            if let Some(MarkKind::Hurt(hit)) =
                playback.timeline().chronicle().marks.last().map(|it| it.kind)
            {
                let cause = format!("Killed by {}", hit.source.name(sim.content()));
                centred(0.0, -208.0, &cause, theme::text_font(21.0), theme::DIM);
            }
        }
    }

    let figures = [
        ("WAVE", summary.wave.to_string()),
        ("SCORE", words::thousands(summary.score)),
        ("KILLS", summary.kills.to_string()),
        ("TIME", words::clock(summary.ticks)),
    ];
    for (x, (label, value)) in row_offsets(figures.len(), 250.0).zip(figures) {
        centred(x, -140.0, &value, theme::display_font(46.0), theme::TEXT);
        centred(x, -98.0, label, theme::strong_font(15.0), theme::DIM);
    }

    let accounts = sim.world().ledger.accounts().iter();
    let mut accounts: Vec<_> =
        accounts.filter(|(source, _)| source.side() == Side::Player).collect();
    accounts.sort_by(|a, b| b.1.dealt.total_cmp(&a.1.dealt));
    for (row, (source, totals)) in accounts.into_iter().take(MOST_SOURCES).enumerate() {
        let y = -45.0 + 31.0 * row as f32;
        let colour = source.colour(sim.content()).map_or(theme::TEXT, theme::colour);
        let name = source.name(sim.content());
        canvas.text(
            canvas.centre(-16.0, y),
            Align2::RIGHT_CENTER,
            name,
            theme::strong_font(20.0),
            colour,
        );
        let dealt = format!(
            "{} damage in {}",
            words::thousands(totals.dealt.round() as u64),
            words::count(totals.hits as usize, "hit")
        );
        canvas.text(
            canvas.centre(0.0, y),
            Align2::LEFT_CENTER,
            &dealt,
            theme::text_font(20.0),
            theme::TEXT,
        );
    }
    let line = canvas.text(
        canvas.centre(0.0, 105.0),
        Align2::CENTER_CENTER,
        earned,
        theme::strong_font(22.0),
        theme::GOLD,
    );
    canvas.announce(line, earned);
    canvas.button_row(175.0, buttons)
}
