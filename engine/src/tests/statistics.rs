//! Intervals and verdicts, on samples whose truth is known.

use super::support::*;
use crate::balance::{ChangeVerdict, Confidence, Difference, Estimate, Spread};
use crate::math::{Purpose, Random};

const TRIALS: u64 = 4000;

/// The share of seeded samples of which `holds` is true.
fn share(size: usize, draw: fn(&mut Random) -> f64, holds: impl Fn(&[f64]) -> bool) -> f64 {
    let samples = (0..TRIALS).map(|trial| {
        let random = &mut Random::new(1, Purpose::Stress, [trial, size as u64]);
        Vec::from_iter((0..size).map(|_| draw(random)))
    });
    samples.filter(|sample| holds(sample)).count() as f64 / TRIALS as f64
}

fn covers(estimate: Option<Estimate>, truth: f64) -> bool {
    let [low, high] = estimate.unwrap().interval.unwrap();
    (low..=high).contains(&truth)
}

/// A draw that is skewed, as the lengths of runs are. Its mean is 1, and its median ln 2.
fn exponential(random: &mut Random) -> f64 {
    -libm::log(1.0 - f64::from(random.unit()))
}

/// The gain from a change that only reshuffles a run. Its mean is 0.
fn noise(random: &mut Random) -> f64 {
    exponential(random) - exponential(random)
}

#[test]
fn quartiles_interpolate() {
    let spread = Spread::of([7.0, 1.0, 3.0, 5.0].into_iter()).unwrap();
    assert_eq!(
        spread,
        Spread { min: 1.0, lower_quartile: 2.5, median: 4.0, upper_quartile: 5.5, max: 7.0 }
    );
    assert_eq!(Spread::of([].into_iter()), None);
}

#[test]
fn the_medians_interval_covers_as_often_as_its_ranks_promise() {
    // Ranks are whole, so the exact binomial coverage is somewhat over 95%.
    for (size, exact) in [(6, 0.969), (10, 0.979), (40, 0.962), (200, 0.960)] {
        let covered = share(size, exponential, |sample| {
            covers(Estimate::median(sample), std::f64::consts::LN_2)
        });
        assert_near(covered, exact, 0.01);
    }
    assert_eq!(Estimate::median(&[1.0; 5]).unwrap().interval, None);
}

#[test]
fn the_medians_interval_covers_whole_waves_too() {
    let wave = |random: &mut Random| (exponential(random) * 10.0).ceil();
    assert!(share(40, wave, |sample| covers(Estimate::median(sample), 7.0)) >= 0.95);
}

#[test]
fn the_interval_of_a_difference_covers_95_times_in_100() {
    for size in [10, 40, 200] {
        assert_near(share(size, noise, |sample| covers(Estimate::mean(sample), 0.0)), 0.95, 0.013);
    }
    assert_near(share(200, exponential, |sample| covers(Estimate::mean(sample), 1.0)), 0.95, 0.013);
}

#[test]
fn noise_is_called_a_result_at_most_1_time_in_20() {
    for size in [1, 2, 5, 6, 40] {
        let is_result = |gains: &[f64]| {
            Difference::of(gains, Confidence::USUAL, false, 40.0).unwrap().verdict
                != ChangeVerdict::Unclear
        };
        assert!(share(size, noise, is_result) < if size < 6 { 1e-9 } else { 0.06 });
    }
}
