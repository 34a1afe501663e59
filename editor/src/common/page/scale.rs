//! Fitting an axis to its values, and choosing which to write along it.

use super::{ChartAxis, NumberUnit};

/// The share of a numbered axis that is left free beyond its highest value.
const HEADROOM: f64 = 0.04;

/// The range that an axis shows.
pub(super) struct AxisScale<'a> {
    axis: &'a ChartAxis,
    /// The ends, as powers of ten on a logarithmic axis.
    ends: [f64; 2],
}

impl<'a> AxisScale<'a> {
    /// Makes room for all of the values that are finite, and on a logarithmic axis above zero.
    pub fn fitting(axis: &'a ChartAxis, values: impl Iterator<Item = f64>) -> Self {
        let unfitted = Self { axis, ends: [0.0, 1.0] };
        let places = values.map(|value| unfitted.place_of(value)).filter(|place| place.is_finite());
        let ends = places.map(|place| [place; 2]).reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]);
        let ends = match (axis, ends) {
            (ChartAxis::Names(names), _) => [-0.5, names.len().max(1) as f64 - 0.5],
            (_, None) => return unfitted,
            (_, Some([low, high])) if low == high => [low, low + 1.0],
            (ChartAxis::Logarithmic, Some([low, high])) => {
                [low.floor(), high + (high - low) * HEADROOM]
            }
            (ChartAxis::Linear(..), Some([low, high])) => [low, high + (high - low) * HEADROOM],
        };
        Self { axis, ends }
    }

    fn place_of(&self, value: f64) -> f64 {
        if matches!(self.axis, ChartAxis::Logarithmic) { value.max(0.0).log10() } else { value }
    }

    /// How far along the axis a value is, from 0 to 1. One beyond an end is at that end.
    pub fn share(&self, value: f64) -> f32 {
        let [low, high] = self.ends;
        ((self.place_of(value) - low) / (high - low)).clamp(0.0, 1.0) as f32
    }

    /// Every name, or else about `count` round numbers, each with its text.
    pub fn ticks(&self, count: f64) -> Vec<(f64, String)> {
        let [low, high] = self.ends;
        let multiples = |step: f64| {
            ((low / step).ceil() as i64..=(high / step).floor() as i64)
                .map(move |times| times as f64 * step)
        };
        let step = round_step((high - low) / count.max(1.0));
        match self.axis {
            ChartAxis::Names(names) => (0..).map(f64::from).zip(names.iter().cloned()).collect(),
            ChartAxis::Logarithmic => {
                let powers = multiples(step.max(1.0)).map(|power| 10f64.powf(power));
                powers.map(|value| (value, plain(value))).collect()
            }
            ChartAxis::Linear(_, NumberUnit::Plain) => {
                multiples(step).map(|value| (value, plain(value))).collect()
            }
            ChartAxis::Linear(_, NumberUnit::Whole) => {
                multiples(step.max(1.0)).map(|value| (value, plain(value))).collect()
            }
            ChartAxis::Linear(_, NumberUnit::Share) => {
                multiples(step).map(|value| (value, format!("{}%", plain(value * 100.0)))).collect()
            }
        }
    }
}

/// The least of 1, 2 and 5 times a power of ten that is no less than `least`.
fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

/// The lesser precision drops what multiplying by a step leaves, as in 0.30000000000000004.
fn plain(value: f64) -> String {
    (value as f32 + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(axis: &ChartAxis, values: &[f64]) -> Vec<String> {
        let ticks = AxisScale::fitting(axis, values.iter().copied()).ticks(4.0);
        ticks.into_iter().map(|(_, text)| text).collect()
    }

    #[test]
    fn an_axis_marks_round_numbers_and_ignores_what_it_cannot_show() {
        assert_eq!(
            texts(&ChartAxis::of(""), &[0.0, 0.35, f64::INFINITY]),
            ["0", "0.1", "0.2", "0.3"]
        );
        assert_eq!(texts(&ChartAxis::of_shares(), &[0.0, 1.0]), ["0%", "50%", "100%"]);
        assert_eq!(texts(&ChartAxis::Logarithmic, &[0.0, 3.0, 1200.0]), ["1", "10", "100", "1000"]);
        assert_eq!(texts(&ChartAxis::Linear(String::new(), NumberUnit::Whole), &[2.0]), ["2", "3"]);
    }
}
