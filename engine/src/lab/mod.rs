//! Studies of the game's shape: its pacing, its builds, its pairs of cards and whole careers.
//!
//! Nothing here schedules work or draws. A study says which runs it needs and what their results
//! come to, and `docs/balance.md` gives each method.

mod builds;
mod career;
mod goals;
mod pacing;
mod pair_search;
mod pairs;
mod parity;
mod trace;
mod tracing;

pub use builds::{Builds, CardUse, TagRecord, TaggedRun};
pub use career::{BotCareer, CareerRun, CareerSummary, Careers, Novelty, Outing};
pub use goals::{Conditions, Judgement, Reading, Readings, goals_elsewhere, judge};
pub use pacing::{BossPace, PaceFigures, Pacing, PhasePace, SEEN_SECS, Visit, WaveMarks, WavePace};
pub use pair_search::{Damages, PairFinding, PairRun, PairSearch, PairStage, PairVerdict};
pub use pairs::PairStudy;
pub use parity::Parity;
pub use trace::{BossTrace, CardTrace, Episode, EpisodeEnd, RowName, RunTrace, WaveTrace};
pub use tracing::Tracer;
