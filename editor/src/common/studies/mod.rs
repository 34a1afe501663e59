//! The balance studies, from the runs that they need to the pages that they make. The commands and
//! the editor's views both go through here.

pub mod batch_pages;
mod builds;
mod career;
mod cohort;
mod headlines;
mod kind;
mod numbers;
mod pacing;
mod pairs;
mod remarks;
mod study;
mod task;
mod traced;

pub use headlines::{goals_json, headline_of};
pub use kind::{DEFAULT_CAREER_HOURS, StudyKind};
pub use pairs::{PAIR_TICKS, stage_for_pairs};
pub use remarks::{saturation_caveat, stopped_caveat};
pub use study::{Figures, LabStudy, Round, StudyReport};
#[cfg(test)]
pub use task::StudyTask;
pub use task::{StudyWork, TaskResult, start};
pub use traced::TraceSources;
