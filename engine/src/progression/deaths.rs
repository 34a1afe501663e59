//! The once-a-tick sweep of dead enemies, with everything that a kill brings.

use super::pickups;
use crate::content::{PickupKind, Stat};
use crate::math::{self, Countdown, Purpose, direction_between};
use crate::spawning;
use crate::world::{Event, Rules, World};
use crate::{damage, profiling};

/// Rewards and removes the dead, oldest first. `dead` is a buffer.
pub(crate) fn sweep(world: &mut World, rules: Rules, dead: &mut Vec<usize>) {
    profiling::scope!("deaths");
    dead.clear();
    let healths = world.enemies.health.iter().enumerate();
    healths.filter(|(_, health)| health.is_dead()).for_each(|(index, _)| dead.push(index));
    add_orphans(world, rules, dead);
    for &index in dead.iter() {
        let enemies = &world.enemies;
        let (id, kind, traits) = (enemies.id[index], enemies.kind[index], enemies.traits[index]);
        let (body, facing) = (enemies.body(index), enemies.facing[index]);
        world.events.push(Event::EnemyDied { id, kind, body, facing, is_elite: traits.is_elite });
        if traits.is_part && enemies.health[index].is_dead() {
            world.events.push(Event::PartBroken { kind, body });
        }
        if world.is_reactive() {
            world.procs.forget(id);
        }
        if traits.is_rewarded {
            reward(world, rules, index);
        }

        let Some(offspring) = &rules.content.enemies[kind].offspring else { continue };
        let sideways = direction_between(body.centre, world.player.position).perp();
        for outward in math::spokes(sideways, offspring.count) {
            let offset = outward * offspring.distance;
            let at = spawning::beside(world, rules, offspring.enemy, body.centre, offset);
            spawning::admit(
                world,
                rules,
                spawning::arrival(world, rules, offspring.enemy, at, 0.0).born_of(traits),
            );
        }
    }
    world.terrain.count_kills(dead.len());
    world.enemies.remove(dead);
}

/// Adds the parts whose boss has died, or whose entry an edit has removed or given to another kind.
/// They fall for no reward.
fn add_orphans(world: &mut World, rules: Rules, dead: &mut Vec<usize>) {
    let World { enemies, mounts, .. } = world;
    mounts.retain(|mount| {
        let (boss, part) = (enemies.index_of(mount.boss), enemies.index_of(mount.part));
        let row = (boss.filter(|&boss| !enemies.health[boss].is_dead())).and_then(|boss| {
            rules.content.enemies[enemies.kind[boss]].parts().get(usize::from(mount.entry))
        });
        let is_held =
            row.is_some_and(|row| part.is_none_or(|part| enemies.kind[part] == row.enemy));
        if let Some(part) = part.filter(|_| !is_held)
            && let Err(place) = dead.binary_search(&part)
        {
            enemies.traits[part].is_rewarded = false;
            dead.insert(place, part);
        }
        is_held
    });
}

fn reward(world: &mut World, rules: Rules, index: usize) {
    let elites = world.elite_rules(rules, index);
    let (enemies, kit, book) = (&world.enemies, &mut world.player.kit, rules.book);
    let (id, position, row) =
        (enemies.id[index], enemies.position[index], &rules.content.enemies[enemies.kind[index]]);
    let (score_factor, mut shard_factor) =
        elites.map_or((1, 1), |elites| (elites.score_factor, elites.shard_factor));

    if let Some(combo) = &book.combo {
        kit.combo_kills += 1;
        kit.combo_window = Countdown::new(combo.window_secs);
    }
    if let Some(focus) = &book.focus {
        kit.focus.refund(focus.refund_secs);
        shard_factor *= if kit.focus.is_active() { focus.shard_factor } else { 1 };
    }
    world.add_score(rules, row.score * score_factor);
    world.progress.bosses_killed += u32::from(row.boss.is_some());
    world.progress.gold += u64::from(row.gold);

    if rules
        .random(Purpose::HealOnKill, [id.0, 0])
        .chance(world.player.stats[Stat::HealOnKillChance])
    {
        damage::heal_player(world, rules, book.combat.heal_on_kill);
    }
    let random = &mut rules.random(Purpose::Drops, [id.0, 0]);
    let has_heart = book.hearts.as_ref().is_some_and(|hearts| random.chance(hearts.chance));
    for (kind, count) in [
        (PickupKind::Gem, row.xp),
        (PickupKind::Heart, has_heart.into()),
        (PickupKind::Shard, row.shards * shard_factor),
        (PickupKind::Chest, (elites.is_some() || row.boss.is_some()).into()),
    ] {
        pickups::drop(world, rules, kind, position, count, random);
    }
}
