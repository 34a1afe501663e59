//! Void Breaker's window and command line: the game, the panels around it, and the subcommands.
//!
//! This is a library so that tests can drive the real widgets. Programs should build on
//! `voidbreaker-engine` or on the command line instead.

/// The mode that is played when none is named.
const DEFAULT_MODE: &str = "story";

/// Where content is looked for when no folder is named.
const DEFAULT_DATA_DIR: &str = "data";

// The layers, lowest first. Each imports only from those listed before it.
mod words;

mod theme;

mod widgets;

mod document;

mod input;

mod recordings;

mod playback;

mod render;

mod play;

mod panels;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod cli;
