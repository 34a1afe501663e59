//! What the desktop around a window is, and what its user prefers.

use std::time::Duration;

use mundy::{Interest, Preferences, ReducedMotion};

/// A desktop that has not answered by now is taken to have no preference.
const PREFERENCE_TIMEOUT: Duration = Duration::from_millis(200);

pub fn prefers_reduced_motion() -> bool {
    let preferences = Preferences::once_blocking(Interest::ReducedMotion, PREFERENCE_TIMEOUT);
    preferences.is_some_and(|preferences| preferences.reduced_motion == ReducedMotion::Reduce)
}

/// The operating system and the processor's family, for a bug report.
pub fn describe() -> String {
    format!("{}, {}", os_info::get(), std::env::consts::ARCH)
}
