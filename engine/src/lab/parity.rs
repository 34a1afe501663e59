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

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::balance::{Series, Survey};
    use crate::bot::Style;
    use crate::lab::{Conditions, judge};
    use crate::sim::Setup;
    use crate::tests::support::content;
    use crate::world::Outcome;

    #[test]
    fn weapons_are_not_measured_against_a_baseline_that_wins_most_runs() {
        let goal = "story.modes.story.goals=[(measure:ProgressAgainstBaseline,at_least:Some(0.8))]";
        let base = Series::new(content(&[goal]), Setup::new("story"), Style::Expert, 1).unwrap();
        let survey = Survey::of_weapons(&base, &[]).unwrap();
        let stopped = base.play(0, &AtomicBool::new(false)).unwrap();
        let is_blind = |wins: usize| {
            let mut runs = vec![stopped.clone(); 10];
            runs[..wins].iter_mut().for_each(|run| run.summary.outcome = Some(Outcome::Won));
            let reports = survey.reports(Measure::Progress, |_| &runs[..]);
            judge(&Parity(&reports), Conditions::Of(&base))[0].blind_spot.is_some()
        };
        assert_eq!([0, 5, 6, 10].map(is_blind), [false, false, true, true]);
    }
}
