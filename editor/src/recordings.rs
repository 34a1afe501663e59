//! Where replays are kept.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use voidbreaker_engine::replay::{FILE_EXTENSION, Timeline};
use voidbreaker_engine::sim::Sim;

pub fn folder(save_dir: &Path) -> PathBuf {
    save_dir.join("replays")
}

/// A path that says what the run is, and that no file has yet.
pub fn fresh_path(save_dir: &Path, sim: &Sim) -> PathBuf {
    let content = sim.content();
    let (mode, weapon) =
        (content.modes.key(sim.mode()), content.weapons.key(sim.world().player.first_weapon()));
    let numbered = |number: u32| {
        folder(save_dir).join(format!("{}-{}-{number}.{FILE_EXTENSION}", mode.id, weapon.id))
    };
    (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// Writes a run's replay, and any folders that lead to it.
pub fn save(timeline: &Timeline, file: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))
        .and_then(|()| timeline.to_replay().save(file))
        .with_context(|| file.display().to_string())
}
