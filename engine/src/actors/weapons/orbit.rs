//! What circles the player and cuts: the crystals of an orbit weapon, and orbital blades.

use super::wielded::Wielded;
use crate::actors::AreaSearch;
use crate::attacks::Attacker;
use crate::combat::{DamageSource, Delivery, Strike};
use crate::content::Stat;
use crate::damage;
use crate::math::{Countdown, TICK_SECS, direction_between};
use crate::world::{Rules, Victim, World};

/// Turns an orbit weapon, and lets each crystal wear down what it touches.
pub(super) fn turn(world: &mut World, weapon: &Wielded, search: &mut AreaSearch) {
    let Wielded { rules, slot, source, pace, .. } = *weapon;
    let (step_secs, state) = (TICK_SECS * pace, &mut world.player.weapons[slot]);
    let Some(orbit) = state.orbit(rules.content) else { return };
    state.bearing = orbit.turned(state.bearing, step_secs);
    let crystals = orbit.circles(world.player.position, state.bearing);
    let (power, delivery) = (weapon.load(world, false).power, Delivery::Steady(step_secs));
    for crystal in crystals {
        search.bodies.enemies_touching(crystal, search.indices);
        for &index in search.indices.iter() {
            let direction = direction_between(crystal.centre, world.enemies.position[index]);
            damage::strike(
                world,
                rules,
                Victim::enemy(index),
                Strike { source, power, direction, delivery },
            );
        }
    }
}

/// Lets each orbital blade hit as the first weapon does, chains and explosions included.
pub(crate) fn swing_blades(world: &mut World, rules: Rules, search: &mut AreaSearch) {
    if world.player.stats[Stat::Orbitals] < 1.0 {
        return;
    }
    let (loaded, source) = (Wielded::new(world, rules, 0).payload, DamageSource::Orbitals);
    for blade in world.player.blades(rules) {
        search.bodies.enemies_touching(blade, search.indices);
        for &index in search.indices.iter() {
            let (victim, centre) = (Victim::enemy(index), world.enemies.position[index]);
            let cut = Strike::sure(source, loaded.power, direction_between(blade.centre, centre));
            if !world.enemies.blade_rest[index].is_running()
                && damage::strike(world, rules, victim, cut).is_some()
            {
                world.enemies.blade_rest[index] =
                    Countdown::new(rules.book.transformers.blade_rest_secs);
                let attacker = Attacker { rules, bodies: search.bodies, source };
                search.cascade.follow(world, attacker, &mut { loaded }, &[(victim, centre)]);
            }
        }
    }
}
