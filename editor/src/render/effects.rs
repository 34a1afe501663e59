//! Sprites for the effects that the engine's `feel` layer keeps.

use std::f32::consts::PI;

use egui::Color32;
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::feel::{Cue, Effect};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::PickupKind;

use super::Camera;
use super::scene::{Moment, source_colour};
use super::sprite::{Shape, Sprite};
use crate::theme;

/// Multiplying by it spreads neighbouring numbers evenly. A general hash costs more than a spark.
const GOLDEN_RATIO_BITS: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn add(sprites: &mut Vec<Sprite>, moment: Moment, camera: Camera) {
    let content = moment.sim.content();
    // Hundreds are hit at once in a horde, and the light of that must not bury it.
    let is_crowd = moment.sim.rules().book.crowd.is_some();
    let (thinning, glare) = if is_crowd { (3, 0.4) } else { (1, 1.0) };
    for (effect, progress) in moment.feel.effects(moment.ticks_since_step).filter(|it| it.1 < 1.0) {
        let (at, fade) = (effect.position, 1.0 - progress);
        let eased = 1.0 - fade * fade;
        let ring = |radius: f32, colour| Sprite::new(Shape::Ring, at, radius, colour).faded(fade);
        let burst = Burst { effect, progress };
        match effect.cue {
            Cue::Sparks(_) | Cue::Death { .. } | Cue::Glint(_) if !camera.may_see(at, 200.0) => {}
            Cue::Beam { source, to, half_width } => {
                // The player's shines ten times a second, and must not outshine a warning.
                let (core, opacity) =
                    if source.side() == Side::Enemy { (0.6, 1.0) } else { (0.08, 0.4) };
                let beam =
                    Sprite::between(Shape::Ray, at, to, half_width, source_colour(source, content));
                sprites.push(beam.filled(core).faded(opacity * fade).glowing(8.0));
            }
            Cue::Deploy { source } => {
                sprites.push(ring(34.0 * fade, source_colour(source, content)))
            }
            Cue::Armed(weapon) => {
                let colour = theme::colour(content.weapons[weapon].colour);
                sprites.push(
                    Sprite::new(
                        Shape::Ring,
                        moment.player_position(),
                        16.0 + 90.0 * fade * fade,
                        colour,
                    )
                    .faded(fade),
                );
            }
            Cue::Blast { source, radius } if is_crowd && source.side() == Side::Player => {
                // Small ones come by the dozen, and a nova comes alone.
                let strength = (radius / 200.0).min(1.0);
                let ring = ring(radius * eased, source_colour(source, content));
                sprites.push(ring.faded(strength * fade).glowing(20.0 * strength * strength));
            }
            Cue::Muzzle { source, direction } => {
                let tip = at + direction * 20.0 * fade;
                let flash = Sprite::between(
                    Shape::Comet,
                    tip,
                    at,
                    4.0 * fade,
                    source_colour(source, content),
                );
                sprites.push(flash.faded(fade));
            }
            Cue::Sparks(hit) => {
                let colour =
                    if hit.is_critical { theme::GOLD } else { source_colour(hit.source, content) };
                let count = if hit.is_critical { 8 } else { 4 } / thinning;
                sprites.extend(burst.sparks(count, hit.direction, 0.8, 55.0, colour));
            }
            Cue::Blast { source, radius } => {
                let colour = source_colour(source, content);
                let fireball = Sprite::new(Shape::Zone, at, radius, colour).filled(1.0);
                sprites.extend([
                    fireball.faded(0.6 * fade * fade),
                    ring(radius * eased, colour).glowing(30.0),
                ]);
                sprites.extend(burst.sparks(14 / thinning, Vec2::X, PI, radius, colour));
            }
            Cue::Lightning { source, to } => {
                let bolt = lightning(effect, to, source_colour(source, content));
                sprites.extend(bolt.map(|sprite| sprite.faded(fade * glare).glowing(14.0 * glare)));
            }
            Cue::Death { kind, radius, facing } => {
                let row = &content.enemies[kind];
                let colour = theme::colour(row.colour);
                let pale = colour.lerp_to_gamma(Color32::WHITE, eased);
                let husk =
                    Sprite::new(row.silhouette.into(), at, radius * (1.0 + 0.8 * eased), pale);
                sprites.push(
                    husk.facing(facing).faded(0.7 * glare * fade * fade).glowing(14.0 * glare),
                );
                sprites.extend(burst.sparks(
                    12 / thinning,
                    Vec2::X,
                    PI,
                    40.0 + 2.5 * radius,
                    colour,
                ));
            }
            Cue::Dash { direction } => {
                sprites.push(ring(12.0 + 24.0 * eased, theme::ACCENT));
                sprites.extend(burst.sparks(6, -direction, 0.5, 60.0, theme::SHIP));
            }
            Cue::Heal { .. } => {
                let at = moment.player_position();
                sprites.push(
                    Sprite::new(Shape::Ring, at, 14.0 + 40.0 * fade * fade, theme::GOOD)
                        .faded(fade),
                );
            }
            Cue::Hurt => sprites.push(ring(14.0 + 70.0 * eased, theme::DANGER).glowing(26.0)),
            Cue::Block { direction } => {
                sprites.extend(burst.sparks(3, -direction, 1.2, 24.0, theme::DIM))
            }
            Cue::Rubble => sprites.extend(burst.sparks(16, Vec2::X, PI, 70.0, theme::TEXT)),
            Cue::Mend { radius } => {
                sprites.push(ring(radius * eased, theme::GOOD).faded(0.5 * fade))
            }
            Cue::Roar { kind, .. } => {
                let colour = theme::colour(content.enemies[kind].colour);
                sprites.extend(
                    [160.0, 260.0].map(|reach| {
                        ring(reach * (1.0 - fade.powi(5)), colour).faded(fade.powi(3))
                    }),
                );
            }
            Cue::Halo => sprites.push(ring(16.0 + 90.0 * eased, theme::GOLD)),
            Cue::Glint(PickupKind::Shard) => {
                sprites.push(ring(3.0 + 8.0 * eased, theme::SHARD).glowing(4.0))
            }
            Cue::Glint(PickupKind::Gem) => {
                sprites.push(ring(3.0 + 8.0 * eased, theme::GEM).glowing(4.0))
            }
            Cue::Glint(PickupKind::Heart) => sprites.push(ring(9.0 + 20.0 * eased, theme::GOOD)),
            // Drawn on the body itself, or as text over the scene.
            Cue::Flash(_)
            | Cue::Number { .. }
            | Cue::Miss
            | Cue::WaveStarted { .. }
            | Cue::Gained(_)
            | Cue::NewMap(_) => {}
        }
    }
}

