//! What appears when, and when a run is won.

mod arrivals;
mod breaks;
mod horde;
mod lessons;
mod onslaught;
mod start;
mod target;
mod waves;

pub(crate) use start::Skipped;
pub use start::Start;

use crate::content::Director;
use crate::math::Countdown;
use crate::profiling;
use crate::world::{Event, Outcome, Phase, Rules, World};

/// Sets the stage for tick 0.
pub(crate) fn begin(world: &mut World, rules: Rules, skipped: Skipped) {
    (world.progress.wave, world.progress.clock) = (skipped.waves, skipped.clock);
    match *rules.director() {
        Director::Waves(ref waves) => {
            world.progress.wait = Countdown::new(waves.countdown_secs);
            waves::lay_map(world, rules, waves, skipped.waves + rules.mode.wave_stride);
        }
        Director::Horde(ref it) => horde::refill(world, rules, it),
        Director::Onslaught(_) => {}
        Director::Lessons { break_secs, .. } => world.progress.wait = Countdown::new(break_secs),
        Director::Target { enemy, distance, count } => {
            target::hold(world, rules, enemy, distance, count)
        }
    }
}

/// Brings on whatever is due at the start of a tick.
pub(crate) fn spawn(world: &mut World, rules: Rules) {
    profiling::scope!("director");
    match *rules.director() {
        Director::Waves(ref waves) => waves::spawn(world, rules, waves),
        Director::Onslaught(ref it) => onslaught::spawn(world, rules, it),
        Director::Horde(ref it) => horde::cull(world, rules, it),
        Director::Lessons { .. } => lessons::spawn(world, rules),
        Director::Target { enemy, distance, count } => {
            target::hold(world, rules, enemy, distance, count)
        }
    }
}

/// Judges the end of a tick. Dying with the last enemy is a loss.
pub(crate) fn judge(world: &mut World, rules: Rules) {
    let outcome = match *rules.director() {
        _ if world.player.health.is_dead() => Some(Outcome::Died),
        _ if world.progress.phase == Phase::Waiting => None,
        Director::Waves(ref waves) => waves::judge(world, rules, waves),
        Director::Onslaught(ref it) => onslaught::judge(world, it),
        Director::Lessons { break_secs, ref lessons } => {
            lessons::judge(world, rules, lessons, break_secs)
        }
        Director::Horde(ref it) => {
            horde::refill(world, rules, it);
            None
        }
        Director::Target { .. } => None,
    };
    world.progress.outcome = outcome;
    world.events.extend(outcome.map(|outcome| Event::Ended { outcome }));
}
