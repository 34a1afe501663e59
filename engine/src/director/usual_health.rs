//! How much health an enemy has when a director sends it, which is seldom what its row says.

use super::{arrivals, waves};
use crate::content::{Director, Enemy, Id};
use crate::math::{TICK_SECS, Vec2};
use crate::spawning;
use crate::world::{Rules, World};

/// The health of an enemy that is of its row's size and no elite, in the first wave or moment of a
/// run that has just begun. An enemy that only others summon or split into is not scaled.
pub(crate) fn usual_health(start: &World, rules: Rules, kind: Id<Enemy>) -> f32 {
    let brings = |leader: Id<Enemy>| {
        let escorts = rules.content.enemies[leader].escorts.as_ref();
        leader == kind || escorts.is_some_and(|escorts| escorts.kinds.contains(&kind))
    };
    let own_health = |world| spawning::arrival(world, rules, kind, Vec2::ZERO, 0.0).health;
    let variation = rules.director().arrivals().variation;
    let rounded = |health| variation.map_or(health, |variation| arrivals::round(health, variation));
    let stages = || rules.director().stages().map(|id| &rules.content.stages[id]);
    match rules.director() {
        Director::Waves(waves) => {
            let mut world = start.clone();
            let wave = start.progress.wave + rules.mode.wave_stride;
            world.progress.difficulty = waves::difficulty(&waves.growth, wave);
            let health = own_health(&world);
            let boss = waves.bosses.iter().find(|boss| boss.enemy == kind);
            match (
                boss,
                waves
                    .spawns
                    .iter()
                    .chain(stages().flat_map(|stage| &stage.spawns))
                    .find(|spawn| brings(spawn.enemy)),
            ) {
                (Some(boss), _) => health * boss.scale.health,
                (None, Some(spawn)) => rounded(health * spawn.scale.health),
                (None, None) => health,
            }
        }
        Director::Onslaught(onslaught) => {
            let health = own_health(start);
            let pace = onslaught.pace_at(start.progress.clock as f32 * TICK_SECS);
            let mut mixes = onslaught
                .bands
                .iter()
                .chain(stages().flat_map(|stage| &stage.bands))
                .flat_map(|&band| &rules.content.bands[band].mix);
            match onslaught.bosses.iter().find(|boss| boss.enemy == kind) {
                Some(boss) => health * boss.health_factor,
                None if mixes.any(|entry| brings(entry.enemy)) => {
                    rounded(health) * pace.health_factor
                }
                None => health,
            }
        }
        Director::Lessons { .. } | Director::Horde(_) | Director::Target { .. } => {
            own_health(start)
        }
    }
}
