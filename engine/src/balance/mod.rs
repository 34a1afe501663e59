//! Batches of bot runs, and their statistics. They run the very [`crate::sim::Sim`] that is played.
//!
//! A [`Series`] is one setup played on consecutive seeds, and a [`Batch`] plays several. Each study
//! ([`Survey`], [`Comparison`], [`Sweep`], [`CardStudy`]) says which series it needs, and reads
//! their results.

mod batch;
mod cards;
mod comparison;
mod report;
mod series;
mod shard;
mod statistics;
mod survey;
mod sweep;
mod trial;

pub use batch::Batch;
pub use cards::{CardStudy, CardWorth};
pub use comparison::{Comparison, Difference, Pair, Verdict};
pub use report::{Measure, Report};
pub use series::{Credit, DEFAULT_TICK_LIMIT, RunResult, Series};
pub use shard::{Part, Shard, ShardError};
pub use statistics::{Estimate, Spread};
pub use survey::{Survey, WeaponReport};
pub use sweep::Sweep;
pub use trial::Trial;
