//! Enemies touching the player.

use crate::combat::{Power, Source, Strike, Target};
use crate::content::Stat;
use crate::math::direction_between;
use crate::profiling;
use crate::world::{Grid, Rules, World};

/// Lets each living enemy that touches the player strike, oldest first. `touching` is a buffer.
pub(crate) fn hurt_player(
    world: &mut World,
    rules: Rules,
    enemy_bodies: &Grid<Target>,
    touching: &mut Vec<usize>,
) {
    profiling::scope!("collision: touch");
    touching.clear();
    enemy_bodies.touching(world.player.body(rules), |target, _| {
        if let Target::Enemy(id) = target {
            touching.extend(world.enemies.index_of(id));
        }
    });
    touching.sort_unstable();

    for &index in touching.iter() {
        let (kind, position) = (world.enemies.kind[index], world.enemies.position[index]);
        let row = &rules.content.enemies[kind];
        if row.contact_damage == 0.0 || world.enemies.health[index].is_dead() {
            continue;
        }
        let direction = direction_between(position, world.player.position);
        let power = Power::plain(row.contact_damage);
        let touch = Strike { source: Source::Enemy(kind), power, direction };
        if world.strike(rules, Target::Player, touch).is_none() {
            continue;
        }

        let shoved = position - direction * rules.mode.combat.contact_shove;
        world.enemies.position[index] = rules.confine(shoved, row.radius);
        let thorns = world.player.stats[Stat::Thorns];
        if thorns > 0.0 {
            let power = Power::plain(thorns);
            let thorns = Strike { source: Source::Thorns, power, direction: -direction };
            world.strike(rules, Target::Enemy(world.enemies.id[index]), thorns);
        }
    }
}
