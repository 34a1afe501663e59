//! Effects and procs put into plain words. The text is written from the rows, so it cannot lie.

mod actions;
mod criteria;
mod elements;
mod events;
mod feats;
mod phrasing;
mod recipes;
mod stages;
mod stats;
#[cfg(test)]
mod tests;

pub use elements::elements_of;
pub use feats::{feat_prizes, feat_task};
pub use phrasing::Phrasing;
pub use recipes::{recipe, uses};
pub use stages::stage_dangers;
pub use stats::stat_figure;

/// The one term on cards that a player cannot guess, and what it means.
pub const FIREPOWER: (&str, &str) =
    ("firepower", "Firepower is what your first weapon deals in a second.");
