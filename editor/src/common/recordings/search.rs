//! Finding the replays under a folder.

use std::path::PathBuf;

use anyhow::ensure;
use voidbreaker_engine::files::{EntryKind, StoragePath};
use voidbreaker_engine::replay::FILE_EXTENSION;

/// A result of searching for replays: either a file, or a path that cannot be searched and the
/// reason.
pub type FoundReplay = Result<StoragePath, (StoragePath, String)>;

/// Lists the replays under a folder in order of name, or `path` itself if it is no folder. A
/// subfolder that cannot be searched is an error, and so is finding no replay, because passing over
/// either would look like success.
pub fn replays_in(path: &StoragePath) -> Vec<FoundReplay> {
    let found = any_replays_in(path);
    if found.is_empty() {
        vec![Err((path.clone(), "the folder has no .vbr files".into()))]
    } else {
        found
    }
}

/// The same, for a folder that may well have none.
pub fn any_replays_in(path: &StoragePath) -> Vec<FoundReplay> {
    if path.is_folder() { search(path, &[]) } else { vec![Ok(path.clone())] }
}

/// Finds the replays at or under `path`. `outer_folders` are the folders that lead to it, kept
/// because a link back to one of them would make the search endless.
fn search(path: &StoragePath, outer_folders: &[PathBuf]) -> Vec<FoundReplay> {
    let attempt = || {
        if path.metadata()?.kind != EntryKind::Folder {
            let extension = path.path().extension().unwrap_or_default();
            return Ok(Vec::from_iter(
                extension.eq_ignore_ascii_case(FILE_EXTENSION).then(|| Ok(path.clone())),
            ));
        }
        let folder = path.canonical()?;
        ensure!(!outer_folders.contains(&folder), "this link leads back to a folder that holds it");
        let outer_folders = [outer_folders, &[folder]].concat();
        Ok(path.list()?.iter().flat_map(|inner| search(inner, &outer_folders)).collect())
    };
    attempt().unwrap_or_else(|error| vec![Err((path.clone(), error.to_string()))])
}
