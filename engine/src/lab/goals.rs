//! Holding a study's figures to the ranges that its mode states.

use crate::balance::{Averaging, Estimate, Series};
use crate::bot::Skill;
use crate::content::GoalMeasure::*;
use crate::content::{BalanceGoal, GoalMeasure};

/// What a study leads with where the mode states nothing for a measure, each with the least and the
/// most that would not call for a second look. They are loose, and fail no check.
const RULES_OF_THUMB: [(GoalMeasure, Option<f64>, Option<f64>); 15] = [
    (EnemiesAlive, Some(FEWEST_ENEMIES), None),
    (BossSeconds, Some(10.0), None),
    (PhaseSeenRate, Some(0.5), None),
    (WinRate, None, Some(Averaging::Means.most_win_rate())),
    (WinMinutes, None, None),
    (Overlap, None, Some(0.6)),
    (CardShareOfWins, None, Some(0.9)),
    (TagWinRate, Some(0.01), None),
    (PairGain, None, Some(8.0)),
    (Synergy, None, Some(2.0)),
    (ShopShareOfARun, None, Some(0.5)),
    (LongestGapRuns, None, Some(3.0)),
    (RepeatedLines, None, Some(0.5)),
    (HoursToEnding, None, None),
    (HoursToEverything, None, None),
];

/// An arena with fewer enemies than this feels empty.
pub(super) const FEWEST_ENEMIES: f64 = 4.0;

/// One figure of a measure.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The wave, boss, card or the like that it is of, if the measure has a figure for each.
    pub subject: Option<String>,
    /// The figure.
    pub estimate: Estimate,
    /// Whether the study ended first, so that the true figure is higher.
    pub is_lower_bound: bool,
}

impl Reading {
    pub(super) fn of_all(estimate: Estimate) -> Self {
        Self { subject: None, estimate, is_lower_bound: false }
    }

    pub(super) fn of(subject: impl Into<String>, estimate: Estimate) -> Self {
        Self { subject: Some(subject.into()), ..Self::of_all(estimate) }
    }

    /// How far inside a goal's range the figure is. Outside it, this is negative.
    fn margin(&self, goal: &BalanceGoal) -> f64 {
        let value = self.estimate.value;
        let highest = if self.is_lower_bound { f64::MAX } else { value };
        margin(goal, [value, highest])
    }

    fn is_clearly_inside(&self, goal: &BalanceGoal) -> bool {
        self.estimate.interval.is_some_and(|interval| margin(goal, interval) >= 0.0)
    }

    fn is_clearly_outside(&self, goal: &BalanceGoal) -> bool {
        self.estimate.interval.is_some_and(|[low, high]| margin(goal, [high, low]) < 0.0)
    }
}

/// By how much `low` is above a goal's least, or `high` below its most, whichever is less.
fn margin(goal: &BalanceGoal, [low, high]: [f64; 2]) -> f64 {
    let above = goal.at_least.map_or(f64::INFINITY, |least| low - least);
    above.min(goal.at_most.map_or(f64::INFINITY, |most| most - high))
}

/// The results of a study.
pub trait Readings {
    /// The figures of a goal's measure, or `None` if it is another study's. The list is empty if
    /// the runs had nothing to measure, such as no wins.
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>>;

    /// Says what a goal covers that the runs did not come to, if anything.
    fn blind_spot(&self, _goal: &BalanceGoal) -> Option<String> {
        None
    }
}

/// How a study's runs were played, which decides the goals that are for them.
#[derive(Clone, Copy)]
pub enum Conditions<'a> {
    /// By the bot of a series, at its step of the ladder and with its Forge.
    Of(&'a Series),
    /// At the step of a series but in no one way, as by people or over a career. No goal that names
    /// a skill or the Forge is for them.
    Mixed(&'a Series),
}

impl Conditions<'_> {
    fn goals(self) -> Vec<BalanceGoal> {
        let (Self::Of(series) | Self::Mixed(series)) = self;
        let (mode, setup) = (series.start().rules().mode, series.setup());
        let is_for_them = |goal: &BalanceGoal| match self {
            Self::Of(_) => {
                let forge_levels =
                    if goal.with_full_forge { mode.full_forge(series.content()).len() } else { 0 };
                goal.skill.is_none_or(|skill| Skill::from(skill) == series.playstyle().skill)
                    && (goal.ladder, forge_levels) == (setup.ladder, setup.forge.len())
                    && goal.with_new_profile != setup.undone_feats.is_empty()
            }
            Self::Mixed(_) => {
                goal.skill.is_none() && goal.ladder == setup.ladder && !goal.is_for_one_profile()
            }
        };
        mode.goals.iter().copied().filter(is_for_them).collect()
    }
}

