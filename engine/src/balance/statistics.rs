//! Medians, means and their intervals. Nothing here knows what a run is.

use statrs::distribution::{Binomial, ContinuousCDF as _, DiscreteCDF as _, StudentsT};

/// The chance that the true value lies above an interval, and likewise below it. That makes the
/// intervals 95% ones.
const TAIL: f64 = 0.025;

/// The five-number summary of a sample. Quartiles interpolate between neighbouring values.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    /// Summarises some values, or returns `None` if there are none.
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

/// A figure from a sample, with an interval that holds the true one at least 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure as it was measured in the sample.
    pub value: f64,
    /// The 95% confidence interval, or `None` if the sample is too small to have one.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// Estimates the median, or returns `None` if there are no values. The interval lies between
    /// two of the values, so it assumes no distribution, and it needs at least six values.
    pub fn median(values: &[f64]) -> Option<Self> {
        let value = Spread::of(values.iter().copied())?.median;
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        // How many values fall below the true median is a count of coin tosses.
        let below = Binomial::new(0.5, sorted.len() as u64).ok()?;
        let ranks = Vec::from_iter(0..sorted.len() / 2);
        let rank = ranks.partition_point(|&rank| below.cdf(rank as u64) <= TAIL).checked_sub(1);
        Some(Self {
            value,
            interval: rank.map(|rank| [sorted[rank], sorted[sorted.len() - 1 - rank]]),
        })
    }

    /// Estimates the mean, or returns `None` if there are no values. The interval is Student's,
    /// which needs at least two values.
    pub fn mean(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let value = values.iter().copied().reduce(|sum, sample| sum + sample)? / count;
        let squares: f64 = values.iter().map(|sample| (sample - value) * (sample - value)).sum();
        let interval = StudentsT::new(0.0, 1.0, count - 1.0).ok().map(|student| {
            let margin = student.inverse_cdf(1.0 - TAIL) * (squares / (count - 1.0) / count).sqrt();
            [value - margin, value + margin]
        });
        Some(Self { value, interval })
    }
}
