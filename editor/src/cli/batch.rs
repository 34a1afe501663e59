//! What the commands that play many runs have in common.

use std::num::NonZeroUsize;

use anyhow::Context as _;
use serde_json::Value;
use voidbreaker_engine::balance::{Batch, BatchPart, RunResult, Series};
use voidbreaker_engine::files::StoragePath;

use super::progress;
use super::shared_args::on_disk;
use crate::common::batches;
use crate::platform::jobs::Jobs;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// Runs for each weapon, value or card, on the same seeds
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// Threads to use; the results are the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also write the results to this file
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    pub csv: Option<StoragePath>,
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
}

impl BatchArgs {
    /// Plays the given part of the batch's runs, and shows a progress bar meanwhile.
    pub fn play(&self, series: Vec<Series>, part: BatchPart) -> anyhow::Result<PlayedBatch> {
        let batch = Batch { series, runs: self.runs };
        let jobs = Jobs::on_threads(self.threads.and_then(|count| NonZeroUsize::new(count.into())));
        let save_dir = crate::platform::system::save_dir();
        let job = batches::start(&jobs, batch.series.clone(), part.jobs(&batch).collect(), &save_dir);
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

/// Writes a CSV line for each JSON object, if a file was named. A field whose name ends in
/// `interval` takes two columns, for its low and high ends.
pub fn write_csv(file: Option<&StoragePath>, objects: &[Value]) -> anyhow::Result<()> {
    let Some(file) = file else { return Ok(()) };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (line, object) in objects.iter().enumerate() {
        let cells = object.as_object().into_iter().flatten().flat_map(|(name, value)| {
            match name.ends_with("interval") {
                true => vec![
                    (format!("{name}_low"), cell(&value[0])),
                    (format!("{name}_high"), cell(&value[1])),
                ],
                false => vec![(name.clone(), cell(value))],
            }
        });
        let (names, cells): (Vec<_>, Vec<_>) = cells.unzip();
        if line == 0 {
            writer.write_record(names)?;
        }
        writer.write_record(cells)?;
    }
    file.write(&writer.into_inner()?).with_context(|| file.to_string())
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name that looks like a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
