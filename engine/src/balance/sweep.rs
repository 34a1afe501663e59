//! How runs fare as one number of the content varies, and the values at which they match
//! the baseline weapon's.

use std::cmp::Ordering;

use super::{Estimate, Measure, Report, RunResult, Series};
use crate::content::{Edit, Kind, Path, Problem, Problems, RowKey};

/// What a sweep's runs show about the values that match the baseline. A value is told apart from the
/// baseline only if the intervals of their medians do not overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SweepFinding {
    /// No value is told apart from the baseline.
    CannotTell,
    /// Every value is weaker than the baseline, or every one is stronger.
    NoMatch,
    /// These values and those between may all match, and so may others.
    Open {
        /// The ends of the longest unbroken stretch of values that are not told apart from the
        /// baseline.
        range: [f64; 2],
    },
    /// One value is weaker and another stronger, so one between them matches.
    Bounded {
        /// The nearest two such values, least first.
        range: [f64; 2],
        /// Where the line through the medians crosses the baseline's.
        likeliest: f64,
    },
}

impl SweepFinding {
    /// The values that may match, if the runs narrow them down at all.
    pub fn range(self) -> Option<[f64; 2]> {
        match self {
            Self::Open { range } | Self::Bounded { range, .. } => Some(range),
            Self::CannotTell | Self::NoMatch => None,
        }
    }

    /// The one value that best matches, if the runs support naming one.
    pub fn likeliest(self) -> Option<f64> {
        match self {
            Self::Bounded { likeliest, .. } => Some(likeliest),
            Self::CannotTell | Self::NoMatch | Self::Open { .. } => None,
        }
    }

    /// Judges the median at each value against the baseline's.
    fn of(medians: &[(f64, Estimate)], baseline: Estimate) -> Self {
        let side = |median: &Estimate| match median.interval.zip(baseline.interval) {
            Some(([_, high], [least, _])) if high < least => Ordering::Less,
            Some(([low, _], [_, most])) if low > most => Ordering::Greater,
            _ => Ordering::Equal,
        };
        let (apart, alike): (Vec<_>, Vec<_>) =
            (0..medians.len()).partition(|&step| side(&medians[step].1).is_ne());
        let range_of = |steps: [usize; 2]| {
            let [one, other] = steps.map(|step| medians[step].0);
            [one.min(other), one.max(other)]
        };
        let bounded = apart.array_windows().find_map(|&[first, last]| {
            let points = medians[first..=last]
                .iter()
                .map(|(value, median)| [*value, median.value - baseline.value]);
            let likeliest = crossing(&Vec::from_iter(points))?;
            (side(&medians[first].1) != side(&medians[last].1))
                .then(|| Self::Bounded { range: range_of([first, last]), likeliest })
        });
        let stretches = alike.chunk_by(|step, next| step + 1 == *next);
        let longest = stretches.max_by_key(|stretch| stretch.len()).unwrap_or_default();
        bounded.unwrap_or(match longest.first().zip(longest.last()) {
            _ if apart.is_empty() => Self::CannotTell,
            Some((&first, &last)) => Self::Open { range: range_of([first, last]) },
            None => Self::NoMatch,
        })
    }
}

/// A series for each of some values of one field.
#[derive(Clone)]
pub struct ValueSweep {
    path: Path,
    is_whole: bool,
    steps: Vec<(f64, Series)>,
    baseline: Series,
}

impl ValueSweep {
    /// Sweeps the field at `path` in even steps from `from` to `to`, both included. For a field of
    /// whole numbers, the values between are rounded.
    ///
    /// It plays the setup's weapon or, if that names none and the field is a weapon's, that one.
    pub fn new(
        base: &Series,
        path: &Path,
        [from, to]: [f64; 2],
        steps: u32,
    ) -> Result<Self, Problems> {
        let content = base.content();
        let quantity = content.get(path)?.0.quantity();
        let is_whole =
            quantity.ok_or_else(|| Problem::at(path, "only a number can be swept"))?.whole;
        let own_weapon = RowKey::of(path)
            .filter(|key| key.kind == Kind::Weapon && base.setup().weapon.is_none());
        let weapon = own_weapon.map(|key| content.find(&key.folder, &key.id)).transpose()?;
        let subject = base.with_weapon(weapon.unwrap_or(base.weapon()))?;
        let baseline = base.with_weapon(base.start().rules().mode.baseline_weapon)?;
        let mut sweep = Self { path: path.clone(), is_whole, steps: Vec::new(), baseline };

        let last = steps.max(2) - 1;
        let between = (1..last)
            .map(|step| sweep.tidy(from + (to - from) * f64::from(step) / f64::from(last), 9));
        let mut values: Vec<_> = [from].into_iter().chain(between).chain([to]).collect();
        values.dedup();
        for value in values {
            sweep.steps.push((value, subject.with_edits(&[sweep.edit(value)])?));
        }
        Ok(sweep)
    }

