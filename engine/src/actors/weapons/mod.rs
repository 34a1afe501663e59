//! The player's weapons: aiming each, and handing it to its fire mode.

mod aim;
mod combo;
mod orbit;
mod turrets;
mod wielded;

pub(crate) use orbit::swing_blades;
pub(crate) use wielded::{overcharge_period, overcharged, power};

use super::AreaSearch;
use crate::attacks::Volley;
use crate::combat::{DamageSource, Infusion};
use crate::content::{FireMode, Move, ProcEvent};
use crate::world::{Button, Event, Input, Rules, WavePhase, World};
use crate::{profiling, triggers};
use aim::WeaponAim;
use wielded::Wielded;

/// Plays one tick of every carried weapon, and fires their specials on a press.
pub(crate) fn fire(world: &mut World, rules: Rules, input: Input, search: &mut AreaSearch) {
    profiling::scope!("weapons");
    if world.player.is_turned_by_weapons(rules) {
        aim::turn_ship(world, first_aim(world, rules, search));
    }
    let player = &world.player;
    let is_free = world.progress.phase == WavePhase::Fighting
        && (!player.is_dashing() || rules.book.player.dash.keeps_firing);
    let is_triggered =
        is_free && (!player.loadout.has_manual_fire || input.is_pressed(Button::Attack));

    for slot in 0..world.player.weapons.len() {
        let weapon = &Wielded::new(world, rules, slot);
        let state = &mut world.player.weapons[slot];
        state.infusion.tick();
        state.special.tick();
        // An edit may have changed the fire mode under a swing or a turret.
        state.swing.take_if(|_| weapon.row.fire.archetype().is_none());
        turrets::keep(world, weapon, search.bodies);

        match weapon.row.fire {
            FireMode::Melee { archetype, .. } | FireMode::Burst { archetype, .. } => {
                let aim = is_triggered.then(|| weapon.aim(world, search.bodies, &weapon.row.fire));
                combo::advance(
                    world,
                    weapon,
                    &rules.content.archetypes[archetype],
                    aim.flatten(),
                    search,
                );
            }
            FireMode::Orbit(_) => orbit::turn(world, weapon, search),
            FireMode::Turret(ref turret) => turrets::deploy(world, weapon, turret, is_triggered),
            _ => shoot(world, weapon, is_triggered, search),
        }
        if is_free && input.is_pressed(Button::Special) {
            fire_special(world, weapon, search);
        }
    }
}

/// Where the first weapon that is pointed at enemies would strike, of those that have a target.
fn first_aim(world: &World, rules: Rules, search: &AreaSearch) -> Option<WeaponAim> {
    let weapons = (0..world.player.weapons.len()).map(|slot| Wielded::new(world, rules, slot));
    let mut pointed = weapons.filter(|weapon| {
        !matches!(weapon.row.fire, FireMode::Nova { .. } | FireMode::Orbit(_) | FireMode::Turret(_))
    });
    pointed.find_map(|weapon| weapon.aim(world, search.bodies, &weapon.row.fire))
}

fn shoot(world: &mut World, weapon: &Wielded, is_triggered: bool, search: &AreaSearch) {
    let interval_secs = weapon.interval_secs(weapon.row.interval_secs);
    // Looking for a target is the expensive part, so it waits until a pull is due.
    let is_due = { world.player.weapons[weapon.slot].cooldown }.fire(interval_secs) > 0;
    let aim = (is_triggered && is_due).then(|| weapon.aim(world, search.bodies, &weapon.row.fire));
    let cooldown = &mut world.player.weapons[weapon.slot].cooldown;
    match aim {
        Some(Some(aim)) => {
            for _ in 0..cooldown.fire(interval_secs) {
                weapon.shoot(world, weapon.muzzle(world), aim);
            }
        }
        None if is_triggered => _ = cooldown.fire(interval_secs),
        Some(None) | None => cooldown.rest(interval_secs),
    }
}

fn fire_special(world: &mut World, weapon: &Wielded, search: &AreaSearch) {
    let rules = weapon.rules;
    let is_ready = world.player.weapons[weapon.slot].special.is_ready();
    let Some(id) = weapon.row.special.filter(|_| is_ready) else { return };
    let (special, source) = (&rules.content.specials[id], DamageSource::Special(id));
    let aim = weapon.aim(world, search.bodies, &special.area).unwrap_or(WeaponAim::ahead(world));
    world.player.weapons[weapon.slot].special.start(0.0, special.cooldown_secs);
    world.events.push(Event::SpecialFired { special: id });
    triggers::raise_here(world, rules, ProcEvent::Used { what: Move::Special });

    let mut power = weapon.payload.power;
    power.multiplier *= special.multiplier;
    power.infusion =
        special.element.map(|element| Infusion::new(element, weapon.row.element_level));
    let plain = Volley::plain(source, &special.area, power, weapon.muzzle(world), aim.direction);
    Volley { aim_distance: aim.distance, ..plain }.fire(world, rules);
}
