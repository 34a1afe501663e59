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

/// What firepower is, if some of a card's text speaks of it. It is the one term that a player cannot
/// guess.
pub fn firepower_note<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<&'static str> {
    let is_mentioned = texts.into_iter().any(|text| text.contains("firepower"));
    is_mentioned.then_some("Firepower is what your first weapon deals in a second.")
}
