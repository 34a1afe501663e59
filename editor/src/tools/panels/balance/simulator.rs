//! Balance runs in the background, and what is known of each series.

use indexmap::IndexMap;
use voidbreaker_engine::balance::{Batch, RunResult, Series};

use crate::common::batches;
use crate::platform::jobs::{Job, JobNews};
use crate::tools::panels::PanelContext;

/// How many series are remembered. Going back to one of them, as by an undo, costs no runs.
const MOST_REMEMBERED: usize = 256;

/// A batch that is being played. Each of the job's results comes with an index into `series`.
struct BatchUnderWay {
    series: Vec<Series>,
    job: Job<(usize, RunResult)>,
}

/// Plays batches in the background and remembers their results, so that a known run is not played
/// again.
#[derive(Default)]
pub struct Simulator {
    /// The remembered series, most recently wanted first, each with its results in order of seed.
    known: IndexMap<Series, Vec<RunResult>>,
    playing: Option<BatchUnderWay>,
    failure: Option<anyhow::Error>,
}

impl Simulator {
    /// Plays the runs of a batch that are not yet known, in place of whatever was under way. The
    /// series for which `is_urgent` holds are played first.
    pub fn start(
        &mut self,
        context: &PanelContext,
        batch: Batch,
        is_urgent: impl Fn(&Series) -> bool,
    ) {
        self.stop();
        let wanted = batch.series.iter().map(|series| (series.clone(), Vec::new()));
        let earlier = std::mem::replace(&mut self.known, wanted.collect());
        // A series that is wanted again keeps its new place, and takes its earlier results.
        self.known.extend(earlier);
        self.known.truncate(MOST_REMEMBERED.max(batch.series.len()));

        let known: Vec<_> =
            batch.series.iter().map(|series| self.results(series, batch.runs)).collect();
        let is_known = |&(series, run): &(usize, u32)| {
            let seed = batch.series[series].setup().seed + u64::from(run);
            known[series].binary_search_by_key(&seed, |result| result.seed).is_ok()
        };
        let mut runs: Vec<_> = batch.jobs().filter(|run| !is_known(run)).collect();
        runs.sort_by_cached_key(|&(series, _)| !is_urgent(&batch.series[series]));

        let job = batches::start(context.jobs, batch.series.clone(), runs, context.save_dir);
        (self.playing, self.failure) = (Some(BatchUnderWay { series: batch.series, job }), None);
    }

    pub fn stop(&mut self) {
        self.receive();
        self.playing = None;
    }

    /// Why the last batch was not played to its end, if something went wrong.
    pub fn failure(&self) -> Option<&anyhow::Error> {
        self.failure.as_ref()
    }

    /// Takes in the runs that have ended.
    pub fn receive(&mut self) {
        let Some(BatchUnderWay { series, job }) = &mut self.playing else { return };
        let JobNews { results: arrivals, ending } = job.news();
        for (index, result) in arrivals {
            if let Some(results) = self.known.get_mut(&series[index])
                && let Err(place) = results.binary_search_by_key(&result.seed, |run| run.seed)
            {
                results.insert(place, result);
            }
        }
        if let Some(ending) = ending {
            (self.playing, self.failure) = (None, ending.err());
        }
    }

    /// Returns the results so far of a series' first `runs` seeds, in order of seed.
    pub fn results(&self, series: &Series, runs: u32) -> &[RunResult] {
        let all = self.known.get(series).map_or(&[][..], Vec::as_slice);
        &all[..all.partition_point(|result| result.seed < series.setup().seed + u64::from(runs))]
    }
}
