//! `voidbreaker sim` and `voidbreaker merge`

use anyhow::Context as _;
use serde_json::{Value, json};
use voidbreaker_engine::balance::{BatchPart, BatchShard, Credit, Measure, Survey, WeaponReport};
use voidbreaker_engine::files::StoragePath;

use super::batch::{BatchArgs, PlayedBatch};
use super::csv_args::CsvArgs;
use super::output::table;
use super::setup_args::SetupArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::csv_file::CsvFile;
use crate::common::{study_rows, words};
use crate::platform::terminal;

const MAX_SHARD_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    batch: BatchArgs,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's, or if a run
    /// is stopped with no --ticks
    #[arg(long)]
    check: bool,
    /// Play only part I of N, counted from 1, and print it for `merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["check", "csv", "csv_bom"])]
    shard: Option<BatchPart>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// What each `sim --shard` printed
    #[arg(value_name = "FILE", required = true, value_parser = on_disk())]
    files: Vec<StoragePath>,
    #[command(flatten)]
    csv: CsvArgs,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's, or if a run
    /// is stopped with no --ticks
    #[arg(long)]
    check: bool,
}

/// What to do with a survey's results, beyond printing them.
struct ReportOptions {
    csv: Option<CsvFile>,
    is_checked: bool,
    is_tick_limit_chosen: bool,
}

pub fn execute(args: &SimArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (csv, is_tick_limit_chosen) = (args.batch.csv.claim(&[])?, args.setup.has_tick_limit());
    let (_, base) = args.setup.prepare(shared)?;
    let survey = Survey::new(&base)?;
    let part = args.shard.unwrap_or(BatchPart::WHOLE);
    let played = args.batch.play(survey.series().into(), part, shared)?;
    if args.shard.is_none() {
        let options = ReportOptions { csv, is_checked: args.check, is_tick_limit_chosen };
        return report(&survey, &played, options, shared);
    }
    let shard = BatchShard::new(&base, args.batch.runs, part, played.results);
    terminal::print_result(shard.with_chosen_tick_limit(is_tick_limit_chosen).to_json())?;
    Ok(ExitStatus::Done)
}

pub fn merge(args: &MergeArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let csv = args.csv.claim(&args.files)?;
    let mut shards = Vec::new();
    for file in &args.files {
        shards.extend(read_shards(file).with_context(|| file.to_string())?);
    }
    let (survey, results) = BatchShard::merge(&shards)?;
    let is_tick_limit_chosen = shards.iter().all(BatchShard::expects_stops);
    let options = ReportOptions { csv, is_checked: args.check, is_tick_limit_chosen };
    report(&survey, &PlayedBatch { series: survey.series().into(), results }, options, shared)
}

fn read_shards(file: &StoragePath) -> anyhow::Result<Vec<BatchShard>> {
    Ok(BatchShard::read_all(&file.read(MAX_SHARD_FILE_BYTES)?)?)
}

fn report(
    survey: &Survey,
    played: &PlayedBatch,
    ReportOptions { csv, is_checked, is_tick_limit_chosen }: ReportOptions,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let measure = played.series[0].measure();
    let reports = survey.reports(measure, |series| played.of(series));
    let weapons: Vec<_> = reports.iter().map(|weapon| describe(weapon, measure)).collect();
    let ticks: u64 = played.results.iter().flatten().map(|run| u64::from(run.summary.ticks)).sum();
    shared
        .print(&json!({ "ticks": ticks, "weapons": weapons }), &summary_table(&reports, measure))?;
    if let Some(csv) = csv {
        let rows = reports.iter().flat_map(|weapon| {
            weapon.report.runs().iter().map(|run| study_rows::of_run(weapon.series, run))
        });
        csv.write(&Vec::from_iter(rows))?;
    }

    let has_stalled = played.warn_of_stopped_runs(is_tick_limit_chosen);
    let out_of_band: Vec<_> = reports
        .iter()
        .filter(|weapon| !weapon.is_in_band())
        .map(|weapon| weapon.series.weapon_id())
        .collect();
    if is_checked && !out_of_band.is_empty() {
        terminal::print_message(format!("out of band: {}", out_of_band.join(", ")));
    }
    let has_failed = is_checked && (has_stalled || !out_of_band.is_empty());
    Ok(if has_failed { ExitStatus::CheckFailed } else { ExitStatus::Done })
}

fn describe(weapon: &WeaponReport, measure: Measure) -> Value {
    let report = weapon.report;
    let [waves, seconds] = [Measure::Wave, Measure::Seconds].map(|figure| report.spread(figure));
    let progress = report.median(Measure::Progress);
    let dealt =
        |credit: Credit| json!({ "id": credit.id, "source": credit.name, "damage": credit.amount });
    let ended = |credit: Credit| {
        json!({
            "id": credit.id,
            "source": credit.name,
            "runs": credit.amount as u32,
        })
    };
    json!({
        "id": weapon.series.weapon_id(),
        "runs": report.runs().len(),
        "median_wave": waves.median,
        "wave_quartiles": [waves.lower_quartile, waves.upper_quartile],
        "median_seconds": seconds.median,
        "seconds_quartiles": [seconds.lower_quartile, seconds.upper_quartile],
        "median_progress": progress.value,
        "progress_interval": progress.interval,
        "win_rate": report.win_rate(),
        "stopped": report.stopped(),
        "measure": if measure == Measure::Seconds { "seconds" } else { "wave" },
        "median_interval": report.median(measure).interval,
        "band": weapon.band,
        "in_band": weapon.is_in_band(),
        "damage_by_source": Value::from_iter(report.damage().into_iter().map(dealt)),
        "killed_by": Value::from_iter(report.killers().into_iter().map(ended)),
    })
}

fn summary_table(reports: &[WeaponReport], measure: Measure) -> String {
    let median = format!("median {}", words::measure_name(measure));
    let has_stops = reports.iter().any(|weapon| weapon.report.stopped() > 0);
    let headings = [
        "weapon",
        "runs",
        &median,
        "95% interval",
        "middle half",
        "median seconds",
        "wins",
        "in band",
        if has_stops { "stopped" } else { "" },
    ];
    let rows = reports.iter().map(|weapon| {
        let (report, spread) = (weapon.report, weapon.report.spread(measure));
        vec![
            weapon.series.weapon_id(),
            report.runs().len().to_string(),
            words::measured(measure, weapon.median),
            words::interval(measure, report.median(measure).interval),
            words::interval(measure, Some([spread.lower_quartile, spread.upper_quartile])),
            format!("{:.0}", report.spread(Measure::Seconds).median),
            format!("{:.0}%", report.win_rate() * 100.0),
            if weapon.is_in_band() { "yes" } else { "no" }.to_owned(),
            if has_stops { report.stopped().to_string() } else { String::new() },
        ]
    });
    table(&headings, rows)
}
