//! A file that a job is reading or writing, while the editor goes on.

use std::path::PathBuf;

use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Replay;

use crate::platform::jobs::{Job, JobProgress};
use crate::tools::panels::FileTask;

/// A file that is on its way from a picker or a drop.
pub struct IncomingFile {
    /// What it was asked for. The name of a dropped file says what to do with it.
    pub task: Option<FileTask>,
    pub path: Job<PathBuf>,
}

/// A file that a job is reading or writing.
pub struct Transfer {
    pub file: StoragePath,
    pub work: TransferWork,
}

/// The job that carries out a [`Transfer`].
pub enum TransferWork {
    /// The tick is that of the point in a study which leads to the replay, if one does.
    ReadingReplay(Job<Replay>, Option<Tick>),
    /// The name is what the file is announced as, such as "The GIF".
    Drawing(Job<()>, &'static str),
}

impl Transfer {
    /// Whether cancelling it would leave someone without a file that they asked for.
    pub fn is_export(&self) -> bool {
        matches!(self.work, TransferWork::Drawing(..))
    }

    /// Says what is being done and how far it has come, such as "Drawing clip.gif… 40%".
    pub fn describe(&self) -> String {
        let (verb, JobProgress { done, total }) = match &self.work {
            TransferWork::ReadingReplay(job, _) => ("Reading", job.progress()),
            TransferWork::Drawing(job, _) => ("Drawing", job.progress()),
        };
        let percent = (100 * done).checked_div(total).map(|percent| format!(" {percent}%"));
        format!("{verb} {}…{}", self.file, percent.unwrap_or_default())
    }
}
