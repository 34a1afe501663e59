//! The machine's gamepads.

#[cfg(any(test, feature = "gamepad", not(target_os = "linux")))]
mod active;
mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod hardware;
#[cfg(any(test, feature = "gamepad", not(target_os = "linux")))]
mod inbox;

pub use events::{DEAD_ZONE, PadButton, PadEvent, PadSource};

/// The machine's gamepads, if this build reads them. `wake` is called between frames whenever
/// there are events, so nobody needs to poll.
pub fn open(wake: impl Fn() + Send + 'static) -> Option<PadSource> {
    cfg_select! {
        any(feature = "gamepad", not(target_os = "linux")) => hardware::open(wake),
        _ => {
            drop(wake);
            None
        }
    }
}
