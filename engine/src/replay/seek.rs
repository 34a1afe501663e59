//! Moving a timeline's cursor, at once or a little in each frame.

use super::Timeline;
use crate::combat::Side;
use crate::math::Tick;
use crate::profiling;
use crate::sim::Sim;

/// A seek under way. The cursor stays where it is until the seek arrives.
pub struct Seek {
    sim: Sim,
    tick: Tick,
    last_unwatched: Tick,
}

impl Seek {
    /// Whether the seek is likely to take less than half of a 60 Hz frame. The work is estimated in
    /// entities stepped.
    pub fn is_short(&self) -> bool {
        /// What a step costs with nothing in the arena.
        const EMPTY_STEP: usize = 30;
        const HALF_A_FRAME: u64 = 60_000;
        let world = self.sim.world();
        let shots: usize = Side::BOTH.map(|side| world.projectiles(side).len()).iter().sum();
        let step = (EMPTY_STEP + world.enemies.len() + shots) as u64;
        u64::from(self.tick - self.sim.tick()) * step <= HALF_A_FRAME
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
        self.pursue(self.begin_seek(tick, lead_in), || true, watch);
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

    /// Works on a seek for as long as `may_step`, which is asked before each step. Returns the seek
    /// if it has not arrived yet.
    #[doc(hidden)]
    pub fn pursue(
        &mut self,
        mut seek: Seek,
        mut may_step: impl FnMut() -> bool,
        mut watch: impl FnMut(&Sim),
    ) -> Option<Seek> {
        profiling::scope!("seek");
        while seek.sim.tick() < seek.tick.min(self.replay.ticks()) {
            if !may_step() {
                return Some(seek);
            }
            self.replay.step(&mut seek.sim);
            self.index.observe(&seek.sim);
            if seek.sim.tick() > seek.last_unwatched {
                watch(&seek.sim);
            }
        }
        self.note_closing();
        self.cursor = seek.sim;
        None
    }
}
