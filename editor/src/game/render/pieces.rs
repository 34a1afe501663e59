//! Sprites for the pieces of the map, and the light that they give.

use egui::Color32;
use voidbreaker_engine::content::{Piece, PieceKind, Presence};
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::world::PlacedPiece;

use super::ground::map_colour;
use super::sprite::{Sprite, SpriteShape};
use super::{RunInstant, staging};
use crate::game::theme;

/// A piece that pulses fills up for this long before it is back.
const RETURN_WARNING_SECS: f32 = 1.0;
/// From one chevron of a belt to the next. It must agree with `SHAPE_BELT` in `scene.wgsl`.
const CHEVRON_SPACING: f32 = 40.0;
/// How far the ship's own light reaches.
const SHIP_LIGHT_RADIUS: f32 = 320.0;
const LAMPLIGHT: Color32 = Color32::from_rgb(255, 214, 150);

pub fn add(sprites: &mut Vec<Sprite>, moment: RunInstant) {
    let (terrain, content) = (&moment.sim.world().terrain, moment.sim.content());
    sprites.extend(lamps(moment).flat_map(|Circle { centre, radius }| {
        // Each disc is faint, and together they fall off toward the rim.
        [1.0, 0.8, 0.6, 0.4, 0.2].map(|share| {
            Sprite::new(SpriteShape::Disc, centre, radius * share, LAMPLIGHT)
                .on_floor()
                .faded(0.025)
                .glowing(0.0)
        })
    }));
    // What lies flat comes first, so that a wall covers the belt that runs under it.
    for is_solid in [false, true] {
        for piece in terrain.unbroken().filter(|piece| piece.kind.stops_bodies() == is_solid) {
            add_piece(sprites, moment, piece, terrain.row_of(content, piece));
        }
    }
}

fn add_piece(sprites: &mut Vec<Sprite>, moment: RunInstant, piece: &PlacedPiece, row: &Piece) {
    let (shape, colour, opacity, height) = style(moment, piece, row);
    let centre = moment.between(piece.previous_centre, piece.rect.centre);
    let flat = |shape, colour| {
        Sprite::new(shape, centre, 0.0, colour).sized(piece.rect.half_size).on_floor()
    };
    if !piece.presence.is_present {
        if piece.presence.secs_away.is_finite() {
            let nearness = (1.0 - piece.presence.secs_away / RETURN_WARNING_SECS).max(0.0);
            sprites.push(
                flat(SpriteShape::Lane, colour)
                    .filled(nearness)
                    .faded(0.2 + 0.4 * nearness)
                    .glowing(0.0),
            );
        }
        return;
    }
    // Flat pieces show at once, because a hazard hurts from the first tick.
    let risen = if height > 0.0 { staging::risen_share(moment, centre) } else { 1.0 };
    let soundness = piece.health.map_or(1.0, |health| health.share());
    if piece.kind != PieceKind::Belt || row.carry.is_none() {
        let sprite = flat(shape, colour).tall(height * risen).filled(soundness);
        sprites.push(sprite.faded(opacity * (0.3 + 0.7 * risen)).glowing(9.0));
    }
    if let Some(velocity) = row.carry.map(Vec2::from) {
        // A sprite turns as a whole, so a slanting belt shows the axis that it mostly runs along.
        let is_level = velocity.x.abs() >= velocity.y.abs();
        let (axis, half_size) = match is_level {
            true => (Vec2::X * velocity.x, piece.rect.half_size),
            false => (Vec2::Y * velocity.y, piece.rect.half_size.perp().abs()),
        };
        let travelled = (moment.secs() * axis.length() / CHEVRON_SPACING).fract();
        let belt = flat(SpriteShape::Belt, colour).facing(axis).sized(half_size);
        sprites.push(belt.filled(travelled).faded(0.4).glowing(3.0));
    }
    if let Presence::UntilTime { .. } | Presence::UntilKills { .. } = row.presence {
        let meter =
            flat(SpriteShape::Lane, theme::GOLD).raised(Sprite::FLOOR_LEVEL + height * risen);
        sprites.push(meter.filled(piece.presence.share_passed).faded(0.55).glowing(0.0));
    }
}

/// A piece's shape, colour, opacity and height.
fn style(moment: RunInstant, piece: &PlacedPiece, row: &Piece) -> (SpriteShape, Color32, f32, f32) {
    let colour = map_colour(moment);
    // What leaves a zone wears that zone's colour, so that it is not taken for plain cover.
    let of_zone = row.leaves.map(|zone| theme::colour(moment.sim.content().zones[zone].colour));
    let pale = of_zone.unwrap_or(colour.lerp_to_gamma(Color32::GRAY, 0.6));
    let colour = of_zone.unwrap_or(colour);
    match piece.kind {
        PieceKind::Building => (SpriteShape::Building, colour, 0.7, 58.0),
        PieceKind::Barrier => (SpriteShape::Barrier, colour, 0.7, 26.0),
        PieceKind::Debris => (SpriteShape::Crate, pale, 0.75, 24.0),
        PieceKind::Tree => (SpriteShape::Tree, pale, 0.75, 34.0),
        PieceKind::Terminal => (SpriteShape::Terminal, colour, 0.7, 20.0),
        PieceKind::Hazard => {
            (SpriteShape::Hazard, theme::DANGER, 0.85 + 0.15 * (moment.secs() * 4.0).sin(), 0.0)
        }
        PieceKind::Billboard => (SpriteShape::Billboard, colour, 0.16, 0.0),
        PieceKind::Belt => (SpriteShape::Belt, colour, 0.4, 0.0),
        PieceKind::Pit => (SpriteShape::Pit, colour, 0.6, 0.0),
    }
}

fn lamps(moment: RunInstant) -> impl Iterator<Item = Circle> {
    let (terrain, content) = (&moment.sim.world().terrain, moment.sim.content());
    let lights = terrain.standing().map(move |piece| Circle {
        centre: moment.between(piece.previous_centre, piece.rect.centre),
        radius: terrain.row_of(content, piece).light_radius,
    });
    lights.filter(|light| light.radius > 0.0)
}

/// The lights of a dark map.
pub struct Lighting {
    darkness: f32,
    lights: Vec<Circle>,
}

impl Lighting {
    pub fn of(moment: RunInstant) -> Self {
        let map = moment.sim.world().terrain.map.map(|id| &moment.sim.content().maps[id]);
        let darkness = map.map_or(0.0, |map| map.darkness);
        let ship = Circle { centre: moment.player_position(), radius: SHIP_LIGHT_RADIUS };
        Self { darkness, lights: lamps(moment).chain([ship]).filter(|_| darkness > 0.0).collect() }
    }

    /// The share of its opacity that the dark leaves to what is at a point.
    pub fn visibility(&self, point: Vec2) -> f32 {
        // A light is full over the inner half of its radius.
        let gloom =
            |light: &Circle| (2.0 * light.centre.distance(point) / light.radius - 1.0).max(0.0);
        1.0 - self.darkness * self.lights.iter().map(gloom).fold(1.0, f32::min)
    }
}