    /// Rounds to a whole number or to some significant digits, so that 0.1 + 0.2 is written 0.3.
    fn tidy(&self, value: f64, digits: usize) -> f64 {
        if self.is_whole {
            value.round()
        } else {
            format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
        }
    }

    /// The edit that sets the field to a value.
    pub fn edit(&self, value: f64) -> Edit {
        Edit { path: self.path.clone(), ron: value.to_string() }
    }

    /// Each value of the field, with the series that plays it.
    pub fn steps(&self) -> &[(f64, Series)] {
        &self.steps
    }

    /// The series of the mode's baseline weapon, on the unedited content.
    pub fn baseline(&self) -> &Series {
        &self.baseline
    }

    /// The series that must be played for this sweep, the baseline's included.
    pub fn series(&self) -> Vec<Series> {
        self.steps.iter().map(|(_, series)| series).chain([&self.baseline]).cloned().collect()
    }

    /// Finds the values at which the median progress is the baseline's.
    pub fn finding<'a>(&self, results_of: impl Fn(&Series) -> &'a [RunResult]) -> SweepFinding {
        let median = |series| Some(Report::of(results_of(series))?.median(Measure::Progress));
        let medians: Option<Vec<_>> =
            self.steps.iter().map(|(value, series)| Some((*value, median(series)?))).collect();
        let Some((medians, baseline)) = medians.zip(median(&self.baseline)) else {
            return SweepFinding::CannotTell;
        };
        match SweepFinding::of(&medians, baseline) {
            SweepFinding::Bounded { range: range @ [least, most], likeliest } => {
                SweepFinding::Bounded {
                    range,
                    likeliest: self.tidy(likeliest, 3).clamp(least, most),
                }
            }
            finding => finding,
        }
    }
}

/// Where a noisy rising or falling line crosses zero. Of several crossings, it is the one that best
/// parts the points below from those above.
fn crossing(points: &[[f64; 2]]) -> Option<f64> {
    let sum = |part: &[[f64; 2]]| part.iter().map(|point| point[1]).sum::<f64>();
    let crossings = points.windows(2).enumerate().filter_map(|(index, ends)| {
        let [[x, y], [next_x, next_y]] = [ends[0], ends[1]];
        let (before, after) = points.split_at(index + 1);
        let separation = (sum(after) - sum(before)) * (next_y - y).signum();
        (y * next_y <= 0.0 && y != next_y)
            .then(|| (separation, x + (next_x - x) * y / (y - next_y)))
    });
    crossings.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, x)| x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_named_only_between_one_that_is_clearly_weaker_and_one_that_is_clearly_stronger() {
        let around = |value: f64| Estimate { value, interval: Some([value - 1.0, value + 1.0]) };
        let finding = |medians: &[f64]| {
            let steps = (0..).zip(medians).map(|(step, &median)| (f64::from(step), around(median)));
            SweepFinding::of(&Vec::from_iter(steps), around(10.0))
        };
        assert_eq!(finding(&[9.0, 11.0, 9.5, 12.0]), SweepFinding::CannotTell);
        assert_eq!(finding(&[3.0, 5.0, 7.0]), SweepFinding::NoMatch);
        assert_eq!(finding(&[5.0, 9.0, 11.0]), SweepFinding::Open { range: [1.0, 2.0] });
        assert_eq!(finding(&[5.0, 11.0, 5.0]), SweepFinding::Open { range: [1.0, 1.0] });
        let around_a_stronger_value = finding(&[9.0, 10.0, 11.0, 13.0, 11.5]);
        assert_eq!(around_a_stronger_value, SweepFinding::Open { range: [0.0, 2.0] });
        let bounded = SweepFinding::Bounded { range: [1.0, 4.0], likeliest: 2.5 };
        assert_eq!(finding(&[3.0, 5.0, 9.0, 11.0, 15.0]), bounded);
        assert_eq!(finding(&[17.0, 15.0, 11.0, 9.0, 5.0]), bounded);

        let too_few_runs = |value| Estimate { value, interval: None };
        let steps = [(0.0, too_few_runs(1.0)), (1.0, too_few_runs(99.0))];
        assert_eq!(SweepFinding::of(&steps, too_few_runs(10.0)), SweepFinding::CannotTell);
    }

    #[test]
    fn the_crossing_is_interpolated_and_not_misled_by_a_blip() {
        let line =
            |ys: &[f64]| crossing(&Vec::from_iter((0..).zip(ys).map(|(x, &y)| [f64::from(x), y])));
        assert_eq!(line(&[-3.0, -1.0, 3.0]), Some(1.25));
        assert_eq!(line(&[3.0, 1.0, -3.0]), Some(1.25));
        assert_eq!(line(&[-5.0, 0.1, -4.0, -2.0, 2.0, 5.0]), Some(3.5));
        assert_eq!(line(&[1.0, 2.0, 3.0]), None);
    }
}
