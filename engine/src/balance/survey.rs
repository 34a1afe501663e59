//! Weapons side by side, against the band around the baseline.

use super::{Measure, Report, RunResult, Series};
use crate::content::{Id, Problem, Weapon};

/// A series for each of several weapons, one of them the mode's baseline.
#[derive(Clone)]
pub struct Survey {
    series: Vec<Series>,
    baseline: Series,
}

impl Survey {
    /// Surveys the setup's weapon or, if the setup names none, each of the mode's that suits it.
    /// The baseline is always included.
    pub fn new(base: &Series) -> Result<Self, Problem> {
        Self::of_weapons(base, &Self::weapons_of(base))
    }

    /// Surveys those of `weapons` that suit the setup, and the baseline.
    pub fn of_weapons(base: &Series, weapons: &[Id<Weapon>]) -> Result<Self, Problem> {
        let baseline = base.with_weapon(base.start().rules().mode.baseline_weapon)?;
        let mut series: Vec<_> =
            weapons.iter().filter_map(|&weapon| base.with_weapon(weapon).ok()).collect();
        series.extend((!series.contains(&baseline)).then(|| baseline.clone()));
        Ok(Self { series, baseline })
    }

    pub(super) fn weapons_of(base: &Series) -> Vec<Id<Weapon>> {
        match base.setup().weapon {
            Some(_) => vec![base.weapon()],
            None => base.start().rules().mode.starting_weapons(base.content()).collect(),
        }
    }

    /// The series that must be played for this survey.
    pub fn series(&self) -> &[Series] {
        &self.series
    }

    /// A report for each weapon that has a run, given the results of each series.
    pub fn reports<'a>(
        &'a self,
        measure: Measure,
        results_of: impl Fn(&Series) -> &'a [RunResult],
    ) -> Vec<WeaponReport<'a>> {
        let width = self.baseline.start().rules().mode.balance_band;
        let band = Report::of(results_of(&self.baseline)).map(|baseline| {
            [-width, width].map(|share| baseline.spread(measure).median * (1.0 + share))
        });
        let report = |series: &'a Series| {
            let report = Report::of(results_of(series))?;
            let (median, is_baseline) = (report.spread(measure).median, *series == self.baseline);
            Some(WeaponReport { series, report, median, band, is_baseline })
        };
        self.series.iter().filter_map(report).collect()
    }
}

/// How one weapon of a survey fared.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct WeaponReport<'a> {
    /// The series that was played with the weapon.
    pub series: &'a Series,
    /// The statistics of the weapon's runs.
    pub report: Report<'a>,
    /// The median of those runs, in the measure that was asked for.
    pub median: f64,
    /// The least and greatest median that count as balanced, once the baseline has a run.
    pub band: Option<[f64; 2]>,
    /// Whether this is the baseline weapon, which the others are measured against.
    pub is_baseline: bool,
}

impl WeaponReport<'_> {
    /// Whether the weapon's median is within the band, edges included.
    pub fn is_in_band(&self) -> bool {
        const ROUNDING: f64 = 1e-9;
        self.band
            .is_some_and(|[low, high]| (low - ROUNDING..=high + ROUNDING).contains(&self.median))
    }
}
