//! Turrets: leaving them, and their own aiming and firing.

use super::wielded::Wielded;
use crate::collision::Bodies;
use crate::content::{FireMode, Turret};
use crate::math::{Circle, Cooldown, SLACK_TICKS, TICK_SECS};
use crate::world::{Emplacement, Event, World};

/// How far from a turret's centre its shots start.
const BARREL_LENGTH: f32 = 14.0;

/// Leaves a turret at the player's position for each trigger pull. The oldest make way at the
/// limit.
pub(super) fn deploy(world: &mut World, weapon: &Wielded, row: &Turret, is_triggered: bool) {
    let interval_secs = weapon.interval_secs(weapon.row.interval_secs);
    let (position, facing) = (world.player.position, world.player.facing);
    let slot = &mut world.player.weapons[weapon.slot];
    if !is_triggered {
        return slot.cooldown.rest(interval_secs);
    }
    for _ in 0..slot.cooldown.fire(interval_secs) {
        let surplus = (slot.turrets.len() + 1).saturating_sub(row.max_standing as usize);
        slot.turrets.drain(..surplus);
        let cooldown = Cooldown::default();
        slot.turrets.push(Emplacement { position, facing, age_secs: 0.0, cooldown });
        world.events.push(Event::Deployed { source: weapon.source, position });
    }
}

/// Ages a weapon's turrets, and lets each fire at the enemy nearest to it.
pub(super) fn keep(world: &mut World, weapon: &Wielded, bodies: &Bodies) {
    let standing = &mut world.player.weapons[weapon.slot].turrets;
    let FireMode::Turret(row) = &weapon.row.fire else { return standing.clear() };
    standing.retain_mut(|turret| {
        turret.age_secs += TICK_SECS * weapon.pace;
        turret.age_secs < row.standing_secs - SLACK_TICKS * TICK_SECS
    });
    let interval_secs = weapon.interval_secs(row.every_secs);
    for index in 0..standing.len() {
        let centre = world.player.weapons[weapon.slot].turrets[index].position;
        let (fire, muzzle) = (&weapon.row.fire, Circle { centre, radius: BARREL_LENGTH });
        let aim = weapon.gunner(fire, muzzle).aim(world, bodies, weapon.stats.range(fire));
        let turret = &mut world.player.weapons[weapon.slot].turrets[index];
        let Some(aim) = aim else {
            turret.cooldown.rest(interval_secs);
            continue;
        };
        turret.facing = aim.direction;
        for _ in 0..turret.cooldown.fire(interval_secs) {
            weapon.shoot(world, muzzle, aim);
        }
    }
}
