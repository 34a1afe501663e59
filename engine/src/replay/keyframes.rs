//! Copies of a run to seek from, within a memory budget.

use std::sync::Arc;

use crate::combat::Side;
use crate::crew::Clerk;
use crate::math::{TICKS_PER_SEC, Tick};
use crate::profiling;
use crate::sim::Sim;
use crate::world::{Enemies, Pickups, Projectiles};

/// The memory that a timeline's keyframes may take, unless it is told otherwise.
pub const DEFAULT_KEYFRAME_BYTES: usize = 512_000_000;

/// Evenly spaced copies of a run. When they outgrow the budget, the spacing doubles.
#[derive(Clone)]
pub(super) struct Keyframes {
    /// Frame N is at tick N times the spacing. Copies of a timeline share them.
    frames: Vec<Arc<Sim>>,
    spacing: Tick,
    bytes: usize,
    budget_bytes: usize,
}

impl Keyframes {
    pub fn with_budget(start: Sim, budget_bytes: usize) -> Self {
        Self {
            bytes: size_bytes(&start),
            frames: vec![start.into()],
            spacing: TICKS_PER_SEC,
            budget_bytes,
        }
    }

    /// Keeps a copy of `sim` if it is the next one due.
    pub fn offer(&mut self, sim: &Sim) {
        if self.is_due(sim) {
            profiling::scope!("keyframe");
            self.adopt(sim.clone().into());
        }
    }

    /// Keeps a copy that has been made already, if it is the next one due.
    pub fn adopt(&mut self, copy: Arc<Sim>) {
        if self.is_due(&copy) {
            self.bytes += size_bytes(&copy);
            self.frames.push(copy);
            self.keep_within(self.budget_bytes);
        }
    }

    fn is_due(&self, sim: &Sim) -> bool {
        sim.tick() == self.frames.len() as Tick * self.spacing
    }

    /// Sets the budget, and doubles the spacing until the copies fit. The copy of tick 0 always
    /// stays.
    pub fn keep_within(&mut self, budget_bytes: usize) {
        self.budget_bytes = budget_bytes;
        while self.bytes > budget_bytes && self.frames.len() > 1 {
            self.spacing *= 2;
            let spacing = self.spacing;
            self.retain(|tick| tick.is_multiple_of(spacing));
        }
    }

    /// The latest copy that is not after `tick`.
    pub fn before(&self, tick: Tick) -> &Sim {
        &self.frames[((tick / self.spacing) as usize).min(self.frames.len() - 1)]
    }

    /// Forgets everything after `last`.
    pub fn truncate(&mut self, last: Tick) {
        self.retain(|tick| tick <= last);
    }

    fn retain(&mut self, keep: impl Fn(Tick) -> bool) {
        let dropped = Vec::from_iter(self.frames.extract_if(.., |frame| !keep(frame.tick())));
        // Handing a horde's memory back takes longer than its tick.
        let largest = dropped.iter().map(|frame| frame.world().entities()).max();
        if let Some(clerk) = largest.and_then(Clerk::for_work_on) {
            clerk.hand_over(move || drop(dropped));
        }
        self.bytes = self.frames.iter().map(|frame| size_bytes(frame)).sum();
    }
}

/// An estimate of the memory that a copy of `sim` takes.
fn size_bytes(sim: &Sim) -> usize {
    /// An allowance for the player, the ledger, the map and the like.
    const SMALL_PARTS_BYTES: usize = 2048;
    let world = sim.world();
    let projectiles: usize = Side::BOTH.map(|side| world.projectiles(side).len()).iter().sum();
    size_of::<Sim>()
        + SMALL_PARTS_BYTES
        + world.enemies.len() * Enemies::ROW_BYTES
        + projectiles * Projectiles::ROW_BYTES
        + world.pickups.len() * Pickups::ROW_BYTES
        + size_of_val(&world.events[..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::support;
    use crate::world::Input;

    #[test]
    fn spacing_doubles_to_stay_within_the_budget() {
        let mut sim = support::dummy("pulse", &[]);
        let budget = 12 * size_bytes(&sim);
        let mut keyframes = Keyframes::with_budget(sim.clone(), budget);
        for _ in 0..6000 {
            sim.step(Input::default());
            keyframes.offer(&sim);
            assert!(keyframes.bytes <= budget);
        }
        assert!(keyframes.spacing > 8 * TICKS_PER_SEC);
        for tick in [0, 59, 3000, 6000] {
            assert_eq!(keyframes.before(tick).tick(), tick - tick % keyframes.spacing);
        }
    }
}
