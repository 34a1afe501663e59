//! How much of a frame may go to stepping a run.

use std::cell::Cell;
use std::time::Duration;

use crate::platform::clock::Stopwatch;

/// Steps may take half as long as the last frame did, within these bounds. So a window that draws
/// slowly still has time for the steps that keep the game up to speed.
const ALLOWED_SECS: [f32; 2] = [0.008, 0.05];

thread_local! {
    static PRETENDED_STEP_TIME: Cell<Option<Duration>> =
        const { Cell::new(if cfg!(test) { Some(Duration::ZERO) } else { None }) };
}

/// Makes every budget on this thread count each step as taking this long, and ignore the clock, so
/// that a test does the same on any machine.
pub fn pretend_steps_take(time: Duration) {
    PRETENDED_STEP_TIME.set(Some(time));
}

/// The time that is left for steps in this frame.
pub struct StepBudget {
    allowed: Duration,
    stopwatch: Stopwatch,
    steps: u32,
}

impl StepBudget {
    /// The budget of a frame that follows one of `frame_secs`.
    pub fn in_frame(frame_secs: f32) -> Self {
        let [least, most] = ALLOWED_SECS;
        Self::of(Duration::from_secs_f32((frame_secs / 2.0).max(least).min(most)))
    }

    /// The least budget, for work that is done besides the frame's own steps.
    pub fn brief() -> Self {
        Self::in_frame(0.0)
    }

    pub(super) fn unlimited() -> Self {
        Self::of(Duration::MAX)
    }

    fn of(allowed: Duration) -> Self {
        Self { allowed, stopwatch: Stopwatch::start(), steps: 0 }
    }

    /// Whether there is time for another step. There always is for the first, so that work ends.
    pub fn take_step(&mut self) -> bool {
        let pretended = PRETENDED_STEP_TIME.get().map(|each| each * self.steps);
        let spent = pretended.unwrap_or_else(|| self.stopwatch.elapsed());
        let has_time = self.steps == 0 || spent < self.allowed;
        self.steps += u32::from(has_time);
        has_time
    }
}
