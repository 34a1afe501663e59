//! The runs of the bot, or those of people, as one side of a study of pacing or builds.

use std::sync::Arc;

use voidbreaker_engine::balance::Confidence;
use voidbreaker_engine::content::Colour;
use voidbreaker_engine::lab::{Conditions, RunTrace, TaggedRun};

use crate::common::page::RunSource;

/// Runs that are summed up together.
pub struct Cohort<'a> {
    /// "bot" or "replays".
    pub name: &'static str,
    pub colour: Colour,
    pub conditions: Conditions<'a>,
    pub confidence: Confidence,
    pub runs: Vec<TaggedRun<'a>>,
    /// The way to see each of the runs.
    pub sources: Vec<Arc<RunSource>>,
}

impl<'a> Cohort<'a> {
    pub fn traces(&self) -> Vec<&'a RunTrace> {
        self.runs.iter().map(|run| run.trace).collect()
    }
}

/// Where one of several cohorts goes within a row of a chart: its middle, and half its height.
pub(super) fn lane_in(row: usize, cohort: usize, cohorts: usize) -> (f64, f64) {
    const ROW_SHARE: f64 = 0.76;
    let height = ROW_SHARE / cohorts as f64;
    (row as f64 - ROW_SHARE / 2.0 + height * (cohort as f64 + 0.5), height / 2.0)
}

/// A number between -1 and 1 that spreads the dots of runs, so that equal ones can be told apart.
pub(super) fn scatter_of(run: usize) -> f64 {
    (run as f64 * 0.618_034).fract() * 2.0 - 1.0
}

/// Adds the cohort's name to a title, where a page has several.
pub(super) fn titled(title: &str, cohort: &Cohort, cohorts: usize) -> String {
    if cohorts > 1 { format!("{title} ({})", cohort.name) } else { title.into() }
}
