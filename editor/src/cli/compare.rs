//! `voidbreaker compare`

use std::sync::Arc;

use anyhow::bail;
use serde_json::json;
use voidbreaker_engine::balance::{Averaging, ChangeVerdict, Comparison};
use voidbreaker_engine::files::StoragePath;

use super::batch::{BatchArgs, PlayedBatch, StoppingArgs};
use super::output::text_of;
use super::setup_args::SetupArgs;
use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use crate::common::other_content::OtherContent;
use crate::common::studies::batch_pages;
use crate::common::{study_rows, words};
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct CompareArgs {
    /// Compare with the content in this folder, and not with the content before the edits
    #[arg(long, value_name = "DIR", value_parser = on_disk())]
    against: Option<StoragePath>,
    /// Compare with the content folder as it was at this git revision
    #[arg(long, value_name = "REV", conflicts_with = "against")]
    against_rev: Option<String>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    stopping: StoppingArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Plays each weapon on the older content and on the edited one, with the same seeds.
pub fn execute(args: &CompareArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let output = args.batch.output.claim(&[])?;
    let (unedited, edited) = args.setup.prepare(shared)?;
    let other = args
        .against
        .clone()
        .map(OtherContent::Folder)
        .or(args.against_rev.clone().map(OtherContent::Revision));
    let (before, against) = match &other {
        Some(other) => (Arc::new(other.load(&shared.content_folder())?), other.to_string()),
        None => (Arc::clone(&unedited), "the content without the edits".into()),
    };
    if before.changes_to(edited.content()).is_empty() {
        let cause = other.map_or("no --set changes anything".into(), |other| {
            format!("nothing differs from {other}")
        });
        terminal::warn(format!("{cause}, so every weapon will be identical"));
    }
    let comparison = Comparison::new(&before, &edited);
    if comparison.pairs.is_empty() {
        let reason = edited
            .with_content(before)
            .err()
            .map_or(String::new(), |problem| format!(": {problem}"));
        bail!("this setup cannot be played on {against}, so there is nothing to compare{reason}");
    }

    let looks = args.stopping.looks(args.batch.runs());
    let confidence = looks.confidence();
    let unclear_pairs = |played: &PlayedBatch| {
        let differences = comparison
            .pairs
            .iter()
            .map(|pair| pair.difference_at(confidence, |series| played.of(series)));
        let verdicts = differences
            .map(|difference| difference.map(|difference| difference.verdict))
            .enumerate();
        verdicts
            .filter(|&(_, verdict)| verdict == Some(ChangeVerdict::Unclear))
            .map(|(index, _)| index)
            .collect()
    };
    let played = args.batch.play_pairs(comparison.pairs.iter(), looks, shared, unclear_pairs)?;

    let results_of = |series: &_| played.of(series);
    let weapons = Vec::from_iter(
        comparison
            .pairs
            .iter()
            .filter_map(|pair| study_rows::of_pair(pair, confidence, results_of)),
    );
    let mut page =
        batch_pages::of_comparison(&edited, &comparison, &against, confidence, results_of);
    page.caveats = played.caveats(Averaging::Means, args.setup.has_tick_limit());
    let unit = words::progress_unit(edited.measure());
    shared.print(&json!({ "unit": unit, "weapons": weapons }), &text_of(&page.tables[0]))?;
    page.caveats.iter().for_each(terminal::warn);
    output.write(&weapons, &page, &shared.recipe(&unedited, edited.content()))?;
    Ok(ExitStatus::Done)
}
