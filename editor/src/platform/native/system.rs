//! What the operating system knows and prefers.

use std::hash::{BuildHasher as _, RandomState};
use std::path::PathBuf;

use voidbreaker_engine::files::StoragePath;

/// Where saves go unless someone says otherwise.
pub fn save_dir() -> StoragePath {
    let folders = directories::ProjectDirs::from("", "", "voidbreaker");
    StoragePath::on_disk(
        folders.map_or("voidbreaker-saves".into(), |folders| folders.data_dir().to_owned()),
    )
}

/// The user's own folder, if there is one.
pub fn home_dir() -> Option<PathBuf> {
    std::env::home_dir()
}

/// What to hand to someone else for a run's code: the code itself.
pub fn shared_form(code: &str) -> String {
    code.into()
}

/// A seed that differs each time, and is short enough to type into the editor.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}
