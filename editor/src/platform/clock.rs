//! The one place that asks what time it is. A run never does: it only counts ticks.

#![expect(clippy::disallowed_methods, reason = "this is the door")]

use std::time::Duration;

use time::UtcDateTime;
use web_time::Instant;

/// Whether times are rounded to a tenth of a millisecond or more, as browsers do on purpose.
pub const IS_COARSE: bool = cfg!(target_family = "wasm");

/// The date and time, for names, logs and the daily challenge.
pub fn now_utc() -> UtcDateTime {
    UtcDateTime::now()
}

/// Measures how long something takes.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// The time of this frame, since the window opened. Whatever animates or waits in a window goes by
/// this, so that all of a frame agrees, and a test can set the pace.
#[cfg(feature = "window")]
pub fn window_secs(ctx: &egui::Context) -> f64 {
    ctx.input(|input| input.time)
}

/// The time since the last frame. After a pause in painting it is one ordinary frame.
#[cfg(feature = "window")]
pub fn frame_secs(ctx: &egui::Context) -> f32 {
    ctx.input(|input| input.stable_dt)
}
