//! Waiting for a job under a progress bar.

use indicatif::{ProgressBar, ProgressStyle};

use crate::platform::jobs::{Job, Jobs};

/// Waits for a job and returns its results in the order in which they came. `units` names what the
/// bar counts, such as "runs".
pub fn wait<T>(jobs: &Jobs, job: Job<T>, units: &str) -> anyhow::Result<Vec<T>> {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {units}, {{eta}} left");
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template(&template)?);
    let results = jobs.wait(job, |progress| {
        bar.update(|state| {
            state.set_len(progress.total);
            state.set_pos(progress.done);
        });
    });
    bar.finish_and_clear();
    results
}
