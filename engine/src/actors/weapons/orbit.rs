//! What circles the player and cuts: the crystals of an orbit weapon, and orbital blades.

use super::wielded::Wielded;
use crate::actors::AreaSearch;
use crate::attacks::Attacker;
use crate::combat::{DamageSource, Delivery, Power, Strike};
use crate::content::{FireMode, Stat};
use crate::damage;
use crate::math::{Circle, Countdown, TICK_SECS, direction_between};
use crate::world::{Rules, Victim, World};

/// Turns an orbit weapon, and lets each crystal wear down what it touches.
pub(super) fn turn(world: &mut World, weapon: &Wielded, search: &mut AreaSearch) {
    let Wielded { rules, slot, source, pace, .. } = *weapon;
    let (step_secs, state) = (TICK_SECS * pace, &mut world.player.weapons[slot]);
    let Some(orbit) = state.orbit(rules.content) else { return };
    state.bearing = orbit.turned(state.bearing, step_secs);
    let crystals = orbit.circles(world.player.position, state.bearing);
    let power = weapon.load(world, false).power;
    wear_down(world, weapon, source, power, crystals, search);
}

/// Deals one tick of `power`, which is damage in a second, to whatever each of `edges` touches.
fn wear_down(
    world: &mut World,
    weapon: &Wielded,
    source: DamageSource,
    power: Power,
    edges: impl Iterator<Item = Circle>,
    search: &mut AreaSearch,
) {
    let delivery = Delivery::Steady(TICK_SECS * weapon.pace);
    for edge in edges {
        search.bodies.enemies_touching(edge, search.indices);
        for &index in search.indices.iter() {
            let direction = direction_between(edge.centre, world.enemies.position[index]);
            let cut = Strike { source, power, direction, delivery };
            damage::strike(world, weapon.rules, Victim::enemy(index), cut);
        }
    }
}

/// Lets each orbital blade hit as the first weapon does, chains and explosions included. An
/// orbit deals its damage by the second, and so then do the blades.
pub(crate) fn swing_blades(world: &mut World, rules: Rules, search: &mut AreaSearch) {
    if world.player.stats[Stat::Orbitals] < 1.0 {
        return;
    }
    let (weapon, source) = (Wielded::new(world, rules, 0), DamageSource::Orbitals);
    let (loaded, blades) = (weapon.payload, world.player.blades(rules));
    // Under version 1 each hit of a blade deals a whole second of an orbit's damage.
    if rules.version >= 2 && matches!(weapon.row.fire, FireMode::Orbit(_)) {
        return wear_down(world, &weapon, source, loaded.power, blades, search);
    }
    for blade in blades {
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
