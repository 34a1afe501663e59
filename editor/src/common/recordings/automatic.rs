//! The recording that every run leaves on disk as it goes, and the bound on how many are kept.

use std::io;

use voidbreaker_engine::files::{IfTaken, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{FILE_EXTENSION, Recorder, Replay, Timeline};

use super::places::{dated, paths_for};
use crate::platform::jobs::{Background, Jobs};

const MOST_FILES: usize = 100;
const MOST_BYTES: u64 = 200_000_000;
/// Only files whose names begin with this are ever removed.
const PREFIX: &str = "run-";

fn folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("recordings")
}

/// The recordings of runs, newest first, each with its size in bytes.
pub fn latest_automatic(save_dir: &StoragePath) -> Vec<(StoragePath, u64)> {
    let files = folder(save_dir).list().unwrap_or_default().into_iter();
    let recordings =
        files.filter(|file| file.name().starts_with(PREFIX) && file.has_extension(FILE_EXTENSION));
    let mut recordings: Vec<_> =
        recordings.filter_map(|file| Some((file.metadata().ok()?, file))).collect();
    // They are listed by name, which tells apart those of the same age.
    recordings.sort_by_key(|(metadata, _)| metadata.written_at);
    recordings.into_iter().rev().map(|(metadata, file)| (file, metadata.bytes)).collect()
}

enum RecordingState {
    /// A run gets a file once it has something to lose, so that flicking through weapons leaves none.
    Waiting,
    Writing(Recorder),
    /// Writing has failed, and is not tried again. The error is here until it has been shown.
    Broken(Option<io::Error>),
}

impl RecordingState {
    fn write(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Self::Writing(recorder) = self
            && let Err(error) = write(recorder)
        {
            *self = Self::Broken(Some(error));
        }
    }
}

/// One run's recording. A job writes it while the run goes on, so a slow disk does not slow the run.
pub struct AutoRecording {
    save_dir: StoragePath,
    jobs: Jobs,
    state: Background<RecordingState>,
    /// How many ticks of the run have been handed to the job.
    sent_ticks: Tick,
}

impl AutoRecording {
    pub fn new(save_dir: &StoragePath, jobs: &Jobs) -> Self {
        let state = Background::new(RecordingState::Waiting, jobs);
        Self { save_dir: save_dir.clone(), jobs: jobs.clone(), state, sent_ticks: 0 }
    }

    /// Returns this recording, and leaves a new one in its place.
    pub fn replace_with_blank(&mut self) -> Self {
        std::mem::replace(self, Self::new(&self.save_dir, &self.jobs))
    }

    /// Has what the run has gained written. Call it after each step that is recorded.
    pub fn keep_up(&mut self, timeline: &Timeline) {
        let ticks = timeline.replay().ticks();
        if Recorder::has_more_to_write(self.sent_ticks, ticks) {
            self.sent_ticks = ticks;
            let (save_dir, replay) = (self.save_dir.clone(), timeline.replay().clone());
            self.state.push(move |state| {
                if matches!(state, RecordingState::Waiting) {
                    *state = match begin(&save_dir, &replay) {
                        Ok(recorder) => RecordingState::Writing(recorder),
                        Err(error) => RecordingState::Broken(Some(error)),
                    };
                }
                state.write(|recorder| recorder.keep_up(&replay));
            });
        }
        if timeline.sim().is_over() {
            self.close(timeline);
        }
    }

    /// Takes note that the run goes on differently after `tick`, so that the rest is written anew.
    pub fn rewind(&mut self, tick: Tick) {
        self.sent_ticks = self.sent_ticks.min(tick);
        self.state.push(move |state| {
            if let RecordingState::Writing(recorder) = state {
                recorder.rewind(tick);
            }
        });
    }

    /// Gives the file its proper end, and waits until that is written.
    pub fn close(&mut self, timeline: &Timeline) {
        self.state.finish().write(|recorder| recorder.close(&timeline.to_replay()));
    }

    /// Why the run is not being recorded. Only the first call after a failure gives the cause.
    pub fn take_fault(&mut self) -> Option<String> {
        let RecordingState::Broken(error) = &mut *self.state.if_idle()? else { return None };
        error.take().map(|error| {
            format!("This run is not being recorded to disk: {}: {error}", folder(&self.save_dir))
        })
    }
}

/// Removes the oldest recordings, and starts the file of a new one.
fn begin(save_dir: &StoragePath, replay: &Replay) -> io::Result<Recorder> {
    let mut bytes = 0;
    for (newer, (file, size)) in latest_automatic(save_dir).into_iter().enumerate() {
        bytes += size;
        if newer + 1 >= MOST_FILES || bytes > MOST_BYTES {
            // Another window may have removed it first.
            _ = file.remove();
        }
    }
    let (folder, prefix) = (folder(save_dir), dated(PREFIX));
    let is_taken = |error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists;
    let file = paths_for(&folder, &prefix, replay.start())
        .map(|file| file.create(IfTaken::Fail))
        .find(|created| !created.as_ref().is_err_and(is_taken));
    Recorder::new(file.expect("there is always another number")?, replay)
}
