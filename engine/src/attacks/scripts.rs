//! Enemy shots that speed up, turn, or start a pattern as they end.

use crate::combat::{DamageSource, Side};
use crate::content::{Action, Content, Flight};
use crate::math::{self, Circle, Vec2};
use crate::world::{
    Aftermath, Performer, Playhead, ProjectileKind, Projectiles, Rules, ShotScript, World,
};

/// A shot that slows keeps this speed, since the time of a contact is a distance over its speed.
const SLOWEST_SPEED: f32 = 1.0;

fn flight_of(script: ShotScript, content: &Content) -> Option<Flight> {
    let Action::Shoot { flight, .. } = script.step.find(content)?.action else { return None };
    flight
}

/// The flight of the shot at `index`, if it has one and is of a kind that can change course.
fn steering_of(pool: &Projectiles, content: &Content, index: usize) -> Option<Flight> {
    let keeps_course = pool.kind[index].is_lobbed() || pool.kind[index] == ProjectileKind::Ray;
    flight_of(pool.script(index).filter(|_| !keeps_course)?, content)
}

/// About the velocity that the shot at `index` has on average over the next seconds.
pub(crate) fn mean_velocity(pool: &Projectiles, rules: Rules, index: usize, secs: f32) -> Vec2 {
    let (heading, speed) = (pool.heading[index], pool.speed[index]);
    steering_of(pool, rules.content, index).map_or(heading * speed, |flight| {
        let midway = math::direction(flight.radians_per_sec * secs / 2.0).rotate(heading);
        midway * (speed + flight.acceleration * secs / 2.0).max(SLOWEST_SPEED)
    })
}

/// Changes the speed and the heading of each scripted shot by one tick's worth.
pub(crate) fn steer(world: &mut World, rules: Rules) {
    let step_secs = world.player.kit.world_secs(rules);
    let pool = world.projectiles_mut(Side::Enemy);
    if !pool.has_scripts() {
        return;
    }
    for index in 0..pool.len() {
        if let Some(flight) = steering_of(pool, rules.content, index) {
            let turn = math::direction(flight.radians_per_sec * step_secs);
            pool.heading[index] = turn.rotate(pool.heading[index]).normalize();
            pool.speed[index] =
                (pool.speed[index] + flight.acceleration * step_secs).max(SLOWEST_SPEED);
        }
    }
}

/// Starts the pattern of the enemy shot at `index`, which has ended, if it has one.
pub(super) fn start_aftermath(world: &mut World, rules: Rules, index: usize) {
    let pool = world.projectiles(Side::Enemy);
    let (centre, facing) = (pool.position[index], pool.heading[index]);
    if let Some(script) = pool.script(index)
        && let Some(Flight { then: Some(pattern), .. }) = flight_of(script, rules.content)
        && let DamageSource::Enemy(kind) = pool.source[index]
        && rules.confine(centre, 0.0) == centre
        && world.aftermaths.len() < Aftermath::CAPACITY
    {
        let body = Circle { centre, radius: 0.0 };
        let performer = Performer { kind, body, facing, scale: script.scale };
        world.aftermaths.push(Aftermath { pattern, performer, playhead: Playhead::new(facing) });
    }
}
