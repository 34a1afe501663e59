//! How each kind of enemy moves.

use std::f32::consts::PI;

use super::released::lunges;
use super::situation::{Situation, chasing_speed};
use crate::combat::{Aura, EnemyId};
use crate::content::Movement;
use crate::math::{
    self, Circle, Purpose, Random, TICK_SECS, Tick, Vec2, direction_between, turn_toward,
};
use crate::motion;
use crate::pathfinding::{ARRIVAL_DISTANCE, Pathfinder, version_1};
use crate::profiling;
use crate::world::{AttackStage, Brain, Gait, Rules, World};

/// Walks every enemy by one tick, as its row's movement says.
pub(crate) fn move_enemies(world: &mut World, rules: Rules, pathfinder: &mut Pathfinder) {
    profiling::scope!("enemies: move");
    let is_bare = world.terrain.is_bare();
    if is_bare {
        chase_in_the_open(world, rules);
    }
    let World { enemies, player, progress, terrain, tick, .. } = world;
    let (step_secs, mut next) = (player.kit.world_secs(rules), 0);
    while let Some(index) = enemies.next_with(next, |roles| !(is_bare && roles.only_chases())) {
        next = index + 1;
        let (row, body) = (&rules.content.enemies[enemies.kind[index]], enemies.body(index));
        let is_lured = |area: &Circle| row.boss.is_none() && area.touches(body);
        let goal = player
            .kit
            .lure
            .map(|lure| lure.area)
            .filter(is_lured)
            .map_or(player.position, |area| area.centre);
        let offset = goal - body.centre;
        let (toward, distance) = offset.normalize_and_length();
        enemies.blade_rest[index].tick();
        if enemies.warp_in[index].is_running() {
            enemies.warp_in[index].pass(step_secs);
            continue;
        }
        if enemies.is_busy[index] || enemies.traits[index].is_part {
            continue;
        }
        if enemies.trigger[index].state == AttackStage::Warning {
            enemies.facing[index] = enemies.trigger[index].heading;
            continue;
        }

        let speed_factor = match &row.boss {
            Some(boss) => boss
                .phases
                .get(usize::from(enemies.phase[index]))
                .map_or(1.0, |phase| phase.speed_factor),
            None => 1.0 + progress.difficulty.speed_fraction,
        };
        let (id, earlier) = (enemies.id[index], enemies.detour[index]);
        let corner = if row.boss.is_some() || terrain.solids().is_empty() {
            None
        } else if rules.version < 2 {
            version_1::keep_detour(terrain, rules, body, goal, earlier)
        } else if is_due_to_look(id, *tick, body, earlier) {
            let is_open = terrain.solids().is_open(body, goal);
            let is_lured = goal != player.position;
            let goal = terrain.sighting_for(body).filter(|_| !is_lured).unwrap_or(goal);
            let trip = crate::pathfinding::Trip { body, goal, earlier };
            if is_open { None } else { pathfinder.way_round(terrain, rules, trip).waypoint() }
        } else {
            earlier
        };
        enemies.detour[index] = corner;
        let situation = Situation {
            offset,
            toward,
            route: corner.map_or(toward, |corner| direction_between(body.centre, corner)),
            distance,
            touching_distance: body.radius + rules.book.player.radius,
            speed: row.speed * speed_factor * enemies.traits[index].speed * enemies.freedom[index],
            vigour: match row.boss {
                Some(_) => 1.0,
                None => vigour(enemies.aura[index], rules),
            },
            step_secs,
        };
        let gait = &mut enemies.gait[index];
        let random = || rules.random(Purpose::Movement, [id.0, *tick]);
        let detour = corner.filter(|_| rules.version >= 2).and_then(|waypoint| {
            detour_step(&row.movement, &situation, gait.state, body, waypoint)
        });
        let step = detour.unwrap_or_else(|| {
            velocity(&row.movement, &situation, gait, id.0.is_multiple_of(2), random)
                * situation.vigour
                * step_secs
        });

        enemies.facing[index] = match (&row.shield, &row.movement) {
            (Some(shield), _) => {
                turn_toward(enemies.facing[index], toward, shield.radians_per_sec * step_secs)
            }
            (None, _) if detour.is_some() => situation.route,
            (None, Movement::Lunge(_)) if gait.state != Gait::Walking => gait.heading,
            (None, Movement::Rush { .. }) if gait.state == Gait::Lunging => gait.heading,
            (None, Movement::Rush { aim_secs, .. }) => {
                turn_toward(enemies.facing[index], toward, PI * step_secs / aim_secs)
            }
            (None, Movement::Chase) => situation.route,
            (None, _) => toward,
        };
        enemies.position[index] = match row.boss {
            Some(_) => rules.confine(body.centre + step, body.radius),
            None => motion::slide(terrain, rules, body, step),
        };
    }
}

