//! The machine. Whatever a browser would have to do differently is in here.

pub mod clock;
pub mod file_dialog;
pub mod jobs;
pub mod system;
pub mod watcher;
pub mod window;