/// A number from 0 to 1 that is fixed for one part of one effect.
fn scatter(effect: &Effect, part: u32) -> f32 {
    let key = (u64::from(effect.variation) << 32 | u64::from(part)).wrapping_mul(GOLDEN_RATIO_BITS);
    let hash = (key ^ key >> 32).wrapping_mul(GOLDEN_RATIO_BITS);
    (hash >> 40) as f32 / (1 << 24) as f32
}

#[derive(Clone, Copy)]
struct Burst<'a> {
    effect: &'a Effect,
    progress: f32,
}

impl Burst<'_> {
    /// Sparks that fly up to `reach`, within `half_angle` of `direction`, and slow as they go.
    fn sparks(
        self,
        count: u32,
        direction: Vec2,
        half_angle: f32,
        reach: f32,
        colour: Color32,
    ) -> impl Iterator<Item = Sprite> {
        let fade = 1.0 - self.progress;
        (0..count).map(move |spark| {
            let turn = (2.0 * scatter(self.effect, spark) - 1.0) * half_angle;
            let heading = Vec2::from_angle(turn).rotate(direction);
            let distance = reach
                * (0.4 + 0.6 * scatter(self.effect, spark + count))
                * (1.0 - fade * fade * fade);
            let (head, length) =
                (self.effect.position + heading * distance, (2.0 + 12.0 * fade).min(distance));
            Sprite::trailing(Shape::Streak, head, heading, length, 1.1, colour)
                .faded(fade)
                .glowing(6.0)
        })
    }
}

fn lightning(effect: &Effect, to: Vec2, colour: Color32) -> impl Iterator<Item = Sprite> {
    let from = effect.position;
    let joints = (from.distance(to) / 22.0).clamp(2.0, 24.0) as u32;
    let sideways = (to - from).normalize_or_zero().perp();
    let joint = move |index: u32| {
        let is_end = index == 0 || index == joints;
        let swerve = if is_end { 0.0 } else { 24.0 * (scatter(effect, index) - 0.5) };
        from.lerp(to, index as f32 / joints as f32) + sideways * swerve
    };
    (0..joints).map(move |index| {
        Sprite::between(Shape::Streak, joint(index), joint(index + 1), 1.4, colour)
    })
}
