//! What each zone does in a tick.

use super::{actions, attacks, targets};
use crate::actors::AreaSearch;
use crate::attacks::Volley;
use crate::collision::Opponents;
use crate::combat::{Delivery, Infusion, Power, Side, Strike};
use crate::content::{ProcEvent, Zone, ZoneGun, ZoneMotion};
use crate::math::{self, Circle, SLACK_TICKS, TICK_SECS, direction_between};
use crate::world::{Occasion, PlacedZone, Rules, Victim, World};
use crate::{damage, triggers};

/// The time from one laying of a zone's element to the next.
const ELEMENT_EVERY_SECS: f32 = 0.5;

/// Moves each zone, lets it act, and ends those whose time has come.
pub(super) fn run(world: &mut World, rules: Rules, search: &mut AreaSearch) {
    // Zones are left only by queued actions and by shots, so none is added meanwhile.
    let mut placed = std::mem::take(&mut world.zones.placed);
    placed.retain_mut(|zone| {
        let lives_on = run_one(zone, world, rules, search);
        if !lives_on && zone.source.side() == Side::Player {
            let event = ProcEvent::ZoneEnded { zone: Some(zone.zone) };
            let end = Occasion::at(event, zone.position, zone.facing);
            triggers::raise(world, rules, Occasion { cause: zone.cause, ..end });
        }
        lives_on
    });
    world.zones.placed = placed;
}

/// Plays one zone's tick, and tells whether it lives on.
fn run_one(
    zone: &mut PlacedZone,
    world: &mut World,
    rules: Rules,
    search: &mut AreaSearch,
) -> bool {
    let (row, side) = (&rules.content.zones[zone.zone], zone.source.side());
    let (opponents, step_secs) = (search.bodies.opposing(side), world.player.kit.world_secs(rules));
    travel(zone, row, world, rules, opponents);
    let beat_of = |age_secs: f32| (age_secs / ELEMENT_EVERY_SECS).ceil();
    let is_on_beat = beat_of(zone.age_secs + step_secs) > beat_of(zone.age_secs);
    zone.age_secs += step_secs;
    let has_time_left = zone.age_secs < row.life_secs - SLACK_TICKS * TICK_SECS;
    if !world.procs.tally.may_act() {
        return has_time_left;
    }

    let (area, source, cause) = (zone.area(rules.content), zone.source, zone.cause);
    let power = Power { multiplier: zone.multiplier, cause, ..Power::plain(row.damage_per_sec) };
    let victims = targets::living_in(world, opponents, area);
    for &victim in &victims {
        if row.damage_per_sec > 0.0 {
            let direction = direction_between(area.centre, world.position_of(victim));
            let burn = Strike { source, power, direction, delivery: Delivery::Steady(step_secs) };
            damage::strike(world, rules, victim, burn);
        }
        if let (Victim::Enemy(index), Some(element), true) = (victim, row.element, is_on_beat) {
            damage::infuse(world, rules, index as usize, Infusion::new(element, 1), source, cause);
        }
        if row.pull_speed != 0.0 {
            targets::push(world, rules, victim, area.centre, -row.pull_speed * step_secs);
        }
    }
    if row.erases_shots && side == Side::Player {
        actions::erase_shots_in(world, area, search.indices);
    }
    if let Some(gun) = &row.gun {
        let infusion = row.element.map(|element| Infusion::new(element, 1));
        shoot(zone, gun, Power { base: gun.damage, infusion, ..power }, world, rules, opponents);
    }
    has_time_left && (victims.is_empty() || !row.ends_on_touch)
}

fn travel(zone: &mut PlacedZone, row: &Zone, world: &World, rules: Rules, opponents: Opponents) {
    let step_secs = world.player.kit.world_secs(rules);
    match row.motion {
        ZoneMotion::Stays => {}
        ZoneMotion::Circles { distance, radians_per_sec } => {
            zone.radians = (zone.radians + radians_per_sec * step_secs) % std::f32::consts::TAU;
            if let Some(owner) = world.victim(zone.owner.target()) {
                zone.position = world.position_of(owner) + math::direction(zone.radians) * distance;
            }
        }
        ZoneMotion::Hunts { speed } => {
            let range = rules.book.transformers.seek_range;
            if let Some((_, prey)) =
                opponents.nearest(zone.position, range, |victim| world.is_alive(victim))
            {
                zone.position = zone.position.move_towards(prey.centre, speed * step_secs);
            }
        }
    }
}

fn shoot(
    zone: &mut PlacedZone,
    gun: &ZoneGun,
    power: Power,
    world: &mut World,
    rules: Rules,
    opponents: Opponents,
) {
    let interval_secs = gun.every_secs * TICK_SECS / world.player.kit.world_secs(rules);
    let muzzle = Circle { centre: zone.position, radius: 0.0 };
    let volley = Volley::plain(zone.source, &gun.fire, power, muzzle, zone.facing);
    let Some(volley) = attacks::aimed_at_nearest(world, opponents, volley, None) else {
        return zone.cooldown.rest(interval_secs);
    };
    zone.facing = volley.direction;
    for _ in 0..zone.cooldown.fire(interval_secs) {
        attacks::launch_around(world, rules, volley, 1);
    }
}
