//! `voidbreaker sim` and `voidbreaker merge`

use anyhow::Context as _;
use serde_json::{Value, json};
use voidbreaker_engine::balance::{
    BatchPart, BatchShard, Credit, Measure, RunResult, Survey, WeaponReport,
};
use voidbreaker_engine::files::StoragePath;

use super::batch::{BatchArgs, PlayedBatch, write_csv};
use super::output::{print_line, table};
use super::setup_args::SetupArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::words;

const MAX_SHARD_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    batch: BatchArgs,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's
    #[arg(long)]
    check: bool,
    /// Play only part I of N, counted from 1, and print it for `merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["check", "csv"])]
    shard: Option<BatchPart>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// What each `sim --shard` printed
    #[arg(value_name = "FILE", required = true, value_parser = on_disk())]
    files: Vec<StoragePath>,
    /// Also write a line for each run to this file
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    csv: Option<StoragePath>,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's
    #[arg(long)]
    check: bool,
}

pub fn execute(args: &SimArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (_, base) = args.setup.prepare(shared)?;
    let survey = Survey::new(&base)?;
    let played = args.batch.play(survey.series().into(), args.shard.unwrap_or(BatchPart::WHOLE))?;
    let Some(part) = args.shard else {
        return report(&survey, &played, args.batch.csv.as_ref(), args.check, shared);
    };
    print_line(BatchShard::new(&base, args.batch.runs, part, played.results).to_json())?;
    Ok(ExitStatus::Done)
}

pub fn merge(args: &MergeArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let mut shards = Vec::new();
    for file in &args.files {
        shards.extend(read_shards(file).with_context(|| file.to_string())?);
    }
    let (survey, results) = BatchShard::merge(&shards)?;
    report(
        &survey,
        &PlayedBatch { series: survey.series().into(), results },
        args.csv.as_ref(),
        args.check,
        shared,
    )
}

fn read_shards(file: &StoragePath) -> anyhow::Result<Vec<BatchShard>> {
    Ok(BatchShard::read_all(&file.read(MAX_SHARD_FILE_BYTES)?)?)
}

fn report(
    survey: &Survey,
    played: &PlayedBatch,
    csv: Option<&StoragePath>,
    is_checked: bool,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let measure = played.series[0].measure();
    let reports = survey.reports(measure, |series| played.of(series));
    let weapons: Vec<_> = reports.iter().map(|weapon| describe(weapon, measure)).collect();
    let ticks: u64 = played.results.iter().flatten().map(|run| u64::from(run.summary.ticks)).sum();
    shared
        .print(&json!({ "ticks": ticks, "weapons": weapons }), &summary_table(&reports, measure))?;
    if csv.is_some() {
        let lines = reports
            .iter()
            .flat_map(|weapon| weapon.report.runs().iter().map(|run| csv_line(weapon, run)));
        write_csv(csv, &Vec::from_iter(lines))?;
    }

    let out_of_band: Vec<_> = reports
        .iter()
        .filter(|weapon| !weapon.is_in_band())
        .map(|weapon| weapon.series.weapon_id())
        .collect();
    if is_checked && !out_of_band.is_empty() {
        eprintln!("out of band: {}", out_of_band.join(", "));
        return Ok(ExitStatus::CheckFailed);
    }
    Ok(ExitStatus::Done)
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
    let headings = [
        "weapon",
        "runs",
        &median,
        "95% interval",
        "middle half",
        "median seconds",
        "wins",
        "in band",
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
        ]
    });
    table(&headings, rows)
}

fn csv_line(
    weapon: &WeaponReport,
    RunResult { seed, summary, checksum, killer, .. }: &RunResult,
) -> Value {
    json!({
        "weapon": weapon.series.weapon_id(),
        "seed": seed,
        "outcome": words::outcome(summary.outcome),
        "wave": summary.wave,
        "progress": summary.progress,
        "ticks": summary.ticks,
        "seconds": summary.seconds(),
        "score": summary.score,
        "kills": summary.kills,
        "shots": summary.shots,
        "hits": summary.hits,
        "damage_dealt": summary.damage_dealt,
        "killed_by": killer.as_ref().map(|killer| &killer.name),
        "checksum": checksum.to_string(),
    })
}
