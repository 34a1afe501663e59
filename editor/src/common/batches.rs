//! Playing a batch of bot runs as a job, for the command line and the Balance panel alike.

use voidbreaker_engine::balance::{RunResult, Series};
use voidbreaker_engine::math::Tick;

use crate::platform::jobs::{Job, Jobs, pause};

/// An ordinary tick takes a few microseconds, which is too little to pause after.
pub const TICKS_BETWEEN_PAUSES: Tick = 8;

/// Starts the runs in order. Each is the index of a series and a number within it, and its result
/// comes with that index.
pub fn start(jobs: &Jobs, series: Vec<Series>, runs: Vec<(usize, u32)>) -> Job<(usize, RunResult)> {
    jobs.start_each(runs, async move |&(index, number)| {
        let mut run = series[index].begin(number);
        loop {
            match run.advance(TICKS_BETWEEN_PAUSES) {
                Some(result) => return (index, result),
                None => pause().await,
            }
        }
    })
}
