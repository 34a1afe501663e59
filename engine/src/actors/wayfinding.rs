//! When each enemy looks for its way around solids.

use super::situation::Goals;
use crate::math::{Circle, Tick, Vec2};
use crate::pathfinding::{ARRIVAL_DISTANCE, Pathfinder, Trip, version_1};
use crate::profiling;
use crate::world::{AttackStage, Enemies, Rules, Terrain, World};

/// Brings the waypoints of the enemies up to date, for those that are about to walk.
pub(super) fn update_detours(world: &mut World, rules: Rules, pathfinder: &mut Pathfinder) {
    let World { enemies, player, terrain, tick, .. } = world;
    if terrain.is_bare() {
        return;
    }
    profiling::scope!("pathfinding");
    let (goals, has_solids) = (Goals::of(player, rules), !terrain.solids().is_empty());
    if rules.version < 2 {
        return update_under_version_1(enemies, terrain, rules, &goals);
    }
    for index in 0..enemies.len() {
        let (body, earlier) = (enemies.body(index), enemies.detour[index]);
        let turn = enemies.id[index].0.wrapping_add(*tick);
        let is_due = !has_solids || is_due_to_look(turn, body, enemies.freedom[index], earlier);
        if !is_due || !is_about_to_walk(enemies, index) {
            continue;
        }
        let goal = goals.of_body(body);
        enemies.detour[index] = if enemies.roles[index].is_boss() || !has_solids {
            None
        } else {
            let sighting = terrain.sighting_for(body).filter(|_| goals.lure_of(body).is_none());
            let trip = Trip { body, goal, sighting: sighting.unwrap_or(goal), earlier };
            pathfinder.way_for(terrain, rules, trip).waypoint()
        };
    }
}

/// Under version 1 every enemy looks in every tick, and no further than the next solid.
fn update_under_version_1(enemies: &mut Enemies, terrain: &Terrain, rules: Rules, goals: &Goals) {
    for index in 0..enemies.len() {
        if is_about_to_walk(enemies, index) {
            let (body, earlier) = (enemies.body(index), enemies.detour[index]);
            enemies.detour[index] = if enemies.roles[index].is_boss() || terrain.solids().is_empty()
            {
                None
            } else {
                version_1::keep_detour(terrain, rules, body, goals.of_body(body), earlier)
            };
        }
    }
}

fn is_about_to_walk(enemies: &Enemies, index: usize) -> bool {
    !enemies.warp_in[index].is_running()
        && !enemies.is_busy[index]
        && !enemies.traits[index].is_part
        && enemies.trigger[index].state != AttackStage::Warning
}

/// Whether an enemy looks for its way in this tick. Each has its `turn`, which spreads a horde's
/// work. The periods are powers of two, so that a turn of a longer one is a turn of each shorter.
#[inline]
fn is_due_to_look(turn: Tick, body: Circle, freedom: f32, waypoint: Option<Vec2>) -> bool {
    const USUAL_TICKS: Tick = 16;
    /// A crowd cannot all stand on one waypoint, so those near it look more often for the next.
    const TICKS_NEAR_WAYPOINT: Tick = 4;
    /// Below each of these shares of its speed, a jammed enemy looks half as often again.
    const JAMS: [f32; 3] = [0.5, 0.25, 0.125];

    let squared = waypoint.unwrap_or(Vec2::MAX).distance_squared(body.centre);
    let is_near = squared < 4.0 * body.radius * body.radius;
    let period = std::hint::select_unpredictable(is_near, TICKS_NEAR_WAYPOINT, USUAL_TICKS);
    let doublings: u32 = JAMS.map(|share| u32::from(freedom < share)).iter().sum();
    (squared <= ARRIVAL_DISTANCE * ARRIVAL_DISTANCE) | (turn & ((period << doublings) - 1) == 0)
}
