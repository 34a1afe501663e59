//! The movements `Lunge` and `Rush`. A routine whose pattern is a `Charge` does the same.

use crate::actors::situation::Situation;
use crate::content::Lunge;
use crate::math::{Random, Vec2};
use crate::world::{Brain, Gait};

/// The velocity of an enemy that creeps, warns, lunges and rests.
pub(in crate::actors) fn lunge(
    situation: &Situation,
    timing: &Lunge,
    gait: &mut Brain<Gait>,
    random: impl Fn() -> Random,
) -> Vec2 {
    if gait.timer.pass(situation.step_secs) {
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
        Gait::Walking => situation.chase(situation.speed * timing.creep_fraction),
        Gait::Lunging => gait.heading * timing.lunge_speed,
        Gait::Arriving | Gait::Warning | Gait::Resting => Vec2::ZERO,
    }
}

/// The velocity of an enemy that lunges and turns, with no warning.
pub(in crate::actors) fn rush(
    situation: &Situation,
    speed: f32,
    [burst_secs, aim_secs]: [f32; 2],
    gait: &mut Brain<Gait>,
) -> Vec2 {
    if gait.timer.pass(situation.step_secs) {
        match gait.state {
            Gait::Resting => gait.enter(Gait::Lunging, burst_secs),
            _ => gait.enter(Gait::Resting, aim_secs),
        }
        gait.heading = situation.route;
    }
    if gait.state == Gait::Lunging { gait.heading * speed } else { Vec2::ZERO }
}
