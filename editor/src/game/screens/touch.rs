//! The sticks and buttons that lie over the game on a touch screen.

use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Stroke, Vec2, vec2};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Button;

use super::Canvas;
use super::hud::{PowerDial, dial, powers};
use crate::game::input::{TouchButton, TouchControls, TouchLayout};
use crate::game::{theme, widgets};

// These suit a thumb, so they are in points and do not follow the size of the screen.
const STICK_TRAVEL: f32 = 44.0;
const KNOB_RADIUS: f32 = 20.0;
const BUTTON_PITCH: f32 = 64.0;
const BUTTON_RADIUS: f32 = 28.0;
const PAUSE_RADIUS: f32 = 18.0;
/// How far the buttons reach from the right edge.
pub const BUTTONS_WIDTH: f32 = 2.2 * BUTTON_PITCH;
/// Where each stick is shown while no finger is on it, from its corner of the screen.
const STICK_RESTS: [(Align2, Vec2); 2] =
    [(Align2::LEFT_BOTTOM, vec2(90.0, -135.0)), (Align2::RIGHT_BOTTOM, vec2(-210.0, -135.0))];

/// Paints the pause button alone, and returns where it is. Under the cards, fingers keep their sticks
/// and no more go down.
pub fn paint_pause_only(canvas: &Canvas) -> TouchLayout {
    let centre = canvas.at(Align2::RIGHT_TOP, 0.0, 90.0) + vec2(-0.5, 0.3) * BUTTON_PITCH;
    paint_disc(canvas, centre, PAUSE_RADIUS);
    for side in [-4.5, 4.5] {
        let bar = Rect::from_center_size(centre + vec2(side, 0.0), vec2(4.0, 14.0));
        canvas.painter.rect_filled(bar, 1.0, theme::TEXT);
    }
    // Its square is small, since five cards reach nearly to the edge.
    let rect = button_rect(canvas, centre, "Pause").shrink(BUTTON_PITCH / 2.0 - PAUSE_RADIUS - 4.0);
    let buttons = vec![(rect, TouchButton::Pause)];
    TouchLayout { stick_area: Rect::NOTHING, stick_travel: STICK_TRAVEL, buttons }
}

/// Paints the sticks and all buttons, and returns where they are.
pub fn paint(canvas: &Canvas, sim: &Sim, controls: &TouchControls) -> TouchLayout {
    let aims_itself = sim.world().player.aims_itself(sim.rules());
    let rests = STICK_RESTS.into_iter().zip([true, !aims_itself]);
    for (stick, ((corner, offset), is_needed)) in controls.sticks.iter().zip(rests) {
        let rest = corner.pos_in_rect(&canvas.rect) + offset;
        match stick {
            Some(stick) => paint_stick(canvas, stick.base, stick.push),
            None if is_needed => paint_stick(&canvas.faded(0.4), rest, Vec2::ZERO),
            None => {}
        }
    }
    let mut layout = TouchLayout { stick_area: canvas.rect, ..paint_pause_only(canvas) };
    let mut powers = powers(sim);
    // One button fires the specials of all weapons.
    powers.dedup_by_key(|power| power.button);
    for (place, power) in powers.iter().enumerate() {
        let cell = vec2((place % 2) as f32, (place / 2) as f32) + Vec2::splat(0.7);
        let centre = canvas.rect.right_bottom() - cell * BUTTON_PITCH;
        paint_power(canvas, centre, power);
        let rect = button_rect(canvas, centre, &power.name);
        layout.buttons.push((rect, TouchButton::Play(power.button)));
    }
    layout
}

/// The square that presses a button, which is made known to screen readers.
fn button_rect(canvas: &Canvas, centre: Pos2, name: &str) -> Rect {
    let rect = Rect::from_center_size(centre, Vec2::splat(BUTTON_PITCH));
    let id = canvas.ui.scope_id().with(("touch", name));
    widgets::named(canvas.ui.interact(rect, id, Sense::hover()), Role::Button, name);
    rect
}

fn paint_disc(canvas: &Canvas, centre: Pos2, radius: f32) {
    let rim = Stroke::new(1.5, theme::TEXT.gamma_multiply(0.35));
    canvas.painter.circle(centre, radius, theme::VOID.gamma_multiply(0.65), rim);
}

fn paint_stick(canvas: &Canvas, base: Pos2, push: Vec2) {
    paint_disc(canvas, base, STICK_TRAVEL);
    let knob = base + push * STICK_TRAVEL;
    canvas.painter.circle_filled(knob, KNOB_RADIUS, theme::TEXT.gamma_multiply(0.35));
}

/// Paints a button with its name, and its charge as an arc.
fn paint_power(canvas: &Canvas, centre: Pos2, power: &PowerDial) {
    paint_disc(canvas, centre, BUTTON_RADIUS);
    let colour = power.shown_colour();
    dial(canvas, centre, BUTTON_RADIUS, power.charge, Stroke::new(2.5, colour));
    let name = match power.button {
        Button::Detonate => format!("Detonate\n{}", power.name),
        _ => power.name.clone(),
    };
    let font = theme::strong_font(11.0);
    let mut job = egui::text::LayoutJob::simple(name, font, colour, 1.8 * BUTTON_RADIUS);
    job.halign = egui::Align::Center;
    let galley = canvas.painter.layout_job(job);
    canvas.painter.galley(centre - vec2(0.0, galley.size().y / 2.0), galley, Color32::WHITE);
}
