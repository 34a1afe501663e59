//! Sprites for the effects that the engine's `feel` layer keeps.

use std::f32::consts::PI;

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, Side};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::{Outcome, PickupKind};

use super::instant::RunInstant;
use super::layers::Layer;
use super::particles::Burst;
use super::shots::source_colour;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, bosses, deaths, weapons};
use crate::game::theme;

pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera) {
    for (effect, progress) in instant.effects() {
        let mut pen = sketch.on(layer_of(effect.cue));
        let (first, burst) =
            (pen.len(), Burst { effect, progress, density: instant.look.intensity() });
        add_one(&mut pen, burst, instant, camera);
        pen.dim_from(first, instant.look.settings.effect_opacity);
    }
}

/// The layer of a cue's sprites.
fn layer_of(cue: Cue) -> Layer {
    match cue {
        Cue::Beam { source, .. } | Cue::Blast { source, .. } | Cue::Lightning { source, .. }
            if source.side() == Side::Enemy =>
        {
            Layer::Warnings
        }
        Cue::Hurt => Layer::Warnings,
        Cue::BossFall { .. } | Cue::Ended(_) => Layer::Bosses,
        Cue::Beam { .. }
        | Cue::Roar { .. }
        | Cue::Blast { source: DamageSource::Detonation, .. } => Layer::Beams,
        Cue::Splatter { .. } => Layer::Stains,
        _ => Layer::Effects,
    }
}

