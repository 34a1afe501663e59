//! What is gathered by playing a run once, so that it can be shown whole and sought in.

use std::sync::Arc;

use super::Chronicle;
use super::keyframes::Keyframes;
use crate::content::Content;
use crate::math::Tick;
use crate::sim::Sim;

/// The keyframes and the chronicle of a run up to some tick. A copy shares the keyframes, so one
/// thread can build it while another is handed copies.
#[derive(Clone)]
pub struct Index {
    pub(super) keyframes: Keyframes,
    pub(super) chronicle: Chronicle,
    last: Tick,
    /// The content in force at the last indexed tick.
    pub(super) content: Arc<Content>,
}

impl Index {
    pub(super) fn new(start: &Sim, budget_bytes: usize) -> Self {
        let mut chronicle = Chronicle::default();
        chronicle.observe(start.world());
        Self {
            keyframes: Keyframes::with_budget(start.clone(), budget_bytes),
            chronicle,
            last: 0,
            content: Arc::clone(start.content()),
        }
    }

    /// The latest tick that has been indexed.
    pub fn last_tick(&self) -> Tick {
        self.last
    }

    /// Adds a state to the index if it is of the next tick, and ignores any other.
    pub fn observe(&mut self, sim: &Sim) {
        if sim.tick() == self.last + 1 {
            (self.last, self.content) = (sim.tick(), Arc::clone(sim.content()));
            self.keyframes.offer(sim);
            self.chronicle.observe(sim.world());
        }
    }

    /// Forgets everything after the tick of `last`.
    pub(super) fn truncate(&mut self, last: &Sim) {
        (self.last, self.content) = (last.tick(), Arc::clone(last.content()));
        self.keyframes.truncate(self.last);
        self.chronicle.truncate(self.last);
    }
}
