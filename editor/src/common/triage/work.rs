//! Playing a report as work that a browser can send to a worker.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::{Fault, Panic, ReadError, Replay};

use super::{Examination, RerunAnswer, answer};
use crate::common::recordings::ReplayStatus;
use crate::platform::jobs::{PortableWork, Reporter};

/// What to do with a report.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ReportTask {
    Examine,
    /// Plays its inputs on the content of the work's series.
    Rerun,
}

/// What a [`ReportTask`] comes to.
#[derive(Serialize, Deserialize)]
pub enum ReportNews {
    Examined(Examination),
    Rerun(RerunAnswer),
}

/// A task whose turn has come.
#[derive(Serialize, Deserialize)]
pub struct ReportWork {
    task: ReportTask,
    /// The report's place among the others, which comes back with its news.
    index: usize,
    /// The bytes of the replay, or else why they could not be read.
    bytes: Result<Vec<u8>, String>,
}

impl ReportWork {
    pub fn new(task: ReportTask, index: usize, file: &StoragePath) -> Self {
        Self { task, index, bytes: Replay::read_bytes(file).map_err(|error| error.to_string()) }
    }
}

impl PortableWork for ReportWork {
    type Outcome = (usize, ReportNews);

    fn name(&self, _: &Series) -> String {
        format!("report {}", self.index + 1)
    }

    async fn perform(
        self,
        series: &Series,
        _: &StoragePath,
        reporter: &Reporter<Self::Outcome>,
    ) -> anyhow::Result<()> {
        let read = self.bytes.map_err(|cause| ReadError::Io(std::io::Error::other(cause)));
        let replay = read.and_then(|bytes| Replay::from_bytes(&bytes));
        let news = match self.task {
            ReportTask::Examine => ReportNews::Examined(Examination::of(replay).await),
            ReportTask::Rerun => ReportNews::Rerun(answer(replay, series.content()).await),
        };
        reporter.deliver((self.index, news));
        Ok(())
    }

    /// A report that crashes this build is what an inbox is for, and must not stop the others.
    fn outcome_of_crash(&self, cause: &str) -> Option<Self::Outcome> {
        let message = format!("playing it crashes: {cause}");
        let news = match self.task {
            ReportTask::Examine => ReportNews::Examined(Examination {
                crash: Some(Fault::of_panic(&Panic::saying(cause), 0)),
                ..Examination::bare(ReplayStatus::Crash, Some(message))
            }),
            ReportTask::Rerun => ReportNews::Rerun(Err(message)),
        };
        Some((self.index, news))
    }
}
