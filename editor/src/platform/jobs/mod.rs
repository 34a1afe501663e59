//! The one door for work that outlasts a frame: batches, indexing, trials, exports and dialogs.
//!
//! Work is an `async` closure. It hands results and progress to a `Reporter`, and calls [`pause`]
//! between small steps. That is all it needs in order to run either on threads or in slices between
//! frames, and to be cancelled. Whoever started it holds a [`Job`], and drops that to cancel it.
//! Work that must be done in order, and never cancelled, goes through a [`Background`].

mod background;
mod job;
mod runner;

pub use background::Background;
pub use job::{Job, JobNews, JobProgress, Reporter, pause};
pub use runner::{Jobs, cores};

#[cfg(test)]
mod tests;
