//! Whether a run is getting anywhere.

use crate::math::{TICKS_PER_SEC, Tick};
use crate::replay::{Fault, FaultKind};
use crate::sim::Sim;

/// A run has stalled once it has made no headway for this long.
const STALL_SECS: Tick = 120;
/// The least gain that is headway: in waves, lessons or minutes, or in the share of a boss's health.
/// Killing what a boss summons gains ever less, and so cannot hide a boss that takes no damage.
const LEAST_GAIN: f64 = 1e-4;

/// The furthest that a run has come in its wave, and when it last came further.
#[derive(Default)]
pub(super) struct Headway {
    wave: u32,
    /// The best so far of each of [`measures`].
    bests: [f64; 3],
    made_at: Tick,
}

/// The ways in which a run can come further. Progress alone would miss a boss that is slowly worn
/// down, since each enemy that it summons sets that back.
fn measures(sim: &Sim) -> [f64; 3] {
    let (enemies, progress) = (&sim.world().enemies, &sim.world().progress);
    let boss_wounds = enemies.boss_index().map_or(0.0, |boss| 1.0 - enemies.health[boss].share());
    [sim.summary().progress, progress.goal_met.into(), boss_wounds.into()]
}

impl Headway {
    pub fn observe(&mut self, sim: &Sim) {
        let (wave, now) = (sim.world().progress.wave, measures(sim));
        // A scenario with nothing to count has no end to stall before.
        if wave != self.wave || sim.rules().director().progress_unit().is_none() {
            *self = Self { wave, bests: now, made_at: sim.tick() };
        }
        for (best, now) in self.bests.iter_mut().zip(now) {
            if now >= *best + LEAST_GAIN {
                (*best, self.made_at) = (now, sim.tick());
            }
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
