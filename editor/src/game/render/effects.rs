//! Sprites for the effects that the engine's `feel` layer keeps.

use std::f32::consts::PI;

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, Side};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::{Outcome, PickupKind};

use super::moment::RunInstant;
use super::particles::Burst;
use super::shots::source_colour;
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, deaths};
use crate::game::theme;

pub fn add(sprites: &mut Vec<Sprite>, moment: RunInstant, camera: Camera) {
    let first = sprites.len();
    let effects = moment.feel.effects(moment.ticks_since_step);
    for (effect, progress) in effects.filter(|&(_, progress)| progress < 1.0) {
        add_one(
            sprites,
            Burst { effect, progress, density: moment.look.intensity() },
            moment,
            camera,
        );
    }
    sprites[first..]
        .iter_mut()
        .for_each(|sprite| *sprite = sprite.dimmed(moment.look.settings.effect_opacity));
}

/// Adds the sprites of one effect.
#[inline]
pub(super) fn add_one(sprites: &mut Vec<Sprite>, burst: Burst, moment: RunInstant, camera: Camera) {
    let (content, rules, effect) = (moment.sim.content(), moment.sim.rules(), burst.effect);
    let (feel_rules, glare) = (&rules.book.feel, rules.book.feel.glare as f32);
    let (at, fade, eased) = (effect.position, burst.fade(), burst.eased());
    let ring = |radius: f32, colour| burst.ring(radius, colour);
    match effect.cue {
        Cue::Sparks(_) | Cue::Death { .. } | Cue::Splatter { .. } | Cue::Glint(_)
            if !camera.may_see(at, 200.0) => {}
        Cue::Beam { source, to, half_width } => {
            // The player's beam fires ten times a second, and must not outshine a warning.
            let (core, opacity) =
                if source.side() == Side::Enemy { (0.6, 1.0) } else { (0.08, 0.4) };
            let beam = Sprite::between(
                SpriteShape::Ray,
                at,
                to,
                half_width,
                source_colour(source, content),
            );
            sprites.push(beam.filled(core).faded(opacity * fade).glowing(8.0));
        }
        Cue::Deploy { source } => sprites.push(ring(34.0 * fade, source_colour(source, content))),
        Cue::Armed(weapon) => {
            let colour = theme::colour(content.weapons[weapon].colour);
            sprites.push(
                Sprite::new(
                    SpriteShape::Ring,
                    moment.player_position(),
                    16.0 + 90.0 * fade * fade,
                    colour,
                )
                .faded(fade),
            );
        }
        Cue::Blast { source, radius } if glare < 1.0 && source.side() == Side::Player => {
            // Small blasts come by the dozen, so they are faint. A nova comes alone.
            let strength = (radius / 200.0).min(1.0);
            let ring = ring(radius * eased, source_colour(source, content));
            sprites.push(ring.faded(strength * fade).glowing(20.0 * strength * strength));
        }
        Cue::Muzzle { source, direction } => {
            let fade = (2.0 * fade - 1.0).max(0.0);
            let tip = at + direction * 26.0 * fade;
            let flash = Sprite::between(
                SpriteShape::Comet,
                tip,
                at,
                4.0 * fade,
                source_colour(source, content),
            );
            sprites.push(flash.faded(fade).glowing(24.0));
        }
        Cue::Sparks(hit) => {
            let colour =
                if hit.is_critical { theme::GOLD } else { source_colour(hit.source, content) };
            let count = feel_rules.hit_sparks * (1 + u32::from(hit.is_critical));
            sprites.extend(burst.sparks(count, hit.direction, 0.8, 55.0, colour));
        }
        Cue::Blast { source, radius } => {
            let colour = source_colour(source, content);
            let fireball = Sprite::new(SpriteShape::Zone, at, radius, colour).filled(1.0);
            sprites.extend([
                fireball.faded(0.6 * fade * fade),
                ring(radius * eased, colour).glowing(30.0),
            ]);
            sprites.extend(burst.sparks(
                (radius / 6.0).clamp(8.0, 48.0) as u32,
                Vec2::X,
                PI,
                1.2 * radius,
                colour,
            ));
            if source == DamageSource::Detonation {
                sprites.extend([
                    ring(0.7 * radius * eased * eased, Color32::WHITE),
                    ring(1.5 * radius * eased, colour).dimmed(0.5),
                ]);
            }
        }
        Cue::Lightning { source, to } => {
            let bolt = burst.lightning(to, source_colour(source, content));
            sprites.extend(bolt.map(|sprite| sprite.faded(fade * glare).glowing(14.0 * glare)));
        }
        Cue::Death { kind, radius, facing, is_elite } => {
            let combo = moment.sim.world().player.kit.combo(rules).min(3.0);
            let (count, first) = ((feel_rules.kill_sparks as f32 * combo) as u32, sprites.len());
            deaths::add(sprites, burst, &content.enemies[kind], (radius, facing), count);
            if is_elite || combo >= 2.0 {
                sprites.push(ring(radius + 45.0 * combo * eased, theme::GOLD));
            }
            sprites[first..].iter_mut().for_each(|sprite| *sprite = sprite.dimmed(glare));
        }
        Cue::Splatter { kind, radius } => {
            let burst = Burst { density: burst.density * glare, ..burst };
            sprites.extend(deaths::splatter(
                burst,
                radius,
                theme::colour(content.enemies[kind].colour),
            ));
        }
        Cue::BossFall { kind, radius } => {
            deaths::add_boss(sprites, burst, radius, theme::colour(content.enemies[kind].colour))
        }
        Cue::Ended(Outcome::Died) => deaths::add_boss(
            sprites,
            Burst { density: 0.4 * burst.density, ..burst },
            0.0,
            theme::SHIP,
        ),
        Cue::Ended(Outcome::Won) => {
            sprites.extend(burst.sparks(60, Vec2::X, PI, 500.0, theme::GOLD))
        }
        Cue::Focus => sprites.push(ring(300.0 * fade * fade, theme::ACCENT).faded(eased)),
        Cue::CardTaken => sprites.push(ring(16.0 + 90.0 * fade * fade, theme::GOLD)),
        Cue::Dash { direction } => {
            sprites.push(ring(12.0 + 24.0 * eased, theme::ACCENT));
            sprites.extend(burst.sparks(6, -direction, 0.5, 60.0, theme::SHIP));
        }
        Cue::Heal { .. } => {
            let at = moment.player_position();
            sprites.push(
                Sprite::new(SpriteShape::Ring, at, 14.0 + 40.0 * fade * fade, theme::GOOD)
                    .faded(fade),
            );
        }
        Cue::Hurt => sprites.push(ring(14.0 + 70.0 * eased, theme::DANGER).glowing(26.0)),
        Cue::Block { direction } => {
            sprites.extend(burst.sparks(3, -direction, 1.2, 24.0, theme::DIM))
        }
        Cue::Rubble => sprites.extend(burst.sparks(16, Vec2::X, PI, 70.0, theme::TEXT)),
        Cue::Mend { radius } => sprites.push(ring(radius * eased, theme::GOOD).faded(0.5 * fade)),
        Cue::Roar { kind, .. } => {
            let colour = theme::colour(content.enemies[kind].colour);
            sprites.extend(
                [160.0, 260.0]
                    .map(|reach| ring(reach * (1.0 - fade.powi(5)), colour).faded(fade.powi(3))),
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
        // These are drawn on the body itself, on the floor, or as text over the scene.
        Cue::Flash(_)
        | Cue::Number { .. }
        | Cue::Miss
        | Cue::WaveStarted { .. }
        | Cue::Gained(_)
        | Cue::Retry
        | Cue::WaveCleared
        | Cue::NewMap(_) => {}
    }
}
