//! Balance runs in the background, and what is known of each series.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use voidbreaker_engine::balance::{Batch, RunResult, Series};

/// How many series are remembered. Going back to one of them, as by an undo, costs no runs.
const MOST_REMEMBERED: usize = 256;

/// Runs under way. Dropping it cancels them.
struct Job {
    series: Vec<Series>,
    arrivals: mpsc::Receiver<(usize, RunResult)>,
    cancel: Arc<AtomicBool>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

pub struct Simulator {
    pool: rayon::ThreadPool,
    /// Most recently wanted first, each with its results in order of seed.
    known: Vec<(Series, Vec<RunResult>)>,
    job: Option<Job>,
}

impl Simulator {
    pub fn new() -> std::io::Result<Self> {
        // One core is left to the game.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1);
        let pool = pool
            .thread_name(|index| format!("balance {index}"))
            .build()
            .map_err(std::io::Error::other)?;
        Ok(Self { pool, known: Vec::new(), job: None })
    }

    /// Plays what is not yet known of a batch, in place of whatever was under way. The series that
    /// are `urgent` are finished first.
    pub fn start(&mut self, batch: Batch, is_urgent: impl Fn(&Series) -> bool) {
        self.stop();
        for series in &batch.series {
            let place = self.known.iter().position(|it| it.0 == *series);
            let entry =
                place.map_or_else(|| (series.clone(), Vec::new()), |it| self.known.remove(it));
            self.known.insert(0, entry);
        }
        self.known.truncate(MOST_REMEMBERED.max(batch.series.len()));

        let known: Vec<_> = batch.series.iter().map(|it| self.results(it, batch.runs)).collect();
        let is_known = |&(series, run): &(usize, u32)| {
            let seed = batch.series[series].setup().seed + u64::from(run);
            known[series].binary_search_by_key(&seed, |it| it.seed).is_ok()
        };
        let mut jobs: Vec<_> = batch.jobs().filter(|job| !is_known(job)).collect();
        jobs.sort_by_cached_key(|&(series, _)| !is_urgent(&batch.series[series]));

        let ((sender, arrivals), cancel) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        self.job =
            Some(Job { series: batch.series.clone(), arrivals, cancel: Arc::clone(&cancel) });
        // Sending fails only when the job is gone, and then nobody wants the result.
        self.pool.spawn(move || {
            batch.play(jobs.into_iter(), &cancel, |series, result| {
                _ = sender.send((series, result.clone()))
            });
        });
    }

    pub fn stop(&mut self) {
        self.receive();
        self.job = None;
    }

    /// Takes in the runs that have ended.
    pub fn receive(&mut self) {
        let Some(job) = &self.job else { return };
        for (series, result) in job.arrivals.try_iter() {
            if let Some((_, results)) = self.known.iter_mut().find(|it| it.0 == job.series[series])
                && let Err(place) = results.binary_search_by_key(&result.seed, |it| it.seed)
            {
                results.insert(place, result);
            }
        }
    }

    /// Those of the first `runs` of a series that have been played.
    pub fn results(&self, series: &Series, runs: u32) -> &[RunResult] {
        let all = self.known.iter().find(|it| it.0 == *series).map_or(&[][..], |it| &it.1);
        &all[..all.partition_point(|it| it.seed < series.setup().seed + u64::from(runs))]
    }
}