/// Adds the sprites of one effect.
#[inline]
pub(super) fn add_one(pen: &mut Pen, burst: Burst, instant: RunInstant, camera: Camera) {
    let (content, rules, effect) = (instant.sim.content(), instant.sim.rules(), burst.effect);
    let (feel_rules, glare) = (&rules.book.feel, rules.book.feel.glare as f32);
    let (at, fade, eased) = (effect.position, burst.fade(), burst.eased());
    let ring = |radius: f32, colour| burst.ring(radius, colour);
    match effect.cue {
        Cue::Sparks(_) | Cue::Death { .. } | Cue::Splatter { .. } | Cue::Glint(_)
            if !camera.may_see(at, 200.0) => {}
        Cue::Beam { source, to, half_width } => {
            let mut slots = instant.sim.world().player.weapons.iter();
            let slot = slots.find(|slot| source == DamageSource::Weapon(slot.weapon));
            let might = slot.map_or(0.0, |slot| weapons::might(instant, slot));
            // An enemy's beam keeps the hard edge of its warning.
            let (shape, core) = match source.side() {
                Side::Player => (SpriteShape::Beam, 0.2 + 0.4 * might),
                Side::Enemy => (SpriteShape::Ray, 0.6),
            };
            let covered =
                bosses::covered_length(instant.boss_body(), at).min(at.distance(to) / 2.0);
            let from = at.move_towards(to, covered);
            let beam = Sprite::between(shape, from, to, half_width, source_colour(source, content));
            // A weapon's beam fires again as its last one ends, and must not flicker in between.
            pen.push(beam.filled(core).faded(0.55 + 0.45 * fade).glowing(8.0 + 12.0 * might));
        }
        Cue::Deploy { source } => pen.push(ring(34.0 * fade, source_colour(source, content))),
        Cue::Armed(weapon) => {
            let colour = theme::colour(content.weapons[weapon].colour);
            pen.push(
                Sprite::new(
                    SpriteShape::Ring,
                    instant.player_position(),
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
            pen.push(ring.faded(strength * fade).glowing(20.0 * strength * strength));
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
            pen.push(flash.faded(fade).glowing(24.0));
        }
        Cue::Sparks(hit) => {
            let colour =
                if hit.is_critical { theme::GOLD } else { source_colour(hit.source, content) };
            let count = feel_rules.hit_sparks * (1 + u32::from(hit.is_critical));
            pen.extend(burst.sparks(count, hit.direction, 0.8, 55.0, colour));
        }
        Cue::Blast { source, radius } => {
            let colour = source_colour(source, content);
            let fireball = Sprite::new(SpriteShape::Zone, at, radius, colour).filled(1.0);
            pen.extend([
                fireball.faded(0.5 * fade * fade).glowing(4.0),
                ring(radius * eased, colour).glowing(18.0),
            ]);
            pen.extend(burst.sparks(
                (radius / 6.0).clamp(8.0, 48.0) as u32,
                Vec2::X,
                PI,
                1.2 * radius,
                colour,
            ));
            if source == DamageSource::Detonation {
                pen.extend([
                    ring(0.7 * radius * eased * eased, Color32::WHITE),
                    ring(1.5 * radius * eased, colour).dimmed(0.5),
                ]);
            }
        }
        Cue::Lightning { source, to } => {
            let bolt = burst.lightning(to, source_colour(source, content));
            pen.extend(bolt.map(|sprite| sprite.faded(fade * glare).glowing(14.0 * glare)));
        }
        // A boss has a fall of its own.
        Cue::Death { kind, .. } if content.enemies[kind].boss.is_some() => {}
        Cue::Death { kind, radius, facing, is_elite } => {
            let combo = instant.sim.world().player.kit.combo(rules).min(3.0);
            let (count, first) = ((feel_rules.kill_sparks as f32 * combo) as u32, pen.len());
            deaths::add(pen, burst, (&content.enemies[kind], content), (radius, facing), count);
            if is_elite || combo >= 2.0 {
                pen.push(ring(radius + 45.0 * combo * eased, theme::GOLD));
            }
            pen.dim_from(first, glare);
        }
        Cue::Splatter { kind, radius } => {
            let burst = Burst { density: burst.density * glare, ..burst };
            pen.extend(deaths::splatter(
                burst,
                radius,
                theme::colour(content.enemies[kind].colour),
            ));
        }
        Cue::BossFall { kind, radius, facing } => {
            let row = &content.enemies[kind];
            let colour = theme::colour(row.colour);
            deaths::add_nova(pen, burst, radius, colour);
            bosses::add_fall(pen, burst, row.figure_in(content), (radius, facing), colour);
        }
        Cue::Ended(Outcome::Died) => {
            deaths::add_nova(pen, Burst { density: 0.4 * burst.density, ..burst }, 0.0, theme::SHIP)
        }
        Cue::Ended(Outcome::Won) => pen.extend(burst.sparks(60, Vec2::X, PI, 500.0, theme::GOLD)),
        Cue::Focus => pen.push(ring(300.0 * fade * fade, theme::ACCENT).faded(eased)),
        Cue::CardTaken => pen.push(ring(16.0 + 90.0 * fade * fade, theme::GOLD)),
        Cue::Dash { direction } => {
            pen.push(ring(12.0 + 24.0 * eased, theme::ACCENT));
            pen.extend(burst.sparks(6, -direction, 0.5, 60.0, theme::SHIP));
        }
        Cue::Heal { .. } => {
            let at = instant.player_position();
            pen.push(
                Sprite::new(SpriteShape::Ring, at, 14.0 + 40.0 * fade * fade, theme::GOOD)
                    .faded(fade),
            );
        }
        Cue::Hurt => pen.push(ring(14.0 + 70.0 * eased, theme::DANGER).glowing(26.0)),
        Cue::Block { direction } => pen.extend(burst.sparks(3, -direction, 1.2, 24.0, theme::DIM)),
        Cue::Rubble => pen.extend(burst.sparks(16, Vec2::X, PI, 70.0, theme::TEXT)),
        Cue::Mend { radius } => pen.push(ring(radius * eased, theme::GOOD).faded(0.5 * fade)),
        Cue::Roar { kind, .. } => {
            let row = &content.enemies[kind];
            bosses::add_roar(pen, burst, row.radius, theme::colour(row.colour));
        }
        Cue::PartArrival { radius, .. } => pen.push(ring(radius + 50.0 * fade, theme::TEXT)),
        Cue::PartBreak { radius, .. } => pen.push(ring(radius + 70.0 * eased, theme::GOLD)),
        Cue::Glance { direction } => {
            pen.extend(burst.sparks(3, -direction, 1.2, 30.0, theme::TEXT))
        }
        Cue::Proc(holder) => {
            let tag = holder.tags(content).first();
            let colour = tag.map_or(theme::SHIP, |&tag| theme::colour(content.tags[tag].colour));
            pen.push(ring(6.0 + 14.0 * eased, colour));
        }
        Cue::Halo => pen.push(ring(16.0 + 90.0 * eased, theme::GOLD)),
        Cue::Glint(PickupKind::Shard) => {
            pen.push(ring(3.0 + 8.0 * eased, theme::SHARD).glowing(4.0))
        }
        Cue::Glint(PickupKind::Gem) => pen.push(ring(3.0 + 8.0 * eased, theme::GEM).glowing(4.0)),
        Cue::Glint(PickupKind::Chest) => {
            pen.push(ring(15.0 + 60.0 * eased, theme::GOLD).glowing(8.0))
        }
        Cue::Glint(PickupKind::Heart) => pen.push(ring(9.0 + 20.0 * eased, theme::GOOD)),
        // These are drawn on the body itself, on the floor, or as text over the scene.
        Cue::Flash(_)
        | Cue::Number { .. }
        | Cue::Miss
        | Cue::WaveStarted { .. }
        | Cue::Gained(_)
        | Cue::Retry
        | Cue::WaveCleared
        | Cue::Encounter(_)
        | Cue::NewMap(_) => {}
    }
}
