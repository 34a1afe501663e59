//! Two versions on the same seeds, and whether the difference between them is more than noise.

use std::fmt;
use std::sync::Arc;

use super::{Confidence, Estimate, RunResult, Series, Survey};
use crate::content::Content;

/// A verdict needs this many pairs of runs that differ. Fewer can all go one way by chance more
/// than 1 time in 20.
const FEWEST_DIFFERING_PAIRS: usize = 6;

/// Two series that differ in one thing.
#[derive(Clone)]
pub struct SeriesPair {
    /// The series without the change.
    pub before: Series,
    /// The series with the change.
    pub after: Series,
}

impl SeriesPair {
    /// The difference over the seeds that both have played. `None` if there are none.
    pub fn difference<'a>(
        &self,
        results_of: impl Fn(&Series) -> &'a [RunResult],
    ) -> Option<Difference> {
        self.difference_at(Confidence::USUAL, results_of)
    }

    /// The same, for a study that needs wider intervals because it may stop early.
    pub fn difference_at<'a>(
        &self,
        confidence: Confidence,
        results_of: impl Fn(&Series) -> &'a [RunResult],
    ) -> Option<Difference> {
        let after: std::collections::BTreeMap<_, _> =
            results_of(&self.after).iter().map(|run| (run.seed, run)).collect();
        let pairs = || {
            results_of(&self.before).iter().filter_map(|old| Some((old, *after.get(&old.seed)?)))
        };
        let gains: Vec<_> =
            pairs().map(|(old, new)| new.summary.progress - old.summary.progress).collect();
        let length = |series: &Series| series.start().rules().director().length();
        let is_identical = pairs().all(|(old, new)| old.summary == new.summary);
        let length = length(&self.before).max(length(&self.after));
        Difference::of(&gains, confidence, is_identical, length)
    }
}

/// What a comparison shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeVerdict {
    /// Every run went exactly as before.
    Identical,
    /// Runs differ, but chance could explain it.
    Unclear,
    /// The bot gets further.
    Stronger,
    /// The bot gets less far.
    Weaker,
}

impl fmt::Display for ChangeVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How much further the bot gets, in [progress](crate::sim::Summary::progress).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The mean, over the seeds, of the progress after the change minus the progress before it.
    pub mean: f64,
    /// The 95% confidence interval of the mean.
    pub interval: [f64; 2],
    /// How many seeds were played both before and after.
    pub pairs: usize,
    /// Whether the difference is more than noise, and in which direction.
    pub verdict: ChangeVerdict,
}

impl Difference {
    /// Sums up the gain on each seed. The interval is clamped to the `length` of a run, since no
    /// gain can be larger.
    pub(crate) fn of(
        gains: &[f64],
        confidence: Confidence,
        is_identical: bool,
        length: f64,
    ) -> Option<Self> {
        let Estimate { value: mean, interval } = confidence.mean(gains)?;
        let unknown = if is_identical { [0.0; 2] } else { [-length, length] };
        // Adding zero turns -0 into 0.
        let interval = interval.unwrap_or(unknown).map(|end| end.clamp(-length, length) + 0.0);
        let verdict = match interval {
            _ if is_identical => ChangeVerdict::Identical,
            _ if gains.iter().filter(|&&gain| gain != 0.0).count() < FEWEST_DIFFERING_PAIRS => {
                ChangeVerdict::Unclear
            }
            [low, _] if low > 0.0 => ChangeVerdict::Stronger,
            [_, high] if high < 0.0 => ChangeVerdict::Weaker,
            _ => ChangeVerdict::Unclear,
        };
        Some(Self { mean, interval, pairs: gains.len(), verdict })
    }
}

/// A study that plays each weapon on two versions of the content.
pub struct Comparison {
    /// A pair of series for each weapon that both versions have.
    pub pairs: Vec<SeriesPair>,
}

impl Comparison {
    /// Compares the setup's weapon or, if the setup names none, each of the mode's. `before` is the
    /// older content, and `after` is a series on the newer.
    pub fn new(before: &Arc<Content>, after: &Series) -> Self {
        let weapons = Survey::weapons_of(after).into_iter();
        Self::of_series(before, weapons.filter_map(|weapon| after.with_weapon(weapon).ok()))
    }

    /// Compares each series of `after` that can be played on the older content too.
    pub fn of_series(before: &Arc<Content>, after: impl Iterator<Item = Series>) -> Self {
        let pair = |after: Series| {
            Some(SeriesPair { before: after.with_content(Arc::clone(before)).ok()?, after })
        };
        Self { pairs: after.filter_map(pair).collect() }
    }
}
