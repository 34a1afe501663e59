//! What the commands that play many runs have in common.

use std::num::NonZeroUsize;

use voidbreaker_engine::balance::{Batch, BatchPart, Report, RunResult, Series};

use super::csv_args::CsvArgs;
use super::progress;
use super::shared_args::{SharedArgs, thread_count};
use crate::common::batches;
use crate::platform::jobs::Jobs;
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// Runs for each weapon, value or card, on the same seeds
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// Threads to use; the results are the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub csv: CsvArgs,
}

/// The series of a batch, with the runs that were played of each.
pub struct PlayedBatch {
    pub series: Vec<Series>,
    /// The runs of each series, in the order of `series` and then of seed.
    pub results: Vec<Vec<RunResult>>,
}

impl PlayedBatch {
    /// Returns the runs of a series, or none if the batch does not have that series.
    pub fn of(&self, series: &Series) -> &[RunResult] {
        self.series
            .iter()
            .position(|played| played == series)
            .map_or(&[], |index| &self.results[index])
    }

    /// Warns if runs reached a tick limit that nobody chose, and returns whether any did.
    pub fn warn_of_stopped_runs(&self, is_tick_limit_chosen: bool) -> bool {
        let reports = self.results.iter().filter_map(|runs| Report::of(runs));
        let stopped: usize = reports.map(Report::stopped).sum();
        let is_surprise = stopped > 0 && !is_tick_limit_chosen;
        if is_surprise {
            let all: usize = self.results.iter().map(Vec::len).sum();
            terminal::warn(format!(
                "{stopped} of {all} runs were neither won nor lost after an hour of play, and were \
                 stopped, so the figures do not show how far they would come. Watch one for what \
                 holds it up, or pass --ticks if stopping is meant"
            ));
        }
        is_surprise
    }
}

impl BatchArgs {
    /// Plays the given part of the batch's runs, and shows a progress bar meanwhile.
    pub fn play(
        &self,
        series: Vec<Series>,
        part: BatchPart,
        shared: &SharedArgs,
    ) -> anyhow::Result<PlayedBatch> {
        let batch = Batch { series, runs: self.runs };
        let jobs = Jobs::on_threads(self.threads);
        let runs = part.jobs(&batch).collect();
        let job = batches::start(&jobs, batch.series.clone(), runs, &shared.save_dir());
        let mut results = vec![Vec::new(); batch.series.len()];
        for (index, result) in progress::wait(&jobs, job, "runs")? {
            results[index].push(result);
        }
        for (series, runs) in batch.series.iter().zip(&mut results) {
            // Seeds count up from the series' first seed, and can wrap around.
            runs.sort_by_key(|run: &RunResult| run.seed.wrapping_sub(series.setup().seed));
        }
        Ok(PlayedBatch { series: batch.series, results })
    }
}
