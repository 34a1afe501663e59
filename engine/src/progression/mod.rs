//! What the player earns: cards, score and healing.

pub(crate) mod cards;
pub(crate) mod deaths;
