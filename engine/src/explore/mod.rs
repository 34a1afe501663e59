//! Erratic play in search of faults.
//!
//! Nothing here schedules work. An [`Exploration`] says which runs to play next, in rounds, since
//! each round prefers the pairings of rows that no earlier one has met.

mod coverage;
mod cutting;
mod erratic;
mod expedition;
mod exploration;
mod outfitting;
mod sightings;

pub use expedition::{Expedition, ExpeditionResult, Finding};
pub use exploration::Exploration;
