//! Intervals of shares, and intervals that are read at whichever look a study stops.

use statrs::distribution::{Binomial, Discrete as _};

use crate::balance::{Confidence, Looks};
use crate::math::{Purpose, Random};

const STUDIES: u64 = 1000;

#[test]
fn the_interval_of_a_share_holds_it_even_near_the_ends() {
    let intervals = Vec::from_iter(
        (0..=40).map(|times| Confidence::USUAL.share(times, 40).unwrap().interval.unwrap()),
    );
    for truth in (1..100).map(|percent| f64::from(percent) / 100.0) {
        let counts = Binomial::new(truth, 40).unwrap();
        let holding =
            (0..).zip(&intervals).filter(|&(_, &[low, high])| (low..=high).contains(&truth));
        assert!(holding.map(|(times, _)| counts.pmf(times)).sum::<f64>() >= 0.95, "{truth}");
    }
    assert!(
        (intervals[0][1] - 0.0881).abs() < 1e-3
            && intervals[0][0] == 0.0
            && intervals[40][1] == 1.0
    );
    assert_eq!(Confidence::USUAL.share(0, 0), None);
}

#[test]
fn the_runs_double_from_look_to_look() {
    let runs = |looks: Looks| Vec::from_iter(looks.runs());
    assert_eq!(runs(Looks::until_clear(100)), [10, 20, 40, 80, 100]);
    assert_eq!(runs(Looks::until_clear(4)), [4]);
    assert_eq!(
        (runs(Looks::once(100)), Looks::once(100).confidence()),
        (vec![100], Confidence::USUAL)
    );
}

#[test]
fn stopping_at_the_first_clear_look_finds_little_in_noise_unless_the_intervals_are_the_usual_ones()
{
    let looks = Looks::until_clear(320);
    let false_alarms = |confidence: Confidence| {
        let is_alarmed = |&study: &u64| {
            let mut random = Random::new(study, Purpose::Bot, [0, 0]);
            let gains = Vec::from_iter(
                (0..looks.most_runs()).map(|_| f64::from(random.between(-1.0, 1.0))),
            );
            looks.runs().any(|runs| {
                let [low, high] =
                    confidence.mean(&gains[..runs as usize]).unwrap().interval.unwrap();
                low > 0.0 || high < 0.0
            })
        };
        (0..STUDIES).filter(is_alarmed).count()
    };
    let [shared, usual] = [looks.confidence(), Confidence::USUAL].map(false_alarms);
    assert!(shared <= 55 && usual > 150, "{shared}, {usual}");
}
