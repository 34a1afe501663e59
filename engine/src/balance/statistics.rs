//! Medians, means, shares and their intervals. Nothing here knows what a run is.

use statrs::distribution::{Beta, Binomial, ContinuousCDF as _, DiscreteCDF as _, StudentsT};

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
        Confidence::USUAL.median(values)
    }

    /// Estimates the mean, or returns `None` if there are no values. The interval is Student's,
    /// which needs at least two values.
    pub fn mean(values: &[f64]) -> Option<Self> {
        Confidence::USUAL.mean(values)
    }

    /// The same estimate on another scale. `convert` must never fall as its argument rises.
    #[doc(hidden)]
    #[must_use]
    pub fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { value: convert(self.value), interval: self.interval.map(|ends| ends.map(convert)) }
    }
}

/// How often intervals may miss the true value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confidence {
    /// The chance that the true value lies above an interval, and likewise below it.
    tail: f64,
}

impl Confidence {
    /// Gives 95% intervals.
    pub const USUAL: Self = Self { tail: 0.025 };

    /// Widens each of `count` intervals, so that even one of them misses no more often than a
    /// single one did. This is Bonferroni's correction.
    #[must_use]
    pub fn shared_among(self, count: usize) -> Self {
        Self { tail: self.tail / count.max(1) as f64 }
    }

    /// As [`Estimate::median`].
    pub fn median(self, values: &[f64]) -> Option<Estimate> {
        let value = Spread::of(values.iter().copied())?.median;
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        // How many values fall below the true median is a count of coin tosses.
        let below = Binomial::new(0.5, sorted.len() as u64).ok()?;
        let ranks = Vec::from_iter(0..sorted.len() / 2);
        let rank =
            ranks.partition_point(|&rank| below.cdf(rank as u64) <= self.tail).checked_sub(1);
        Some(Estimate {
            value,
            interval: rank.map(|rank| [sorted[rank], sorted[sorted.len() - 1 - rank]]),
        })
    }

    /// As [`Estimate::mean`].
    pub fn mean(self, values: &[f64]) -> Option<Estimate> {
        let count = values.len() as f64;
        let value = values.iter().copied().reduce(|sum, sample| sum + sample)? / count;
        let squares: f64 = values.iter().map(|sample| (sample - value) * (sample - value)).sum();
        let interval = StudentsT::new(0.0, 1.0, count - 1.0).ok().map(|student| {
            let margin =
                student.inverse_cdf(1.0 - self.tail) * (squares / (count - 1.0) / count).sqrt();
            [value - margin, value + margin]
        });
        Some(Estimate { value, interval })
    }

    /// Estimates how often something happens that did `times` in some `trials`, or returns `None`
    /// if there were none. The interval is Clopper and Pearson's, which holds near 0 and 1 too.
    pub fn share(self, times: usize, trials: usize) -> Option<Estimate> {
        let (times, others) = (times as f64, trials.saturating_sub(times) as f64);
        let low = Beta::new(times, others + 1.0).map_or(0.0, |beta| beta.inverse_cdf(self.tail));
        let high =
            Beta::new(times + 1.0, others).map_or(1.0, |beta| beta.inverse_cdf(1.0 - self.tail));
        (trials > 0).then(|| Estimate { value: times / trials as f64, interval: Some([low, high]) })
    }
}
