//! Icons of the menus, drawn as shapes.

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};
use voidbreaker_engine::content::FireMode;

use crate::play::Canvas;

/// A weapon's icon follows from its fire mode.
pub fn paint_weapon(canvas: &Canvas, centre: Pos2, fire: &FireMode, colour: Color32) {
    let stroke = Stroke::new(3.0 * canvas.scale, colour);
    let line = |points: &[[f32; 2]]| {
        let points = points.iter().map(|&point| centre + Vec2::from(point) * 26.0 * canvas.scale);
        canvas.painter.line(points.collect(), stroke);
    };
    let star = |[x, y]: [f32; 2], rays: u32, inner: f32, outer: f32| {
        for ray in 0..rays {
            let direction = Vec2::angled(std::f32::consts::TAU * ray as f32 / rays as f32);
            line(&[inner, outer].map(|distance| (vec2(x, y) + direction * distance).into()));
        }
    };
    match fire {
        FireMode::Single { .. } => {
            line(&[[-0.8, -0.7], [-0.1, 0.0], [-0.8, 0.7]]);
            line(&[[0.1, -0.7], [0.8, 0.0], [0.1, 0.7]]);
        }
        FireMode::Spread { .. } => {
            [[0.0, -0.5], [-0.6, 0.5], [0.6, 0.5]].into_iter().for_each(|at| star(at, 6, 0.0, 0.4));
        }
        FireMode::Rail { .. } => {
            line(&[[-1.2, 0.0], [1.1, 0.0]]);
            line(&[[0.5, -0.6], [1.1, 0.0], [0.5, 0.6]]);
        }
        FireMode::Lob { .. } => star([0.0, 0.0], 10, 0.35, 1.0),
        FireMode::Arc { .. } => line(&[[0.4, -1.0], [-0.45, 0.1], [0.45, -0.1], [-0.4, 1.0]]),
    }
}

/// A padlock. Its shackle is open on what the player can afford.
pub fn paint_lock(canvas: &Canvas, centre: Pos2, colour: Color32, is_shut: bool) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * canvas.scale;
    canvas.painter.rect_filled(Rect::from_min_max(at(-6.0, -1.5), at(6.0, 7.5)), 1.5, colour);
    let end = if is_shut { at(3.5, -1.0) } else { at(3.5, -5.0) };
    let shackle =
        vec![at(-3.5, -1.0), at(-3.5, -6.0), at(-1.5, -8.0), at(1.5, -8.0), at(3.5, -6.0), end];
    canvas.painter.line(shackle, Stroke::new(1.8 * canvas.scale, colour));
}
