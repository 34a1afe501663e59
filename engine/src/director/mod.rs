//! What appears when, and when a run is won.

mod target;
mod waves;

use crate::content::Director;
use crate::math::Countdown;
use crate::profiling;
use crate::world::{Event, Outcome, Rules, World};

/// Sets the stage for tick 0.
pub(crate) fn begin(world: &mut World, rules: Rules) {
    match *rules.director() {
        Director::Waves(ref waves) => world.progress.wait = Countdown::new(waves.countdown_secs),
        Director::Target { enemy, distance } => target::hold(world, rules, enemy, distance),
    }
}

/// Brings on whatever is due at the start of a tick.
pub(crate) fn spawn(world: &mut World, rules: Rules) {
    profiling::scope!("director");
    match *rules.director() {
        Director::Waves(ref waves) => waves::spawn(world, rules, waves),
        Director::Target { enemy, distance } => target::hold(world, rules, enemy, distance),
    }
}

/// Judges the end of a tick. Dying with the last enemy is a loss.
pub(crate) fn judge(world: &mut World, rules: Rules) {
    let outcome = match rules.director() {
        _ if world.player.health.is_dead() => Some(Outcome::Died),
        Director::Waves(waves) => waves::judge(world, rules, waves),
        Director::Target { .. } => None,
    };
    world.progress.outcome = outcome;
    world.events.extend(outcome.map(|outcome| Event::Ended { outcome }));
}
