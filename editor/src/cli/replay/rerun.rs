//! `voidbreaker replay rerun`

use anyhow::anyhow;
use serde_json::{Value, json};
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::rerun::Ending;

use crate::cli::shared_args::SharedArgs;
use crate::common::triage::{self, RerunAnswer};
use crate::common::{recordings, words};

/// Plays a replay's inputs on today's data, and saves the new run to `record` if that is given.
pub fn execute(
    file: &StoragePath,
    record: Option<&StoragePath>,
    shared: &SharedArgs,
) -> anyhow::Result<()> {
    let (replay, today) = (recordings::load(file)?, shared.content_folder().load()?);
    record.map(|out| Output::claim_for_replay(out, std::slice::from_ref(file))).transpose()?;
    let (result, run) = futures_lite::future::block_on(triage::rerun(&replay, today.into()))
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
        "ends_as_before": result.ends_alike(),
        "message": message,
    })
}

fn outcome(ending: &Ending) -> &'static str {
    match ending {
        Ending::Faulted(fault) => words::fault_id(fault.kind),
        Ending::Died(_) => "died",
        Ending::Won => "won",
        Ending::Stopped => "stopped",
    }
}

fn killer(ending: &Ending) -> Option<&str> {
    if let Ending::Died(death) = ending { Some(&death.killer) } else { None }
}
