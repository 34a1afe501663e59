//! The machine's gamepads.

#[cfg(any(test, feature = "gamepad", not(target_os = "linux")))]
mod active;
mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod hardware;
#[cfg(any(test, feature = "gamepad", not(target_os = "linux")))]
mod inbox;

pub use events::{DEAD_ZONE, PadButton, PadEvent, PadSource};

/// The machine's gamepads, if this build reads them.
pub fn open() -> Option<PadSource> {
    cfg_select! {
        any(feature = "gamepad", not(target_os = "linux")) => hardware::open(|| ()),
        _ => None,
    }
}
