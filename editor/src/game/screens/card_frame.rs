//! The frame of a card on offer. Its outline tells the rarity and its emblems the tags, so that
//! neither depends on colour.

use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use voidbreaker_engine::content::Rarity;

use super::canvas::row_offsets;
use super::{Canvas, Glyph, icons};
use crate::game::theme;

/// How much of each corner is cut from a card that is rare or earned.
const CORNER_CUT: f32 = 22.0;
/// The gap between the two lines of such a card's edge.
const INNER_GAP: f32 = 6.0;

/// Paints a card's frame. `light` is how far the pointer or the cursor has lit it, from 0 to 1.
pub fn paint(canvas: &Canvas, rect: Rect, glyph: &Glyph, edge: Color32, light: f32) {
    let scale = canvas.scale;
    let rect = rect.expand(4.0 * light * scale);
    let resting_glow = if glyph.rarity == Rarity::Common { 0.08 } else { 0.2 };
    let glow = egui::Shadow {
        blur: (34.0 * scale) as u8,
        color: edge.gamma_multiply(resting_glow + 0.3 * light),
        ..egui::Shadow::NONE
    };
    canvas.painter.add(glow.as_shape(rect.shrink(3.0 * scale), 30.0 * scale));
    let fill = theme::SUNKEN.lerp_to_gamma(edge, 0.03 + 0.07 * light);
    let stroke =
        Stroke::new((2.0 + light) * scale.max(0.7), edge.gamma_multiply(0.7 + 0.3 * light));
    if glyph.rarity == Rarity::Common {
        canvas.painter.rect(rect, 14.0 * scale, fill, stroke, StrokeKind::Middle);
    } else {
        canvas.painter.add(Shape::convex_polygon(octagon(rect, CORNER_CUT * scale), fill, stroke));
        let inner = octagon(rect.shrink(INNER_GAP * scale), (CORNER_CUT - 0.6 * INNER_GAP) * scale);
        canvas.painter.add(Shape::closed_line(inner, (scale, edge.gamma_multiply(0.35))));
    }
    if glyph.rarity == Rarity::Earned {
        paint_spikes(canvas, rect, stroke.color);
    }
    paint_gems(canvas, rect.center_top(), glyph.rarity, edge);
    paint_tag_ribbons(canvas, rect, glyph);
    let bar = vec2(rect.width() * 0.5 * light, 5.0 * scale);
    let bar = Rect::from_center_size(rect.center_bottom(), bar);
    canvas.painter.rect_filled(bar, 2.0, Color32::WHITE.gamma_multiply(light));
}

/// A rectangle with `cut` points taken off each corner, clockwise.
fn octagon(rect: Rect, cut: f32) -> Vec<Pos2> {
    let (left, right, top, bottom) = (rect.left(), rect.right(), rect.top(), rect.bottom());
    vec![
        pos2(left + cut, top),
        pos2(right - cut, top),
        pos2(right, top + cut),
        pos2(right, bottom - cut),
        pos2(right - cut, bottom),
        pos2(left + cut, bottom),
        pos2(left, bottom - cut),
        pos2(left, top + cut),
    ]
}

/// Paints a point on each cut corner, and three on each side.
fn paint_spikes(canvas: &Canvas, rect: Rect, colour: Color32) {
    let spike = |foot: Pos2, outward: egui::Vec2, length: f32| {
        let across = outward.rot90() * 7.0 * canvas.scale;
        let tip = foot + outward * length * canvas.scale;
        let points = vec![foot + across, tip, foot - across];
        canvas.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    for x in [-1.0, 1.0] {
        let half_size = rect.size() / 2.0;
        for diagonal in [vec2(x, -1.0), vec2(x, 1.0)] {
            let foot = half_size * diagonal - diagonal * CORNER_CUT * canvas.scale / 2.0;
            spike(rect.center() + foot, diagonal.normalized(), 20.0);
        }
        for (y, length) in row_offsets(3, 20.0 * canvas.scale).zip([7.0, 12.0, 7.0]) {
            spike(rect.center() + vec2(x * half_size.x, y), vec2(x, 0.0), length);
        }
    }
}

/// Paints one gem for a common card, two for a rare one and three for an earned one.
fn paint_gems(canvas: &Canvas, centre: Pos2, rarity: Rarity, colour: Color32) {
    let count = match rarity {
        Rarity::Common => 1,
        Rarity::Rare | Rarity::Granted => 2,
        Rarity::Earned => 3,
    };
    for x in row_offsets(count, 19.0) {
        let corners = [vec2(0.0, -10.0), vec2(9.0, 0.0), vec2(0.0, 10.0), vec2(-9.0, 0.0)];
        let points = corners.map(|corner| centre + (corner + vec2(x, 0.0)) * canvas.scale);
        let rim = Stroke::new(2.0 * canvas.scale, theme::VOID);
        canvas.painter.add(Shape::convex_polygon(points.into(), colour, rim));
    }
}

/// Hangs a ribbon with the emblem of each tag from the top, on the left and the right by turns.
fn paint_tag_ribbons(canvas: &Canvas, rect: Rect, glyph: &Glyph) {
    for (place, (emblem, colour)) in glyph.emblems().enumerate() {
        let inset = (44.0 + 38.0 * (place / 2) as f32) * canvas.scale;
        let x = if place % 2 == 0 { rect.left() + inset } else { rect.right() - inset };
        let at = |dx: f32, dy: f32| pos2(x, rect.top()) + vec2(dx, dy) * canvas.scale;
        let outline =
            vec![at(-17.0, -4.0), at(17.0, -4.0), at(17.0, 38.0), at(0.0, 50.0), at(-17.0, 38.0)];
        let fill = theme::VOID.lerp_to_gamma(colour, 0.16);
        canvas.painter.add(Shape::convex_polygon(outline, fill, (1.5 * canvas.scale, colour)));
        icons::paint_figure(canvas, at(0.0, 20.0), 13.0, emblem, colour);
    }
}
