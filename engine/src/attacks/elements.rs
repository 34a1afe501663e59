//! Auras that deal damage and fade, and the bursts of reactions.

use super::{Attacker, Cascade};
use crate::collision::Bodies;
use crate::combat::{DamageSource, Infusion, Power, ProcChain};
use crate::damage;
use crate::math::{Circle, TICK_SECS, direction_between};
use crate::motion;
use crate::profiling;
use crate::world::{Ignition, Rules, Victim, World};

/// Lets each aura deal its damage when that is due, and fade.
pub(crate) fn run_auras(world: &mut World, rules: Rules) {
    let Some(first) = world.enemies.aura.iter().position(|aura| aura.held().is_some()) else {
        return;
    };
    profiling::scope!("elements: auras");
    let step_secs = world.player.kit.world_secs(rules);
    let period = (rules.book.combat.defence.aura_every_secs / TICK_SECS).round() as u32;
    for index in first..world.enemies.len() {
        if world.enemies.aura[index].held().is_none() {
            continue;
        }
        // Auras strike on ticks staggered by id, so that a horde's strikes are spread out.
        let is_due = world.enemies.id[index].0.wrapping_add(world.tick).is_multiple_of(period);
        if rules.version < 2 {
            // Under version 1 each bite is for a whole period, whenever the aura came.
            if is_due {
                damage::bite(world, rules, index, period as f32 * step_secs);
            }
        } else {
            let is_ending = world.enemies.aura[index].smoulder(step_secs);
            if is_due || is_ending {
                damage::settle_aura(world, rules, index);
            }
        }
        world.enemies.aura[index].fade(step_secs);
    }
}

/// Bursts this tick's reactions in the order that they were set off, and those that they set off.
pub(crate) fn react(world: &mut World, rules: Rules, bodies: &Bodies, cascade: &mut Cascade) {
    profiling::scope!("elements: reactions");
    let mut next = 0;
    while let Some(&Ignition { reaction, position, stacks, chain, cause }) =
        world.ignitions.get(next)
    {
        next += 1;
        let (row, stacks) = (&rules.content.reactions[reaction], f32::from(stacks));
        let can_chain = u32::from(chain) < rules.book.combat.defence.max_reaction_chain;
        let spread = row.spreads.filter(|_| can_chain);
        let power = Power {
            ignores_armour: row.ignores_armour,
            infusion: spread.map(|element| Infusion { element, stacks: 1, chain }),
            cause,
            ..damage::elemental(world, row.damage + row.damage_per_stack * stacks)
        };
        let area = Circle { centre: position, radius: row.radius + row.radius_per_stack * stacks };
        let attacker = Attacker { rules, bodies, source: DamageSource::Reaction(reaction) };
        for &(victim, centre) in cascade.blast(world, attacker, power, area, None) {
            if let Victim::Enemy(index) = victim {
                let outward = direction_between(position, centre);
                motion::shove(world, rules, index as usize, outward * row.knockback);
            }
        }
        // The healing belongs to the chain that set the reaction off.
        world.procs.acting = cause;
        damage::heal_player(world, rules, row.heal);
        world.procs.acting = ProcChain::default();
    }
    world.ignitions.clear();
}
