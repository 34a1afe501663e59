//! What the commands that play many runs have in common.

use std::sync::atomic::AtomicBool;

use anyhow::Context as _;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;
use voidbreaker_engine::balance::{Batch, Part, RunResult, Series};
use voidbreaker_engine::files::StoragePath;

use super::args::on_disk;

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

/// Some series, and the results of each.
pub struct Played {
    pub series: Vec<Series>,
    pub results: Vec<Vec<RunResult>>,
}

impl Played {
    pub fn of(&self, series: &Series) -> &[RunResult] {
        self.series.iter().position(|it| it == series).map_or(&[], |index| &self.results[index])
    }
}

impl BatchArgs {
    /// Plays a part of the runs, under a progress bar.
    pub fn play(&self, series: Vec<Series>, part: Part) -> anyhow::Result<Played> {
        let batch = Batch { series, runs: self.runs };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
        let progress = ProgressBar::new(part.jobs(&batch).count() as u64).with_style(style);
        let results = pool.install(|| {
            batch.play(part.jobs(&batch), &AtomicBool::new(false), |_, _| progress.inc(1))
        });
        progress.finish_and_clear();
        Ok(Played { series: batch.series, results: results.context("the batch was cancelled")? })
    }
}

/// Writes a line for each object, if a file was named. A pair of numbers takes two columns.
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
