//! `voidbreaker cards`

use serde_json::json;
use voidbreaker_engine::balance::{Averaging, BatchShard, CardStudy, Confidence, Series};

use super::batch::{BatchArgs, PlayedBatch, StoppingArgs};
use super::output::text_of;
use super::setup_args::SetupArgs;
use super::sharding::{self, ShardArgs};
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use super::study_output::Reporting;
use crate::common::studies::batch_pages;
use crate::common::{study_rows, words};
use crate::platform::terminal;

/// What a shard of this command calls its study.
pub const STUDY_NAME: &str = "cards";

#[derive(clap::Args)]
#[command(mut_arg("until_clear", |arg| arg.conflicts_with("shard")))]
pub struct CardsArgs {
    /// Measure only these cards [default: all that the mode has]
    #[arg(long, value_name = "ID,ID...", value_delimiter = ',', num_args = 1.., conflicts_with = "shard")]
    among: Vec<String>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    stopping: StoppingArgs,
    #[command(flatten)]
    part: ShardArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Measures what each upgrade adds to a run.
pub fn execute(args: &CardsArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (output, is_tick_limit_chosen) =
        (args.batch.output.claim(&[])?, args.setup.has_tick_limit());
    let (unedited, base) = args.setup.prepare(shared)?;
    let named = args.among.iter().map(|name| base.content().find(base.folder(), name.trim()));
    let study = match named.collect::<Result<Vec<_>, _>>()?[..] {
        [] => CardStudy::new(&base),
        ref named => CardStudy::of_cards(&base, named),
    };
    if let Some(part) = args.part.shard {
        let played = args.batch.play(study.series(), part, shared)?;
        let shard = BatchShard::new(&base, args.batch.runs(), part, played.results)
            .of_study(STUDY_NAME.into(), Vec::new());
        return sharding::print(
            shard.with_chosen_tick_limit(is_tick_limit_chosen),
            &unedited,
            &base,
        );
    }

    let looks = args.stopping.looks(args.batch.runs());
    let unclear_pairs = |played: &PlayedBatch| {
        let unclear = study
            .worths(looks.confidence(), |series| played.of(series))
            .into_iter()
            .filter(|worth| !worth.is_clear);
        unclear
            .filter_map(|worth| {
                study.pairs.iter().position(|&(upgrade, _)| upgrade == worth.upgrade)
            })
            .collect()
    };
    let played = args.batch.play_pairs(
        study.pairs.iter().map(|(_, pair)| pair),
        looks,
        shared,
        unclear_pairs,
    )?;
    let recipe = shared.recipe(&unedited, base.content());
    let reporting = Reporting { output, recipe, is_checked: false, is_tick_limit_chosen };
    report(&base, &study, &played, looks.confidence(), &reporting, shared)
}

pub fn report(
    base: &Series,
    study: &CardStudy,
    played: &PlayedBatch,
    confidence: Confidence,
    reporting: &Reporting,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let worths = study.worths(confidence, |series| played.of(series));
    let cards = Vec::from_iter(worths.iter().map(|worth| study_rows::of_card(base, worth)));
    let mut page = batch_pages::of_cards(base, &worths);
    page.caveats = played.caveats(Averaging::Means, reporting.is_tick_limit_chosen);
    let unit = words::progress_unit(base.measure());
    shared.print(
        &json!({ "weapon": base.weapon_id(), "unit": unit, "upgrades": cards }),
        &text_of(&page.tables[0]),
    )?;
    page.caveats.iter().for_each(terminal::warn);
    reporting.output.write(&cards, &page, &reporting.recipe)?;
    Ok(ExitStatus::Done)
}
