//! Medians and spread.

use super::RunResult;
use crate::content::{Id, Weapon};
use crate::sim::Summary;
use crate::world::Outcome;

/// The five-number summary of a sample. Quartiles interpolate between neighbouring values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// The least value.
    pub min: f64,
    /// A quarter of the values are below this.
    pub lower_quartile: f64,
    /// Half of the values are below this.
    pub median: f64,
    /// Three quarters of the values are below this.
    pub upper_quartile: f64,
    /// The greatest value.
    pub max: f64,
}

impl Spread {
    /// `None` if there are no values.
    pub fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)?;
        let quantile = |share: f64| {
            let rank = share * last as f64;
            let (below, above) = (values[rank.floor() as usize], values[rank.ceil() as usize]);
            below + (above - below) * rank.fract()
        };
        let [min, lower_quartile, median, upper_quartile, max] =
            [0.0, 0.25, 0.5, 0.75, 1.0].map(quantile);
        Some(Self { min, lower_quartile, median, upper_quartile, max })
    }
}

/// What a mode's runs are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The wave reached.
    Wave,
    /// The seconds survived.
    Seconds,
}

impl Measure {
    /// Its value for one run.
    pub fn of(self, summary: &Summary) -> f64 {
        match self {
            Self::Wave => summary.wave.into(),
            Self::Seconds => summary.seconds(),
        }
    }
}

/// How one weapon fared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponReport {
    /// The weapon.
    pub weapon: Id<Weapon>,
    /// Runs counted.
    pub runs: usize,
    /// The wave that they reached.
    pub waves: Spread,
    /// How long they lasted.
    pub seconds: Spread,
    /// The share of them that were won.
    pub win_rate: f64,
    /// Whichever of `waves` and `seconds` the mode is measured by.
    pub measured: Spread,
    /// The least and greatest median of that which count as balanced, once the baseline has a run.
    pub band: Option<[f64; 2]>,
}

impl WeaponReport {
    pub(super) fn new(
        weapon: Id<Weapon>,
        results: &[RunResult],
        measure: Measure,
        band: Option<[f64; 2]>,
    ) -> Option<Self> {
        let summaries = || results.iter().filter(|it| it.weapon == weapon).map(|it| it.summary);
        let runs = summaries().count();
        let wins = summaries().filter(|it| it.outcome == Some(Outcome::Won)).count();
        Some(Self {
            weapon,
            runs,
            waves: Spread::of(summaries().map(|it| it.wave.into()))?,
            seconds: Spread::of(summaries().map(|it| it.seconds()))?,
            measured: Spread::of(summaries().map(|it| measure.of(&it)))?,
            win_rate: wins as f64 / runs as f64,
            band,
        })
    }

    /// Whether its median is within the band, edges included.
    pub fn is_in_band(&self) -> bool {
        const ROUNDING: f64 = 1e-9;
        self.band.is_some_and(|[low, high]| {
            (low - ROUNDING..=high + ROUNDING).contains(&self.measured.median)
        })
    }
}
