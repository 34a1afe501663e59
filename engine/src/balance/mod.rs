//! Batches of bot runs, and their statistics. They run the very [`crate::sim::Sim`] that is played.

mod batch;
mod statistics;

pub use batch::{Batch, DEFAULT_TICK_LIMIT, RunResult};
pub use statistics::{Measure, Spread, WeaponReport};
