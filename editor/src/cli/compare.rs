//! `voidbreaker compare` and `voidbreaker cards`

use anyhow::ensure;
use serde_json::{Value, json};
use voidbreaker_engine::balance::{BatchPart, CardStudy, Comparison, Difference, Measure, Report};

use super::batch::{BatchArgs, write_csv};
use super::output::table;
use super::setup_args::SetupArgs;
use super::shared_args::SharedArgs;
use super::status::ExitStatus;
use crate::common::words;

#[derive(clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

fn describe(id: &str, difference: &Difference) -> Value {
    json!({
        "id": id,
        "runs": difference.pairs,
        "difference": difference.mean,
        "interval": difference.interval,
        "verdict": difference.verdict.to_string(),
    })
}

/// Carries out `compare`, which plays each weapon without and with the edits on the same seeds.
pub fn edits(args: &CompareArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (unedited, edited) = args.setup.prepare(shared)?;
    if unedited.changes_to(edited.content()).is_empty() {
        eprintln!("warning: no --set changes anything, so every weapon will be identical");
    }
    let comparison = Comparison::new(&unedited, &edited);
    ensure!(
        !comparison.pairs.is_empty(),
        "this setup cannot be played without the edits, so there is nothing to compare"
    );
    let played = args.batch.play(comparison.series(), BatchPart::WHOLE)?;

    let (mut weapons, mut rows) = (Vec::new(), Vec::new());
    for pair in &comparison.pairs {
        let Some(difference) = pair.difference(|series| played.of(series)) else { continue };
        let median = |series| {
            Report::of(played.of(series))
                .map_or(0.0, |report| report.spread(Measure::Progress).median)
        };
        let (id, [before, after]) =
            (pair.after.weapon_id(), [&pair.before, &pair.after].map(median));
        let mut weapon = describe(&id, &difference);
        (weapon["median_progress_before"], weapon["median_progress_after"]) =
            (before.into(), after.into());
        weapons.push(weapon);
        rows.push(vec![
            id,
            format!("{before:.1} → {after:.1}"),
            words::difference(&difference),
            difference.verdict.to_string(),
        ]);
    }
    let unit = words::progress_unit(edited.measure());
    let headings = ["weapon", &format!("median {unit}"), "mean gain (95% interval)", "verdict"];
    shared
        .print(&json!({ "unit": unit, "weapons": weapons }), &table(&headings, rows.into_iter()))?;
    write_csv(args.batch.csv.as_ref(), &weapons)?;
    Ok(ExitStatus::Done)
}

/// Carries out `cards`, which measures what each upgrade adds to a run.
pub fn cards(args: &CompareArgs, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    let (_, base) = args.setup.prepare(shared)?;
    let study = CardStudy::new(&base);
    let played = args.batch.play(study.series(), BatchPart::WHOLE)?;

    let (content, mut cards, mut rows) = (base.content(), Vec::new(), Vec::new());
    for worth in study.worths(|series| played.of(series)) {
        let id = content
            .upgrades
            .key(worth.upgrade)
            .reference_from(&content.modes.key(base.start().mode()).folder);
        let mut card = describe(&id, &worth.difference);
        (card["dead"], card["must_pick"]) = (worth.is_dead.into(), worth.is_must_pick.into());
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
    write_csv(args.batch.csv.as_ref(), &cards)?;
    Ok(ExitStatus::Done)
}
