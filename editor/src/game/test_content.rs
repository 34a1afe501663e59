//! The small game in `tests/content`, which unit tests play so that retuning cannot break them.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Source};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");

/// Loads the tests' content, and makes these edits, each written as `PATH=VALUE`.
pub fn load(edits: &[&str]) -> Arc<Content> {
    let edits: Vec<Edit> = edits.iter().map(|edit| edit.parse().unwrap()).collect();
    Source::Directory(FOLDER.into()).load().unwrap().with_edits(&edits).unwrap().into()
}
