//! The once-a-tick sweep of dead enemies, with everything that a kill brings.

use std::f32::consts::TAU;

use crate::content::Stat;
use crate::math::{self, Purpose};
use crate::profiling;
use crate::world::{Event, Rules, World};

/// Rewards and removes the dead, oldest first. `dead` is a buffer.
pub(crate) fn sweep(world: &mut World, rules: Rules, dead: &mut Vec<usize>) {
    profiling::scope!("deaths");
    dead.clear();
    dead.extend((0..world.enemies.len()).filter(|&index| world.enemies.health[index].is_dead()));
    for &index in dead.iter() {
        let enemies = &world.enemies;
        let (id, kind) = (enemies.id[index], enemies.kind[index]);
        let (position, facing) = (enemies.position[index], enemies.facing[index]);
        let row = &rules.content.enemies[kind];
        world.events.push(Event::EnemyDied { id, kind, position, facing });
        world.progress.score += u64::from(row.score);

        let heal_chance = world.player.stats[Stat::HealOnKillChance];
        if rules.random(Purpose::HealOnKill, [id.0, 0]).chance(heal_chance) {
            world.heal_player(rules.mode.combat.heal_on_kill);
        }
        if let Some(offspring) = &row.offspring {
            let sideways = (world.player.position - position).normalize_or(math::Vec2::X).perp();
            for child in 0..offspring.count {
                let turn = math::direction(TAU * child as f32 / offspring.count as f32);
                let at = position + turn.rotate(sideways) * offspring.distance;
                world.spawn_enemy(rules, offspring.enemy, at, 0.0);
            }
        }
    }
    world.enemies.remove(dead);
}
