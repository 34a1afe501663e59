//! How far each weapon of a survey gets, against the mode's baseline.

use super::{Reading, Readings};
use crate::balance::{Averaging, Estimate, Measure, Saturation, WeaponReport};
use crate::content::{BalanceGoal, GoalMeasure};

/// The reports of a survey, as goals read them.
pub struct Parity<'a>(pub &'a [WeaponReport<'a>]);

impl Parity<'_> {
    fn baseline(&self) -> Option<&WeaponReport<'_>> {
        self.0.iter().find(|weapon| weapon.is_baseline)
    }
}

impl Readings for Parity<'_> {
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>> {
        let progress = |weapon: &WeaponReport| weapon.report.spread(Measure::Progress).median;
        let baseline = self.baseline().map(progress).filter(|&median| median > 0.0);
        let readings = self.0.iter().filter_map(|weapon| {
            let name = &weapon.series.content().weapons[weapon.series.weapon()].name;
            let share = Estimate { value: progress(weapon) / baseline?, interval: None };
            Some(Reading::of(name, share))
        });
        (goal.measure == GoalMeasure::ProgressAgainstBaseline).then(|| readings.collect())
    }

    fn blind_spot(&self, _goal: &BalanceGoal) -> Option<String> {
        let WeaponReport { series, report, .. } = self.baseline()?;
        Saturation::of(series, Averaging::Medians, report.wins(), report.runs().len())?;
        Some("The baseline wins too often for a better weapon to show".into())
    }
}
