//! The program with its built-in content. These are the only end-to-end tests that depend on `data`.
//!
//! They look up the names and numbers that they need, and pin none that a designer may tune.

mod built_in;
mod career;

use voidbreaker_engine::content::{Content, Source};

fn shipped() -> Content {
    Source::BuiltIn.load().unwrap()
}
