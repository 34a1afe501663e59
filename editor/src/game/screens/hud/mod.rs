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
pub use powers::{Power, powers};
pub use slots::slots_area;

use super::Canvas;
use crate::game::render::{Camera, RunInstant};

pub fn paint(canvas: &Canvas, moment: RunInstant, camera: Camera) {
    numbers::paint(canvas, moment, camera);
    floating::paint(canvas, moment, camera);
    let kit = kit::paint(canvas, moment.sim);
    buffs::paint(canvas, moment.sim, kit.left_bottom() + egui::vec2(0.0, 16.0 * canvas.scale));
    headline::paint(canvas, moment.sim);
    slots::paint(canvas, moment.sim);
    score::paint(canvas, moment.sim);
}
