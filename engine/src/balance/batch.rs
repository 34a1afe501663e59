//! Many runs in parallel.

use std::sync::atomic::AtomicBool;

use rayon::iter::{ParallelBridge as _, ParallelIterator as _};

use super::{RunResult, Series};

/// Some series, each for the same number of runs.
#[derive(Clone)]
pub struct Batch {
    /// The series to play.
    pub series: Vec<Series>,
    /// How many runs of each series to play.
    pub runs: u32,
}

impl Batch {
    /// Lists every run as a job: the index of its series, and its number in that series. Jobs go
    /// seed by seed, so that a plot of the results so far fills evenly.
    pub fn jobs(&self) -> impl Iterator<Item = (usize, u32)> + Send + use<> {
        let count = self.series.len();
        (0..self.runs).flat_map(move |run| (0..count).map(move |series| (series, run)))
    }

    /// Plays some of its jobs on the current rayon pool, and shows each result to `on_run` as it
    /// comes, with the index of its series.
    ///
    /// The results are by series and then by run, and do not depend on the number of threads.
    /// Returns `None` if `cancel` was set.
    pub fn play(
        &self,
        jobs: impl Iterator<Item = (usize, u32)> + Send,
        cancel: &AtomicBool,
        on_run: impl Fn(usize, &RunResult) + Sync,
    ) -> Option<Vec<Vec<RunResult>>> {
        let played = jobs.par_bridge().map(|(series, run)| {
            let result = self.series[series].play(run, cancel)?;
            on_run(series, &result);
            Some((series, run, result))
        });
        let mut played: Vec<_> = played.collect::<Option<_>>()?;
        played.sort_by_key(|&(_, run, _)| run);
        let mut results = vec![Vec::new(); self.series.len()];
        for (series, _, result) in played {
            results[series].push(result);
        }
        Some(results)
    }
}
