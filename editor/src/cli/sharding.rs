//! Playing one part of a study, and printing it for `merge`.

use voidbreaker_engine::balance::{BatchPart, BatchShard, Series};
use voidbreaker_engine::content::Content;

use super::status::ExitStatus;
use super::study_output::OUTPUT_FLAGS;
use crate::common::page::Recipe;
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct ShardArgs {
    /// Play only part I of N, counted from 1, and print it for `merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = OUTPUT_FLAGS)]
    pub shard: Option<BatchPart>,
}

/// Prints a shard of a study of `base`, whose content was made by editing `unedited`.
pub fn print(shard: BatchShard, unedited: &Content, base: &Series) -> anyhow::Result<ExitStatus> {
    let edits = Recipe::edits_between(unedited, base.content());
    terminal::print_result(shard.with_edits(edits).to_json())?;
    Ok(ExitStatus::Done)
}
