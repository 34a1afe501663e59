//! `voidbreaker pacing`, `builds`, `pairs` and `career`

use std::sync::Arc;

use anyhow::{bail, ensure};
use serde_json::json;
use voidbreaker_engine::balance::{BatchShard, DEFAULT_TICK_LIMIT, Looks, Playstyle, Series};
use voidbreaker_engine::content::{Assignment, Content};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::sim::Setup;

use super::batch::{BatchArgs, StoppingArgs, ThreadArgs};
use super::goals::{report_missed_goals, text_of_headlines};
use super::output::text_of;
use super::progress;
use super::setup_args::SetupArgs;
use super::sharding::{self, ShardArgs};
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use super::study_output::{Reporting, StudyOutput, StudyOutputArgs};
use crate::common::DEFAULT_MODE;
use crate::common::page::Page;
use crate::common::recordings::{self, FoundReplay};
use crate::common::studies::{
    self, DEFAULT_CAREER_HOURS, LabStudy, PAIR_TICKS, StudyKind, StudyReport, TraceSources,
};
use crate::platform::jobs::Jobs;
use crate::platform::terminal;

const MOST_CAREER_HOURS: f64 = 1000.0;

/// What every study of the lab takes.
#[derive(clap::Args)]
struct LabArgs {
    /// Exit with 1 if a goal that the mode states for this study is not met, or if a run is stopped
    /// with no --ticks
    #[arg(long, conflicts_with = "shard")]
    check: bool,
    #[command(flatten)]
    part: ShardArgs,
}

#[derive(clap::Args)]
#[command(mut_arg("until_clear", |arg| arg.conflicts_with("shard")))]
pub struct TracedArgs {
    /// Report on the replays in this folder. With --runs, the bot's runs go beside them
    #[arg(long, value_name = "DIR", value_parser = on_disk(), conflicts_with = "shard")]
    replays: Option<StoragePath>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    stopping: StoppingArgs,
    #[command(flatten)]
    lab: LabArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
#[command(mut_arg("runs", |arg| arg.help("The most fresh seeds for a contender [default: 40]")))]
#[command(mut_arg("ticks", |arg| arg.help("The length of each run [default: 600]")))]
pub struct PairsArgs {
    /// Pair only these cards [default: all that the mode offers]
    #[arg(long, value_name = "ID,ID...", value_delimiter = ',', num_args = 1..)]
    among: Vec<String>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    lab: LabArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub struct CareerArgs {
    /// The seed of the career, or of the first of several
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Begin no run after this many hours
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CAREER_HOURS, value_parser = hours)]
    hours: f64,
    /// How many careers to play and take the medians of
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    careers: u32,
    /// The mode whose story has the ending, and whose goals count
    #[arg(long, value_name = "ID", default_value = DEFAULT_MODE)]
    mode: String,
    /// Change a value, in memory only. It takes *, *= and += as `data set` does
    #[arg(long = "set", value_name = "PATH=VALUE", num_args = 1..)]
    edits: Vec<Assignment>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    output: StudyOutputArgs,
    #[command(flatten)]
    lab: LabArgs,
}

fn hours(text: &str) -> anyhow::Result<f64> {
    let hours = text.trim().parse()?;
    ensure!(
        hours > 0.0 && hours <= MOST_CAREER_HOURS,
        "expected more than 0, and {MOST_CAREER_HOURS} at most"
    );
    Ok(hours)
}

/// A study that a command has asked for.
struct StudyOrder {
    kind: StudyKind,
    unedited: Arc<Content>,
    base: Series,
    sources: TraceSources,
    jobs: Jobs,
    output: StudyOutput,
}

/// Carries out `pacing` or `builds`.
pub fn traced(
    kind: StudyKind,
    args: &TracedArgs,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let replays = args.replays.as_ref().map_or(Vec::new(), recordings::replays_in);
    if let [Err((folder, cause))] = &replays[..] {
        bail!("{folder}: {cause}");
    }
    let output = args.batch.output.claim(&Vec::from_iter(replays.iter().flatten().cloned()))?;
    let (unedited, base) = args.setup.clone().or_mode(|| mode_of(&replays)).prepare(shared)?;
    let looks = (replays.is_empty() || args.batch.has_runs())
        .then(|| args.stopping.looks(args.batch.runs()));
    if looks.is_none() && *base.playstyle() != Playstyle::default() {
        terminal::warn("no bot plays beside --replays unless --runs is given");
    }
    let (sources, jobs) = (TraceSources { looks, replays }, args.batch.threads.jobs());
    carry_out(StudyOrder { kind, unedited, base, sources, jobs, output }, &args.lab, shared)
}

