//! What the player earns within a run: cards, levels, score, gold, shards and healing.

pub(crate) mod benefits;
pub(crate) mod cards;
pub(crate) mod deaths;
mod draw;
pub(crate) mod eligibility;
pub(crate) mod levels;
pub(crate) mod outlets;
pub(crate) mod pickups;
mod prospects;
mod version_1;
