//! The machine. Whatever a browser would have to do differently is in here.
//!
//! Files are the exception: their door is `voidbreaker_engine::files`, since the engine reads content
//! and replays itself.

pub mod clock;
pub mod git;
pub mod jobs;
pub mod profile_server;
pub mod system;
pub mod terminal;

#[cfg(feature = "window")]
pub mod crash_guard;
#[cfg(feature = "window")]
pub mod desktop;
#[cfg(feature = "window")]
pub mod file_dialog;
#[cfg(feature = "window")]
pub mod gamepad;
#[cfg(feature = "window")]
pub mod graphics;
#[cfg(feature = "window")]
pub mod keyboard;
#[cfg(feature = "window")]
pub mod screen_saver;
#[cfg(feature = "window")]
pub mod sound;
#[cfg(feature = "window")]
pub mod watcher;
#[cfg(feature = "window")]
pub mod window;
