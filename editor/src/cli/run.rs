//! `voidbreaker run`

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use anyhow::Context as _;
use voidbreaker_engine::content::{Assignment, Content, Edit};
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Recorder, Timeline};

use super::output::describe_run;
use super::setup_args::SetupArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::recordings;
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct RunArgs {
    /// Change a value after this many ticks, as a live edit does
    #[arg(long = "set-at", value_name = "TICK:PATH=VALUE", value_parser = timed_edit, num_args = 1..)]
    timed_edits: Vec<(Tick, Assignment)>,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    record: Option<StoragePath>,
    #[command(flatten)]
    setup: SetupArgs,
}

fn timed_edit(text: &str) -> anyhow::Result<(Tick, Assignment)> {
    let (tick, edit) = text.split_once(':').context("expected TICK:PATH=VALUE")?;
    let tick = tick
        .trim()
        .parse()
        .ok()
        .context("expected TICK:PATH=VALUE, with a whole number for TICK")?;
    Ok((tick, edit.parse()?))
}

/// The plain edits to make at each tick. A mistake in a late one is reported now, even if the run
/// would end before it.
fn schedule(
    timed_edits: &[(Tick, Assignment)],
    start: &Content,
) -> anyhow::Result<BTreeMap<Tick, Vec<Edit>>> {
    let mut by_tick: BTreeMap<Tick, Vec<Assignment>> = BTreeMap::new();
    for (tick, assignment) in timed_edits {
        by_tick.entry(*tick).or_default().push(assignment.clone());
    }
    let mut content = start.clone();
    let expand = |(tick, assignments): (Tick, Vec<Assignment>)| {
        let edits = content.expand(&assignments)?;
        content = content.with_live_edits(&edits)?;
        Ok((tick, edits))
    };
    by_tick.into_iter().map(expand).collect()
}

/// The file that `--record` names. It is written as the run goes, so a kill leaves a replay.
struct RecordFile<'a> {
    file: &'a StoragePath,
    recorder: Recorder,
}

impl<'a> RecordFile<'a> {
    fn begin(file: &'a StoragePath, timeline: &Timeline) -> anyhow::Result<Self> {
        let empty = Output::claim_for_replay(file, &[])?.create()?;
        let recorder = Recorder::new(empty, timeline.replay());
        Ok(Self { file, recorder: recorder.with_context(|| file.to_string())? })
    }
}

pub fn execute(args: &RunArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (_, series) = args.setup.prepare(shared)?;
    let mut schedule = schedule(&args.timed_edits, series.content())?;
    let mut timeline = Timeline::new(series.content().clone(), series.setup().clone())?;
    let mut recording =
        args.record.as_ref().map(|file| RecordFile::begin(file, &timeline)).transpose()?;
    let mut bot = series.built_in_bot();
    while !timeline.sim().is_over() && timeline.sim().tick() < series.tick_limit() {
        let edits = schedule.remove(&timeline.sim().tick()).unwrap_or_default();
        let step =
            catch_unwind(AssertUnwindSafe(|| timeline.record(&edits, bot.input(timeline.sim()))));
        if let Some(RecordFile { file, recorder }) = &mut recording {
            let written = match &step {
                Ok(_) => recorder.keep_up(timeline.replay()),
                Err(panic) => recorder.close(&recordings::crashed(&timeline, &**panic)),
            };
            written.with_context(|| file.to_string())?;
        }
        step.unwrap_or_else(|panic| resume_unwind(panic))?;
    }
    for tick in schedule.keys() {
        let last = timeline.sim().tick();
        terminal::warn(format!("the run ended at tick {last}, so --set-at {tick} had no effect"));
    }

    if let Some(RecordFile { file, recorder }) = &mut recording {
        recorder.close(&timeline.to_replay()).with_context(|| file.to_string())?;
    }
    shared.print_fields(&describe_run(timeline.sim()))?;
    Ok(ExitStatus::Done)
}
