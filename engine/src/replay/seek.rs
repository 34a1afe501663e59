//! Moving a timeline's cursor, at once or a little in each frame.

use super::Timeline;
use crate::combat::Side;
use crate::math::Tick;
use crate::profiling;
use crate::sim::Sim;

/// An allowance of work. It is counted in entities stepped and not in time, so that the same
/// calls do the same on any machine.
#[derive(Clone, Copy, Debug)]
pub struct WorkBudget(u64);

impl WorkBudget {
    /// The work that fits in about half of a 60 Hz frame.
    pub const FRAME: Self = Self(60_000);
    /// An allowance that never runs out.
    pub const UNLIMITED: Self = Self(u64::MAX);

    fn of_step(sim: &Sim) -> u64 {
        /// What a step costs with nothing in the arena.
        const BASE: usize = 30;
        let shots: usize = Side::BOTH.map(|side| sim.world().projectiles(side).len()).iter().sum();
        (BASE + sim.world().enemies.len() + shots) as u64
    }

    /// Takes the cost of a step of `sim` from the allowance. Returns `false` if nothing was left.
    pub(super) fn spend_on(&mut self, sim: &Sim) -> bool {
        let has_any = self.0 > 0;
        self.0 = self.0.saturating_sub(Self::of_step(sim));
        has_any
    }
}

/// A seek under way. The cursor stays where it is until the seek arrives.
pub struct Seek {
    sim: Sim,
    tick: Tick,
    last_unwatched: Tick,
}

impl Seek {
    /// Whether `budget` is likely to be enough to finish the seek.
    pub fn fits(&self, budget: WorkBudget) -> bool {
        u64::from(self.tick - self.sim.tick()) * WorkBudget::of_step(&self.sim) <= budget.0
    }
}

impl Timeline {
    /// Moves the cursor to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: Tick) {
        if tick == self.cursor.tick() + 1 {
            self.advance();
        } else if tick != self.cursor.tick() {
            self.seek_watching(tick, 0, |_| {});
        }
    }

    /// Seeks, and shows `watch` each of the last `lead_in` ticks up to the destination.
    #[doc(hidden)]
    pub fn seek_watching(&mut self, tick: Tick, lead_in: Tick, watch: impl FnMut(&Sim)) {
        self.pursue(self.begin_seek(tick, lead_in), WorkBudget::UNLIMITED, watch);
    }

    /// Prepares a seek like that of [`Self::seek_watching`], for [`Self::pursue`] to carry out in
    /// slices. It is valid until the timeline is next branched.
    #[doc(hidden)]
    pub fn begin_seek(&self, tick: Tick, lead_in: Tick) -> Seek {
        let tick = tick.min(self.replay.ticks());
        let last_unwatched = tick.saturating_sub(lead_in);
        let keyframe = self.index.keyframes.before(last_unwatched);
        let is_cursor_nearer = (keyframe.tick()..=last_unwatched).contains(&self.cursor.tick());
        Seek {
            sim: if is_cursor_nearer { &self.cursor } else { keyframe }.clone(),
            tick,
            last_unwatched,
        }
    }

    /// Spends `budget` on a seek, and returns the seek if it has not arrived yet.
    #[doc(hidden)]
    pub fn pursue(
        &mut self,
        mut seek: Seek,
        mut budget: WorkBudget,
        mut watch: impl FnMut(&Sim),
    ) -> Option<Seek> {
        profiling::scope!("seek");
        while seek.sim.tick() < seek.tick.min(self.replay.ticks()) {
            if !budget.spend_on(&seek.sim) {
                return Some(seek);
            }
            self.replay.step(&mut seek.sim);
            self.index.observe(&seek.sim);
            if seek.sim.tick() > seek.last_unwatched {
                watch(&seek.sim);
            }
        }
        self.cursor = seek.sim;
        None
    }
}
