//! Bug reports: a replay that opens where something went wrong, and says on what machine.

use std::any::Any;

use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::{Annotations, Note, Panic, Replay, Timeline};

use crate::common::{privacy, recordings};
use crate::game::{diagnostics, playback};
use crate::platform::terminal;

/// What the dialog says before a report is made.
pub const CONTENTS: &str = "The report is this run's replay with your note, your system, graphics \
                            adapter and display, and the recent log. It has no paths of yours.";

/// Makes a note at the timeline's cursor, cut to the length that a replay allows.
pub fn note(timeline: &Timeline, text: &str) -> Note {
    Note {
        tick: timeline.sim().tick(),
        text: text.trim().chars().take(Annotations::MAX_CHARS).collect(),
    }
}

/// Saves the run with a note at the cursor, and returns the file.
pub fn of_bug(
    timeline: &Timeline,
    text: &str,
    save_dir: &StoragePath,
) -> anyhow::Result<StoragePath> {
    let mut replay = timeline.to_replay();
    replay.annotations_mut().add_note(note(timeline, text));
    replay.annotations_mut().opens_at = timeline.sim().tick();
    save(replay, "report-", save_dir)
}

/// Saves the run as it was just before a panic, and returns the file.
pub fn of_crash(
    timeline: &Timeline,
    panic: &(dyn Any + Send),
    save_dir: &StoragePath,
) -> anyhow::Result<StoragePath> {
    let saved = save(recordings::crashed(timeline, panic), "crash-", save_dir);
    terminal::print_message(match &saved {
        Ok(file) => format!("The run up to the crash is in {file}"),
        Err(error) => format!("The run up to the crash could not be saved: {error:#}"),
    });
    saved
}

/// The report of a crash that could not be caught, if a run was being played.
#[allow(dead_code, reason = "only a page has such crashes")]
pub fn from_black_box(cause: &str) -> Option<Replay> {
    let panic = Panic::latest().unwrap_or_else(|| Panic::saying(cause));
    playback::crashed_run(privacy::shareable(panic)).map(with_diagnostics)
}

fn save(replay: Replay, prefix: &str, save_dir: &StoragePath) -> anyhow::Result<StoragePath> {
    recordings::save_report(&with_diagnostics(replay), prefix, save_dir)
}

/// The replay with what is known of this machine.
pub fn with_diagnostics(mut replay: Replay) -> Replay {
    // A report that is saved again elsewhere still describes the machine that it was played on.
    let annotations = replay.annotations_mut();
    if annotations.environment.is_empty() {
        (annotations.environment, annotations.log) =
            (diagnostics::environment(), diagnostics::recent_log());
    }
    replay
}
