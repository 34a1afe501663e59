//! What the runs of one series came to.

use super::{Credit, Estimate, RunResult, Spread};
use crate::sim::Summary;
use crate::world::Outcome;

/// What runs are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The wave reached.
    Wave,
    /// The seconds survived.
    Seconds,
    /// [`Summary::progress`], which also counts how far into a wave a run came.
    Progress,
}

impl Measure {
    /// The value of this measure for one run.
    pub fn of(self, summary: &Summary) -> f64 {
        match self {
            Self::Wave => summary.wave.into(),
            Self::Seconds => summary.seconds(),
            Self::Progress => summary.progress,
        }
    }
}

/// Statistics of one or more runs.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    runs: &'a [RunResult],
}

impl<'a> Report<'a> {
    /// The report on some runs, or `None` if there are none.
    pub fn of(runs: &'a [RunResult]) -> Option<Self> {
        (!runs.is_empty()).then_some(Self { runs })
    }

    /// The runs that the report covers.
    pub fn runs(self) -> &'a [RunResult] {
        self.runs
    }

    fn values(self, measure: Measure) -> Vec<f64> {
        self.runs.iter().map(|run| measure.of(&run.summary)).collect()
    }

    /// The least value of a measure over the runs, its quartiles and its greatest.
    pub fn spread(self, measure: Measure) -> Spread {
        Spread::of(self.values(measure).into_iter()).expect("a report has runs")
    }

    /// The median of a measure over the runs, with its 95% interval.
    pub fn median(self, measure: Measure) -> Estimate {
        Estimate::median(&self.values(measure)).expect("a report has runs")
    }

    /// The share of the runs that were won, from 0 to 1.
    pub fn win_rate(self) -> f64 {
        self.wins() as f64 / self.runs.len() as f64
    }

    /// How many runs were won.
    #[doc(hidden)]
    pub fn wins(self) -> usize {
        self.runs.iter().filter(|run| run.summary.outcome == Some(Outcome::Won)).count()
    }

    /// How many runs were stopped at the tick limit, neither won nor lost. Their figures say where
    /// they were stopped, and not how far they would have come.
    pub fn stopped(self) -> usize {
        self.runs.iter().filter(|run| run.summary.outcome.is_none()).count()
    }

    /// The worst run, the middle one and the best, by progress.
    #[doc(hidden)]
    pub fn landmarks(self) -> [&'a RunResult; 3] {
        let mut sorted: Vec<_> = self.runs.iter().collect();
        sorted.sort_by(|a, b| {
            a.summary.progress.total_cmp(&b.summary.progress).then(a.seed.cmp(&b.seed))
        });
        [0, sorted.len() / 2, sorted.len() - 1].map(|rank| sorted[rank])
    }

    /// The corners of the survival curve: progress, and the share of runs that were alive there. A
    /// run that was won or stopped does not count as a death.
    #[doc(hidden)]
    pub fn survival(self) -> Vec<[f64; 2]> {
        let mut ends: Vec<_> =
            self.runs.iter().map(|run| (run.summary.progress, run.killer.is_none())).collect();
        ends.sort_by(|(a, a_lived), (b, b_lived)| a.total_cmp(b).then(a_lived.cmp(b_lived)));
        let (mut corners, mut alive) = (vec![[0.0, 1.0]], 1.0);
        for (gone, &(progress, has_lived)) in ends.iter().enumerate() {
            corners.push([progress, alive]);
            if !has_lived {
                alive -= alive / (ends.len() - gone) as f64;
                corners.push([progress, alive]);
            }
        }
        corners
    }

    /// The damage of each of the player's sources over all runs, greatest first.
    pub fn damage(self) -> Vec<Credit> {
        tally(self.runs.iter().flat_map(|run| &run.damage))
    }

    /// How many runs each source of damage ended, most first.
    pub fn killers(self) -> Vec<Credit> {
        tally(self.runs.iter().flat_map(|run| &run.killer))
    }
}

/// Adds up the credits of each source, greatest total first.
fn tally<'a>(credits: impl Iterator<Item = &'a Credit>) -> Vec<Credit> {
    let mut totals: Vec<Credit> = Vec::new();
    for credit in credits.filter(|credit| credit.amount > 0.0) {
        match totals.iter_mut().find(|total| total.id == credit.id) {
            Some(total) => total.amount += credit.amount,
            None => totals.push(credit.clone()),
        }
    }
    totals.sort_by(|a, b| b.amount.total_cmp(&a.amount).then_with(|| a.name.cmp(&b.name)));
    totals
}
