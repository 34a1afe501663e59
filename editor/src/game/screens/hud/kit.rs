//! The left of the HUD: health, and everything that recharges.

use egui::{Align2, Rect, vec2};
use voidbreaker_engine::combat::Health;
use voidbreaker_engine::sim::Sim;

use super::parts::{MARGIN, meter, shade};
use super::powers::powers;
use crate::common::words;
use crate::game::screens::Canvas;
use crate::game::theme;

/// More hit points than this are a bar, not pips.
const MOST_PIPS: f32 = 12.0;
const LINE_HEIGHT: f32 = 17.0;

/// Paints the readouts, and returns the area that they cover.
pub fn paint(canvas: &Canvas, sim: &Sim) -> Rect {
    let (player, rules) = (&sim.world().player, sim.rules());
    // The backdrop is filled in last, when it is known how much it must cover.
    let backdrop = canvas.painter.add(egui::Shape::Noop);
    let mut covered = paint_health(canvas, player.health);

    // On a touch screen each button shows its own charge.
    let powers = if canvas.is_touched() { Vec::new() } else { powers(sim) };
    for (line, power) in powers.iter().enumerate() {
        let bar = area(canvas, 0.0, 25.0 + LINE_HEIGHT * line as f32, 62.0, 6.0);
        let (colour, gap) = (power.shown_colour(), vec2(6.0, 0.0));
        meter(canvas, bar, power.charge, colour);
        let name = canvas.text(
            bar.right_center() + gap,
            Align2::LEFT_CENTER,
            &power.name,
            theme::strong_font(12.0),
            colour,
        );
        covered |= canvas.text(
            name.right_center() + gap,
            Align2::LEFT_CENTER,
            &canvas.key_name(power.button, rules.book),
            theme::text_font(11.0),
            theme::DIM,
        );
    }
    canvas.painter.set(backdrop, shade(canvas, covered));
    covered
}

fn area(canvas: &Canvas, x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(
        canvas.at(Align2::LEFT_TOP, MARGIN + x, MARGIN + y),
        vec2(width, height) * canvas.scale,
    )
}

/// The player's health and its maximum as they read on screen. A pip can be partly full, but the
/// figure beside a bar is rounded up, so that a player who lives never has 0.
pub fn shown_health(health: Health) -> [f32; 2] {
    let exact = [health.current(), health.max()];
    if health.max() <= MOST_PIPS { exact } else { exact.map(f32::ceil) }
}

/// Paints the player's health as pips or a bar, and returns the area that it covers.
fn paint_health(canvas: &Canvas, health: Health) -> Rect {
    let (current, max) = (health.current(), health.max());
    let colour = if current <= max / 3.0 { theme::DANGER } else { theme::GOOD };
    if max <= MOST_PIPS {
        let pitch = (200.0 / max.ceil()).min(27.0);
        for pip in (0..max.ceil() as u32).map(|pip| pip as f32) {
            meter(canvas, area(canvas, pip * pitch, 0.0, pitch - 4.0, 14.0), current - pip, colour);
        }
        area(canvas, 0.0, 0.0, pitch * max.ceil() - 4.0, 14.0)
    } else {
        let bar = area(canvas, 0.0, 0.0, 170.0, 14.0);
        meter(canvas, bar, current / max, colour);
        let (at, [shown, _]) = (bar.right_center() + vec2(8.0, 0.0), shown_health(health));
        bar | canvas.text(
            at,
            Align2::LEFT_CENTER,
            &words::number(shown),
            theme::strong_font(14.0),
            theme::TEXT,
        )
    }
}
