//! Void Breaker's window and command line: the game, the panels around it, and the subcommands.
//!
//! This is a library so that tests can drive the real widgets. Programs should build on
//! `voidbreaker-engine` or on the command line instead.

// No build but the full native one uses all of the lower layers, so that one looks for dead code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]
// These panic on a closed pipe. Use `platform::terminal`.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

// The layers, lowest first. Each imports only from those listed before it.
mod platform;

mod common;

#[cfg(feature = "window")]
mod game;

#[cfg(feature = "window")]
mod tools;

// The way in, which is a command line or a page.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

#[cfg(target_family = "wasm")]
mod site;

/// What the end-to-end tests and the benchmarks reach in for.
#[doc(hidden)]
#[cfg(feature = "window")]
pub mod harness {
    pub use crate::game::input::{PadButton, PadEvent};
    pub use crate::game::launch::Launch;
    pub use crate::game::playback::pretend_steps_take;
    pub use crate::game::render::count_sprites;
    pub use crate::game::standalone::Standalone;
    pub use crate::platform::crash_guard::CrashGuard;
    pub use crate::platform::jobs::Jobs;
    pub use crate::tools::{ContentShelf, Editor};
}
