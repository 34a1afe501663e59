//! Icons of the menus and the HUD, drawn as shapes.

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use voidbreaker_engine::content::{FireMode, Map, PieceKind};
use voidbreaker_engine::math;

use crate::game::screens::Canvas;
use crate::game::theme;
use crate::platform::clock;

/// Three nested polygons that turn against each other, for what has no picture of its own.
pub fn paint_emblem(canvas: &Canvas, centre: Pos2, radius: f32, sides: usize, colour: Color32) {
    let secs = if canvas.look.is_reduced { 0.0 } else { clock::window_secs(canvas.ui) as f32 };
    for (size, turns_per_sec, opacity) in [(1.0, 0.02, 1.0), (0.64, -0.035, 0.7), (0.3, 0.05, 1.0)]
    {
        let corner = |index: usize| {
            let turns = index as f32 / sides as f32 + turns_per_sec * secs - 0.25;
            centre + Vec2::angled(std::f32::consts::TAU * turns) * size * radius * canvas.scale
        };
        let stroke = Stroke::new(2.0 * canvas.scale, colour.gamma_multiply(opacity));
        let corners = (0..sides).map(corner).collect();
        canvas.painter.add(egui::Shape::convex_polygon(
            corners,
            colour.gamma_multiply(0.1),
            stroke,
        ));
    }
}

/// Paints a weapon's icon, which follows from its fire mode.
pub fn paint_weapon(canvas: &Canvas, centre: Pos2, radius: f32, fire: &FireMode, colour: Color32) {
    let stroke = Stroke::new((1.0 + radius / 13.0) * canvas.scale, colour);
    let line = |points: &[[f32; 2]]| {
        let points = points.iter().map(|&point| centre + Vec2::from(point) * radius * canvas.scale);
        canvas.painter.line(points.collect(), stroke);
    };
    let star = |[x, y]: [f32; 2], rays: u32, inner: f32, outer: f32| {
        for ray in 0..rays {
            let direction = Vec2::angled(std::f32::consts::TAU * ray as f32 / rays as f32);
            line(&[inner, outer].map(|distance| (vec2(x, y) + direction * distance).into()));
        }
    };
    let ring = |at: [f32; 2], size: f32| {
        let unit = radius * canvas.scale;
        canvas.painter.circle_stroke(centre + Vec2::from(at) * unit, size * unit, stroke);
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
        FireMode::Burst { .. } => {
            for (y, x) in [(-0.6, -0.9), (0.0, -0.4), (0.6, 0.1)] {
                line(&[[x, y], [x + 0.85, y]]);
            }
        }
        FireMode::Melee { .. } => {
            line(&[[-0.85, 0.85], [0.9, -0.9]]);
            line(&[[-0.8, 0.15], [-0.15, 0.8]]);
        }
        FireMode::Beam { .. } => {
            line(&[[-0.6, 0.0], [1.1, 0.0]]);
            star([-0.6, 0.0], 8, 0.0, 0.5);
        }
        FireMode::Nova { .. } => [0.45, 0.95].into_iter().for_each(|size| ring([0.0, 0.0], size)),
        FireMode::Orbit(_) => {
            ring([0.0, 0.0], 0.12);
            [[0.0, -0.8], [-0.7, 0.4], [0.7, 0.4]].into_iter().for_each(|at| ring(at, 0.24));
        }
        FireMode::Turret(_) => {
            ring([-0.15, -0.15], 0.42);
            line(&[[0.2, -0.35], [1.0, -0.8]]);
            line(&[[-0.75, 0.9], [-0.15, 0.27], [0.45, 0.9]]);
        }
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

/// A small plan of a map, as large as fits in `room`.
pub fn paint_map(canvas: &Canvas, room: Rect, map: &Map, arena: math::Vec2) {
    let on_screen = |size: math::Vec2| {
        vec2(size.x, size.y) * (room.width() / arena.x).min(room.height() / arena.y)
    };
    let (frame, colour) =
        (Rect::from_center_size(room.center(), on_screen(arena)), theme::colour(map.colour));
    canvas.painter.rect(frame, 2.0, theme::VOID, Stroke::new(1.0, colour), StrokeKind::Outside);
    for piece in &map.pieces {
        let fill = match piece.kind {
            PieceKind::Hazard => theme::DANGER,
            kind if kind.stops_bodies() => colour,
            _ => colour.gamma_multiply(0.25),
        };
        let math::Rect { centre, half_size } = piece.rect();
        let rect =
            Rect::from_center_size(frame.min + on_screen(centre), on_screen(half_size * 2.0));
        canvas.painter.rect_filled(rect.intersect(frame), 0.0, fill);
    }
}
