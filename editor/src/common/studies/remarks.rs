//! What a page says of its runs: who played them, and what could make them mislead.

use voidbreaker_engine::balance::{Saturation, Series};

use crate::common::words;

/// Says how a series is staged, as " (staged: wave 5, alone)", or nothing if it is not.
pub(super) fn staging_of(series: &Series) -> String {
    match words::series_staging(series).join(", ") {
        staging if staging.is_empty() => staging,
        staging => format!(" (staged: {staging})"),
    }
}

/// Says who plays what in a series, such as "Story with Pulse Blaster, Striker; the expert bot".
pub(super) fn subject_of(series: &Series) -> String {
    let (start, playstyle) = (series.start(), series.playstyle());
    let scenario =
        start.rules().scenario.map_or(String::new(), |scenario| format!(" in {}", scenario.name));
    let staging = staging_of(series);
    let favour =
        playstyle.favoured_tag.as_ref().map_or(String::new(), |tag| format!(", favouring {tag}"));
    format!(
        "{} with {}{scenario}{staging}; the {} bot{favour}",
        start.rules().mode.name,
        words::loadout(start),
        playstyle.skill
    )
}

/// Says that a bot won too often for a study to tell much, and what would help.
pub fn saturation_caveat(Saturation { wins, runs, harder_step }: Saturation) -> String {
    let remedy = match harder_step {
        Some(step) => format!("Try step {step} of the ladder (--ladder {step})"),
        None => "The mode's ladder has no harder step: add one, or lower the bot's skill".into(),
    };
    format!(
        "The bot won {wins} of {runs} runs, so how far it gets cannot show what is stronger. {remedy}."
    )
}

/// Says that some runs reached a tick limit which nobody chose.
pub fn stopped_caveat(stopped: usize, runs: usize) -> String {
    format!(
        "{stopped} of {runs} runs were neither won nor lost after an hour of play, and were stopped, \
         so the figures do not show how far they would come. Watch one for what holds it up, or \
         pass --ticks if stopping is meant"
    )
}
