//! What a study says of its mode's goals on the terminal.

use voidbreaker_engine::lab::Judgement;

use super::output::align;
use crate::common::page::Headline;
use crate::common::studies;
use crate::platform::terminal;

/// A line for each headline, in columns.
pub fn text_of_headlines(headlines: &[Headline]) -> String {
    let rows =
        headlines.iter().map(|Headline { label, figure, verdict, detail, range, .. }| {
            vec![label.clone(), figure.clone(), (*verdict).into(), detail.clone(), range.clone()]
        });
    align(&Vec::from_iter(rows))
}

/// Names each stated goal that is not met, and returns whether there was one.
pub fn report_missed_goals(judgements: &[Judgement]) -> bool {
    let missed = Vec::from_iter(judgements.iter().filter(|goal| goal.is_stated && !goal.is_met()));
    for goal in &missed {
        let Headline { label, figure, detail, range, .. } = studies::headline_of(goal, None);
        let detail = if detail.is_empty() { detail } else { format!(" ({detail})") };
        terminal::print_message(format!("goal missed: {label}: {figure}{detail}. {range}"));
    }
    !missed.is_empty()
}
