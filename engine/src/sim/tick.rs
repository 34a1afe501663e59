//! The order of a tick.

use crate::actors::{enemy_attack, enemy_movement, player, touch};
use crate::attacks::{Contacts, Impacts, move_projectiles};
use crate::combat::Side;
use crate::progression::{cards, deaths};
use crate::world::{Bodies, Input, Rules, World};
use crate::{director, profiling};

/// Buffers that outlive a tick only to keep their memory. Nothing in them is state.
#[derive(Default)]
pub(super) struct Scratch {
    bodies: Bodies,
    contacts: Contacts,
    impacts: Impacts,
    indices: Vec<usize>,
}

impl Clone for Scratch {
    /// A keyframe has no use for them.
    fn clone(&self) -> Self {
        Self::default()
    }
}

pub(super) fn step(world: &mut World, rules: Rules, input: Input, scratch: &mut Scratch) {
    profiling::scope!("tick");
    let Scratch { bodies, contacts, impacts, indices } = scratch;
    world.tick += 1;
    world.events.clear();
    world.remember_positions();
    if world.progress.outcome.is_some() {
        return;
    }
    if !world.progress.offer.is_empty() {
        if let Some(card) = input.card() {
            cards::take(world, rules, card);
        }
        return;
    }

    // Everything moves, and then holds still to be hit.
    director::spawn(world, rules);
    player::steer(world, rules, input);
    enemy_movement::move_enemies(world, rules);
    bodies.rebuild(world, rules);

    player::fire_weapons(world, rules);
    enemy_attack::fire_enemy_attacks(world, rules);
    for side in Side::BOTH {
        profiling::scope!("projectiles");
        let targets = &bodies[side.opponent()];
        contacts.find(world.projectiles(side), targets);
        impacts.land(world, rules, side, contacts, targets);
        move_projectiles(world.projectiles_mut(side), rules.arena(), indices);
        impacts.explode_bombs(world, rules, side, indices, targets);
        world.projectiles_mut(side).remove(indices);
    }
    touch::hurt_player(world, rules, &bodies[Side::Enemy], indices);

    deaths::sweep(world, rules, indices);
    director::judge(world, rules);
}
