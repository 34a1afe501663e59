//! The companion: joining, following, fighting, falling and getting up.

use crate::attacks::Volley;
use crate::combat::{DamageSource, Health, Power};
use crate::content::{Ally, FireMode, Stat};
use crate::math::{Circle, Cooldown, Countdown, TICK_SECS, Vec2, direction_between};
use crate::motion;
use crate::pathfinding::{Pathfinder, version_1};
use crate::world::{Companion, Event, Rules, World};

/// Plays the ally's tick: it joins when its wave has come, and then fights or recovers.
pub(crate) fn act(world: &mut World, rules: Rules, pathfinder: &mut Pathfinder) {
    let is_called = world.ally.as_ref().is_some_and(|ally| ally.is_called);
    let is_due = |row: &&Ally| is_called || row.from_wave <= world.progress.wave;
    let Some(row) = rules.book.ally.as_ref().filter(is_due) else {
        world.ally = None;
        return;
    };
    let mut ally = world.ally.take().unwrap_or_else(|| join(world, row));
    let body = Circle { centre: ally.position, radius: row.radius };
    ally.position = motion::stand(&world.terrain, rules, body);
    if !ally.health.is_dead() {
        fight(&mut ally, world, rules, row, pathfinder);
    } else if !ally.recovery.is_running() {
        ally.recovery = Countdown::new(row.down_secs.max(TICK_SECS));
    } else if ally.recovery.tick() {
        ally.health.revive(row.revived_fraction);
        world.events.push(Event::AllyRose { position: ally.position });
    }
    world.ally = Some(ally);
}

/// Brings the ally to the player's side, whole, if the rulebook has one.
pub(crate) fn call(world: &mut World, rules: Rules) {
    if let Some(row) = &rules.book.ally {
        world.ally = Some(Companion { is_called: true, ..join(world, row) });
    }
}

fn join(world: &mut World, row: &Ally) -> Companion {
    let position = world.player.position;
    world.events.push(Event::AllyRose { position });
    Companion {
        position,
        previous_position: position,
        facing: world.player.facing,
        health: Health::full(row.health, false),
        recovery: Countdown::default(),
        cooldown: Cooldown::default(),
        is_called: false,
    }
}

fn fight(
    ally: &mut Companion,
    world: &mut World,
    rules: Rules,
    row: &Ally,
    pathfinder: &mut Pathfinder,
) {
    let target = choose_target(world, ally.position, row.sight);
    let (goal, gap, speed) = match target {
        Some(enemy) => (enemy, row.attack_distance, row.speed * row.attack_pace),
        None => (world.player.position, row.follow_distance, row.speed),
    };
    let body = Circle { centre: ally.position, radius: row.radius };
    ally.facing = direction_between(ally.position, goal);
    let (terrain, is_far) = (&world.terrain, ally.position.distance(goal) > gap);
    let step_toward = |point| direction_between(body.centre, point) * speed * TICK_SECS;
    let step = if rules.version < 2 {
        is_far.then(|| step_toward(version_1::detour(terrain, rules, body, goal).unwrap_or(goal)))
    } else if (is_far || !terrain.solids().is_line_open(body.centre, goal))
        && let Some(waypoint) = pathfinder.way(terrain, rules, body, goal).waypoint()
    {
        Some(step_toward(waypoint).clamp_length_max(body.centre.distance(waypoint)))
    } else {
        is_far.then(|| step_toward(goal))
    };
    if let Some(step) = step {
        ally.position = motion::slide(terrain, rules, body, step);
    }

    if target.is_none() {
        return ally.cooldown.rest(row.interval_secs);
    }
    let stats = &world.player.stats;
    let power = Power {
        multiplier: stats[Stat::AllyDamage],
        crit_chance: stats[Stat::CritChance],
        crit_multiplier: stats[Stat::CritMultiplier],
        ..Power::plain(world.player.ally_hit(rules, row))
    };
    let fire = FireMode::Single { shot: row.shot };
    for _ in 0..ally.cooldown.fire(row.interval_secs) {
        Volley::plain(DamageSource::Ally(rules.mode.rulebook), &fire, power, body, ally.facing)
            .fire(world, rules);
    }
}

/// Where the nearest enemy in sight is. Bosses come after all others.
fn choose_target(world: &World, from: Vec2, sight: f32) -> Option<Vec2> {
    let enemies = &world.enemies;
    let present = (0..enemies.len()).filter(|&index| !enemies.warp_in[index].is_running());
    let ranked = present.map(|index| {
        let is_boss = enemies.roles[index].is_boss();
        (is_boss, from.distance(enemies.position[index]), enemies.position[index])
    });
    let in_sight = ranked.filter(|&(_, distance, _)| distance <= sight);
    in_sight
        .min_by(|(a_is_boss, a_distance, _), (b_is_boss, b_distance, _)| {
            a_is_boss.cmp(b_is_boss).then(a_distance.total_cmp(b_distance))
        })
        .map(|(.., position)| position)
}
