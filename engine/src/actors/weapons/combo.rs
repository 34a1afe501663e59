//! Combos: swings with hit windows, for melee and burst weapons alike.

use super::aim::WeaponAim;
use super::wielded::Wielded;
use crate::actors::AreaSearch;
use crate::attacks::{Attacker, block_shots};
use crate::combat::{Delivery, Strike};
use crate::content::{Archetype, ComboStep, FireMode};
use crate::damage;
use crate::math::{Sector, TICK_SECS, Vec2, direction_between};
use crate::motion;
use crate::world::{Payload, Swing, Victim, World};

/// Lets one tick of a combo pass. `trigger` is where it is aimed, while the trigger is pulled.
pub(super) fn advance(
    world: &mut World,
    weapon: &Wielded,
    archetype: &Archetype,
    trigger: Option<WeaponAim>,
    search: &mut AreaSearch,
) {
    // Attack speed applies only here: every time within a step is a share of this duration.
    let swing_secs = weapon.interval_secs(weapon.row.interval_secs) / archetype.speed;
    let mut share_left = TICK_SECS / swing_secs;
    let mut next = world.player.weapons[weapon.slot].swing;
    loop {
        let first = |world: &mut World| trigger.map(|aim| begin(world, weapon, 0, aim.direction));
        let under_way = next.filter(|swing| swing.step < archetype.steps.len());
        let Some(mut swing) = under_way.or_else(|| first(world)) else {
            world.player.weapons[weapon.slot].swing = None;
            return;
        };
        let (step, from) = (&archetype.steps[swing.step], swing.progress);
        swing.progress = (from + share_left).min(1.0);
        swing.is_chained |= trigger.is_some() && swing.progress >= step.chains_from;
        world.player.weapons[weapon.slot].swing = Some(swing);

        // Windows are tested by overlap, so that a tick that jumps over a whole one still hits
        // once.
        for hit in 0..step.hits {
            let [opens, closes] = step.window(hit);
            if swing.progress > opens && from < closes {
                let blow = Blow { weapon, step, swing, hit, is_new: from <= opens };
                blow.deliver(world, search);
            }
        }
        if swing.progress < 1.0 {
            return;
        }
        share_left -= 1.0 - from;
        let facing = trigger.map_or(swing.facing, |aim| aim.direction);
        let follows = swing.is_chained && swing.step + 1 < archetype.steps.len();
        next = follows.then(|| begin(world, weapon, swing.step + 1, facing));
    }
}

fn begin(world: &mut World, weapon: &Wielded, step: usize, facing: Vec2) -> Swing {
    let is_overcharged = weapon.is_next_overcharged(world);
    world.ledger.count_shot(weapon.source);
    Swing { step, progress: 0.0, facing, is_chained: false, is_overcharged }
}

/// One hit of a step, in one tick of its window.
struct Blow<'a> {
    weapon: &'a Wielded<'a>,
    step: &'a ComboStep,
    swing: Swing,
    hit: u32,
    /// Whether the window opened in this tick.
    is_new: bool,
}

impl Blow<'_> {
    fn deliver(&self, world: &mut World, search: &mut AreaSearch) {
        let weapon = self.weapon;
        if self.is_new {
            world.player.weapons[weapon.slot].struck.clear();
        }
        let slot = &world.player.weapons[weapon.slot];
        match (&weapon.row.fire, slot.stroke(weapon.rules.content, world.player.position)) {
            (FireMode::Melee { .. }, Some((archetype, _, sector))) => {
                self.cut(world, sector, archetype.hitbox_of(self.swing.step).targets, search);
                if archetype.parries {
                    block_shots(world, |shot| sector.touches(shot), search.indices);
                }
            }
            _ if self.is_new => {
                // The target has moved on since the burst began.
                let is_tracking = world.player.is_turned_by_weapons(weapon.rules);
                let tracked =
                    is_tracking.then(|| weapon.aim(world, search.bodies, &weapon.row.fire));
                let first = WeaponAim { direction: self.swing.facing, ..WeaponAim::ahead(world) };
                let aim = tracked.flatten().unwrap_or(first);
                let payload = self.payload(world);
                let payload = weapon.pull(world, payload, world.player.position, aim.direction);
                weapon
                    .volley(payload, weapon.muzzle(world), aim)
                    .flash_and_launch(world, weapon.rules);
            }
            _ => {}
        }
    }

    fn payload(&self, world: &mut World) -> Payload {
        let mut payload = self.weapon.load(world, self.swing.is_overcharged);
        payload.power.multiplier *= self.step.multiplier;
        payload
    }

    /// Strikes the enemies in `sector` that this hit has not struck yet, nearest first, until it
    /// has struck `cap` of them.
    fn cut(&self, world: &mut World, sector: Sector, cap: u32, search: &mut AreaSearch) {
        let Wielded { rules, slot, source, .. } = *self.weapon;
        let (enemies, struck) = (&world.enemies, &world.player.weapons[slot].struck);
        let (wielder, was_clean) = (sector.disc.centre, struck.is_empty());
        search.bodies.enemies_touching(sector.disc, search.indices);
        search.indices.retain(|&index| {
            let is_fresh = !enemies.health[index].is_dead() && !struck.contains(&enemies.id[index]);
            is_fresh && sector.touches(enemies.body(index))
        });
        // Distances are not negative, so their bits sort as they do.
        let nearness =
            |&index: &usize| (enemies.position[index].distance_squared(wielder).to_bits(), index);
        search.indices.sort_unstable_by_key(nearness);
        search.indices.truncate((cap as usize).saturating_sub(struck.len()));
        if search.indices.is_empty() {
            return;
        }

        let mut payload = self.payload(world);
        // As a projectile does, a hit of a step sets its chain and explosions off only once.
        if was_clean {
            payload = self.weapon.pull(world, payload, wielder, sector.facing);
        } else {
            (payload.hops, payload.explosions_left) = (0, 0);
        }
        let knockback = if self.hit + 1 == self.step.hits { self.step.knockback } else { 0.0 };
        for &index in search.indices.iter() {
            let (victim, centre) = (Victim::enemy(index), world.enemies.position[index]);
            let direction = direction_between(wielder, centre);
            world.player.weapons[slot].struck.push(world.enemies.id[index]);
            let cut = Strike { source, power: payload.power, direction, delivery: Delivery::Melee };
            if damage::strike(world, rules, victim, cut).is_some() {
                motion::shove(world, rules, index, direction * knockback);
                let attacker = Attacker { rules, bodies: search.bodies, source };
                search.cascade.follow(world, attacker, &mut payload, &[(victim, centre)]);
            }
        }
    }
}
