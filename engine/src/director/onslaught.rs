//! Enemies that keep coming, by the clock.

use super::arrivals::{self, Order};
use super::{Objective, encounters};
use crate::content::{Band, Id, Onslaught, Pace, ProcEvent, Scale, TimedBoss};
use crate::math::{Purpose, Random, TICK_SECS, TICKS_PER_SEC, Tick, Vec2, ticks_from_secs};
use crate::triggers;
use crate::world::{Event, Outcome, Rules, WavePhase, World};

pub(super) const TICKS_PER_MINUTE: Tick = 60 * TICKS_PER_SEC;
/// A boss arrives at this share of the others' distance, so that it arrives in view.
const BOSS_NEARNESS: f32 = 0.42;

pub(super) fn spawn(world: &mut World, rules: Rules, onslaught: &Onslaught) {
    let (now, progress) = (world.progress.clock, &mut world.progress);
    (progress.clock, progress.phase) = (now + 1, WavePhase::Fighting);
    let (scheduled, of_encores) = onslaught.scheduled_at(now);
    if now.is_multiple_of(TICKS_PER_MINUTE) {
        if now > 0 {
            triggers::raise_here(world, rules, ProcEvent::WaveEnded);
        }
        world.progress.wave = now / TICKS_PER_MINUTE + 1;
        world.events.push(Event::WaveStarted { wave: world.progress.wave });
        triggers::raise_here(world, rules, ProcEvent::WaveStarted);
        encounters::schedule(world, rules, scheduled / TICKS_PER_MINUTE + 1);
    }

    let bosses = (0..).zip(&onslaught.bosses);
    for (number, boss) in bosses.filter(|(_, boss)| ticks_from_secs(boss.at_secs) == scheduled) {
        let order = Order { health_factor: boss.health_factor * of_encores, ..boss_order(boss) };
        send_boss(world, rules, onslaught, order, [now, number]);
    }

    if world.itinerary.encounters.iter().any(|run| run.is_alone && run.lead_ticks == 0) {
        return;
    }
    let pace = onslaught.pace_at_tick(now);
    let of_stage = world.itinerary.stage(rules.content).into_iter().flat_map(|stage| &stage.bands);
    // A director that names every band with `*` has the stage's among its own.
    for &id in onslaught.bands.iter().chain(of_stage.filter(|id| !onslaught.bands.contains(id))) {
        let band = &rules.content.bands[id];
        if ticks_from_secs(band.from_secs) <= scheduled
            && band.until_secs.is_none_or(|until_secs| scheduled < ticks_from_secs(until_secs))
        {
            spawn_band(world, rules, onslaught, id, pace);
        }
    }
}

pub(super) fn boss_order(boss: &TimedBoss) -> Order {
    Order { health_factor: boss.health_factor, ..Order::new(boss.enemy, Scale::default()) }
}

/// Brings a boss in, on a side of the player that `occasion` decides.
pub(super) fn send_boss(
    world: &mut World,
    rules: Rules,
    onslaught: &Onslaught,
    order: Order,
    occasion: [u32; 2],
) {
    let random = &mut rules.random(Purpose::Placement, occasion);
    let position = place(world, rules, onslaught.spawn_distance * BOSS_NEARNESS, random);
    arrivals::send_boss(world, rules, order, position);
}

/// Brings in this tick's enemies of one band. The draws depend only on the seed, the band and the
/// clock, so runs stay paired whatever the player does.
fn spawn_band(world: &mut World, rules: Rules, onslaught: &Onslaught, id: Id<Band>, pace: Pace) {
    let (band, fingerprint) = (&rules.content.bands[id], rules.content.bands.fingerprint(id));
    let now = u64::from(world.progress.clock);
    let stream =
        |number: u64| Random::new(rules.seed, Purpose::Band, [fingerprint, number << 32 | now]);
    let expected = pace.per_sec * band.share * arrivals::crowd_factor(world, rules) * TICK_SECS;
    // The count is rounded at random, so that the mean is exact with no remainder to keep.
    for number in 1..=(expected + stream(0).unit()) as u64 {
        let random = &mut stream(number);
        let is_full = world.enemies.len() >= onslaught.max_alive as usize;
        let Some(entry) = random.weighted(&band.mix, |entry| entry.weight).filter(|_| !is_full)
        else {
            return;
        };
        let position = place(world, rules, onslaught.spawn_distance, random);
        let order = Order::new(entry.enemy, Scale::default()).at_pace(pace);
        arrivals::send(world, rules, order, position, random);
    }
}

/// A point at a distance from the player. One beyond an edge is mirrored to the other side.
fn place(world: &World, rules: Rules, distance: f32, random: &mut Random) -> Vec2 {
    let (player, offset) = (world.player.position, random.direction() * distance);
    let wanted = player + offset;
    Vec2::select(wanted.cmpge(Vec2::ZERO) & wanted.cmple(rules.arena()), wanted, player - offset)
}

/// The reading of the clock that wins the run, unless an encore follows.
fn end(onslaught: &Onslaught) -> Option<Tick> {
    onslaught.encore.is_none().then(|| ticks_from_secs(onslaught.length_secs))
}

pub(super) fn judge(world: &World, onslaught: &Onslaught) -> Option<Outcome> {
    end(onslaught).is_some_and(|end| world.progress.clock >= end).then_some(Outcome::Won)
}

pub(super) fn objective(world: &World, onslaught: &Onslaught) -> Objective<'static> {
    Objective::Survive { clock: world.progress.clock, until: end(onslaught) }
}
