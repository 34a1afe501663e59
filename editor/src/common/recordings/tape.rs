//! The recording that every run leaves on disk as it goes, and the bound on how many are kept.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{FILE_EXTENSION, Recorder, Replay, Timeline};

const MOST_FILES: usize = 100;
const MOST_BYTES: u64 = 200_000_000;
/// Only files whose names begin with this are ever removed.
const PREFIX: &str = "run-";

fn folder(save_dir: &Path) -> PathBuf {
    save_dir.join("recordings")
}

/// The recordings of runs, newest first, each with its size in bytes.
pub fn latest_tapes(save_dir: &Path) -> Vec<(PathBuf, u64)> {
    let entries = fs::read_dir(folder(save_dir)).into_iter().flatten().flatten();
    let tapes = entries.filter(|it| {
        it.file_name().to_string_lossy().starts_with(PREFIX)
            && it.path().extension().is_some_and(|it| it == FILE_EXTENSION)
    });
    let mut tapes: Vec<_> = tapes.filter_map(|it| Some((it.metadata().ok()?, it.path()))).collect();
    tapes.sort_by_key(|(facts, path)| std::cmp::Reverse((facts.modified().ok(), path.clone())));
    tapes.into_iter().map(|(facts, path)| (path, facts.len())).collect()
}

enum State {
    /// A run gets a file once it has something to lose, so that flicking through weapons leaves none.
    Waiting,
    Writing(Recorder),
    /// It has failed once, and is not tried again.
    Broken(Option<io::Error>),
}

/// One run's recording.
pub struct Tape {
    save_dir: PathBuf,
    state: State,
}

impl Tape {
    pub fn new(save_dir: &Path) -> Self {
        Self { save_dir: save_dir.into(), state: State::Waiting }
    }

    /// Returns this recording, and leaves a new one in its place.
    pub fn replace_with_blank(&mut self) -> Self {
        std::mem::replace(self, Self::new(&self.save_dir))
    }

    /// Call it after each step that is recorded.
    pub fn keep_up(&mut self, timeline: &Timeline) {
        let replay = timeline.replay();
        if matches!(self.state, State::Waiting) && Recorder::is_worth_writing(replay.ticks()) {
            self.state =
                self.begin(replay).map_or_else(|error| State::Broken(Some(error)), State::Writing);
        }
        self.write(|recorder| recorder.keep_up(replay));
        if timeline.sim().is_over() {
            self.close(timeline);
        }
    }

    /// The run goes on differently after `tick`.
    pub fn rewind(&mut self, tick: Tick) {
        if let State::Writing(recorder) = &mut self.state {
            recorder.rewind(tick);
        }
    }

    pub fn close(&mut self, timeline: &Timeline) {
        self.write(|recorder| recorder.close(&timeline.to_replay()));
    }

    /// Why the run is not being recorded. It says so once.
    pub fn take_fault(&mut self) -> Option<String> {
        let State::Broken(error) = &mut self.state else { return None };
        error.take().map(|error| {
            format!(
                "This run is not being recorded to disk: {}: {error}",
                folder(&self.save_dir).display()
            )
        })
    }

    fn write(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let State::Writing(recorder) = &mut self.state
            && let Err(error) = write(recorder)
        {
            self.state = State::Broken(Some(error));
        }
    }

    fn begin(&self, replay: &Replay) -> io::Result<Recorder> {
        let mut bytes = 0;
        for (newer, (file, size)) in latest_tapes(&self.save_dir).into_iter().enumerate() {
            bytes += size;
            if newer + 1 >= MOST_FILES || bytes > MOST_BYTES {
                // Another window may have removed it first.
                _ = fs::remove_file(file);
            }
        }
        let (folder, now) = (folder(&self.save_dir), time::OffsetDateTime::now_utc());
        fs::create_dir_all(&folder)?;
        let prefix = format!(
            "{PREFIX}{}-{:02}{:02}{:02}-",
            now.date(),
            now.hour(),
            now.minute(),
            now.second()
        );
        let is_taken = |it: &io::Result<File>| {
            it.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
        };
        let file = super::paths_for(&folder, &prefix, replay.start())
            .map(File::create_new)
            .find(|it| !is_taken(it));
        Recorder::new(file.expect("there is always another number")?, replay)
    }
}
