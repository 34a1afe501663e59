//! Watching a run for what should never happen in one.

mod bodies;
mod headway;
mod numbers;
mod watched_run;

pub(crate) use watched_run::WatchedRun;
