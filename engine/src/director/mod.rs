//! What appears when, and when a run is won.

mod arrivals;
mod horde;
mod lessons;
mod onslaught;
mod start;
mod target;
mod waves;

pub(crate) use start::Skipped;
pub use start::Start;

use crate::combat::Side;
use crate::content::Director;
use crate::math::Countdown;
use crate::profiling;
use crate::world::{Event, Outcome, Phase, Rules, World};

/// A boss takes this many times as long to warp in, so that its arrival can be taken in.
const BOSS_WARP_FACTOR: f32 = 4.0;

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

/// Starts the next wave or lesson once the wait is over, and tells whether it did.
fn open_wave(world: &mut World, stride: u32) -> bool {
    let progress = &mut world.progress;
    let is_due = progress.phase == Phase::Waiting && progress.wait.tick();
    if is_due {
        progress.wave += stride;
        progress.phase = Phase::Fighting;
        progress.spawned_before_wave = world.enemies.spawned();
        world.events.push(Event::WaveStarted { wave: progress.wave });
    }
    is_due
}

fn close_wave(world: &mut World, break_secs: f32) {
    world.events.push(Event::WaveCleared { wave: world.progress.wave });
    world.progress.phase = Phase::Waiting;
    world.progress.wait = Countdown::new(break_secs);
    // A shot left hanging over the cards would hit before the player had found the ship again.
    world.projectiles_mut(Side::Enemy).clear();
}
