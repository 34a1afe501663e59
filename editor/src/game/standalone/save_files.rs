//! Where in a save folder a profile's replays are.
//!
//! A profile may have come from anywhere, so a name in it that the game could not have given is
//! refused. It could lead out of the folder.

use std::path::{Path, PathBuf};

use voidbreaker_engine::profile::{Profile, UnfinishedRun};
use voidbreaker_engine::replay::FILE_EXTENSION;

/// What the name of a stored run's file begins with.
pub const LEFT_RUN_PREFIX: &str = "left-";
pub const HISTORY_FOLDER: &str = "history";

fn is_plain(name: &str) -> bool {
    name.ends_with(FILE_EXTENSION) && !name.contains(['/', '\\', ':'])
}

/// The path from the save folder of a replay in the history.
pub fn history_path(name: &str) -> Option<PathBuf> {
    is_plain(name).then(|| Path::new(HISTORY_FOLDER).join(name))
}

/// The path from the save folder of a stored run.
pub fn left_run_path(left: &UnfinishedRun) -> Option<PathBuf> {
    (is_plain(&left.file) && left.file.starts_with(LEFT_RUN_PREFIX))
        .then(|| left.file.clone().into())
}

/// The paths of all the replays that a profile names.
pub fn replays_of(profile: &Profile) -> impl Iterator<Item = PathBuf> {
    let history = profile.history().iter().filter_map(|entry| history_path(entry.file.as_ref()?));
    profile.left_run.iter().filter_map(left_run_path).chain(history)
}
