//! The choice of a card.

use egui::{Align2, vec2};
use voidbreaker_engine::content::ProgressUnit;
use voidbreaker_engine::sim::Sim;

use super::Canvas;
use super::canvas::row_offsets;
use super::card::card_ui;
use crate::game::input::{OfferControls, OfferSpot, Pad};
use crate::game::theme;

const CARD_HEIGHT: f32 = 440.0;
const CARDS_Y: f32 = -34.0;
const BUTTONS_Y: f32 = 222.0;

/// Shows the cards on offer and the buttons under them, and returns what was clicked. `controls`
/// are those of the person who is picking, if one is.
pub fn cards_ui(
    canvas: &Canvas,
    sim: &Sim,
    controls: Option<&OfferControls>,
    secs_shown: f32,
) -> Option<OfferSpot> {
    let progress = &sim.world().progress;
    canvas.entering(secs_shown).dim();
    let (title, colour) = match sim.rules().director().progress_unit() {
        _ if progress.is_at_fork() && progress.wave == 0 => ("WHERE TO?".to_owned(), theme::TEXT),
        _ if progress.is_at_fork() => ("THE WAY FORKS".to_owned(), theme::TEXT),
        _ if progress.is_chest_open() => ("A CHEST".to_owned(), theme::GOLD),
        _ if progress.levels > 0 => (format!("LEVEL {}", progress.levels + 1), theme::GEM),
        Some(ProgressUnit::Wave) if progress.is_boss_wave => {
            ("BOSS DEFEATED".to_owned(), theme::GOLD)
        }
        Some(ProgressUnit::Wave) => (format!("WAVE {} CLEARED", progress.wave), theme::TEXT),
        Some(ProgressUnit::Minute | ProgressUnit::Lesson) | None => {
            ("TAKE A CARD".to_owned(), theme::TEXT)
        }
    };
    canvas.entering(secs_shown).title(-320.0, &title, 48.0, colour);
    let cursor = controls.filter(|_| Pad::of(canvas.ui).is_in_use).map(OfferControls::cursor);
    let is_touched = canvas.is_touched();
    let is_banishing = controls.is_some_and(OfferControls::is_banishing);
    if controls.is_some() {
        let more = (progress.picks_left > 0)
            .then(|| format!("  ·  {} more after this", progress.picks_left));
        let (how, colour) = match cursor {
            _ if is_banishing => (
                "Choose a card to send away for the rest of the run, or Banish again to keep them all",
                theme::DANGER,
            ),
            Some(_) if progress.is_at_fork() => ("Choose a route, and press A", theme::DIM),
            None if is_touched && progress.is_at_fork() => ("Tap a route", theme::DIM),
            None if is_touched => ("Tap a card", theme::DIM),
            None if progress.is_at_fork() => ("Click a route, or press its number", theme::DIM),
            Some(_) => ("Choose a card, and press A", theme::DIM),
            None => ("Click a card, or press its number", theme::DIM),
        };
        let (at, hint) = (canvas.centre(0.0, -282.0), format!("{how}{}", more.unwrap_or_default()));
        canvas.text(at, Align2::CENTER_CENTER, &hint, theme::text_font(17.0), colour);
    }

    let pitch = (1240.0 / progress.offer.len() as f32).min(350.0);
    let mut clicked = None;
    for (index, x) in row_offsets(progress.offer.len(), pitch).enumerate() {
        let canvas = &canvas.entering(secs_shown - 0.08 * (index + 1) as f32);
        let rect = canvas.rect_at(canvas.centre(x, CARDS_Y), pitch - 28.0, CARD_HEIGHT);
        let spot = OfferSpot::Card(index);
        if card_ui(canvas, rect, sim, index, cursor == Some(spot), is_banishing) {
            clicked = Some(spot);
        }
    }
    let canvas = &canvas.entering(secs_shown - 0.3);
    clicked.or(controls
        .filter(|_| !progress.is_at_fork())
        .and_then(|_| buttons_ui(canvas, sim, cursor)))
}

/// Shows reroll, banish and skip, and returns the one that was clicked.
fn buttons_ui(canvas: &Canvas, sim: &Sim, cursor: Option<OfferSpot>) -> Option<OfferSpot> {
    let (progress, stats) = (&sim.world().progress, &sim.world().player.stats);
    let buttons = [
        ("Reroll", format!("{} left", progress.rerolls_left(stats))),
        ("Banish", format!("{} left", progress.banishes_left(stats))),
        ("Skip", "+1 reroll".into()),
    ];
    let mut clicked = None;
    let places = row_offsets(buttons.len(), 230.0).zip(OfferSpot::BUTTONS);
    for ((x, (spot, key)), (name, remark)) in places.zip(buttons) {
        let rect = canvas.rect_at(canvas.centre(x, BUTTONS_Y), 210.0, 38.0);
        let is_usable = spot.is_usable(sim);
        let (edge, ink) =
            if is_usable { (theme::DIM, theme::TEXT) } else { (theme::OUTLINE, theme::DIM) };
        let id = egui::Id::unique("offer").with(name);
        if !is_usable {
            canvas.frame(rect, id, edge, false);
        } else if canvas.tile(rect, name, edge).clicked() {
            clicked = Some(spot);
        }
        if cursor == Some(spot) {
            canvas.frame(rect, id.with("cursor"), edge, true);
        }
        let at = |x: f32| rect.center() + vec2(x * canvas.scale, 0.0);
        let key = if canvas.is_touched() { "" } else { key.name() };
        canvas.text(at(-90.0), Align2::LEFT_CENTER, key, theme::display_font(17.0), edge);
        canvas.text(at(-66.0), Align2::LEFT_CENTER, name, theme::strong_font(18.0), ink);
        canvas.text(at(92.0), Align2::RIGHT_CENTER, &remark, theme::text_font(15.0), theme::DIM);
    }
    clicked
}
