//! From frames of any length to whole ticks.

use voidbreaker_engine::math::TICKS_PER_SEC;

/// A longer frame is a stall, such as a dragged window, and the game does not catch up on it.
/// Down to 4 frames a second it keeps its speed.
const LONGEST_FRAME_SECS: f32 = 0.25;

/// Keeps the time that has passed since the last step, and says when the next is due.
pub struct TickPacer {
    ticks_since_step: f32,
    /// The ticks of hitstop that have yet to pass.
    frozen_ticks: f32,
}

impl Default for TickPacer {
    /// A new pacer rests exactly on a tick, with no step due.
    fn default() -> Self {
        Self { ticks_since_step: 1.0, frozen_ticks: 0.0 }
    }
}

impl TickPacer {
    /// Lets a frame's time pass, which pays off any hitstop first.
    pub fn pass(&mut self, frame_secs: f32, speed: f32) {
        self.ticks_since_step += frame_secs.min(LONGEST_FRAME_SECS) * speed * TICKS_PER_SEC as f32;
        self.freeze(0.0);
    }

    /// Holds the picture on the latest tick for `secs` longer.
    pub fn freeze(&mut self, secs: f32) {
        self.frozen_ticks += secs * TICKS_PER_SEC as f32;
        let spent = (self.ticks_since_step - 1.0).clamp(0.0, self.frozen_ticks);
        self.ticks_since_step -= spent;
        self.frozen_ticks -= spent;
    }

    /// Lets a frame's time pass in reverse, and returns how many ticks the cursor must go back.
    pub fn pass_backward(&mut self, frame_secs: f32, speed: f32) -> u32 {
        self.pass(frame_secs, -speed);
        let ticks = (-self.ticks_since_step).ceil().max(0.0);
        self.ticks_since_step += ticks;
        ticks as u32
    }

    pub fn ticks_since_step(&self) -> f32 {
        self.ticks_since_step
    }

    pub fn is_step_due(&self) -> bool {
        self.ticks_since_step > 1.0 && self.frozen_ticks == 0.0
    }

    /// Gives up the steps that are still due, so that a game which cannot keep up slows down.
    pub fn drop_backlog(&mut self) {
        self.ticks_since_step = self.ticks_since_step.min(1.0);
    }

    /// Uses up one tick of time. After a halt, such as for cards, the rest is dropped too, so that
    /// the game does not race to catch up.
    pub fn count_step(&mut self, was_halted: bool) {
        self.ticks_since_step = if was_halted { 0.0 } else { self.ticks_since_step - 1.0 };
    }
}
