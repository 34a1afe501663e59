//! `voidbreaker sim`

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Context as _;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::balance::{Batch, Measure, RunResult, WeaponReport};
use voidbreaker_engine::content::{Id, Weapon, write_atomically};

use super::Status;
use super::args::{Common, Prepared, SetupArgs};
use super::output::table;
use crate::words;

#[derive(clap::Args)]
pub struct Args {
    /// Runs for each weapon, on the same seeds
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// Threads to use; the results are the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write a line for each run to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn execute(args: &Args, common: &Common) -> anyhow::Result<Status> {
    let Prepared { content, setup, tick_limit } = args.setup.prepare(common)?;
    let batch = Batch::new(content, setup, args.setup.bot, args.runs, tick_limit)?;
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
    let progress = ProgressBar::new(batch.run_count()).with_style(style);
    let results = pool.install(|| batch.run(&AtomicBool::new(false), |_| progress.inc(1)));
    let results = results.context("the batch was cancelled")?;
    progress.finish_and_clear();

    let reports = batch.reports(&results);
    let weapons: Vec<_> = reports.iter().map(|report| describe(&batch, report)).collect();
    let ticks: u64 = results.iter().map(|run| u64::from(run.summary.ticks)).sum();
    common
        .print(&json!({ "ticks": ticks, "weapons": weapons }), &summary_table(&batch, &reports))?;
    if let Some(file) = &args.csv {
        write_csv(&batch, &results, file).with_context(|| file.display().to_string())?;
    }

    let strays: Vec<_> =
        reports.iter().filter(|it| !it.is_in_band()).map(|it| id_of(&batch, it.weapon)).collect();
    if args.check && !strays.is_empty() {
        eprintln!("out of band: {}", strays.join(", "));
        return Ok(Status::CheckFailed);
    }
    Ok(Status::Done)
}

fn id_of(batch: &Batch, weapon: Id<Weapon>) -> String {
    let content = batch.content();
    content.weapons.key(weapon).reference_from(&content.modes.key(batch.mode()).folder)
}

fn describe(batch: &Batch, report: &WeaponReport) -> serde_json::Value {
    json!({
        "id": id_of(batch, report.weapon),
        "runs": report.runs,
        "median_wave": report.waves.median,
        "wave_quartiles": [report.waves.lower_quartile, report.waves.upper_quartile],
        "median_seconds": report.seconds.median,
        "seconds_quartiles": [report.seconds.lower_quartile, report.seconds.upper_quartile],
        "win_rate": report.win_rate,
        "measure": match batch.measure() { Measure::Wave => "wave", Measure::Seconds => "seconds" },
        "band": report.band,
        "in_band": report.is_in_band(),
    })
}

fn summary_table(batch: &Batch, reports: &[WeaponReport]) -> String {
    let measured = |value| words::measured(batch.measure(), value);
    let median = format!("median {}", words::measure_name(batch.measure()));
    let headings = ["weapon", "runs", &median, "middle half", "median seconds", "wins", "in band"];
    let rows = reports.iter().map(|report| {
        vec![
            id_of(batch, report.weapon),
            report.runs.to_string(),
            measured(report.measured.median),
            format!(
                "{} to {}",
                measured(report.measured.lower_quartile),
                measured(report.measured.upper_quartile)
            ),
            format!("{:.0}", report.seconds.median),
            format!("{:.0}%", report.win_rate * 100.0),
            if report.is_in_band() { "yes" } else { "no" }.to_owned(),
        ]
    });
    table(&[headings.map(String::from).into()].into_iter().chain(rows).collect::<Vec<_>>())
}

#[derive(Serialize)]
struct CsvLine {
    weapon: String,
    seed: u64,
    outcome: &'static str,
    wave: u32,
    progress: f64,
    ticks: u32,
    seconds: f64,
    score: u64,
    kills: u64,
    shots: u64,
    hits: u64,
    damage_dealt: f64,
    checksum: String,
}

fn write_csv(batch: &Batch, results: &[RunResult], file: &Path) -> anyhow::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for RunResult { weapon, seed, summary, checksum, .. } in results {
        writer.serialize(CsvLine {
            weapon: id_of(batch, *weapon),
            seed: *seed,
            outcome: words::outcome(summary.outcome),
            wave: summary.wave,
            progress: summary.progress,
            ticks: summary.ticks,
            seconds: summary.seconds(),
            score: summary.score,
            kills: summary.kills,
            shots: summary.shots,
            hits: summary.hits,
            damage_dealt: summary.damage_dealt,
            checksum: checksum.to_string(),
        })?;
    }
    Ok(write_atomically(file, &writer.into_inner()?)?)
}
