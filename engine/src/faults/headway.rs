//! Whether a run is getting anywhere.

use crate::math::{TICKS_PER_SEC, Tick};
use crate::replay::{Fault, FaultKind};
use crate::sim::Sim;

/// A run has stalled once it has made no headway for this long.
const STALL_SECS: Tick = 120;
/// The least gain that is headway, in waves, lessons or minutes. Killing what a boss summons gains
/// ever less, and so cannot hide a boss that takes no damage.
const LEAST_GAIN: f64 = 1e-4;

/// The furthest that a run has come, and when it got there.
#[derive(Default)]
pub(super) struct Headway {
    wave: u32,
    progress: f64,
    goal_met: f32,
    made_at: Tick,
}

impl Headway {
    pub fn observe(&mut self, sim: &Sim) {
        let (summary, goal_met) = (sim.summary(), sim.world().progress.goal_met);
        // A scenario with nothing to count has no end to stall before.
        let is_endless = sim.rules().director().progress_unit().is_none();
        if is_endless
            || summary.wave != self.wave
            || summary.progress >= self.progress + LEAST_GAIN
            || goal_met > self.goal_met
        {
            let (wave, progress) = (summary.wave, summary.progress);
            *self = Self { wave, progress, goal_met, made_at: sim.tick() };
        }
    }

    /// How long there has been none.
    pub fn idle_ticks(&self, sim: &Sim) -> Tick {
        sim.tick() - self.made_at
    }

    pub fn stall(&self, sim: &Sim) -> Option<Fault> {
        (self.idle_ticks(sim) >= STALL_SECS * TICKS_PER_SEC).then(|| {
            let (world, content) = (sim.world(), sim.content());
            let oldest = world.enemies.kind.first().map(|&kind| content.enemies.key(kind));
            Fault {
                kind: FaultKind::Stall,
                tick: self.made_at,
                subject: oldest.unwrap_or(content.modes.key(sim.mode())).to_string(),
                detail: format!(
                    "wave {} came no further in {STALL_SECS} seconds; enemies left: {}",
                    self.wave,
                    world.enemies.len()
                ),
            }
        })
    }
}
