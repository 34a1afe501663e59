//! The machine. Whatever a browser does differently is in here.
//!
//! Files are the exception: their door is `voidbreaker_engine::files`, since the engine reads content
//! and replays itself.

pub mod clock;
pub mod file_choice;
pub mod git;
pub mod jobs;
pub mod puffin_file;
pub mod terminal;

#[cfg(feature = "window")]
pub mod crash_guard;
#[cfg(feature = "window")]
pub mod gamepad;
#[cfg(feature = "window")]
pub mod graphics;
#[cfg(feature = "window")]
pub mod keyboard;

// The rest is written once for each kind of host, behind the same names.
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
