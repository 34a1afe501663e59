//! Each study's results as rows of named figures. The commands and the Balance panel both write
//! these, so their tables cannot differ.

use serde_json::{Value, json};
use voidbreaker_engine::balance::{
    CardWorth, Confidence, Difference, Measure, Report, RunResult, Series, SeriesPair,
};

use super::words;

/// The row of one run.
pub fn of_run(series: &Series, run: &RunResult) -> Value {
    let RunResult { seed, summary, checksum, killer, .. } = run;
    json!({
        "weapon": series.weapon_id(),
        "seed": seed,
        "outcome": words::outcome(summary.outcome),
        "wave": summary.wave,
        "progress": summary.progress,
        "ticks": summary.ticks,
        "seconds": summary.seconds(),
        "score": summary.score,
        "kills": summary.kills,
        "shots": summary.shots,
        "hits": summary.hits,
        "damage_dealt": summary.damage_dealt,
        "killed_by": killer.as_ref().map(|killer| &killer.name),
        "checksum": checksum.to_string(),
    })
}

/// The row of one series of a sweep. It begins with the fields of `label`.
pub fn of_sweep_series(mut label: Value, report: Report) -> Value {
    let progress = report.median(Measure::Progress);
    label["runs"] = report.runs().len().into();
    label["median_wave"] = report.spread(Measure::Wave).median.into();
    label["median_seconds"] = report.spread(Measure::Seconds).median.into();
    label["median_progress"] = progress.value.into();
    label["progress_interval"] = json!(progress.interval);
    label["win_rate"] = report.win_rate().into();
    label
}

/// The row of one weapon without and with some edits, or `None` until a seed is played both ways.
pub fn of_pair<'a>(
    pair: &SeriesPair,
    confidence: Confidence,
    results_of: impl Fn(&Series) -> &'a [RunResult],
) -> Option<Value> {
    let mut row =
        of_difference(&pair.after.weapon_id(), &pair.difference_at(confidence, &results_of)?);
    let median = |series| Some(Report::of(results_of(series))?.spread(Measure::Progress).median);
    row["median_progress_before"] = median(&pair.before)?.into();
    row["median_progress_after"] = median(&pair.after)?.into();
    Some(row)
}

/// The row of one upgrade, in a study of `base`.
pub fn of_card(base: &Series, worth: &CardWorth) -> Value {
    let id = base.content().upgrades.key(worth.upgrade).reference_from(base.folder());
    let mut row = of_difference(&id, &worth.difference);
    (row["dead"], row["must_pick"]) = (worth.is_dead.into(), worth.is_must_pick.into());
    row
}

fn of_difference(id: &str, difference: &Difference) -> Value {
    json!({
        "id": id,
        "runs": difference.pairs,
        "difference": difference.mean,
        "interval": difference.interval,
        "verdict": difference.verdict.to_string(),
    })
}
