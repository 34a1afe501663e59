//! Finding out which edits the run on screen cannot take as it goes.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Path};

use crate::game::playback::Playback;
use crate::platform::jobs::{Job, JobNews, Jobs};

/// The edits that only a restart would bring in fully.
#[derive(Default)]
pub struct Waiting {
    /// Values that a run reads as it begins.
    pub values: Vec<Path>,
    /// Deleted rows, which a run keeps.
    pub rows: Vec<Path>,
}

/// Keeps [`Waiting`] up to date for one run. It takes a job, because it tries the run's first step
/// with and without the edits, and in a horde that is slow.
#[derive(Default)]
pub struct RestartCheck {
    /// The content that the latest job was asked about.
    asked: Option<Arc<Content>>,
    job: Option<Job<Waiting>>,
    pub waiting: Waiting,
}

impl RestartCheck {
    /// Takes in an answer, and asks anew if there has been an edit. Returns whether one is due.
    pub fn update(&mut self, playback: &Playback, jobs: &Jobs) -> bool {
        if let Some(JobNews { mut results, ending }) = self.job.as_mut().map(Job::news) {
            self.job.take_if(|_| ending.is_some());
            if let Some(answer) = results.pop() {
                self.waiting = answer;
            }
        }
        // During a drag one job follows another, since a step cannot be cancelled half way.
        if self.job.is_none()
            && let Some([own, wanted]) = playback.followed_content()
            && !Arc::ptr_eq(self.asked.as_ref().unwrap_or(own), wanted)
        {
            let (timeline, [own, wanted]) = (playback.timeline(), [own, wanted].map(Arc::clone));
            let (start, setup) = (timeline.replay().start().clone(), timeline.replay().setup());
            let (setup, in_force) = (setup.clone(), timeline.latest_content().clone());
            self.asked = Some(Arc::clone(&wanted));
            self.job = Some(jobs.start(async move |reporter| {
                let removals = in_force.edits_to(&wanted).into_iter().filter(Edit::is_removal);
                let rows = Vec::from_iter(removals.map(|edit| edit.path));
                // A fork has its replay's edits too, which nobody here made or waits for.
                let made = own.edits_to(&wanted);
                let mut values = start.needs_restart_for(&setup, &wanted);
                values.retain(|path| {
                    !rows.contains(path) && made.iter().any(|edit| edit.path.overlaps(path))
                });
                reporter.deliver(Waiting { values, rows });
                Ok(())
            }));
        }
        self.job.is_some()
    }
}
