//! How each kind of enemy moves.

use crate::content::{Lunge, Movement};
use crate::math::{self, Purpose, Random, TICK_SECS, Vec2};
use crate::profiling;
use crate::world::{Brain, Gait, Rules, Trigger, World};

/// How far a chaser presses into the player. Any deeper and it would sit behind the muzzle.
const CHASE_OVERLAP: f32 = 2.0;

/// What an enemy knows when it moves.
struct Situation {
    /// The unit vector to the player.
    toward: Vec2,
    distance: f32,
    /// The distance at which the two bodies touch.
    touching_distance: f32,
    speed: f32,
}

pub(crate) fn move_enemies(world: &mut World, rules: Rules) {
    profiling::scope!("enemies: move");
    let World { enemies, player, progress, tick, .. } = world;
    for index in 0..enemies.len() {
        let row = &rules.content.enemies[enemies.kind[index]];
        let offset = player.position - enemies.position[index];
        let (toward, distance) = offset.normalize_and_length();
        enemies.facing[index] = toward;
        if enemies.warp_in[index].is_running() {
            enemies.warp_in[index].tick();
            continue;
        }
        if enemies.trigger[index].state == Trigger::Warning {
            enemies.facing[index] = enemies.trigger[index].heading;
            continue;
        }

        let situation = Situation {
            toward,
            distance,
            touching_distance: row.radius + rules.mode.player.radius,
            speed: row.speed * (1.0 + progress.difficulty.speed_fraction),
        };
        let (id, gait) = (enemies.id[index], &mut enemies.gait[index]);
        let velocity = match row.movement {
            Movement::Chase => chase(&situation, situation.speed),
            Movement::Lunge(ref timing) => {
                lunge(&situation, timing, gait, || rules.random(Purpose::Movement, [id.0, *tick]))
            }
            Movement::Orbit { distance, radians_per_sec, easing_per_sec } => {
                if gait.heading == Vec2::ZERO {
                    gait.heading = -toward;
                }
                let turn = math::direction(radians_per_sec * TICK_SECS);
                gait.heading = turn.rotate(gait.heading).normalize();
                (offset + gait.heading * distance) * easing_per_sec
            }
            Movement::KeepAway { near, .. } if distance < near => -toward * situation.speed,
            Movement::KeepAway { far, .. } if distance > far => toward * situation.speed,
            Movement::KeepAway { strafe_fraction, .. } => {
                let handedness = if id.0 % 2 == 0 { 1.0 } else { -1.0 };
                toward.perp() * handedness * strafe_fraction * situation.speed
            }
        };
        if matches!(row.movement, Movement::Lunge(_)) && gait.state != Gait::Walking {
            enemies.facing[index] = gait.heading;
        }
        let moved = enemies.position[index] + velocity * TICK_SECS;
        enemies.position[index] = rules.confine(moved, row.radius);
    }
}

fn chase(situation: &Situation, speed: f32) -> Vec2 {
    let gap = (situation.distance - situation.touching_distance + CHASE_OVERLAP).max(0.0);
    situation.toward * speed.min(gap / TICK_SECS)
}

fn lunge(
    situation: &Situation,
    timing: &Lunge,
    gait: &mut Brain<Gait>,
    random: impl Fn() -> Random,
) -> Vec2 {
    if gait.timer.tick() {
        match gait.state {
            Gait::Arriving => {
                gait.enter(Gait::Walking, timing.first_creep.draw_secs(&mut random()))
            }
            Gait::Walking => {
                gait.heading = situation.toward;
                gait.enter(Gait::Warning, timing.warning_secs);
            }
            Gait::Warning => gait.enter(Gait::Lunging, timing.lunge_secs),
            Gait::Lunging => gait.enter(Gait::Resting, timing.rest.draw_secs(&mut random())),
            Gait::Resting => gait.enter(Gait::Walking, timing.creep.draw_secs(&mut random())),
        }
    }
    match gait.state {
        Gait::Walking => chase(situation, situation.speed * timing.creep_fraction),
        Gait::Lunging => gait.heading * timing.lunge_speed,
        Gait::Arriving | Gait::Warning | Gait::Resting => Vec2::ZERO,
    }
}
