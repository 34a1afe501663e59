//! Numbers, lists and plain text.

use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};

/// Writes a time as minutes and seconds: `1:05` for 65 seconds.
pub fn clock(ticks: Tick) -> String {
    let secs = ticks / TICKS_PER_SEC;
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// Writes a number with at most two decimals, and no trailing zeros.
pub fn number(value: impl Into<f64>) -> String {
    // Adding zero turns -0 into 0.
    ((value.into() * 100.0).round() / 100.0 + 0.0).to_string()
}

/// Writes a count with commas, as in `12,345`.
pub fn thousands(value: u64) -> String {
    indicatif::HumanCount(value).to_string()
}

/// Writes a count with its noun, as in `1 edit` or `2 edits`.
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(amount as u64), if amount == 1 { "" } else { "s" })
}

/// Lists the first few names, and counts the rest.
pub fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 4;
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest @ [_, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// Gives a text a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The beginning of someone's text, with nothing in it that could break a line or steer a terminal.
pub fn one_line(text: &str, most_chars: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let line = String::from_iter(letters.by_ref().take(most_chars));
    if letters.next().is_some() { line + "…" } else { line }
}

/// Whether a text has each word of a search, in upper or lower case.
pub fn has_each(text: &str, search: &str) -> bool {
    let text = text.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// The word that scripts read for a variant with no fields, such as `in_solid`.
pub fn stored_name(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().into()
}
