//! The game that ships. These are the engine's only tests that read `data`.
//!
//! They go through whatever rows it has, and pin neither a count nor a tunable number.

mod balance;
mod bosses;
mod cards;
mod dialogue;
mod feats;
mod files;
mod looks;
mod modes;
mod soak;
mod weapons;

use std::sync::{Arc, LazyLock};

use super::support::edits;
use crate::content::{Content, Source};

/// The built-in content with these edits. It is private so that no test of a mechanic can use it.
fn shipped(changes: &[&str]) -> Arc<Content> {
    static BUILT_IN: LazyLock<Content> = LazyLock::new(|| Source::BuiltIn.load().unwrap());
    Arc::new(BUILT_IN.with_edits(&edits(changes)).unwrap())
}
