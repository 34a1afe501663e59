//! Telling when a bot wins so often that a study can no longer see a difference.

use super::Series;

/// With fewer runs than this, winning them all says little.
const FEWEST_RUNS: usize = 10;

/// How a study sums up the progress of its runs, which decides how many wins it can bear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Averaging {
    /// A median stands at the end of the game as soon as most runs are won.
    Medians,
    /// A mean or a share still moves while a few runs are lost.
    Means,
}

impl Averaging {
    /// The share of its runs that a bot may win before a study is saturated.
    pub const fn most_win_rate(self) -> f64 {
        match self {
            Self::Medians => 0.5,
            Self::Means => 0.9,
        }
    }
}

/// A bot won too many runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Saturation {
    /// How many runs it won.
    pub wins: usize,
    /// How many it played.
    pub runs: usize,
    /// The next step of the mode's ladder, if it has one.
    pub harder_step: Option<u32>,
}

impl Saturation {
    /// Judges runs that were played at the difficulty of `series`. A run that cannot be lost is
    /// meant to be won, and so saturates nothing.
    pub fn of(series: &Series, averaging: Averaging, wins: usize, runs: usize) -> Option<Self> {
        let (rules, setup) = (series.start().rules(), series.setup());
        let can_be_lost = rules.director().is_scored()
            && !setup.is_invulnerable
            && !rules.scenario.is_some_and(|scenario| scenario.invulnerable);
        let harder_step =
            Some(setup.ladder + 1).filter(|&step| step as usize <= rules.mode.ladder.len());
        (can_be_lost
            && runs >= FEWEST_RUNS
            && wins as f64 > averaging.most_win_rate() * runs as f64)
            .then_some(Self { wins, runs, harder_step })
    }
}
