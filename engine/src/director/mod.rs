//! What appears when, and when a run is won.
//!
//! Only this module and the [`Director`] row know which director runs. Each question about it is
//! one match with no wildcard, so the compiler lists what a new director has to answer.

mod arrivals;
mod breaks;
mod horde;
mod lessons;
mod objective;
mod onslaught;
mod start;
mod target;
mod usual_health;
mod waves;

pub use objective::Objective;
pub(crate) use start::Skipped;
pub use start::Start;
pub(crate) use usual_health::usual_health;

use crate::content::{Director, ProgressUnit};
use crate::math::{Countdown, secs_from_ticks};
use crate::profiling;
use crate::world::{Event, Outcome, Rules, WavePhase, World};

/// Sets the stage for tick 0.
pub(crate) fn begin(world: &mut World, rules: Rules, skipped: Skipped) {
    (world.progress.wave, world.progress.clock) = (skipped.waves, skipped.clock);
    match *rules.director() {
        Director::Waves(ref waves) => {
            world.progress.wait = Countdown::new(waves.countdown_secs);
            waves::lay_map(world, rules, waves, skipped.waves + rules.mode.wave_stride);
        }
        Director::Horde(ref horde) => horde::refill(world, rules, horde),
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
        Director::Onslaught(ref onslaught) => onslaught::spawn(world, rules, onslaught),
        Director::Horde(ref horde) => horde::cull(world, rules, horde),
        Director::Lessons { ref lessons, .. } => lessons::spawn(world, rules, lessons),
        Director::Target { enemy, distance, count } => {
            target::hold(world, rules, enemy, distance, count)
        }
    }
}

/// Judges the end of a tick. Dying with the last enemy is a loss, except in a lesson.
pub(crate) fn judge(world: &mut World, rules: Rules) {
    let outcome = match *rules.director() {
        Director::Lessons { .. } if world.player.health.is_dead() && rules.version >= 2 => {
            lessons::retry(world);
            None
        }
        _ if world.player.health.is_dead() => Some(Outcome::Died),
        _ if world.progress.phase == WavePhase::Waiting => None,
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

/// What the player is to do now, if anything.
pub(crate) fn objective<'a>(world: &World, rules: Rules<'a>) -> Option<Objective<'a>> {
    match rules.director() {
        Director::Waves(_) => Some(waves::objective(world, rules)),
        Director::Onslaught(onslaught) => Some(onslaught::objective(world, onslaught)),
        Director::Lessons { lessons, .. } => lessons::objective(world, lessons),
        Director::Horde(_) | Director::Target { .. } => Some(Objective::DealDamage),
    }
}

/// How far the run has come, in the director's [`ProgressUnit`].
pub(crate) fn progress(world: &World, rules: Rules) -> f64 {
    match rules.director().progress_unit() {
        Some(ProgressUnit::Minute) => secs_from_ticks(world.progress.clock) / 60.0,
        Some(ProgressUnit::Wave | ProgressUnit::Lesson) | None => {
            f64::from(world.progress.wave) - share_of_wave_left(world)
        }
    }
}

/// The mean share of health that the enemies of the present wave or lesson have left.
fn share_of_wave_left(world: &World) -> f64 {
    let (progress, healths) = (&world.progress, world.enemies.health.iter());
    let arrived = world.enemies.spawned() - progress.spawned_before_wave;
    if progress.phase == WavePhase::Waiting || progress.wave == 0 || arrived == 0 {
        return 0.0;
    }
    let shares = healths.map(|health| f64::from(health.share()));
    shares.sum::<f64>() / f64::from(arrived)
}
