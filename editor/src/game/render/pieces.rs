//! Sprites for the pieces of the map, and the light that they give.

use egui::Color32;
use voidbreaker_engine::content::{Figure, Piece, PieceKind, Presence};
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::world::PlacedPiece;

use super::ground::Lamp;
use super::layers::Layer;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::{RunInstant, set_pieces};
use crate::game::theme;

/// A piece that pulses fills up for this long before it is back.
const RETURN_WARNING_SECS: f32 = 1.0;
/// From one chevron of a belt to the next. It must agree with `SHAPE_BELT` in `shapes.wgsl`.
const CHEVRON_SPACING: f32 = 40.0;
/// The most copies of its figure that a long piece has.
const MOST_IN_A_ROW: f32 = 32.0;

pub fn add(sketch: &mut Sketch, instant: RunInstant) {
    let (terrain, content) = (&instant.sim.world().terrain, instant.sim.content());
    // What lies flat comes first, so that a wall covers the belt that runs under it.
    for is_solid in [false, true] {
        for piece in terrain.unbroken().filter(|piece| piece.kind.stops_bodies() == is_solid) {
            let layer =
                if piece.kind == PieceKind::Hazard { Layer::Hazards } else { Layer::Ground };
            add_piece(&mut sketch.on(layer), instant, piece, terrain.row_of(content, piece));
        }
    }
}

fn add_piece(pen: &mut Pen, instant: RunInstant, piece: &PlacedPiece, row: &Piece) {
    let (shape, colour, opacity, height) = style(instant, piece, row);
    let centre = instant.between(piece.previous_centre, piece.rect.centre);
    let flat = |shape, colour| {
        Sprite::new(shape, centre, 0.0, colour).sized(piece.rect.half_size).on_floor()
    };
    if !piece.presence.is_present {
        if piece.presence.secs_away.is_finite() {
            let nearness = (1.0 - piece.presence.secs_away / RETURN_WARNING_SECS).max(0.0);
            pen.push(
                flat(SpriteShape::Lane, colour)
                    .filled(nearness)
                    .faded(0.2 + 0.4 * nearness)
                    .glowing(0.0),
            );
        }
        return;
    }
    // Flat pieces show at once, because a hazard hurts from the first tick.
    let risen = if height > 0.0 { set_pieces::risen_share(instant, centre) } else { 1.0 };
    let soundness = piece.health.map_or(1.0, |health| health.share());
    if piece.kind != PieceKind::Belt || row.carry.is_none() {
        let shape = if row.figure.is_some() && height > 0.0 { SpriteShape::Plinth } else { shape };
        let sprite = flat(shape, colour).tall(height * risen).filled(soundness);
        let sprite = sprite.with_windows(piece.kind == PieceKind::Building);
        pen.push(sprite.faded(opacity * (0.3 + 0.7 * risen)).glowing(9.0));
    }
    if let Some(velocity) = row.carry.map(Vec2::from) {
        // A sprite turns as a whole, so a slanting belt shows the axis that it mostly runs along.
        let is_level = velocity.x.abs() >= velocity.y.abs();
        let (axis, half_size) = match is_level {
            true => (Vec2::X * velocity.x, piece.rect.half_size),
            false => (Vec2::Y * velocity.y, piece.rect.half_size.perp().abs()),
        };
        let travelled = (instant.secs() * axis.length() / CHEVRON_SPACING).fract();
        let belt = flat(SpriteShape::Belt, colour).facing(axis).sized(half_size);
        pen.push(belt.filled(travelled).faded(0.55).glowing(3.0));
    }
    if let Some(figure) = row.figure {
        let stance = Stance { secs: instant.secs(), damage: 1.0 - soundness, ..Stance::default() };
        // It lies a hair above the roof, or the two would fight for the same depth.
        let top =
            Sprite::wearer(centre, 0.0, colour).raised(Sprite::FLOOR_LEVEL + height * risen + 1.0);
        let top = top.tall(0.0).lit((opacity + 0.15).clamp(0.45, 1.0)).faded(risen).glowing(5.0);
        add_in_a_row(
            pen,
            &instant.sim.content().figures[figure],
            &stance,
            top,
            piece.rect.half_size,
        );
    }
    if let Presence::UntilTime { .. } | Presence::UntilKills { .. } = row.presence {
        let meter =
            flat(SpriteShape::Lane, theme::GOLD).raised(Sprite::FLOOR_LEVEL + height * risen);
        pen.push(meter.filled(piece.presence.share_passed).faded(0.55).glowing(0.0));
    }
}

/// Adds as many copies of a figure as fit side by side in a rectangle around `middle`.
fn add_in_a_row(pen: &mut Pen, figure: &Figure, stance: &Stance, middle: Sprite, half_size: Vec2) {
    let (radius, half_length) = (half_size.min_element(), half_size.max_element());
    let (along, count) = (
        if half_size.x >= half_size.y { Vec2::X } else { Vec2::Y },
        (half_length / radius).floor().min(MOST_IN_A_ROW),
    );
    for place in (0..count as u8).map(f32::from) {
        let wearer = middle.moved(along * half_length * ((2.0 * place + 1.0) / count - 1.0));
        let stance = Stance { secs: stance.secs + 1.7 * place, ..*stance };
        pen.add_figure(figure, &stance, wearer.sized(Vec2::splat(radius)).facing(-along.perp()));
    }
}

/// A piece's shape, colour, opacity and height.
fn style(
    instant: RunInstant,
    piece: &PlacedPiece,
    row: &Piece,
) -> (SpriteShape, Color32, f32, f32) {
    let colour = instant.map_colour();
    // What leaves a zone wears that zone's colour, so that it is not taken for plain cover.
    let of_zone = row.leaves.map(|zone| theme::colour(instant.sim.content().zones[zone].colour));
    let pale = of_zone.unwrap_or(colour.lerp_to_gamma(Color32::GRAY, 0.6));
    let colour = of_zone.unwrap_or(colour);
    match piece.kind {
        PieceKind::Building => (SpriteShape::Building, colour, 0.7, 58.0),
        PieceKind::Barrier => (SpriteShape::Barrier, colour, 0.7, 26.0),
        PieceKind::Debris => (SpriteShape::Crate, pale, 0.75, 24.0),
        PieceKind::Tree => (SpriteShape::Tree, pale, 0.75, 34.0),
        PieceKind::Terminal => (SpriteShape::Terminal, colour, 0.7, 20.0),
        PieceKind::Hazard => {
            (SpriteShape::Hazard, theme::DANGER, 0.85 + 0.15 * (instant.secs() * 4.0).sin(), 0.0)
        }
        PieceKind::Billboard => (SpriteShape::Billboard, colour, 0.16, 0.0),
        PieceKind::Belt => (SpriteShape::Belt, colour, 0.4, 0.0),
        PieceKind::Pit => (SpriteShape::Pit, colour, 0.6, 0.0),
    }
}

/// The light of each piece that gives any.
pub fn lamps(instant: RunInstant) -> impl Iterator<Item = Lamp> {
    let (terrain, content) = (&instant.sim.world().terrain, instant.sim.content());
    let pools = terrain.standing().map(move |piece| Circle {
        centre: instant.between(piece.previous_centre, piece.rect.centre),
        radius: terrain.row_of(content, piece).light_radius,
    });
    let colour = theme::colour(instant.decor().lamplight);
    pools.filter(|pool| pool.radius > 0.0).map(move |pool| Lamp { pool, colour })
}
