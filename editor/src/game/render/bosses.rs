//! What every boss does, whatever its figure: it gathers out of its parts, turns from one phase to the
//! next, and falls apart.

use std::f32::consts::{PI, TAU};

use egui::Color32;
use voidbreaker_engine::content::Figure;
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::figures::{PosedPart, Stance};
use voidbreaker_engine::math::{Circle, Vec2};

use super::RunInstant;
use super::particles::{Burst, dice};
use super::sketch::Pen;
use super::sprite::{Sprite, SpriteShape};
use crate::game::theme;

/// A figure takes this share of a roar to turn into that of the next phase.
const TURNING_SHARE: f32 = 0.3;
/// A dying boss holds together for this share of its fall.
const HOLDING_SHARE: f32 = 0.14;

/// Adds what lies under a boss: the mark where it is about to arrive, its shadow, and its guard.
pub fn add_underlay(
    pen: &mut Pen,
    instant: RunInstant,
    index: usize,
    Circle { centre, radius }: Circle,
) {
    let (world, rules) = (instant.sim.world(), instant.sim.rules());
    let (enemies, warp_in_secs) = (&world.enemies, world.enemies.warp_in_secs(index));
    let colour = theme::colour(rules.content.enemies[enemies.kind[index]].colour);
    if !enemies.is_visible(index) {
        // One that has vanished in the fight must not give itself away.
        if world.entrance_left(rules, index) > 0.0 {
            pen.extend([0.0, 1.0, 2.0].map(|ring| {
                let left = (1.2 * warp_in_secs + ring / 3.0).fract();
                Sprite::new(SpriteShape::Ring, centre, radius * (0.3 + 3.0 * left), colour)
                    .faded(1.0 - left)
            }));
        }
        return;
    }
    pen.push(Sprite::shadow(centre, 2.6 * radius));
    if world.is_guarded(rules, index) && world.entrance_left(rules, index) == 0.0 {
        let bubble = Sprite::new(SpriteShape::Halo, centre, radius * 1.5, theme::ACCENT);
        pen.push(bubble.facing(Vec2::from_angle(0.4 * instant.secs())).faded(0.8).glowing(8.0));
        let shielding = world.parts_of(rules, index).filter(|part| part.row.shields);
        for part in shielding.filter_map(|part| part.index) {
            let at = instant.between(enemies.previous_position[part], enemies.position[part]);
            pen.push(
                Sprite::between(SpriteShape::Streak, at, centre, 2.0, theme::ACCENT).faded(0.7),
            );
        }
    }
}

/// Adds a boss's figure. While it is `absence` of the way from being here, its parts are flying in.
pub fn add_body(pen: &mut Pen, figure: &Figure, stance: &Stance, wearer: Sprite, absence: f32) {
    if absence <= 0.0 {
        return pen.add_figure(figure, stance, wearer);
    }
    for (number, part) in (0..).zip(figure.posed(stance)) {
        let part = PosedPart { flare: absence, ..flung(part, number, 1.5 * absence * absence) };
        pen.add_part(&part, wearer.tall(0.0).faded(1.0 - absence));
    }
}

/// How much of a line from `origin` would lie on the boss that it comes from. A warning or a beam begins
/// after that, so that it does not hide the boss, whose body hurts anyway.
pub fn covered_length(boss: Option<Circle>, origin: Vec2) -> f32 {
    boss.map_or(0.0, |boss| (boss.radius - boss.centre.distance(origin)).max(0.0))
}

/// How many phases the boss at `index` has left behind, with a fraction while it turns.
pub fn phases_passed(instant: RunInstant, index: usize) -> f32 {
    let enemies = &instant.sim.world().enemies;
    let turns_left = instant.effects().map(|(effect, progress)| match effect.cue {
        Cue::Roar { kind, phase } if kind == enemies.kind[index] && phase > 1 => {
            (1.0 - progress / TURNING_SHARE).max(0.0)
        }
        _ => 0.0,
    });
    f32::from(enemies.phase[index]) - turns_left.sum::<f32>()
}

/// Adds the rings and sparks of a boss's arrival, or of a new phase.
pub fn add_roar(pen: &mut Pen, burst: Burst, radius: f32, colour: Color32) {
    let (spread, fade) = (1.0 - burst.fade().powi(5), burst.fade().powi(5));
    let ring = |reach: f32| burst.ring(radius * (1.2 + reach * spread), colour).faded(fade);
    pen.extend([ring(1.8), ring(3.4)]);
    let brief = Burst { progress: (burst.progress / TURNING_SHARE).min(1.0), ..burst };
    pen.extend(brief.sparks(36, Vec2::X, PI, 4.0 * radius, colour));
}

/// Adds a boss's fall: its figure whitens and shudders, and then its parts fly off and burst in turn.
pub fn add_fall(
    pen: &mut Pen,
    burst: Burst,
    figure: &Figure,
    (radius, facing): (f32, Vec2),
    colour: Color32,
) {
    let flight = ((burst.progress - HOLDING_SHARE) / (1.0 - HOLDING_SHARE)).max(0.0);
    let shudder = 3.0 * burst.density * (burst.progress * 260.0).sin() * f32::from(flight == 0.0);
    let centre = burst.effect.position + facing.perp() * shudder;
    let wearer = Sprite::wearer(centre, radius, colour).facing(facing);
    let ruined = Stance { damage: 1.0, phases_passed: f32::MAX, ..Stance::default() };
    for (number, part) in (0..).zip(figure.posed(&ruined)) {
        let part = flung(part, number, 1.0 - (1.0 - flight).powi(3));
        let since_burst = flight - (0.25 + 0.5 * dice(number, 2));
        if since_burst < 0.0 {
            let flare = burst.density * (burst.progress / HOLDING_SHARE).min(1.0 - flight).max(0.0);
            pen.add_part(&PosedPart { flare: 0.8 * flare, ..part }, wearer);
        } else if since_burst < 0.2 {
            let (at, spread) =
                (centre + facing.perp().rotate(part.pivot) * radius, since_burst / 0.2);
            pen.push(
                Sprite::new(SpriteShape::Ring, at, 0.7 * radius * spread, colour)
                    .faded(1.0 - spread),
            );
        }
    }
}

/// A part that has been thrown some share of the way from its place, each `number` in its own way.
fn flung(part: PosedPart, number: u32, share: f32) -> PosedPart {
    let aside = Vec2::from_angle(TAU * dice(number, 0));
    let heading = (2.0 * part.pivot + aside).normalize_or(aside);
    let spin = Vec2::from_angle(5.0 * (dice(number, 1) - 0.5) * share);
    PosedPart { pivot: part.pivot + heading * 2.2 * share, up: spin.rotate(part.up), ..part }
}
