//! Void Breaker's window and command line: the game, the panels around it, and the subcommands.
//!
//! This is a library so that tests can drive the real widgets. Programs should build on
//! `voidbreaker-engine` or on the command line instead.

// The layers, lowest first. Each imports only from those listed before it.
mod platform;

mod common;

mod game;

mod tools;

#[doc(hidden)]
pub mod cli;

/// What the end-to-end tests and the benchmarks reach in for.
#[doc(hidden)]
pub mod harness {
    pub use crate::game::input::{PadButton, PadEvent};
    pub use crate::game::launch::Launch;
    pub use crate::game::render::count_sprites;
    pub use crate::game::standalone::Standalone;
    pub use crate::platform::jobs::Jobs;
    pub use crate::tools::Editor;
}
