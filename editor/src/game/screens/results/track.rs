//! How far a run came, as a line from its start to its end with the bosses along it.

use egui::{Stroke, vec2};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Outcome;

use crate::game::screens::{Canvas, icons};
use crate::game::theme;

const WIDTH: f32 = 660.0;
const Y: f32 = -146.0;
const BOSS_RADIUS: f32 = 15.5;

/// Paints the line, unless the run has no end.
pub fn paint(canvas: &Canvas, sim: &Sim) {
    let (rules, summary) = (sim.rules(), sim.summary());
    let (content, director) = (rules.content, rules.director());
    if director.length() <= 0.0 {
        return;
    }
    let at = |progress: f64| {
        let share = (progress / director.length()).clamp(0.0, 1.0) as f32;
        canvas.centre(WIDTH * (share - 0.5), Y)
    };
    let (reached, colour) = match summary.outcome {
        Some(Outcome::Won) => (director.length(), theme::GOLD),
        _ if director.is_timed() => (summary.progress, theme::ACCENT),
        _ => (summary.wave.into(), theme::ACCENT),
    };
    let scale = canvas.scale;
    canvas.painter.line_segment([at(0.0), at(director.length())], (2.0 * scale, theme::HOVERED));
    canvas.painter.line_segment([at(0.0), at(reached)], (5.0 * scale, colour));
    for (due, id) in director.boss_schedule(rules.mode.wave_stride, &sim.world().itinerary.stages) {
        // A boss that the run did not reach is only a dot, which gives nothing away.
        let (radius, rim) = if due <= reached { (BOSS_RADIUS, colour) } else { (5.0, theme::DIM) };
        canvas.painter.circle(at(due), radius * scale, theme::VOID, Stroke::new(1.5 * scale, rim));
        if due <= reached {
            let row = &content.enemies[id];
            let (figure, colour) = (row.figure_in(content), theme::colour(row.colour));
            icons::paint_figure(canvas, at(due), BOSS_RADIUS - 2.5, figure, colour);
        }
    }
    let character = sim.world().player.loadout.character.map(|id| &content.characters[id]);
    let hull = Stock::Ship.unless(character.and_then(|row| row.figure), content);
    icons::paint_figure(canvas, at(reached) + vec2(0.0, 31.0 * scale), 14.0, hull, theme::SHIP);
}
