//! Sending the groups of authored encounters, each in its turn.

use super::arrivals::{self, Order};
use super::muster::MusterGround;
use crate::combat::EnemyId;
use crate::content::{Director, Encounter, Group, Id};
use crate::math::{Purpose, Random, ticks_from_secs};
use crate::world::{EncounterRun, Event, Rules, World};

/// Starts the stage's encounters of a wave or a minute that has just begun.
pub(super) fn schedule(world: &mut World, rules: Rules, wave: u32) {
    let stage = world.itinerary.stage(rules.content);
    for entry in stage.iter().flat_map(|stage| &stage.encounters).filter(|entry| entry.wave == wave)
    {
        start(world, entry.encounter, entry.after_secs, entry.is_alone);
    }
}

pub(super) fn start(world: &mut World, encounter: Id<Encounter>, lead_secs: f32, is_alone: bool) {
    let (lead_ticks, group, wait_ticks, sent) = (ticks_from_secs(lead_secs), 0, None, Vec::new());
    world.itinerary.encounters.push(EncounterRun {
        encounter,
        is_alone,
        lead_ticks,
        group,
        wait_ticks,
        sent,
    });
}

/// Sends the groups that are due, and drops the encounters that have none left.
pub(super) fn advance(world: &mut World, rules: Rules) {
    let mut runs = std::mem::take(&mut world.itinerary.encounters);
    runs.retain_mut(|run| advance_one(world, rules, run));
    world.itinerary.encounters = runs;
}

/// Plays one tick of an encounter, and tells whether it has groups left.
fn advance_one(world: &mut World, rules: Rules, run: &mut EncounterRun) -> bool {
    if run.lead_ticks > 0 {
        run.lead_ticks -= 1;
        return true;
    }
    if (run.group, run.wait_ticks) == (0, None) {
        world.events.push(Event::EncounterBegan { encounter: run.encounter });
    }
    while let Some(group) = rules.content.encounters[run.encounter].groups.get(run.group) {
        if run.wait_ticks.is_none()
            && group.once_left.is_some_and(|most| survivors(world, run) > most as usize)
        {
            return true;
        }
        let wait_ticks = run.wait_ticks.get_or_insert(ticks_from_secs(group.after_secs));
        if *wait_ticks > 0 {
            *wait_ticks -= 1;
            return true;
        }
        let place = u64::from(world.progress.wave) << 32 | run.group as u64;
        let occasion = [rules.content.encounters.fingerprint(run.encounter), place];
        let first = world.enemies.spawned();
        send(world, rules, group, &mut Random::new(rules.seed, Purpose::Encounter, occasion));
        run.sent.push(first..world.enemies.spawned());
        (run.group, run.wait_ticks) = (run.group + 1, None);
    }
    false
}

fn survivors(world: &World, run: &EncounterRun) -> usize {
    let older_than = |first| world.enemies.id.partition_point(|&id| id < EnemyId(first));
    run.sent.iter().map(|ids| older_than(ids.end) - older_than(ids.start)).sum()
}

fn send(world: &mut World, rules: Rules, group: &Group, random: &mut Random) {
    let order = Order { is_elite: group.are_elites, ..Order::new(group.enemy, group.scale) };
    let paced = match rules.director() {
        Director::Onslaught(onslaught) => {
            order.at_pace(onslaught.pace_at_tick(world.progress.clock))
        }
        Director::Waves(_)
        | Director::Lessons { .. }
        | Director::Horde(_)
        | Director::Target { .. } => order,
    };
    let ground = MusterGround::around(world.player.position, rules);
    for place in ground.places(group, random.unit()) {
        if rules.content.enemies[group.enemy].boss.is_some() {
            arrivals::send_boss(world, rules, order, place);
        } else {
            arrivals::send(world, rules, paced, place, random);
        }
    }
}
