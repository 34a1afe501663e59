//! The one door for work that outlasts a frame: batches, indexing, trials, exports and dialogs.
//!
//! Work is an `async` closure. It hands results and progress to a `Reporter`, and calls [`pause`]
//! between small steps. That is all it needs in order to run either on threads or in slices between
//! frames, and to be cancelled. Whoever started it holds a [`Job`], and drops that to cancel it.
//! Work that must be done in order, and never cancelled, goes through a [`Background`]. The runs of
//! a study are [`PortableWork`], which can also go to a worker that shares no memory.

mod background;
mod job;
mod portable;
mod runner;
mod workers;

pub use background::Background;
pub use job::{Job, JobNews, JobProgress, Reporter, TICKS_BETWEEN_PAUSES, pause};
pub use portable::{PortableWork, WorkServer};
pub use runner::{Jobs, cores};
#[allow(unused_imports, reason = "only a page has workers")]
pub use workers::{WorkerHost, WorkerLink};

#[cfg(test)]
mod tests;
