//! How each kind of movement walks, in the open and toward a waypoint.

use super::released::lunges;
use super::situation::{Situation, chasing_speed};
use crate::content::Movement;
use crate::math::{self, Circle, Random, TICK_SECS, Vec2};
use crate::world::{Brain, Gait};

/// An enemy's velocity by its row's movement, before its aura slows it.
#[inline]
pub(super) fn velocity(
    movement: &Movement,
    situation: &Situation,
    gait: &mut Brain<Gait>,
    is_right_handed: bool,
    random: impl Fn() -> Random,
) -> Vec2 {
    let Situation { offset, toward, route, speed, .. } = *situation;
    match *movement {
        Movement::Chase => situation.chase(speed),
        Movement::Lunge(ref timing) => lunges::lunge(situation, timing, gait, random),
        Movement::Rush { burst_speed, burst_secs, aim_secs } => {
            lunges::rush(situation, burst_speed, [burst_secs, aim_secs], gait)
        }
        Movement::Orbit { distance, radians_per_sec, easing_per_sec } => {
            if gait.heading == Vec2::ZERO {
                gait.heading = -toward;
            }
            let turn = math::direction(radians_per_sec * situation.step_secs);
            gait.heading = turn.rotate(gait.heading).normalize();
            (offset + gait.heading * distance) * easing_per_sec
        }
        Movement::KeepAway { near, .. } if situation.distance < near => -toward * speed,
        Movement::KeepAway { far, .. } if situation.distance > far => route * speed,
        Movement::KeepAway { strafe_fraction, .. } => {
            let handedness = if is_right_handed { 1.0 } else { -1.0 };
            toward.perp() * handedness * strafe_fraction * speed
        }
    }
}

/// An enemy's step toward its waypoint, unless it is to move as it does in the open. Lunging,
/// circling and keeping away are no use behind a wall, so there every kind walks, at about the pace
/// that it otherwise keeps.
#[inline]
pub(super) fn detour_step(
    movement: &Movement,
    situation: &Situation,
    gait: Gait,
    body: Circle,
    waypoint: Vec2,
) -> Option<Vec2> {
    let Situation { speed, distance, touching_distance, .. } = *situation;
    let mean_speed = |burst_speed: f32, burst_secs: f32, pause_secs: f32| {
        speed.max(burst_speed * burst_secs / (burst_secs + pause_secs).max(TICK_SECS))
    };
    let speed = match *movement {
        Movement::Chase => chasing_speed(speed, distance - touching_distance),
        // A waypoint this near to the goal is only where a large body has room to stand.
        _ if waypoint.distance(body.centre + situation.offset) <= body.radius => return None,
        Movement::Lunge(ref lunge) if gait == Gait::Walking => {
            let pause_secs = lunge.creep.to_secs + lunge.warning_secs + lunge.rest.to_secs;
            mean_speed(lunge.lunge_speed, lunge.lunge_secs, pause_secs)
        }
        Movement::Rush { burst_speed, burst_secs, aim_secs } if gait != Gait::Lunging => {
            mean_speed(burst_speed, burst_secs, aim_secs)
        }
        // A lunge that has been announced or begun is carried through.
        Movement::Lunge(_) | Movement::Rush { .. } => return None,
        Movement::Orbit { distance, radians_per_sec, .. } => {
            speed.max(distance * radians_per_sec.abs())
        }
        Movement::KeepAway { .. } => speed,
    };
    // Stopping on the waypoint keeps a fast enemy from overshooting a door.
    let length = speed * situation.vigour * situation.step_secs;
    Some(situation.route * length.min(body.centre.distance(waypoint)))
}
