//! Where replays are kept: those that were saved, and the one that every run leaves.

mod tape;

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use serde::{Deserialize, Serialize};
pub use tape::{Tape, latest_tapes};
use voidbreaker_engine::files::Stored;
use voidbreaker_engine::replay::{FILE_EXTENSION, Replay};
use voidbreaker_engine::sim::Sim;

/// Where a replay is saved unless someone says otherwise.
pub fn folder(save_dir: &Path) -> PathBuf {
    save_dir.join("replays")
}

/// Paths in a folder that say what the run is, numbered from 1.
fn paths_for(folder: &Path, prefix: &str, sim: &Sim) -> impl Iterator<Item = PathBuf> {
    let content = sim.content();
    let (mode, weapon) =
        (content.modes.key(sim.mode()), content.weapons.key(sim.world().player.first_weapon()));
    (1..).map(move |number: u32| {
        folder.join(format!("{prefix}{:.40}-{:.40}-{number}.{FILE_EXTENSION}", mode.id, weapon.id))
    })
}

/// One of those that no file has yet.
pub fn fresh_path(folder: &Path, prefix: &str, sim: &Sim) -> PathBuf {
    paths_for(folder, prefix, sim).find(|path| !path.exists()).unwrap_or_default()
}

/// Writes a replay, and any folders that lead to it.
pub fn save(replay: &Replay, file: &Path) -> anyhow::Result<()> {
    replay.save(file).with_context(|| file.display().to_string())
}

/// Reads a replay.
pub fn load(file: &Path) -> anyhow::Result<Replay> {
    Replay::load(file).with_context(|| file.display().to_string())
}

/// The replays that were last opened or saved, newest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    pub files: Vec<PathBuf>,
}

impl Stored for Recent {
    const VERSION: u32 = 1;
}

impl Recent {
    const MOST: usize = 8;

    pub fn file(save_dir: &Path) -> PathBuf {
        save_dir.join("recent.json")
    }

    /// A list that cannot be stored is not worth a message.
    pub fn add(save_dir: &Path, replay: &Path) {
        let replay = std::path::absolute(replay).unwrap_or(replay.into());
        _ = Self::update(&Self::file(save_dir), |Self { files }| {
            files.retain(|it| *it != replay);
            files.insert(0, replay);
            files.truncate(Self::MOST);
        });
    }
}
