//! What the player earns within a run: cards, score, shards and healing.

pub(crate) mod cards;
pub(crate) mod deaths;
pub(crate) mod pickups;