/// How a study's figures stand to one range.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The measure and its range.
    pub goal: BalanceGoal,
    /// Whether the mode states it. Otherwise it is a rule of thumb.
    pub is_stated: bool,
    /// The measure's figures, from the one that is farthest outside the range, or nearest its edge.
    pub readings: Vec<Reading>,
    /// What the goal covers that has no figure, if anything.
    pub blind_spot: Option<String>,
}

impl Judgement {
    /// The figures that are outside the range.
    pub fn misses(&self) -> &[Reading] {
        &self.readings[..self.readings.partition_point(|reading| reading.margin(&self.goal) < 0.0)]
    }

    /// Whether there are figures, and all are in the range. What was not measured is not met.
    pub fn is_met(&self) -> bool {
        !self.readings.is_empty() && self.blind_spot.is_none() && self.misses().is_empty()
    }

    /// Whether the goal has a range, and is not just a figure to show.
    pub fn has_range(&self) -> bool {
        self.goal.at_least.or(self.goal.at_most).is_some()
    }

    /// Whether the intervals say the same as the figures, so that more runs would hardly change it.
    pub fn is_clear(&self) -> bool {
        let (goal, readings) = (&self.goal, &self.readings);
        let is_inside =
            self.is_met() && readings.iter().all(|reading| reading.is_clearly_inside(goal));
        !self.has_range()
            || is_inside
            || readings.iter().any(|reading| reading.is_clearly_outside(goal))
    }
}

/// Whether a stated goal leaves a rule of thumb nothing to add. One that is for a few waves, or
/// for the other side of the range, does not.
fn supersedes(goal: &BalanceGoal, of_thumb: &BalanceGoal) -> bool {
    goal.measure == of_thumb.measure
        && goal.from_wave.or(goal.to_wave).is_none()
        && (of_thumb.at_least.is_none() || goal.at_least.is_some())
        && (of_thumb.at_most.is_none() || goal.at_most.is_some())
}

/// How many of the mode's goals are for this study, but under other conditions.
pub fn goals_elsewhere(study: &impl Readings, conditions: Conditions) -> usize {
    let (Conditions::Of(series) | Conditions::Mixed(series)) = conditions;
    let (all, stated) = (series.start().rules().mode.goals.iter(), conditions.goals());
    all.filter(|goal| !stated.contains(goal) && study.readings(goal).is_some()).count()
}

/// Judges a study by each goal that is for it, and then by the rules of thumb that those leave.
pub fn judge(study: &impl Readings, conditions: Conditions) -> Vec<Judgement> {
    let stated = conditions.goals();
    let of_thumb = RULES_OF_THUMB.map(|(measure, at_least, at_most)| BalanceGoal {
        measure,
        at_least,
        at_most,
        skill: None,
        ladder: 0,
        with_full_forge: false,
        with_new_profile: false,
        from_wave: None,
        to_wave: None,
    });
    let of_thumb =
        of_thumb.into_iter().filter(|rule| !stated.iter().any(|goal| supersedes(goal, rule)));
    let goals = stated.iter().map(|&goal| (goal, true)).chain(of_thumb.map(|goal| (goal, false)));
    let judged = goals.filter_map(|(goal, is_stated)| {
        let mut readings = study.readings(&goal)?;
        readings.sort_by(|a, b| a.margin(&goal).total_cmp(&b.margin(&goal)));
        let blind_spot = study.blind_spot(&goal).filter(|_| is_stated);
        Some(Judgement { goal, is_stated, readings, blind_spot })
    });
    judged.collect()
}
