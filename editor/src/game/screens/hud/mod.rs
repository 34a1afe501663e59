//! The readouts and the floating text over the arena.

mod parts;
mod powers;

mod buffs;
mod floating;
mod headline;
mod kit;
mod numbers;
mod score;
mod slots;

pub use kit::shown_health;
pub use parts::{dial, meter};
pub use powers::{PowerDial, powers};
pub use slots::slots_area;

use super::Canvas;
use crate::game::render::{Camera, RunInstant};

pub fn paint(canvas: &Canvas, instant: RunInstant, camera: Camera) {
    numbers::paint(canvas, instant, camera);
    floating::paint(canvas, instant, camera);
    let kit = kit::paint(canvas, instant.sim);
    buffs::paint(canvas, instant.sim, kit.left_bottom() + egui::vec2(0.0, 16.0 * canvas.scale));
    headline::paint(canvas, instant.sim);
    slots::paint(canvas, instant.sim);
    score::paint(canvas, instant.sim);
}
