//! The command line: thin shells over the engine. `docs/command-line.md` is its manual.

// What the commands share.
mod batch;
mod csv_args;
mod goals;
mod output;
mod picture_args;
mod progress;
mod setup_args;
mod sharding;
mod shared_args;
mod status;
mod study_output;

// The commands.
mod bench;
mod cards;
mod compare;
mod data;
mod data_diff;
mod explore;
mod fairness;
mod lab;
mod merge;
mod replay;
mod run;
mod sheets;
mod sim;
mod sweep;
#[cfg_attr(not(feature = "window"), path = "windowless.rs")]
mod windowed;

mod program;

pub use program::main;
#[cfg(feature = "window")]
pub use program::main_without_console;
