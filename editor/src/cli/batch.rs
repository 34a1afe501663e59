//! What the commands that play many runs have in common.

use std::num::NonZeroUsize;
use std::ops::Range;

use voidbreaker_engine::balance::{
    Averaging, Batch, BatchPart, Looks, Report, RunResult, Saturation, Series, SeriesPair,
};

use super::progress;
use super::shared_args::{SharedArgs, thread_count};
use super::study_output::StudyOutputArgs;
use crate::common::batches;
use crate::common::studies::{saturation_caveat, stopped_caveat};
use crate::platform::jobs::Jobs;

const DEFAULT_RUNS: u32 = 40;
/// The most runs that a command takes for each series.
pub const MOST_RUNS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// Runs for each weapon, value or card, on the same seeds, or else in all [default: 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: Option<u32>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub output: StudyOutputArgs,
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// Threads to use; the results are the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn jobs(&self) -> Jobs {
        Jobs::on_threads(self.threads)
    }
}

#[derive(clap::Args)]
pub struct StoppingArgs {
    /// Stop after 10, 20, 40... runs if the answer is clear by then. Intervals widen to allow for it
    #[arg(long)]
    until_clear: bool,
}

impl StoppingArgs {
    pub fn looks(&self, most_runs: u32) -> Looks {
        if self.until_clear { Looks::until_clear(most_runs) } else { Looks::once(most_runs) }
    }
}

/// The series of a batch, with the runs that were played of each.
pub struct PlayedBatch {
    pub series: Vec<Series>,
    /// The runs of each series, in the order of `series` and then of seed.
    pub results: Vec<Vec<RunResult>>,
}

impl PlayedBatch {
    fn unplayed(series: Vec<Series>) -> Self {
        Self { results: vec![Vec::new(); series.len()], series }
    }

    /// Returns the runs of a series, or none if the batch does not have that series.
    pub fn of(&self, series: &Series) -> &[RunResult] {
        self.series
            .iter()
            .position(|played| played == series)
            .map_or(&[], |index| &self.results[index])
    }

    /// How many runs reached the tick limit.
    pub fn stopped_runs(&self) -> usize {
        self.reports().map(Report::stopped).sum()
    }

    fn reports(&self) -> impl Iterator<Item = Report<'_>> {
        self.results.iter().filter_map(|runs| Report::of(runs))
    }

    /// Says so if the bot won too often, or if runs reached a tick limit that nobody chose.
    pub fn caveats(&self, averaging: Averaging, is_tick_limit_chosen: bool) -> Vec<String> {
        let runs = self.results.iter().map(Vec::len).sum();
        let (wins, stopped) = (self.reports().map(Report::wins).sum(), self.stopped_runs());
        let saturation =
            self.series.first().and_then(|series| Saturation::of(series, averaging, wins, runs));
        let stalling =
            (stopped > 0 && !is_tick_limit_chosen).then(|| stopped_caveat(stopped, runs));
        saturation.map(saturation_caveat).into_iter().chain(stalling).collect()
    }
}

impl BatchArgs {
    pub fn runs(&self) -> u32 {
        self.runs.unwrap_or(DEFAULT_RUNS)
    }

    /// Whether `--runs` was given.
    pub fn has_runs(&self) -> bool {
        self.runs.is_some()
    }

    /// Plays the given part of the batch's runs.
    pub fn play(
        &self,
        series: Vec<Series>,
        part: BatchPart,
        shared: &SharedArgs,
    ) -> anyhow::Result<PlayedBatch> {
        let batch = Batch { series, runs: self.runs() };
        let runs = part.jobs(&batch).collect();
        let mut played = PlayedBatch::unplayed(batch.series);
        self.play_more(&mut played, runs, shared)?;
        Ok(played)
    }

    /// Plays both series of each pair up to every look in turn. After a look, `unclear_pairs` gives
    /// the indices of the pairs that go on.
    pub fn play_pairs<'a>(
        &self,
        pairs: impl Iterator<Item = &'a SeriesPair>,
        looks: Looks,
        shared: &SharedArgs,
        unclear_pairs: impl Fn(&PlayedBatch) -> Vec<usize>,
    ) -> anyhow::Result<PlayedBatch> {
        let mut played = PlayedBatch::unplayed(
            pairs.flat_map(|pair| [pair.before.clone(), pair.after.clone()]).collect(),
        );
        let (mut open, mut numbers) =
            (Vec::from_iter(0..played.series.len() / 2), Range::default());
        for runs in looks.runs() {
            numbers = numbers.end..runs;
            let of_number = |number| {
                open.iter().flat_map(move |pair| [(2 * pair, number), (2 * pair + 1, number)])
            };
            self.play_more(&mut played, numbers.clone().flat_map(of_number).collect(), shared)?;
            open = unclear_pairs(&played);
        }
        Ok(played)
    }

    /// Plays runs, each the index of a series and a number in it, and shows a progress bar meanwhile.
    fn play_more(
        &self,
        played: &mut PlayedBatch,
        runs: Vec<(usize, u32)>,
        shared: &SharedArgs,
    ) -> anyhow::Result<()> {
        let jobs = self.threads.jobs();
        let job = batches::start(&jobs, played.series.clone(), runs, &shared.save_dir());
        for (index, result) in progress::wait(&jobs, job, "runs")? {
            played.results[index].push(result);
        }
        for (series, runs) in played.series.iter().zip(&mut played.results) {
            // Seeds count up from the series' first seed, and can wrap around.
            runs.sort_by_key(|run| run.seed.wrapping_sub(series.setup().seed));
        }
        Ok(())
    }
}
