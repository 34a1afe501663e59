//! The two pictures beside the headline of the results: who flew, and what they met at the end.

use egui::{Align2, Color32};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{Enemy, Figure, Id};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::replay::MarkKind;
use voidbreaker_engine::world::Outcome;

use crate::common::words;
use crate::game::playback::Playback;
use crate::game::screens::lettering::paint_line;
use crate::game::screens::{Canvas, icons, light};
use crate::game::theme;

const X: f32 = 495.0;
const Y: f32 = -243.0;
const RADIUS: f32 = 98.0;

/// A picture with a caption.
struct Likeness<'a> {
    figure: &'a Figure,
    colour: Color32,
    caption: String,
}

/// Paints both pictures.
pub fn paint(canvas: &Canvas, playback: &Playback) {
    for (x, likeness) in [(-X, pilot(playback)), (X, counterpart(playback))] {
        let Likeness { figure, colour, caption } = likeness;
        // The HUD would otherwise show through the picture.
        light::paint_glow(canvas, canvas.centre(1.1 * x, Y - 40.0), 340.0, theme::VOID);
        icons::paint_lit_figure(canvas, canvas.centre(x, Y), RADIUS, figure, colour);
        let (at, font) = (canvas.centre(x, Y + RADIUS + 16.0), theme::strong_font(17.0));
        let place = (at, Align2::CENTER_CENTER);
        let rect = paint_line(canvas, place, 260.0 * canvas.scale, &caption, font, theme::TEXT);
        canvas.announce(rect, &caption);
    }
}

/// The character's portrait, or else their ship.
fn pilot(playback: &Playback) -> Likeness<'_> {
    let (sim, content) = (playback.sim(), playback.sim().content());
    let character = sim.world().player.loadout.character.map(|id| &content.characters[id]);
    Likeness {
        figure: Stock::Ship.unless(character.and_then(|row| row.portrait.or(row.figure)), content),
        colour: character.map_or(theme::SHIP, |row| theme::colour(row.colour)),
        caption: character.map_or("You", |row| &row.name).into(),
    }
}

/// What killed the player, or the boss whose death won the run, or else the mode's emblem.
fn counterpart(playback: &Playback) -> Likeness<'_> {
    let (sim, content) = (playback.sim(), playback.sim().content());
    let mut marks = playback.timeline().chronicle().marks.iter().rev().map(|mark| mark.kind);
    let of_enemy = |id: Id<Enemy>, caption| {
        let row = &content.enemies[id];
        Likeness { figure: row.figure_in(content), colour: theme::colour(row.colour), caption }
    };
    let last_met = match sim.summary().outcome {
        Some(Outcome::Died) => marks.find_map(|kind| match kind {
            MarkKind::Hurt(hit) if hit.is_fatal => {
                let caption = format!("Killed by {}", words::attacker(&hit, content));
                Some(match hit.source {
                    DamageSource::Enemy(id) => of_enemy(id, caption),
                    _ => Likeness { figure: Stock::Burst.figure(), colour: theme::DANGER, caption },
                })
            }
            _ => None,
        }),
        // A run on the clock is won with its bosses dead or alive.
        Some(Outcome::Won) if !sim.rules().director().is_timed() => marks
            .take_while(|kind| !matches!(kind, MarkKind::Card(_)))
            .find_map(|kind| match kind {
                MarkKind::Boss(id, _) => {
                    Some(of_enemy(id, format!("Beat {}", content.enemies[id].name)))
                }
                _ => None,
            }),
        Some(Outcome::Won) | None => None,
    };
    let mode = sim.rules().mode;
    last_met.unwrap_or_else(|| Likeness {
        figure: Stock::Emblem.unless(mode.figure, content),
        colour: theme::ACCENT,
        caption: mode.name.clone(),
    })
}
