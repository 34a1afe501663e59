//! `voidbreaker replay rerun`

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use serde_json::{Value, json};
use voidbreaker_engine::content::{Assignment, Content};
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::rerun::Ending;
use voidbreaker_engine::world::Outcome;

use crate::cli::shared_args::{SharedArgs, on_disk};
use crate::common::triage::{self, RerunAnswer};
use crate::common::{recordings, words};

#[derive(clap::Args)]
pub struct RerunArgs {
    #[arg(value_parser = on_disk())]
    file: StoragePath,
    /// Change a value, in memory only
    #[arg(long = "set", value_name = "PATH=VALUE")]
    edits: Vec<Assignment>,
    /// Write the new run's replay to this file
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    record: Option<StoragePath>,
}

/// The content folder, with some edits.
pub fn todays_content(edits: &[Assignment], shared: &SharedArgs) -> anyhow::Result<Arc<Content>> {
    Ok(shared.content_folder().load()?.with_assignments(edits)?.into())
}

pub fn execute(
    RerunArgs { file, edits, record }: &RerunArgs,
    shared: &SharedArgs,
) -> anyhow::Result<()> {
    ensure!(!file.is_folder(), "{file}: it is a folder; `replay triage --rerun` takes those");
    let (replay, today, record) =
        (recordings::load(file)?, todays_content(edits, shared)?, record.as_ref());
    record.map(|out| Output::claim_for_replay(out, std::slice::from_ref(file))).transpose()?;
    let (result, run) = futures_lite::future::block_on(triage::rerun(&replay, today))
        .map_err(|cause| anyhow!("{file}: {cause}"))?;
    record.map(|out| recordings::save(&run.to_replay(), out)).transpose()?;
    let answer = Ok(result);
    Ok(shared.print(&describe(&answer), &triage::describe_rerun(&answer))?)
}

/// A re-run for scripts. One that could not be played has only its `message`.
pub fn describe(answer: &RerunAnswer) -> Value {
    let message = triage::describe_rerun(answer);
    let Ok(result) = answer else { return json!({ "message": message }) };
    json!({
        "same": result.first_different_tick.is_none(),
        "first_different_tick": result.first_different_tick,
        "outcome": outcome(&result.today),
        "killer": killer(&result.today),
        "ticks": result.ticks,
        "recorded_outcome": result.recorded.as_ref().map(outcome),
        "recorded_killer": result.recorded.as_ref().and_then(killer),
        "ends_as_before": result.ends_alike.ok(),
        "message": message,
    })
}

fn outcome(ending: &Ending) -> String {
    match ending {
        Ending::Faulted(fault) => words::stored_name(fault.kind),
        Ending::Died(_) => words::outcome(Some(Outcome::Died)).into(),
        Ending::Won => words::outcome(Some(Outcome::Won)).into(),
        Ending::Stopped => words::outcome(None).into(),
    }
}

fn killer(ending: &Ending) -> Option<&str> {
    if let Ending::Died(death) = ending { Some(&death.killer) } else { None }
}