/// Moves the enemies that only chase, as most of a horde does, in an arena with no pieces. This is
/// the loop of [`move_enemies`] with everything else left out, and a test holds the two to the same
/// bits.
fn chase_in_the_open(world: &mut World, rules: Rules) {
    let (player, lure) = (world.player.body(rules), world.player.kit.lure.map(|lure| lure.area));
    let (step_secs, speed_factor) =
        (world.player.kit.world_secs(rules), 1.0 + world.progress.difficulty.speed_fraction);
    // Slices of one length, so that the loop checks no bounds.
    let (count, enemies) = (world.enemies.len(), &mut world.enemies);
    let (roles, kind, radius) =
        (&enemies.roles[..count], &enemies.kind[..count], &enemies.radius[..count]);
    let (traits, freedom, aura) =
        (&enemies.traits[..count], &enemies.freedom[..count], &enemies.aura[..count]);
    let (position, facing) = (&mut enemies.position[..count], &mut enemies.facing[..count]);
    let (warp_in, blade_rest) = (&mut enemies.warp_in[..count], &mut enemies.blade_rest[..count]);
    for index in 0..count {
        if !roles[index].only_chases() {
            continue;
        }
        if blade_rest[index].is_running() {
            blade_rest[index].tick();
        }
        if warp_in[index].is_running() {
            warp_in[index].pass(step_secs);
            continue;
        }
        let body = Circle { centre: position[index], radius: radius[index] };
        let goal = lure.filter(|area| area.touches(body)).unwrap_or(player).centre;
        let (toward, distance) = (goal - body.centre).normalize_and_length();
        let speed = rules.content.enemies[kind[index]].speed
            * speed_factor
            * traits[index].speed
            * freedom[index];
        let velocity = toward * chasing_speed(speed, distance - (body.radius + player.radius));
        position[index] = rules
            .confine(body.centre + velocity * vigour(aura[index], rules) * step_secs, body.radius);
        facing[index] = toward;
    }
}

/// Whether an enemy looks for its way in this tick. Each has its turn, which spreads a horde's work.
fn is_due_to_look(id: EnemyId, tick: Tick, body: Circle, waypoint: Option<Vec2>) -> bool {
    const USUAL_TICKS: Tick = 15;
    /// A crowd cannot all stand on one waypoint, so those near it look more often for the next.
    const TICKS_NEAR_WAYPOINT: Tick = 4;

    let distance = waypoint.map_or(f32::INFINITY, |waypoint| waypoint.distance(body.centre));
    let period = if distance < 2.0 * body.radius { TICKS_NEAR_WAYPOINT } else { USUAL_TICKS };
    distance <= ARRIVAL_DISTANCE || id.0.wrapping_add(tick).is_multiple_of(period)
}

/// An enemy's step toward its waypoint, unless it is to move as it does in the open. Lunging,
/// circling and keeping away are no use behind a wall, so there every kind walks, at about the pace
/// that it otherwise keeps.
fn detour_step(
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

/// The share of any speed that an aura leaves.
#[inline]
fn vigour(aura: Aura, rules: Rules) -> f32 {
    if aura.held().is_none() {
        1.0
    } else {
        (1.0 - aura.total(rules.content, |element| element.slow)).max(0.0)
    }
}

fn velocity(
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
