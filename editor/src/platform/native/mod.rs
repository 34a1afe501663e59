//! What Linux, Windows and macOS provide.

pub mod profile_server;
pub mod system;

#[cfg(feature = "window")]
pub mod desktop;
#[cfg(feature = "window")]
pub mod file_dialog;
#[cfg(feature = "window")]
pub mod screen_saver;
#[cfg(feature = "window")]
pub mod sound;
#[cfg(feature = "window")]
pub mod watcher;
#[cfg(feature = "window")]
pub mod window;
