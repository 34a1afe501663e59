//! What the player earns within a run: cards, levels, score, gold, shards and healing.

pub(crate) mod benefits;
pub(crate) mod cards;
pub(crate) mod deaths;
pub(crate) mod levels;
pub(crate) mod pickups;
