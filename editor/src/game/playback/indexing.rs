//! Verifying and indexing a replay in a job, while it is already on screen.

use std::sync::Arc;
use std::time::Duration;

use voidbreaker_engine::replay::{Index, Replay, Timeline, Verdict, Verification};

use crate::common::recordings;
use crate::platform::clock::Stopwatch;
use crate::platform::jobs::{Job, JobNews, Jobs};

/// How often a job hands over what it has so far.
pub(super) const HANDOVER_EVERY: Duration = Duration::from_millis(100);

/// How far a replay has been checked against its checksums.
pub enum ReplayCheck {
    /// The job delivers the index so far and, with the last, the verdict.
    Running(Job<(Index, Option<Verdict>)>),
    Done(Verdict),
    /// The job itself went wrong, which says nothing about the replay.
    Failed(anyhow::Error),
    /// Nobody asked for a check.
    Skipped,
}

impl ReplayCheck {
    /// Starts to check `replay`, and to carry on the index of its timeline.
    pub(super) fn start(jobs: &Jobs, replay: Arc<Replay>, mut index: Index) -> Self {
        Self::Running(jobs.start(async move |reporter| {
            let (mut verification, mut since_handover) =
                (Verification::of(&replay), Stopwatch::start());
            let verdict = recordings::verify(&mut verification, |sim| {
                index.observe(sim);
                if since_handover.elapsed() > HANDOVER_EVERY {
                    reporter.deliver((index.clone(), None));
                    since_handover = Stopwatch::start();
                }
            })
            .await;
            reporter.deliver((index, Some(verdict)));
            Ok(())
        }))
    }

    /// Gives the timeline whatever has been indexed since the last call.
    pub(super) fn hand_over(&mut self, timeline: &mut Timeline) {
        let Self::Running(job) = self else { return };
        let JobNews { mut results, ending } = job.news();
        let (index, verdict) = results.pop().unzip();
        if let Some(index) = index {
            timeline.adopt(index);
        }
        match (verdict.flatten(), ending) {
            (Some(verdict), _) => *self = Self::Done(verdict),
            (None, Some(Err(error))) => *self = Self::Failed(error),
            (None, _) => {}
        }
    }
}
