//! Waiting for a job under a progress bar.

use indicatif::{ProgressBar, ProgressStyle};

use crate::platform::jobs::{Job, Jobs};

/// A bar that counts `units`, such as "runs".
pub fn bar(units: &str) -> anyhow::Result<ProgressBar> {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {units}, {{eta}} left");
    Ok(ProgressBar::no_length().with_style(ProgressStyle::with_template(&template)?))
}

/// Waits for a job under such a bar, and returns its results in the order in which they came.
pub fn wait<T>(jobs: &Jobs, job: Job<T>, units: &str) -> anyhow::Result<Vec<T>> {
    let bar = bar(units)?;
    let results = jobs.wait(job, |progress| {
        bar.update(|state| {
            state.set_len(progress.total);
            state.set_pos(progress.done);
        });
    });
    bar.finish_and_clear();
    results
}

/// Does the same work for each item under such a bar, and returns the results in the items' order.
pub fn map<Item: Send + Sync + 'static, T: Send + 'static>(
    jobs: &Jobs,
    items: Vec<Item>,
    units: &str,
    work: impl AsyncFn(&Item) -> anyhow::Result<T> + Send + Sync + 'static,
) -> anyhow::Result<Vec<T>> {
    let numbered = items.into_iter().enumerate().collect();
    let job = jobs.start_each(numbered, async move |(place, item): &(usize, Item)| {
        Ok((*place, work(item).await?))
    });
    let mut results = wait(jobs, job, units)?;
    results.sort_by_key(|&(place, _)| place);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
