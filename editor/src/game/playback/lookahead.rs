//! Playing a run to its end in a job, so that all of it can be scrubbed while it is on screen.

use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;

use super::driver::Driver;
use super::indexing::HANDOVER_EVERY;
use crate::game::input::Controls;
use crate::platform::clock::Stopwatch;
use crate::platform::jobs::{Job, JobNews, Jobs, pause};

/// Records the ticks of a live run ahead of its cursor.
pub struct Lookahead {
    /// The job delivers the run so far, with its driver as that then is.
    job: Option<Job<(Timeline, Driver)>>,
}

impl Lookahead {
    /// Starts to play on from the end of `timeline`, as far as `tick_limit` at most.
    pub fn start(
        jobs: &Jobs,
        mut timeline: Timeline,
        mut driver: Driver,
        tick_limit: Tick,
    ) -> Self {
        let job = jobs.start(async move |reporter| {
            let (mut controls, mut since_handover) = (Controls::default(), Stopwatch::start());
            while timeline.sim().tick() < tick_limit
                && !timeline.sim().is_over()
                && driver.is_ready(timeline.sim(), &controls)
            {
                let input = driver.input(timeline.sim(), &mut controls);
                timeline.record(&[], input)?;
                if since_handover.elapsed() > HANDOVER_EVERY {
                    reporter.deliver((timeline.clone(), driver.clone()));
                    since_handover = Stopwatch::start();
                }
                pause().await;
            }
            reporter.deliver((timeline, driver));
            Ok(())
        });
        Self { job: Some(job) }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// The run and its driver, if they have come further since the last call. A job that fails
    /// simply ends: the run on screen goes on from there, meets the same fault and reports it.
    pub fn take_progress(&mut self) -> Option<(Timeline, Driver)> {
        let JobNews { mut results, ending } = self.job.as_mut()?.news();
        self.job.take_if(|_| ending.is_some());
        results.pop()
    }
}
