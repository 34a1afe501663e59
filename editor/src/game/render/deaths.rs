//! How each kind of enemy dies.

use std::f32::consts::PI;

use egui::Color32;
use voidbreaker_engine::content::{Content, DeathStyle, Enemy};
use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::Vec2;

use super::particles::{Burst, Particle};
use super::sketch::Pen;
use super::sprite::{Sprite, SpriteShape};
use crate::game::theme;

/// Adds the death of an enemy in the style that its row names, with about `count` particles.
pub fn add(
    pen: &mut Pen,
    burst: Burst,
    (row, content): (&Enemy, &Content),
    (radius, facing): (f32, Vec2),
    count: u32,
) {
    let (at, colour, fade, eased) =
        (burst.effect.position, theme::colour(row.colour), burst.fade(), burst.eased());
    let husk = |scale: f32| {
        let pale = colour.lerp_to_gamma(Color32::WHITE, eased);
        Sprite::wearer(at, radius * scale, pale).facing(facing).faded(0.8 * fade * fade)
    };
    let (figure, ruined) = (row.figure_in(content), &Stance { damage: 1.0, ..Stance::default() });
    let around = |count| burst.particles(count, Vec2::X, PI);
    let spinning = |particle: &Particle| {
        Vec2::from_angle(9.0 * (particle.dice[1] - 0.5) * eased).rotate(particle.heading)
    };
    let reach = 40.0 + 2.5 * radius;
    match row.death {
        DeathStyle::Shatter => {
            pen.add_figure(figure, ruined, husk(1.0 + 0.6 * eased));
            for particle in around(count / 3) {
                let place = at + particle.heading * reach * (0.3 + 0.5 * particle.dice[0]) * eased;
                let splinter = Sprite::wearer(place, 0.3 * radius * fade + 0.5, colour);
                pen.add_stock(Stock::Shard, splinter.facing(spinning(&particle)).glowing(5.0));
            }
            pen.extend(burst.sparks(count - count / 3, Vec2::X, PI, reach, colour));
        }
        DeathStyle::Dissolve => {
            pen.add_figure(figure, ruined, husk(1.0));
            pen.extend(around(count).map(|Particle { heading, dice }| {
                let mote = Sprite::new(
                    SpriteShape::Disc,
                    at + heading * radius * dice[0] * (1.0 + eased),
                    1.4,
                    colour,
                );
                mote.raised((15.0 + 45.0 * dice[1]) * burst.progress).faded(fade).glowing(6.0)
            }));
        }
        DeathStyle::Implode => {
            pen.add_figure(
                figure,
                ruined,
                husk(fade * fade + 0.05).facing(Vec2::from_angle(5.0 * eased).rotate(facing)),
            );
            pen.push(burst.ring(2.5 * radius * fade, colour));
            pen.extend(around(count).map(|Particle { heading, dice }| {
                let distance = reach * (0.4 + 0.6 * dice[0]) * fade;
                Sprite::trailing(
                    SpriteShape::Comet,
                    at + heading * distance,
                    -heading,
                    0.4 * distance,
                    1.2,
                    colour,
                )
                .faded(eased)
                .glowing(5.0)
            }));
        }
        DeathStyle::Rubble => {
            pen.add_figure(figure, ruined, husk(1.0).dimmed(fade));
            for particle in around(count.div_ceil(2)) {
                let block = Sprite::wearer(
                    at + particle.heading * radius * (0.4 + 1.4 * particle.dice[0] * eased),
                    radius * (0.16 + 0.2 * particle.dice[1]),
                    colour,
                );
                let altitude = 70.0 * particle.dice[1] * burst.progress * fade
                    + Sprite::FLOOR_LEVEL * burst.progress;
                let block = block.facing(spinning(&particle)).raised(altitude);
                pen.add_stock(Stock::Square, block.faded(2.0 * fade).glowing(3.0));
            }
        }
        DeathStyle::Pop => {
            pen.add_figure(figure, ruined, husk(1.0 + 1.4 * eased).dimmed(fade * fade));
            pen.push(burst.ring(radius + 0.7 * reach * eased, colour));
            pen.extend(around(count).map(|Particle { heading, dice }| {
                let drop = Sprite::new(
                    SpriteShape::Ring,
                    at + heading * reach * (0.5 + 0.5 * dice[0]) * eased,
                    1.5 + 3.0 * dice[1] * fade,
                    colour,
                );
                drop.faded(fade).glowing(4.0)
            }));
        }
        DeathStyle::CaveIn => {
            for scale in [1.3, 0.9, 0.5] {
                let sunken = husk((scale - eased).max(0.05)).raised(Sprite::FLOOR_LEVEL * eased);
                pen.add_figure(figure, ruined, sunken);
            }
            pen.extend(around(count).map(|Particle { heading, dice }| {
                let dust = Sprite::new(
                    SpriteShape::Disc,
                    at + heading * radius * (1.1 + 0.7 * dice[0] * eased),
                    1.2,
                    colour,
                );
                dust.on_floor().faded(fade).glowing(4.0)
            }));
        }
    }
}

/// Blots on the floor, which outlast the body.
pub fn splatter(burst: Burst, radius: f32, colour: Color32) -> impl Iterator<Item = Sprite> {
    let (spread, colour) =
        ((burst.progress * 12.0).min(1.0), colour.lerp_to_gamma(theme::SHARD, 0.5));
    burst.particles(4, Vec2::X, PI).map(move |Particle { heading, dice }| {
        let at = burst.effect.position + heading * 1.6 * radius * dice[0] * spread;
        Sprite::new(SpriteShape::Stain, at, radius * (1.9 - 1.2 * dice[0]), colour)
            .on_floor()
            .faded(0.8 * burst.fade())
            .glowing(0.0)
    })
}

/// Adds the blast that ends a boss or the player: rays, two shockwaves and a storm of sparks.
pub fn add_nova(pen: &mut Pen, burst: Burst, radius: f32, colour: Color32) {
    let (at, eased) = (burst.effect.position, burst.eased());
    pen.extend(
        [(240.0, colour), (160.0, Color32::WHITE)]
            .map(|(reach, colour)| burst.ring(radius + reach * eased, colour).glowing(34.0)),
    );
    pen.extend(burst.particles(12, Vec2::X, PI).map(|Particle { heading, dice }| {
        let length = (160.0 + 420.0 * dice[0]) * (eased * 3.0).min(1.0);
        Sprite::trailing(
            SpriteShape::Comet,
            at + heading * 0.3 * radius,
            -heading,
            length,
            1.5 + 4.0 * dice[1] * burst.fade(),
            colour,
        )
        .faded(burst.fade())
        .glowing(18.0)
    }));
    pen.extend(burst.sparks(70, Vec2::Y, PI, 480.0, colour));
}
