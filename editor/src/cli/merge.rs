//! `voidbreaker merge`

use anyhow::{Context as _, ensure};
use serde::Deserialize as _;
use voidbreaker_engine::balance::{BatchShard, CardStudy, Confidence, Looks, Series, Survey};
use voidbreaker_engine::files::StoragePath;

use super::batch::{MOST_RUNS, PlayedBatch, ThreadArgs};
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use super::study_output::{Reporting, StudyOutputArgs, typed_args};
use super::{cards, lab, sim};
use crate::common::page::Recipe;
use crate::common::studies::{StudyKind, TaskResult};

const MAX_SHARD_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct MergeArgs {
    /// What each command with --shard printed
    #[arg(value_name = "FILE", required = true, value_parser = on_disk())]
    files: Vec<StoragePath>,
    #[command(flatten)]
    output: StudyOutputArgs,
    /// Exit with 1 where that command would with its own --check
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// Reports on some shards as their command would have, had it not been split.
pub fn execute(args: &MergeArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let output = args.output.claim(&args.files)?;
    let mut shards = Vec::new();
    for file in &args.files {
        shards.extend(read_shards(file).with_context(|| file.to_string())?);
    }
    let (base, first) = (BatchShard::base_of(&shards)?, &shards[0]);
    let recipe =
        Recipe::new(&typed_args(), "The content in the shards", base.content(), base.content());
    let reporting = Reporting {
        output,
        recipe: Recipe { edits: first.edits().into(), ..recipe },
        is_checked: args.check,
        is_tick_limit_chosen: shards.iter().all(BatchShard::expects_stops),
    };
    let gather = |series: Vec<Series>| {
        anyhow::Ok(PlayedBatch { results: BatchShard::results_of(&shards, &series)?, series })
    };

    if first.study().is_null() {
        let survey = Survey::new(&base)?;
        return sim::report(&survey, &gather(survey.series().into())?, &reporting, shared);
    }
    if first.study() == cards::STUDY_NAME {
        ensure!(!args.check, "these are shards of `cards`, which has no --check");
        let study = CardStudy::new(&base);
        return cards::report(
            &base,
            &study,
            &gather(study.series())?,
            Confidence::USUAL,
            &reporting,
            shared,
        );
    }
    let kind =
        StudyKind::deserialize(first.study()).context("the shards are of an unknown study")?;
    let mut study = kind.plan(&base, Looks::once(first.runs()).into())?;
    for finding in shards.iter().flat_map(BatchShard::findings) {
        study.take_in(TaskResult::deserialize(finding).context("a shard's results are damaged")?);
    }
    // What depends on all the shards together, such as which pairs to confirm, is played here.
    lab::complete(&mut *study, &args.threads.jobs(), shared)?;
    lab::report(&*study, &reporting, shared)
}

fn read_shards(file: &StoragePath) -> anyhow::Result<Vec<BatchShard>> {
    let shards = BatchShard::read_all(&file.read(MAX_SHARD_FILE_BYTES)?)?;
    for runs in shards.iter().map(BatchShard::runs) {
        ensure!((1..=MOST_RUNS).contains(&runs), "a shard is damaged: no study has {runs} runs");
    }
    Ok(shards)
}
