//! The machine. Whatever a browser would have to do differently is in here.
//!
//! Files are the exception: their door is `voidbreaker_engine::files`, since the engine reads content
//! and replays itself.

pub mod clock;
pub mod desktop;
pub mod file_dialog;
pub mod gamepad;
pub mod jobs;
pub mod profile_server;
pub mod sound;
pub mod system;
pub mod watcher;
pub mod window;
