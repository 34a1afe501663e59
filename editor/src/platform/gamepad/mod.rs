//! The machine's gamepads.

mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod hardware;

pub use events::{PadButton, PadEvent, PadSource};

/// The machine's gamepads, if this build reads them.
pub fn open() -> Option<PadSource> {
    cfg_select! {
        any(feature = "gamepad", not(target_os = "linux")) => hardware::open(),
        _ => None,
    }
}
