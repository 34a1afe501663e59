//! What the map does in a tick: its pieces move, come and go, and carry what is on them.

use crate::math::{Circle, Vec2};
use crate::motion;
use crate::world::{Pickups, Rules, World};

/// Plays the map's tick. It keeps the world's time, so focus slows it.
pub(crate) fn act(world: &mut World, rules: Rules) {
    let step_secs = world.player.kit.world_secs(rules);
    world.terrain.pass(rules, step_secs);
    world.terrain.keep_survey(world.tick);
    world.terrain.keep_sightings(world.tick, world.player.position);
    if world.terrain.has_belts() {
        carry(world, rules, step_secs);
    }
}

fn carry(world: &mut World, rules: Rules, step_secs: f32) {
    let World { terrain, player, enemies, pickups, .. } = world;
    let carried = |body: Circle| match terrain.carry_at(body.centre) {
        Vec2::ZERO => body.centre,
        velocity => motion::slide(terrain, rules, body, velocity * step_secs),
    };
    if !player.is_dashing() && !rules.scenario.is_some_and(|scenario| scenario.rooted) {
        player.position = carried(player.body(rules));
    }
    for index in 0..enemies.len() {
        if !enemies.roles[index].is_immovable() && !enemies.warp_in[index].is_running() {
            enemies.position[index] = carried(enemies.body(index));
        }
    }
    for position in &mut pickups.position {
        *position = carried(Circle { centre: *position, radius: Pickups::SOLID_CLEARANCE });
    }
}