/// The mode to study where none is named: the usual one, unless the replays are all of others.
fn mode_of(replays: &[FoundReplay]) -> Option<String> {
    let readable = replays.iter().flatten().filter_map(|file| recordings::load(file).ok());
    let mut modes =
        readable.map(|replay| replay.start().content().modes.key(replay.start().mode()).clone());
    let first = modes.next().filter(|mode| mode.id != DEFAULT_MODE)?;
    modes.all(|mode| mode.id != DEFAULT_MODE).then(|| first.reference())
}

pub fn pairs(args: &PairsArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let output = args.batch.output.claim(&[])?;
    let (unedited, base) =
        args.setup.clone().or_ticks(PAIR_TICKS).prepare_staged(shared, studies::stage_for_pairs)?;
    let (kind, sources) =
        (StudyKind::Pairs { among: args.among.clone() }, Looks::once(args.batch.runs()).into());
    carry_out(
        StudyOrder { kind, unedited, base, sources, jobs: args.batch.threads.jobs(), output },
        &args.lab,
        shared,
    )
}

pub fn career(args: &CareerArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let output = args.output.claim(&[])?;
    let unedited = Arc::new(shared.content_folder().load()?);
    let (content, mut setup) = (unedited.with_assignments(&args.edits)?, Setup::new(&args.mode));
    setup.seed = args.seed;
    let base = Series::played_as(content.into(), setup, Playstyle::default(), DEFAULT_TICK_LIMIT)?;
    let (kind, sources) =
        (StudyKind::Career { hours: args.hours }, Looks::once(args.careers).into());
    carry_out(
        StudyOrder { kind, unedited, base, sources, jobs: args.threads.jobs(), output },
        &args.lab,
        shared,
    )
}

fn carry_out(order: StudyOrder, args: &LabArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let StudyOrder { kind, unedited, base, sources, jobs, output } = order;
    if args.check {
        // A goal that can never fail would otherwise pass for a guard.
        let goals = base.content().modes.key(base.start().mode()).path().join("goals");
        let warnings = base.content().warnings().into_iter();
        warnings
            .filter(|warning| warning.path.as_ref().is_some_and(|path| goals.contains(path)))
            .for_each(terminal::warn);
    }
    let runs = sources.looks.map_or(0, Looks::most_runs);
    let mut study = kind.plan(&base, sources)?;
    let Some(part) = args.part.shard else {
        complete(&mut *study, &jobs, shared)?;
        let (recipe, is_tick_limit_chosen) =
            (shared.recipe(&unedited, base.content()), base.tick_limit() != DEFAULT_TICK_LIMIT);
        return report(
            &*study,
            &Reporting { output, recipe, is_checked: args.check, is_tick_limit_chosen },
            shared,
        );
    };
    let (tasks, units) =
        study.opening_round().map_or((Vec::new(), ""), |round| (round.tasks, round.units));
    let job = studies::start(&jobs, part.share_of(tasks).collect(), &shared.save_dir());
    let mut results = progress::wait(&jobs, job, units)?;
    results.sort_by_key(studies::TaskResult::place_in_study);
    let findings = results.iter().map(|result| json!(result)).collect();
    let shard = BatchShard::new(&base, runs, part, Vec::new()).of_study(json!(kind), findings);
    sharding::print(shard, &unedited, &base)
}

/// Plays all that a study still needs.
pub fn complete(study: &mut dyn LabStudy, jobs: &Jobs, shared: &SharedArgs) -> anyhow::Result<()> {
    while let Some(round) = study.next_round() {
        let job = studies::start(jobs, round.tasks, &shared.save_dir());
        progress::wait(jobs, job, round.units)?
            .into_iter()
            .for_each(|result| study.take_in(result));
    }
    Ok(())
}

pub fn report(
    study: &dyn LabStudy,
    reporting: &Reporting,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let (figures, StudyReport { page, judgements, has_stalled, .. }) =
        (study.figures()?, study.report());
    shared.print(&figures.json, &text_of_page(&page))?;
    page.caveats.iter().for_each(terminal::warn);
    reporting.output.write(&figures.csv_rows, &page, &reporting.recipe)?;
    if !reporting.is_checked {
        return Ok(ExitStatus::Done);
    }
    if !judgements.iter().any(|judgement| judgement.is_stated) {
        terminal::warn(
            "the mode states no goal for this study with this bot, ladder step and Forge, so none was checked",
        );
    }
    let has_missed = report_missed_goals(&judgements);
    Ok(if has_stalled || has_missed { ExitStatus::CheckFailed } else { ExitStatus::Done })
}

/// The headlines come last, where a terminal leaves them in view.
fn text_of_page(page: &Page) -> String {
    let tables = page.tables.iter().map(|table| format!("{}\n{}", table.title, text_of(table)));
    let summary = format!("{}\n{}", page.subject, text_of_headlines(&page.headlines));
    Vec::from_iter(tables.chain([summary])).join("\n\n")
}
