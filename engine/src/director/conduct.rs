//! What any director does at the start of a run, and at the start and the end of each tick.

use super::{Opening, encounters, horde, lessons, onslaught, solo, stages, target, waves};
use crate::content::{Director, ProgressUnit};
use crate::math::Countdown;
use crate::profiling;
use crate::world::{Event, Outcome, Rules, WavePhase, World};

/// Prepares tick 0.
pub(crate) fn begin(world: &mut World, rules: Rules, Opening { skipped, overrides }: Opening) {
    (world.progress.wave, world.progress.clock) = (skipped.waves, skipped.clock);
    world.itinerary.overrides = overrides;
    stages::follow_route(world, rules, coming_wave(world, rules));
    match *rules.director() {
        Director::Waves(ref waves) => {
            world.progress.wait = Countdown::new(waves.countdown_secs);
            waves::lay_listed_map(world, rules, waves, skipped.waves + rules.mode.wave_stride);
        }
        Director::Horde(ref horde) => horde::refill(world, rules, horde),
        Director::Onslaught(_) => {}
        Director::Lessons { break_secs, .. } => world.progress.wait = Countdown::new(break_secs),
        Director::Target { enemy, distance, count } => {
            target::hold(world, rules, enemy, distance, count)
        }
    }
    if world.itinerary.overrides.solo.is_some() {
        world.progress.wait = Countdown::new(solo::LEAD_SECS);
    }
}

/// The wave or the minute that the next tick is in or waits for.
fn coming_wave(world: &World, rules: Rules) -> u32 {
    let progress = &world.progress;
    match (rules.director().progress_unit(), progress.phase) {
        (Some(ProgressUnit::Minute), _) => progress.clock / onslaught::TICKS_PER_MINUTE + 1,
        (_, WavePhase::Waiting) => progress.wave + rules.wave_stride(),
        (_, WavePhase::Fighting) => progress.wave,
    }
}

/// Brings on whatever is due at the start of a tick.
pub(crate) fn spawn(world: &mut World, rules: Rules) {
    profiling::scope!("director");
    stages::follow_route(world, rules, coming_wave(world, rules));
    match *rules.director() {
        _ if world.progress.is_at_fork() || world.itinerary.overrides.is_deserted => return,
        _ if let Some(feature) = world.itinerary.overrides.solo => {
            solo::spawn(world, rules, feature)
        }
        Director::Waves(ref waves) => waves::spawn(world, rules, waves),
        Director::Onslaught(ref onslaught) => onslaught::spawn(world, rules, onslaught),
        Director::Horde(ref horde) => horde::cull(world, rules, horde),
        Director::Lessons { ref lessons, .. } => lessons::spawn(world, rules, lessons),
        Director::Target { enemy, distance, count } => {
            target::hold(world, rules, enemy, distance, count)
        }
    }
    encounters::advance(world, rules);
}

/// Judges the end of a tick. Dying with the last enemy is a loss, except in a lesson.
pub(crate) fn judge(world: &mut World, rules: Rules) {
    let outcome = match *rules.director() {
        // Under version 1 a death ends the lessons too.
        Director::Lessons { .. } if world.player.health.is_dead() && rules.version >= 2 => {
            lessons::retry(world);
            None
        }
        _ if world.player.health.is_dead() => Some(Outcome::Died),
        _ if world.progress.phase == WavePhase::Waiting
            || world.itinerary.overrides.is_deserted =>
        {
            None
        }
        _ if world.itinerary.overrides.solo.is_some() => solo::judge(world),
        Director::Waves(ref waves) => waves::judge(world, rules, waves),
        Director::Onslaught(ref onslaught) => onslaught::judge(world, onslaught),
        Director::Lessons { break_secs, ref lessons } => {
            lessons::judge(world, rules, lessons, break_secs)
        }
        Director::Horde(ref horde) => {
            horde::refill(world, rules, horde);
            None
        }
        Director::Target { .. } => None,
    };
    world.progress.outcome = outcome;
    world.events.extend(outcome.map(|outcome| Event::Ended { outcome }));
}
