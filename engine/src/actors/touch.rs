//! Enemies and hazards touching the player.

use crate::combat::{Power, Source, Strike, Target};
use crate::content::Stat;
use crate::math::direction_between;
use crate::profiling;
use crate::world::{Bodies, Rules, World};

/// Lets a hazard under the player strike.
pub(crate) fn burn_player(world: &mut World, rules: Rules) {
    let Some(map) = world.terrain.map.map(|id| &rules.content.maps[id]) else { return };
    let burn = Strike {
        source: Source::Hazard,
        power: Power::plain(map.hazard_damage),
        direction: -world.player.facing,
    };
    if map.hazard_damage > 0.0
        && world.terrain.is_hazardous(world.player.body(rules))
        && world.strike(rules, Target::Player, burn).is_some()
    {
        world.player.make_invulnerable(map.hazard_mercy_secs);
    }
}

/// Lets each living enemy that touches the player strike, oldest first. `touching` is a buffer.
pub(crate) fn hurt_player(
    world: &mut World,
    rules: Rules,
    bodies: &Bodies,
    touching: &mut Vec<usize>,
) {
    profiling::scope!("collision: touch");
    bodies.enemies_touching(&world.enemies, world.player.body(rules), touching);
    let is_whole =
        rules.waves().and_then(|it| it.variation.as_ref()).is_some_and(|it| it.whole_hit_points);
    for &index in touching.iter() {
        let (kind, position) = (world.enemies.kind[index], world.enemies.position[index]);
        let row = &rules.content.enemies[kind];
        if row.contact_damage == 0.0 || world.enemies.health[index].is_dead() {
            continue;
        }
        let direction = direction_between(position, world.player.position);
        let damage = row.contact_damage * world.enemies.traits[index].harm;
        let power = Power::plain(if is_whole { damage.round().max(1.0) } else { damage });
        let touch = Strike { source: Source::Enemy(kind), power, direction };
        if world.strike(rules, Target::Player, touch).is_none() || row.boss.is_some() {
            continue;
        }

        let (body, shove) = (
            world.enemies.body(rules.content, index),
            -direction * rules.book.combat.contact_shove,
        );
        world.enemies.position[index] = world.terrain.slide(rules, body, shove);
        let thorns = world.player.stats[Stat::Thorns];
        if thorns > 0.0 {
            let power = Power::plain(thorns);
            let thorns = Strike { source: Source::Thorns, power, direction: -direction };
            world.strike(rules, Target::Enemy(world.enemies.id[index]), thorns);
        }
    }
}
