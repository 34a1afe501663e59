//! `voidbreaker sweep`

use anyhow::Context as _;
use serde_json::json;
use voidbreaker_engine::balance::{Averaging, BatchPart, Report, SweepFinding, ValueSweep};
use voidbreaker_engine::content::Path;

use super::batch::BatchArgs;
use super::output::text_of;
use super::setup_args::SetupArgs;
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use crate::common::studies::batch_pages;
use crate::common::{study_rows, words};
use crate::platform::terminal;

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

pub fn execute(args: &SweepArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let output = args.batch.output.claim(&[])?;
    let ((unedited, base), (path, ends)) = (args.setup.prepare(shared)?, &args.vary);
    let sweep = ValueSweep::new(&base, path, *ends, args.steps)?;
    let played = args.batch.play(sweep.series(), BatchPart::WHOLE, shared)?;
    let report = |series| Report::of(played.of(series)).expect("every series has a run");
    let (baseline, finding) =
        (sweep.baseline().weapon_id(), sweep.finding(|series| played.of(series)));

    let steps: Vec<_> = sweep
        .steps()
        .iter()
        .map(|(value, series)| {
            study_rows::of_sweep_series(json!({ "value": value }), report(series))
        })
        .collect();
    let (_, first_step) = &sweep.steps()[0];
    let (weapon, unit) = (first_step.weapon_id(), words::progress_unit(base.measure()));
    let json = json!({
        "path": path,
        "weapon": weapon,
        "unit": unit,
        "steps": steps,
        "baseline": study_rows::of_sweep_series(json!({ "id": baseline }), report(sweep.baseline())),
        "matches_baseline_at": finding.likeliest(),
        "matching_range": finding.range(),
        "can_tell": finding != SweepFinding::CannotTell,
    });

    let mut page = batch_pages::of_sweep(&sweep, &path.to_string(), |series| played.of(series));
    page.caveats = played.caveats(Averaging::Medians, args.setup.has_tick_limit());
    shared.print(&json, &format!("{}\n{}", text_of(&page.tables[0]), page.subject))?;
    page.caveats.iter().for_each(terminal::warn);
    output.write(&steps, &page, &shared.recipe(&unedited, base.content()))?;
    Ok(ExitStatus::Done)
}
