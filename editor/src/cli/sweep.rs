//! `voidbreaker sweep`

use anyhow::Context as _;
use serde_json::{Value, json};
use voidbreaker_engine::balance::{BatchPart, Measure, Report, ValueSweep};
use voidbreaker_engine::content::Path;

use super::batch::{BatchArgs, write_csv};
use super::output::table;
use super::setup_args::SetupArgs;
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use crate::common::words;

#[derive(clap::Args)]
pub struct SweepArgs {
    /// The number to move, and both of its ends
    #[arg(long, value_name = "PATH=FROM..TO", value_parser = range)]
    vary: (Path, [f64; 2]),
    /// How many values to try, both ends included
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(2..=1000))]
    steps: u32,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

fn range(text: &str) -> anyhow::Result<(Path, [f64; 2])> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let parse = || {
        let (path, ends) = text.split_once('=')?;
        let (from, to) = ends.split_once("..")?;
        Some((path.into(), [number(from)?, number(to)?]))
    };
    parse().context("expected PATH=FROM..TO, such as story.weapons.railgun.damage=2..8.5")
}

fn describe(mut first: Value, report: Report) -> Value {
    let progress = report.median(Measure::Progress);
    first["runs"] = report.runs().len().into();
    first["median_wave"] = report.spread(Measure::Wave).median.into();
    first["median_seconds"] = report.spread(Measure::Seconds).median.into();
    first["median_progress"] = progress.value.into();
    first["progress_interval"] = json!(progress.interval);
    first["win_rate"] = report.win_rate().into();
    first
}

pub fn execute(args: &SweepArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let ((_, base), (path, ends)) = (args.setup.prepare(shared)?, &args.vary);
    let sweep = ValueSweep::new(&base, path, *ends, args.steps)?;
    let played = args.batch.play(sweep.series(), BatchPart::WHOLE)?;
    let report = |series| Report::of(played.of(series)).expect("every series has a run");
    let (baseline, finding) =
        (sweep.baseline().weapon_id(), sweep.finding(|series| played.of(series)));

    let steps: Vec<_> = sweep
        .steps()
        .iter()
        .map(|(value, series)| describe(json!({ "value": value }), report(series)))
        .collect();
    let (_, first_step) = &sweep.steps()[0];
    let (weapon, unit) = (first_step.weapon_id(), words::progress_unit(base.measure()));
    let json = json!({
        "path": path,
        "weapon": weapon,
        "unit": unit,
        "steps": steps,
        "baseline": describe(json!({ "id": baseline }), report(sweep.baseline())),
        "matches_baseline_at": finding.likeliest(),
    });

    let labelled = sweep.steps().iter().map(|(value, series)| (value.to_string(), series));
    let rows = labelled.chain([(format!("{baseline} (baseline)"), sweep.baseline())]).map(
        |(label, series)| {
            let median = report(series).median(Measure::Progress);
            let wins = format!("{:.0}%", report(series).win_rate() * 100.0);
            vec![
                label,
                words::measured(Measure::Progress, median.value),
                words::interval(Measure::Progress, median.interval),
                wins,
            ]
        },
    );
    let table = table(&["value", &format!("median {unit}"), "95% interval", "wins"], rows);
    let finding = match finding.likeliest() {
        Some(value) => format!("{weapon} matches {baseline} at about {}", sweep.edit(value)),
        None => format!("{weapon} matches {baseline} at no value in this range"),
    };
    shared.print(&json, &format!("{table}\n{finding}"))?;
    write_csv(args.batch.csv.as_ref(), &steps)?;
    Ok(ExitStatus::Done)
}
