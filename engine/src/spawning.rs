//! Bringing an enemy into the arena, whether a director, a summoner or a death sends it.

use crate::content::{Enemy, Id};
use crate::math::{Circle, Random, Vec2, direction_between};
use crate::motion;
use crate::world::{Arrival, Event, Rules, Traits, World};

/// An enemy as its row and the present difficulty make it.
pub(crate) fn arrival(
    world: &World,
    rules: Rules,
    kind: Id<Enemy>,
    position: Vec2,
    warp_in_secs: f32,
) -> Arrival {
    let row = &rules.content.enemies[kind];
    let grows = !row.fixed_health && row.boss.is_none();
    let health = if grows { world.progress.difficulty.grown(row.health) } else { row.health };
    Arrival { kind, position, health, traits: Traits::default(), warp_in_secs }
}

/// Brings an enemy in as its row and the present difficulty make it.
pub(crate) fn spawn_enemy(
    world: &mut World,
    rules: Rules,
    kind: Id<Enemy>,
    at: Vec2,
    warp_in_secs: f32,
) {
    admit(world, rules, arrival(world, rules, kind, at, warp_in_secs));
}

/// A place at the arena's edge that is not on the player. It takes the same draws wherever the
/// player is, so that runs stay paired.
pub(crate) fn edge_arrival(world: &World, rules: Rules, random: &mut Random) -> Vec2 {
    let arrivals = rules.director().arrivals();
    let position = rules.edge_point(arrivals.edge_inset, random);
    if position.distance(world.player.position) < arrivals.player_clearance {
        rules.arena() - position
    } else {
        position
    }
}

/// Brings an enemy in, at the nearest place that has room for it.
pub(crate) fn admit(world: &mut World, rules: Rules, mut arrival: Arrival) {
    if world.enemies.is_full() {
        return;
    }
    let (kind, row) = (arrival.kind, &rules.content.enemies[arrival.kind]);
    let body = Circle { centre: arrival.position, radius: row.radius * arrival.traits.size };
    let position = motion::nearest_clear(&world.terrain, rules, body);
    arrival.position = position;
    world.enemies.spawn(rules.content, arrival, direction_between(position, world.player.position));
    if row.boss.is_some() {
        world.events.push(Event::BossPhase { kind, phase: 1, position });
    }
}

/// Where an enemy appears that comes from `origin`, as offspring, escorts and the summoned do: at
/// `offset` from it, unless a solid is in the way.
pub(crate) fn beside(
    world: &World,
    rules: Rules,
    kind: Id<Enemy>,
    origin: Vec2,
    offset: Vec2,
) -> Vec2 {
    let body = Circle { centre: origin, radius: rules.content.enemies[kind].radius };
    motion::displace(&world.terrain, rules, body, offset)
}
