//! What appears when, and when a run is won.
//!
//! Only this module and the [`Director`] row know which director runs. Each question about it is
//! one match with no wildcard, so the compiler lists what a new director has to answer.

mod arrivals;
mod breaks;
mod census;
mod conduct;
mod encounters;
mod horde;
mod lessons;
mod muster;
mod objective;
mod onslaught;
mod purchases;
mod solo;
mod stages;
mod start;
mod target;
mod usual_health;
mod waves;

pub use census::{Census, WaveCount};
pub(crate) use conduct::{begin, judge, spawn};
pub(crate) use horde::ground as horde_ground;
pub use muster::MusterGround;
pub use objective::Objective;
pub(crate) use start::Opening;
pub use start::Start;
pub(crate) use usual_health::usual_health;

use crate::content::{Director, ProgressUnit};
use crate::math::secs_from_ticks;
use crate::world::{Rules, WavePhase, World};

/// What the player is to do now, if anything.
pub(crate) fn objective<'a>(world: &World, rules: Rules<'a>) -> Option<Objective<'a>> {
    match rules.director() {
        _ if world.itinerary.overrides.solo.is_some() => Some(waves::objective(world, rules)),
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

/// The mean share of health that the enemies of the present wave or lesson have left. Those that
/// a wave holds back have all of theirs.
fn share_of_wave_left(world: &World) -> f64 {
    let (progress, healths) = (&world.progress, world.enemies.health.iter());
    let held_back = world.itinerary.reserves.enemies();
    let all = world.enemies.spawned() - progress.spawned_before_wave + held_back;
    if progress.phase == WavePhase::Waiting || progress.wave == 0 || all == 0 {
        return 0.0;
    }
    let shares = healths.map(|health| f64::from(health.share()));
    (shares.sum::<f64>() + f64::from(held_back)) / f64::from(all)
}
