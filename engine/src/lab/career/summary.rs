//! What careers come to.

use std::collections::BTreeMap;

use super::CareerRun;
use crate::balance::Estimate;
use crate::content::{BalanceGoal, GoalMeasure};
use crate::lab::{Reading, Readings};

/// Repeated lines are counted over this many runs, in which a player decides whether to listen.
const EARLY_RUNS: usize = 20;

/// The figures of one career, as far as it has been played.
#[derive(Clone, Debug, PartialEq)]
pub struct CareerSummary {
    /// The hours played.
    pub hours: f64,
    /// The hours at the ending, if it was reached.
    pub hours_to_ending: Option<f64>,
    /// The hours at which nothing was left to buy or to win, if that came.
    pub hours_to_everything: Option<f64>,
    /// The most runs in a row, before the ending, with nothing first met.
    pub longest_gap_runs: usize,
    /// The share of the lines in the early runs that were heard before, if there were any lines.
    pub repeated_line_share: Option<f64>,
    /// The lines of the campaign's runs over the waves that they came to, if there were any.
    pub lines_per_wave: Option<f64>,
    /// For each shop, the largest share of its prices that one run paid.
    pub shop_shares: BTreeMap<String, f64>,
}

impl CareerSummary {
    /// Sums up the runs of a career.
    pub fn of(runs: &[CareerRun]) -> Self {
        let hours_at = |is_it: fn(&CareerRun) -> bool| {
            runs.iter().find(|run| is_it(run)).map(|run| run.hours[1])
        };
        let before_ending =
            &runs[..runs.iter().position(|run| run.is_ending).unwrap_or(runs.len())];
        let gaps = before_ending.split(|run| !run.first_met.is_empty());
        let early = || runs.iter().take(EARLY_RUNS);
        let lines: usize = early().map(|run| run.lines).sum();
        let repeated: usize = early().map(|run| run.repeated_lines).sum();
        let of_campaign = || runs.iter().filter(|run| run.is_campaign);
        let waves: u32 = of_campaign().map(|run| run.summary.wave).sum();
        let campaign_lines: usize = of_campaign().map(|run| run.lines).sum();
        let mut shop_shares = BTreeMap::new();
        for (shop, share) in runs.iter().filter_map(|run| run.shop_share.clone()) {
            let most: &mut f64 = shop_shares.entry(shop).or_default();
            *most = most.max(share);
        }
        Self {
            hours: runs.last().map_or(0.0, |run| run.hours[1]),
            hours_to_ending: hours_at(|run| run.is_ending),
            hours_to_everything: hours_at(|run| run.has_everything),
            longest_gap_runs: gaps.map(<[_]>::len).max().unwrap_or(0),
            repeated_line_share: (lines > 0).then(|| repeated as f64 / lines as f64),
            lines_per_wave: (waves > 0).then(|| campaign_lines as f64 / f64::from(waves)),
            shop_shares,
        }
    }
}

/// Several careers, which are judged by their medians.
pub struct Careers(pub Vec<CareerSummary>);

impl Careers {
    /// The median hours to a milestone. A career that did not reach it counts as slower than any
    /// that did, and if the median falls on one, its hours are only a lower bound.
    pub fn hours_to(&self, milestone: fn(&CareerSummary) -> Option<f64>) -> Option<Reading> {
        let longest = self.0.iter().map(|career| career.hours).fold(0.0, f64::max);
        let reached = self.0.iter().filter_map(milestone).count();
        let median = self.median(|career| Some(milestone(career).unwrap_or(longest)))?;
        Some(Reading { is_lower_bound: 2 * reached <= self.0.len(), ..Reading::of_all(median) })
    }

    /// The median of a figure, over the careers that have it.
    pub fn median(&self, figure: impl Fn(&CareerSummary) -> Option<f64>) -> Option<Estimate> {
        Estimate::median(&Vec::from_iter(self.0.iter().filter_map(figure)))
    }
}

impl Readings for Careers {
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>> {
        let reading = match goal.measure {
            GoalMeasure::HoursToEnding => self.hours_to(|career| career.hours_to_ending),
            GoalMeasure::HoursToEverything => self.hours_to(|career| career.hours_to_everything),
            GoalMeasure::LongestGapRuns => {
                self.median(|career| Some(career.longest_gap_runs as f64)).map(Reading::of_all)
            }
            GoalMeasure::RepeatedLines => {
                self.median(|career| career.repeated_line_share).map(Reading::of_all)
            }
            GoalMeasure::LinesPerWave => {
                self.median(|career| career.lines_per_wave).map(Reading::of_all)
            }
            GoalMeasure::ShopShareOfARun => {
                let shops = self.0.iter().flat_map(|career| career.shop_shares.keys());
                let of_shop = |shop: &String| {
                    Some(Reading::of(
                        shop,
                        self.median(|career| career.shop_shares.get(shop).copied())?,
                    ))
                };
                return Some(
                    std::collections::BTreeSet::from_iter(shops)
                        .into_iter()
                        .filter_map(of_shop)
                        .collect(),
                );
            }
            _ => return None,
        };
        Some(Vec::from_iter(reading))
    }
}
