//! Sprites for the zones that procs have left.

use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::ZoneMotion;
use voidbreaker_engine::figures::{Stance, Stock};

use super::RunInstant;
use super::layers::Layer;
use super::sketch::Sketch;
use super::sprite::{Sprite, SpriteShape};
use crate::game::theme;

/// How long a zone takes to open, and to fade at its end.
const OPENING_SECS: f32 = 0.15;
const FADING_SECS: f32 = 0.4;
/// A zone no larger than this is drawn as a body, and a larger one as ground.
const LARGEST_BODY_RADIUS: f32 = 24.0;

/// Adds one side's zones. An enemy's are red, as everything is that hurts.
pub fn add(sketch: &mut Sketch, instant: RunInstant, side: Side) {
    let [ground, bodies] = match side {
        Side::Player => [Layer::Effects, Layer::Arms],
        Side::Enemy => [Layer::Hazards, Layer::RedShots],
    };
    for zone in instant.sim.world().zones.of(side) {
        let row = &instant.sim.content().zones[zone.zone];
        let colour = if side == Side::Enemy { theme::DANGER } else { theme::colour(row.colour) };
        let centre = instant.between(zone.previous_position, zone.position);
        let radius = row.radius * (0.4 + 0.6 * zone.age_secs / OPENING_SECS).min(1.0);
        let opacity = (0.25 + (row.life_secs - zone.age_secs) / FADING_SECS).min(1.0);
        let sprite = |shape, radius: f32| Sprite::new(shape, centre, radius, colour);

        let mut pen = sketch.on(ground);
        if row.radius > LARGEST_BODY_RADIUS {
            pen.push(sprite(SpriteShape::Disc, radius).on_floor().faded(0.1 * opacity));
            pen.push(sprite(SpriteShape::Ring, radius).on_floor().faded(0.55 * opacity));
        }
        if row.pull_speed != 0.0 {
            // A ripple runs the way that the zone draws or drives.
            let beat = (zone.age_secs * 1.6 * -row.pull_speed.signum()).rem_euclid(1.0);
            pen.push(sprite(SpriteShape::Ring, radius * beat).on_floor().faded(0.5 * opacity));
        }
        let plain = match (&row.gun, row.motion) {
            (Some(_), ZoneMotion::Stays) => Some(Stock::Turret),
            (Some(_), _) => Some(Stock::Lantern),
            _ if row.ends_on_touch => Some(Stock::Bomb),
            _ => (row.radius <= LARGEST_BODY_RADIUS).then_some(Stock::Orb),
        };
        let own = row.figure.map(|id| &instant.sim.content().figures[id]);
        if let Some(figure) = own.or(plain.map(Stock::figure)) {
            let radius = if row.radius > LARGEST_BODY_RADIUS { 8.0 } else { radius };
            let wearer = Sprite::wearer(centre, radius, colour).facing(zone.facing).solid();
            let stance = Stance { secs: zone.age_secs, ..Stance::default() };
            sketch.on(bodies).add_figure(figure, &stance, wearer.faded(opacity));
        }
    }
}
