//! Whether a run is getting anywhere.

use std::collections::BTreeMap;

use crate::combat::EnemyId;
use crate::math::{TICKS_PER_SEC, Tick};
use crate::replay::{Fault, FaultKind};
use crate::sim::Sim;

/// A run has stalled once it has made no headway for this long.
const STALL_SECS: Tick = 120;
/// The least gain that is headway, in waves, lessons or minutes. Killing what a boss summons gains
/// ever less, and so cannot hide a boss that takes no damage.
const LEAST_GAIN: f64 = 1e-4;
/// An enemy that has lasted this long is what holds its wave up, and is no mere summons.
const HOLDOUT_TICKS: Tick = 30 * TICKS_PER_SEC;
/// The least share of its health that a holdout must lose, beyond all that it has lost before.
const LEAST_WOUND: f32 = 0.005;

/// An enemy, since it was first seen.
#[derive(Clone, Copy)]
struct Watched {
    since: Tick,
    least_health_share: f32,
}

/// The furthest that a run has come in its wave, and when it last came further.
#[derive(Default)]
pub(super) struct Headway {
    wave: u32,
    /// The best progress so far, and the most of a lesson's goal that has been met.
    bests: [f64; 2],
    enemies: BTreeMap<EnemyId, Watched>,
    made_at: Tick,
}

impl Headway {
    pub fn observe(&mut self, sim: &Sim) {
        let progress = &sim.world().progress;
        let now = [sim.summary().progress, progress.goal_met.into()];
        // A scenario with nothing to count has no end to stall before.
        if progress.wave != self.wave || sim.rules().director().progress_unit().is_none() {
            (self.wave, self.bests, self.made_at) = (progress.wave, now, sim.tick());
        }
        for (best, now) in self.bests.iter_mut().zip(now) {
            if now >= *best + LEAST_GAIN {
                (*best, self.made_at) = (now, sim.tick());
            }
        }
        // Each enemy that comes sets progress back, so that alone would miss a slow fight.
        if self.wears_down_a_holdout(sim) {
            self.made_at = sim.tick();
        }
    }

    /// Takes note of the enemies' health, and tells whether a holdout has died or is at a new low.
    fn wears_down_a_holdout(&mut self, sim: &Sim) -> bool {
        let (enemies, tick) = (&sim.world().enemies, sim.tick());
        let is_holdout = |watched: &Watched| tick - watched.since >= HOLDOUT_TICKS;
        let gone = self.enemies.extract_if(.., |&id, _| enemies.index_of(id).is_none());
        let mut is_worn_down = gone.filter(|(_, watched)| is_holdout(watched)).count() > 0;
        for (&id, health) in enemies.id.iter().zip(&enemies.health) {
            let share = health.share();
            let watched = self
                .enemies
                .entry(id)
                .or_insert(Watched { since: tick, least_health_share: share });
            if share <= watched.least_health_share - LEAST_WOUND {
                watched.least_health_share = share;
                is_worn_down |= is_holdout(watched);
            }
        }
        is_worn_down
    }

    /// How long the run has made no headway.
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
