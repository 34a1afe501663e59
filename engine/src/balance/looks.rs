//! When a study may look at its runs, and stop if the answer is clear.

use super::Confidence;

/// The runs that a study has at its first look. Fewer would seldom settle anything.
const FIRST_LOOK_RUNS: u32 = 10;

/// The numbers of runs at which a study looks at its answer.
///
/// Looking after every run, and stopping at the first clear interval, would sooner or later find a
/// result in noise. So the looks are few and fixed beforehand, and they share the chance of a miss.
/// An interval then holds at whichever look the study stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Looks {
    first_runs: u32,
    most_runs: u32,
}

impl Looks {
    /// One look, after all the runs.
    pub fn once(runs: u32) -> Self {
        Self { first_runs: runs, most_runs: runs }
    }

    /// A look after 10 runs, and again each time that they have doubled.
    pub fn until_clear(most_runs: u32) -> Self {
        Self { first_runs: FIRST_LOOK_RUNS.min(most_runs), most_runs }
    }

    /// The runs at each look, in order.
    pub fn runs(self) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(self.first_runs), move |&runs| {
            (runs < self.most_runs).then(|| runs.saturating_mul(2).min(self.most_runs))
        })
    }

    /// The runs at the last look.
    pub fn most_runs(self) -> u32 {
        self.most_runs
    }

    /// The confidence that makes an interval a 95% one at whichever look it is read.
    pub fn confidence(self) -> Confidence {
        Confidence::USUAL.shared_among(self.runs().count())
    }
}
