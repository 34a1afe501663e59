//! End-to-end tests: the real program on the command line, and the real widgets in a harness.
//!
//! They play the small game in `tests/content`. Only those in [`shipped`] are about the built-in one.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "tests look behind the doors"
)]

mod authoring;
mod balance;
mod banners;
mod between_runs;
mod bulk_edits;
mod changes;
mod command_line;
mod data_diff;
mod doors;
mod editor;
mod explore;
mod fairness;
mod frozen;
mod gamepad;
mod honest_figures;
mod inbox;
mod inspecting;
mod keeping;
mod kept_replays;
mod keyboard;
mod lab;
mod large_content;
mod lists_and_links;
mod lost_work;
mod mishaps;
mod new_rows;
mod pace;
mod palette;
mod procs;
mod profiling;
mod reloading;
mod renaming;
mod rendering;
mod reports;
mod results;
mod screens;
mod scrubbing;
mod settings;
mod shipped;
mod spreadsheet;
mod standalone;
mod story;
mod studies;
mod support;
mod survival;
mod tables;
mod touch;
mod travelling;
mod triage;
mod watching;
mod workbench;
