//! `voidbreaker compare` and `voidbreaker cards`

use anyhow::ensure;
use serde_json::json;
use voidbreaker_engine::balance::{BatchPart, CardStudy, Comparison, Confidence};

use super::batch::BatchArgs;
use super::output::table;
use super::setup_args::SetupArgs;
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use crate::common::{study_rows, words};
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Carries out `compare`, which plays each weapon without and with the edits on the same seeds.
pub fn edits(args: &CompareArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let csv = args.batch.csv.claim(&[])?;
    let (unedited, edited) = args.setup.prepare(shared)?;
    if unedited.changes_to(edited.content()).is_empty() {
        terminal::warn("no --set changes anything, so every weapon will be identical");
    }
    let comparison = Comparison::new(&unedited, &edited);
    ensure!(
        !comparison.pairs.is_empty(),
        "this setup cannot be played without the edits, so there is nothing to compare"
    );
    let played = args.batch.play(comparison.series(), BatchPart::WHOLE, shared)?;

    let (mut weapons, mut rows) = (Vec::new(), Vec::new());
    for pair in &comparison.pairs {
        let results_of = |series: &_| played.of(series);
        let Some((difference, weapon)) =
            pair.difference(results_of).zip(study_rows::of_pair(pair, results_of))
        else {
            continue;
        };
        let [before, after] = ["median_progress_before", "median_progress_after"]
            .map(|key| weapon[key].as_f64().unwrap_or_default());
        weapons.push(weapon);
        rows.push(vec![
            pair.after.weapon_id(),
            format!("{before:.1} → {after:.1}"),
            words::difference(&difference),
            difference.verdict.to_string(),
        ]);
    }
    let unit = words::progress_unit(edited.measure());
    let headings = ["weapon", &format!("median {unit}"), "mean gain (95% interval)", "verdict"];
    shared
        .print(&json!({ "unit": unit, "weapons": weapons }), &table(&headings, rows.into_iter()))?;
    played.warn_of_stopped_runs(args.setup.has_tick_limit());
    csv.map(|csv| csv.write(&weapons)).transpose()?;
    Ok(ExitStatus::Done)
}

/// Carries out `cards`, which measures what each upgrade adds to a run.
pub fn cards(args: &CompareArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let csv = args.batch.csv.claim(&[])?;
    let (_, base) = args.setup.prepare(shared)?;
    let study = CardStudy::new(&base);
    let played = args.batch.play(study.series(), BatchPart::WHOLE, shared)?;

    let (mut cards, mut rows) = (Vec::new(), Vec::new());
    for worth in study.worths(Confidence::USUAL, |series| played.of(series)) {
        let card = study_rows::of_card(&base, &worth);
        let id = card["id"].as_str().unwrap_or_default().to_owned();
        cards.push(card);
        let flag = if worth.is_dead {
            "dead"
        } else if worth.is_must_pick {
            "must-pick"
        } else {
            ""
        };
        rows.push(vec![
            id,
            words::difference(&worth.difference),
            worth.difference.verdict.to_string(),
            flag.into(),
        ]);
    }
    let unit = words::progress_unit(base.measure());
    let text =
        table(&["upgrade", &format!("{unit} gained (95% interval)"), "verdict"], rows.into_iter());
    shared.print(&json!({ "weapon": base.weapon_id(), "unit": unit, "upgrades": cards }), &text)?;
    played.warn_of_stopped_runs(args.setup.has_tick_limit());
    csv.map(|csv| csv.write(&cards)).transpose()?;
    Ok(ExitStatus::Done)
}
