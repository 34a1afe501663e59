//! How the pages of studies write their numbers.

use voidbreaker_engine::balance::Estimate;

use crate::common::words;

/// Writes a share as `37%`.
pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// Writes a figure to about two or three digits.
pub(super) fn rounded(value: f64) -> String {
    match value.abs() {
        100.0.. => format!("{value:.0}"),
        10.0.. => words::number((value * 10.0).round() / 10.0),
        _ => words::number(value),
    }
}

/// Writes a length of time to a tenth of a second.
pub(super) fn seconds(secs: f64) -> String {
    format!("{} s", words::number((secs * 10.0).round() / 10.0))
}

/// Writes the ends of an estimate's interval, or a dash if it has none.
pub(super) fn interval(estimate: Estimate, write: impl Fn(f64) -> String) -> String {
    estimate.interval.map_or("–".into(), |ends| ends.map(write).join(" to "))
}
