//! What a player keeps between runs: cores, gold, the Forge, feats, the ladder, records, the story
//! and the enemies met.
//!
//! Rows are remembered by name, so a profile outlives any change of the content. What it knows of
//! a row that is gone stays in the file, in case the row comes back.

mod bestiary;
mod earnings;
mod feats;
mod history;
mod ladder;
mod saved;
mod shop;
mod store;
mod story;

pub use bestiary::enemies_to_meet;
pub use earnings::{Earnings, Unearned};
pub use saved::{FinishedRun, Profile, Record, UnfinishedRun};
pub use shop::{Offer, Price, Ware};
pub use store::ProfileStore;
