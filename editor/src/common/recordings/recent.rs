//! The list of recent replays.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use voidbreaker_engine::files::{StoragePath, Stored};

/// The replays that were last opened or saved, newest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RecentReplays {
    pub files: Vec<PathBuf>,
}

impl Stored for RecentReplays {
    const VERSION: u32 = 1;
}

impl RecentReplays {
    const MOST: usize = 8;

    pub fn file(save_dir: &StoragePath) -> StoragePath {
        save_dir.join("recent.json")
    }

    /// Puts a replay at the top of the list. If the list cannot be stored, nobody is bothered with that.
    pub fn add(save_dir: &StoragePath, replay: &StoragePath) {
        let replay = replay.absolute().path().to_owned();
        _ = Self::update(&Self::file(save_dir), |Self { files }| {
            files.retain(|file| *file != replay);
            files.insert(0, replay);
            files.truncate(Self::MOST);
        });
    }
}
