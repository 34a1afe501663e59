//! What procs and variable effects need in every tick: senses, timers and greetings.

use crate::combat::Side;
use crate::content::{Activity, ProcEvent};
use crate::math::{Vec2, ticks_from_secs};
use crate::world::{HeldProc, Occasion, Owner, Roles, Rules, World};
use crate::{profiling, triggers};

/// Brings the player's senses, buffs and stats up to date, and fires the procs that are due.
pub(crate) fn keep(world: &mut World, rules: Rules) {
    if !world.is_reactive() {
        return;
    }
    profiling::scope!("procs: upkeep");
    sense(world, rules);
    let player = &mut world.player;
    if player.buffs.tick(rules.content) {
        player.refresh_stats(rules);
    } else {
        player.follow_circumstances(rules);
    }

    let place = (player.position, player.facing);
    for index in 0..player.build.procs.len() {
        fire_if_due(world, rules, Owner::Player, world.player.build.procs[index], place);
    }
    let mut next = if world.enemies.has_had_procs() { 0 } else { world.enemies.len() };
    while let Some(index) = world.enemies.next_with(next, Roles::has_procs) {
        let enemies = &world.enemies;
        let (owner, place) = (enemies.id[index], (enemies.position[index], enemies.facing[index]));
        if !enemies.warp_in[index].is_running() {
            for held in triggers::procs_of_enemy(world, rules, index) {
                fire_if_due(world, rules, Owner::Enemy(owner), held, place);
            }
        }
        next = index + 1;
    }
}

fn sense(world: &mut World, rules: Rules) {
    let World { player, enemies, zones, .. } = world;
    let (body, near) = (player.body(rules), rules.book.combat.near_distance);
    let is_near = |position: &&Vec2| position.distance_squared(body.centre) <= near * near;
    player.senses.enemies_near = enemies.position.iter().filter(is_near).count() as u32;
    player.senses.clock += 1;
    let is_in_zone = zones.of(Side::Player).any(|zone| zone.area(rules.content).touches(body));
    for (activity, is_under_way) in [
        (Activity::Moving, player.position != player.previous_position),
        (Activity::Dashing, player.is_dashing()),
        (Activity::Focusing, player.kit.focus.is_active()),
        (Activity::InZone, is_in_zone),
    ] {
        if is_under_way {
            player.senses.note(activity);
        }
    }
}

/// Offers a proc its event, if that is one that no rule raises and it has come.
fn fire_if_due(
    world: &mut World,
    rules: Rules,
    owner: Owner,
    held: HeldProc,
    (position, facing): (Vec2, Vec2),
) {
    if !matches!(held.when, ProcEvent::Every { .. } | ProcEvent::Gained) {
        return;
    }
    let slot = world.procs.memories.slot_of(owner, held.id);
    let progress = &mut world.procs.memories[slot].progress;
    let (is_due, stacks) = if let ProcEvent::Every { secs } = held.when {
        *progress = (*progress + 1) % ticks_from_secs(secs).max(*progress + 1);
        (*progress == 0, held.stacks)
    } else {
        // Each stack is answered by itself, one in a tick.
        let is_new = *progress < held.stacks;
        *progress += u32::from(is_new);
        (is_new, 1)
    };
    if is_due {
        let occasion = Occasion::at(held.when, position, facing);
        triggers::offer(world, rules, owner, HeldProc { stacks, ..held }, &occasion, &mut None);
    }
}
