//! The studies of the lab, by name.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::balance::{Looks, Series};

use super::traced::TraceView;
use super::{LabStudy, TraceSources, career, pairs, traced};

/// A career is followed for this long, unless someone says otherwise.
pub const DEFAULT_CAREER_HOURS: f64 = 30.0;

/// Which study to make of a series. A shard carries it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyKind {
    Pacing,
    Builds,
    /// With no ids, it pairs all of the mode's cards.
    Pairs {
        among: Vec<String>,
    },
    Career {
        hours: f64,
    },
}

impl StudyKind {
    /// Plans the study. For a career, the runs of `sources` are the number of careers.
    pub fn plan(&self, base: &Series, sources: TraceSources) -> anyhow::Result<Box<dyn LabStudy>> {
        let runs = sources.looks.map_or(0, Looks::most_runs);
        Ok(match self {
            Self::Pacing => Box::new(traced::TracedStudy::new(base, TraceView::Pacing, sources)),
            Self::Builds => Box::new(traced::TracedStudy::new(base, TraceView::Builds, sources)),
            Self::Pairs { among } => Box::new(pairs::PairsStudy::new(base, among, runs)?),
            Self::Career { hours } => Box::new(career::CareerStudy::new(base, runs, *hours)),
        })
    }
}
