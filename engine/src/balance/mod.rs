//! Batches of bot runs, and their statistics. They run the very [`crate::sim::Sim`] that is played.
//!
//! A [`Series`] is one setup played on consecutive seeds, and a [`Batch`] plays several. A
//! [`Report`] sums up the results of one. A built-in bot plays, or [one of your
//! own](Series::with_bot).

mod batch;
mod cards;
mod comparison;
mod looks;
mod prerequisites;
mod report;
mod run;
mod saturation;
mod series;
mod shard;
mod statistics;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;
mod trial;

pub use batch::Batch;
#[doc(hidden)]
pub use cards::{CardStudy, CardWorth};
#[doc(hidden)]
pub use comparison::{ChangeVerdict, Comparison, Difference, SeriesPair};
#[doc(hidden)]
pub use looks::Looks;
pub use report::{Measure, Report};
#[doc(hidden)]
pub use run::BotRun;
pub use run::{Credit, RunResult};
#[doc(hidden)]
pub use saturation::{Averaging, Saturation};
#[doc(hidden)]
pub use series::Playstyle;
pub use series::{DEFAULT_TICK_LIMIT, Series};
#[doc(hidden)]
pub use shard::{BatchPart, BatchShard, ShardError};
#[doc(hidden)]
pub use statistics::Confidence;
pub use statistics::{Estimate, Spread};
#[doc(hidden)]
pub use survey::{Survey, WeaponReport};
#[doc(hidden)]
pub use sweep::{SweepFinding, ValueSweep};
#[doc(hidden)]
pub use trial::{Trial, TrialRun};
