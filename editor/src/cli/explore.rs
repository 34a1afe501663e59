//! `voidbreaker explore`

use anyhow::ensure;
use serde_json::{Value, json};
use voidbreaker_engine::explore::{Exploration, Finding};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};

use super::batch::BatchArgs;
use super::output::text_of;
use super::progress;
use super::setup_args::SetupArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::page::{Page, PageRow, PageTable};
use crate::common::{recordings, words};
use crate::platform::jobs::Jobs;

/// Runs start all over their modes, so many short ones reach more than a few whole ones.
const DEFAULT_TICKS: Tick = 4 * 60 * TICKS_PER_SEC;

#[derive(clap::Args)]
#[command(
    mut_arg("mode", |arg| arg.help("The mode: its id, or FOLDER.ID [default: all of them]")),
    mut_arg("ticks", |arg| arg.help("Stop each run after this many ticks [default: 4 minutes']")),
    mut_arg("runs", |arg| arg.help("How many runs to play [default: 40]"))
)]
pub struct ExploreArgs {
    /// The folder for the findings [default: findings, in the save folder]
    #[arg(long, value_name = "DIR", value_parser = on_disk())]
    out: Option<StoragePath>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Has erratic bots look for faults, and saves a replay of each that they find.
pub fn execute(args: &ExploreArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (unedited, series) = args.setup.clone().or_ticks(DEFAULT_TICKS).prepare(shared)?;
    let folder =
        args.out.clone().unwrap_or_else(|| recordings::findings_folder(&shared.save_dir()));
    ensure!(folder.is_folder() || !folder.exists(), "{folder}: it is a file, and not a folder");
    let (output, recipe) =
        (args.batch.output.claim(&[])?, shared.recipe(&unedited, series.content()));
    let (jobs, runs) = (args.batch.threads.jobs(), args.batch.runs());
    let begin =
        if args.setup.names_a_mode() { Exploration::of_mode } else { Exploration::of_every_mode };
    let mut exploration = begin(series, runs);
    play_rounds(&mut exploration, runs, &jobs)?;

    let mut saved = Vec::new();
    for finding in cut_down(exploration.findings(), &jobs)? {
        let prefix = format!("{}-", words::stored_name(finding.fault.kind));
        saved.push((recordings::save_dated(&finding.replay, &prefix, &folder)?, finding));
    }
    let findings = Vec::from_iter(saved.iter().map(describe));
    let (reached, unreached): (Vec<_>, Vec<_>) = exploration.rows().partition(|&(_, has)| has);
    let unreached = Vec::from_iter(unreached.iter().map(|(key, _)| key.to_string()));
    let page = page(&exploration, runs, &saved, reached.len(), &unreached);
    output.write_or_headings(&findings, &COLUMNS, &page, &recipe)?;
    let json = json!({
        "runs": runs,
        "ticks": exploration.ticks(),
        "findings": findings,
        "rows_reached": reached.len(),
        "pairings": exploration.pairings(),
        "unreached": unreached,
    });
    let text = page.tables.iter().rev().map(text_of).chain([page.subject.clone()]);
    shared.print(&json, &Vec::from_iter(text).join("\n\n"))?;
    Ok(if saved.is_empty() { ExitStatus::Done } else { ExitStatus::CheckFailed })
}

fn play_rounds(exploration: &mut Exploration, runs: u32, jobs: &Jobs) -> anyhow::Result<()> {
    let bar = progress::bar("runs")?;
    bar.set_length(runs.into());
    while let Some(round) = exploration.next_round() {
        let earlier_runs = bar.position();
        let job = jobs.start_each(round.into_iter().enumerate().collect(), async |(place, run)| {
            Ok((*place, run.play()?))
        });
        let mut results = jobs.wait(job, |played| bar.set_position(earlier_runs + played.done))?;
        results.sort_by_key(|&(place, _)| place);
        exploration.take_in(results.into_iter().map(|(_, result)| result));
    }
    bar.finish_and_clear();
    Ok(())
}

/// Cuts down the loadout of each finding, and sorts them by kind.
fn cut_down(findings: &[Finding], jobs: &Jobs) -> anyhow::Result<Vec<Finding>> {
    let job = jobs.start_each(findings.into(), async |finding| Ok(finding.clone().cut_down()));
    let mut cut = progress::wait(jobs, job, "findings to cut down")?;
    cut.sort_by_key(|finding| (finding.fault.kind, finding.fault.subject.clone()));
    Ok(cut)
}

const COLUMNS: [&str; 8] = ["kind", "tick", "file", "subject", "detail", "runs", "mode", "loadout"];

fn describe((file, Finding { fault, replay, runs, .. }): &(StoragePath, Finding)) -> Value {
    let values = [
        words::stored_name(fault.kind).into(),
        fault.tick.into(),
        file.to_string().into(),
        fault.subject.clone().into(),
        fault.detail.clone().into(),
        (*runs).into(),
        replay.start().content().modes.key(replay.start().mode()).id.clone().into(),
        words::choices(replay.setup()).into(),
    ];
    Value::from_iter(COLUMNS.into_iter().zip::<[Value; _]>(values))
}

fn page(
    exploration: &Exploration,
    runs: u32,
    saved: &[(StoragePath, Finding)],
    reached: usize,
    unreached: &[String],
) -> Page {
    let findings = saved.iter().map(|(file, Finding { fault, replay, runs, .. })| {
        let loadout = words::choices(replay.setup());
        PageRow::from(vec![words::fault(fault), runs.to_string(), file.to_string(), loadout])
    });
    let tables = [
        PageTable::new("Findings", &["finding", "runs", "replay", "loadout"], findings),
        PageTable::new(
            "Rows",
            &["never reached"],
            unreached.iter().map(|row| vec![row.clone()].into()),
        ),
    ];
    let subject = format!(
        "{} in {} of {} ticks. They reached {} of {}, in {}.",
        words::count(saved.len(), "finding"),
        words::count(runs as usize, "run"),
        words::thousands(exploration.ticks()),
        words::thousands(reached as u64),
        words::count(reached + unreached.len(), "row"),
        words::count(exploration.pairings(), "pairing"),
    );
    let tables = tables.into_iter().filter(|table| !table.rows.is_empty()).collect();
    Page { title: "Explore".into(), subject, tables, ..Page::default() }
}
