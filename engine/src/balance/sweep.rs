//! How runs fare as one number of the content varies, and the value at which they match the
//! baseline weapon's.

use super::{Measure, Report, RunResult, Series};
use crate::content::{Edit, Kind, Path, Problem, Problems, RowKey};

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

    /// The value at which the median progress is the baseline's, if that lies within the sweep.
    pub fn solve<'a>(&self, results_of: impl Fn(&Series) -> &'a [RunResult]) -> Option<f64> {
        let median =
            |series| Some(Report::of(results_of(series))?.spread(Measure::Progress).median);
        let target = median(&self.baseline)?;
        let points =
            self.steps.iter().map(|(value, series)| Some([*value, median(series)? - target]));
        crossing(&points.collect::<Option<Vec<_>>>()?).map(|value| self.tidy(value, 3))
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
    use super::crossing;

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
