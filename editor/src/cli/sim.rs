//! `voidbreaker sim`

use serde_json::{Value, json};
use voidbreaker_engine::balance::{
    Averaging, BatchPart, BatchShard, Credit, Measure, Survey, WeaponReport,
};

use super::batch::{BatchArgs, PlayedBatch};
use super::goals::{report_missed_goals, text_of_headlines};
use super::output::text_of;
use super::setup_args::SetupArgs;
use super::sharding::{self, ShardArgs};
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use super::study_output::Reporting;
use crate::common::studies::{batch_pages, goals_json};
use crate::common::study_rows;
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    batch: BatchArgs,
    /// Exit with 1 if any weapon's median is outside the band around the baseline's, if a goal
    /// of the mode is missed, or if a run is stopped with no --ticks
    #[arg(long, conflicts_with = "shard")]
    check: bool,
    #[command(flatten)]
    part: ShardArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn execute(args: &SimArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (output, is_tick_limit_chosen) =
        (args.batch.output.claim(&[])?, args.setup.has_tick_limit());
    let (unedited, base) = args.setup.prepare(shared)?;
    let survey = Survey::new(&base)?;
    let played = args.batch.play(
        survey.series().into(),
        args.part.shard.unwrap_or(BatchPart::WHOLE),
        shared,
    )?;
    if let Some(part) = args.part.shard {
        let shard = BatchShard::new(&base, args.batch.runs(), part, played.results);
        return sharding::print(
            shard.with_chosen_tick_limit(is_tick_limit_chosen),
            &unedited,
            &base,
        );
    }
    let recipe = shared.recipe(&unedited, base.content());
    report(
        &survey,
        &played,
        &Reporting { output, recipe, is_checked: args.check, is_tick_limit_chosen },
        shared,
    )
}

pub fn report(
    survey: &Survey,
    played: &PlayedBatch,
    reporting: &Reporting,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let &Reporting { is_checked, is_tick_limit_chosen, .. } = reporting;
    let measure = played.series[0].measure();
    let reports = survey.reports(measure, |series| played.of(series));
    let weapons: Vec<_> = reports.iter().map(|weapon| describe(weapon, measure)).collect();
    let ticks: u64 = played.results.iter().flatten().map(|run| u64::from(run.summary.ticks)).sum();
    let (mut page, judgements) = batch_pages::of_weapons(&played.series[0], &reports);
    page.caveats = played.caveats(Averaging::Medians, is_tick_limit_chosen);

    let figures = json!({ "ticks": ticks, "weapons": weapons, "goals": goals_json(&judgements) });
    let text = format!("{}\n\n{}", text_of(&page.tables[0]), text_of_headlines(&page.headlines));
    shared.print(&figures, text.trim_end())?;
    let rows = reports.iter().flat_map(|weapon| {
        weapon.report.runs().iter().map(|run| study_rows::of_run(weapon.series, run))
    });
    reporting.output.write(&Vec::from_iter(rows), &page, &reporting.recipe)?;
    page.caveats.iter().for_each(terminal::warn);

    let has_stalled = played.stopped_runs() > 0 && !is_tick_limit_chosen;
    let out_of_band: Vec<_> = reports
        .iter()
        .filter(|weapon| !weapon.is_in_band())
        .map(|weapon| weapon.series.weapon_id())
        .collect();
    if is_checked && !out_of_band.is_empty() {
        terminal::print_message(format!("out of band: {}", out_of_band.join(", ")));
    }
    let has_failed =
        is_checked && (report_missed_goals(&judgements) || has_stalled || !out_of_band.is_empty());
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
