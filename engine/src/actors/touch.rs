//! Enemies and hazards touching the player.

use crate::collision::Bodies;
use crate::combat::{DamageSource, Delivery, Hit, Power, Strike};
use crate::content::{Orbit, Stat};
use crate::math::{Circle, Vec2, direction_between};
use crate::triggers::strikes::Parties;
use crate::world::{Rules, Victim, World};
use crate::{damage, motion, profiling};

/// Lets a hazard under the player strike.
pub(crate) fn burn_player(world: &mut World, rules: Rules) {
    let Some(map) = world.terrain.map.map(|id| &rules.content.maps[id]) else { return };
    let burn =
        Strike::sure(DamageSource::Hazard, Power::plain(map.hazard_damage), -world.player.facing);
    if map.hazard_damage > 0.0
        && world.terrain.is_hazardous(world.player.body(rules))
        && damage::strike(world, rules, Victim::Player, burn).is_some()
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
    bodies.enemies_touching(world.player.body(rules), touching);
    for &index in touching.iter() {
        let row = &rules.content.enemies[world.enemies.kind[index]];
        let touched = touch(world, rules, index, world.enemies.position[index], row.contact_damage);
        let Some(Hit { direction, delivery, .. }) = touched.filter(|_| row.boss.is_none()) else {
            continue;
        };
        motion::shove(world, rules, index, -direction * rules.book.combat.contact_shove);
        let thorns = world.player.stats[Stat::Thorns];
        if thorns > 0.0 {
            let prick = Strike::sure(DamageSource::Thorns, Power::plain(thorns), -direction);
            damage::strike(world, rules, Victim::enemy(index), Strike { delivery, ..prick });
        }
    }
}

/// Lets the crystals that circle the enemy at `index` strike the player.
pub(super) fn cut_player(world: &mut World, rules: Rules, index: usize, orbit: Orbit, damage: f32) {
    let (player, centre) = (world.player.body(rules), world.enemies.position[index]);
    if player.touches(Circle { centre, radius: orbit.distance + orbit.radius }) {
        for crystal in
            world.enemies.crystals(rules.content, index).filter(|crystal| crystal.touches(player))
        {
            touch(world, rules, index, crystal.centre, damage);
        }
    }
}

/// Strikes the player with a touch from `from`, where the enemy at `index` or one of its crystals
/// is.
fn touch(world: &mut World, rules: Rules, index: usize, from: Vec2, damage: f32) -> Option<Hit> {
    if damage == 0.0 || world.enemies.health[index].is_dead() {
        return None;
    }
    let traits = world.enemies.traits[index];
    let damage = damage * traits.harm * traits.scale.damage;
    let variation = rules.director().arrivals().variation;
    let is_whole = variation.is_some_and(|variation| variation.whole_hit_points);
    let touch = Strike {
        source: DamageSource::Enemy(world.enemies.kind[index]),
        power: Power::plain(if is_whole { damage.round().max(1.0) } else { damage }),
        direction: direction_between(from, world.player.position),
        delivery: match rules.book.combat.contact_per_second {
            true => Delivery::Steady(world.player.kit.world_secs(rules)),
            false => Delivery::Touch,
        },
    };
    damage::strike_between(
        world,
        rules,
        Parties { victim: Victim::Player, toucher: Some(index) },
        touch,
    )
}
