//! Reading and writing replays, with the file's name in each error.

use anyhow::Context as _;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::Replay;

use super::places::{dated, fresh_path};

/// Reads a replay.
pub fn load(file: &StoragePath) -> anyhow::Result<Replay> {
    Replay::read(file).with_context(|| file.to_string())
}

/// Writes a replay, and any folders that lead to it.
pub fn save(replay: &Replay, file: &StoragePath) -> anyhow::Result<()> {
    replay.write(file).with_context(|| file.to_string())
}

/// Saves a replay in a folder under a fresh name that has the date, and returns the file.
pub fn save_dated(
    replay: &Replay,
    prefix: &str,
    folder: &StoragePath,
) -> anyhow::Result<StoragePath> {
    let file = fresh_path(folder, &dated(prefix), replay.start());
    save(replay, &file).map(|()| file)
}
