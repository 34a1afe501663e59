//! Icons of the menus and the HUD.

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, vec2};
use voidbreaker_engine::content::{Figure, Map, PieceKind};
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::math;

use crate::game::screens::{Canvas, light};
use crate::game::{render, theme};

/// Paints a figure so that it just fits within `radius` virtual units of `centre`.
pub fn paint_figure(canvas: &Canvas, centre: Pos2, radius: f32, figure: &Figure, colour: Color32) {
    let secs = canvas.motion_secs();
    let (stance, points_per_radius) =
        (Stance { secs, ..Stance::default() }, radius * canvas.scale / figure.reach().max(0.1));
    render::paint_figure(&canvas.painter, figure, &stance, (centre, points_per_radius), colour);
}

/// Paints a figure as [`paint_figure`] does, in a pool of light.
pub fn paint_lit_figure(
    canvas: &Canvas,
    centre: Pos2,
    radius: f32,
    figure: &Figure,
    colour: Color32,
) {
    light::paint_glow(canvas, centre, 1.7 * radius, colour.gamma_multiply(0.16));
    paint_figure(canvas, centre, radius, figure, colour);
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

/// A dot on the corner of a tile that leads to something unread. Screen readers are told its `name`.
pub fn paint_unread_mark(canvas: &Canvas, tile: Rect, name: &str) {
    let centre = tile.right_top() + vec2(-4.0, 4.0) * canvas.scale;
    canvas.painter.circle(
        centre,
        7.0 * canvas.scale,
        theme::GOLD,
        (2.0 * canvas.scale, theme::VOID),
    );
    canvas.announce(canvas.rect_at(centre, 14.0, 14.0), &format!("Unread: {name}"));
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
