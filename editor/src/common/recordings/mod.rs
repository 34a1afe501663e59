//! Where replays are kept: those that were saved, and the one that every run leaves.

mod automatic;
mod search;
mod status;

use std::any::Any;
use std::path::PathBuf;

use anyhow::Context as _;
pub use automatic::{AutoRecording, latest_automatic};
pub use search::{FoundReplay, any_replays_in, replays_in};
use serde::{Deserialize, Serialize};
pub use status::ReplayStatus;
use voidbreaker_engine::files::{StoragePath, Stored};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{
    Annotations, FILE_EXTENSION, Panic, Replay, Timeline, Verdict, Verification,
};
use voidbreaker_engine::sim::Sim;

use crate::common::privacy;
use crate::platform::clock;
use crate::platform::file_choice::FileFilter;
use crate::platform::jobs::{TICKS_BETWEEN_PAUSES, pause};

/// What a dialog shows when it asks for replays.
pub const REPLAY_FILES: FileFilter =
    FileFilter { kind: "Void Breaker replay", extensions: &[FILE_EXTENSION] };

/// Where a replay is saved unless someone says otherwise.
pub fn folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("replays")
}

/// A prefix with the date and time in UTC after it, so that names sort by age and seldom clash.
fn dated(prefix: &str) -> String {
    let now = clock::now_utc();
    format!("{prefix}{}-{:02}{:02}{:02}-", now.date(), now.hour(), now.minute(), now.second())
}

/// Paths in a folder that say what the run is, numbered from 1.
fn paths_for(folder: &StoragePath, prefix: &str, sim: &Sim) -> impl Iterator<Item = StoragePath> {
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

/// Where the reports that are made on this machine are kept.
pub fn reports_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("reports")
}

/// Where `explore` leaves what it finds, unless it is told otherwise.
pub fn findings_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("findings")
}

/// Saves the report of a bug or a crash, and returns the file.
pub fn save_report(
    replay: &Replay,
    prefix: &str,
    save_dir: &StoragePath,
) -> anyhow::Result<StoragePath> {
    let file = save_dated(replay, prefix, &reports_folder(save_dir).absolute())?;
    RecentReplays::add(save_dir, &file);
    Ok(file)
}

/// Reads a replay.
pub fn load(file: &StoragePath) -> anyhow::Result<Replay> {
    Replay::read(file).with_context(|| file.to_string())
}

/// Plays a verification to its verdict, and shows `watch` each state after the first. A panic is not
/// printed, since the verdict tells of it.
pub async fn verify(verification: &mut Verification<'_>, mut watch: impl FnMut(&Sim)) -> Verdict {
    loop {
        if let Some(verdict) = verification.advance_quietly() {
            return verdict;
        }
        watch(verification.sim());
        if verification.sim().tick().is_multiple_of(TICKS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
}

/// The tick that a replay of so many ticks is about: where it opens, or else its last.
pub fn reported_tick(annotations: &Annotations, ticks: Tick) -> Tick {
    Some(annotations.opens_at).filter(|&tick| tick > 0).unwrap_or(ticks)
}

/// The run as it was just before a panic.
pub fn crashed(timeline: &Timeline, panic: &(dyn Any + Send)) -> Replay {
    let mut replay = timeline.to_replay();
    replay.record_crash(privacy::shareable(Panic::caught(panic)));
    replay
}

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
