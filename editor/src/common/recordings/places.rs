//! The folders that replays are kept in, and the names that they get.

use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::FILE_EXTENSION;
use voidbreaker_engine::sim::Sim;

use crate::platform::clock;
use crate::platform::file_choice::FileFilter;

/// What a dialog shows when it asks for replays.
pub const REPLAY_FILES: FileFilter =
    FileFilter { kind: "Void Breaker replay", extensions: &[FILE_EXTENSION] };

/// Where a replay is saved unless someone says otherwise.
pub fn folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("replays")
}

/// Where the reports that are made on this machine are kept.
pub fn reports_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("reports")
}

/// Where `explore` leaves what it finds, unless it is told otherwise.
pub fn findings_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("findings")
}

/// A prefix with the date and time in UTC after it, so that names sort by age and seldom clash.
pub(super) fn dated(prefix: &str) -> String {
    let now = clock::now_utc();
    format!("{prefix}{}-{:02}{:02}{:02}-", now.date(), now.hour(), now.minute(), now.second())
}

/// Paths in a folder that say what the run is, numbered from 1.
pub(super) fn paths_for(
    folder: &StoragePath,
    prefix: &str,
    sim: &Sim,
) -> impl Iterator<Item = StoragePath> {
    let content = sim.content();
    let (mode, weapon) =
        (content.modes.key(sim.mode()), content.weapons.key(sim.world().player.first_weapon()));
    (1..).map(move |number: u32| {
        folder.join(format!("{prefix}{:.40}-{:.40}-{number}.{FILE_EXTENSION}", mode.id, weapon.id))
    })
}

/// A path for a replay of the run that no file has yet, such as `story-pulse-3.vbr`.
pub fn fresh_path(folder: &StoragePath, prefix: &str, sim: &Sim) -> StoragePath {
    paths_for(folder, prefix, sim)
        .find(|path| !path.exists())
        .expect("there is always another number")
}
