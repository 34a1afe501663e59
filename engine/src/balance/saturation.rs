//! Telling when a bot wins so often that a study can no longer see a difference.

use super::Series;

/// With fewer runs than this, winning them all says little.
const FEWEST_RUNS: usize = 10;

/// A bot won nearly every run.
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
    /// A bot may win this share of its runs before a study is saturated.
    pub const MOST_WIN_RATE: f64 = 0.9;

    /// Judges runs that were played at the difficulty of `series`. A run that cannot be lost is
    /// meant to be won, and so saturates nothing.
    pub fn of(series: &Series, wins: usize, runs: usize) -> Option<Self> {
        let (rules, setup) = (series.start().rules(), series.setup());
        let can_be_lost = rules.director().is_scored()
            && !setup.is_invulnerable
            && !rules.scenario.is_some_and(|scenario| scenario.invulnerable);
        let harder_step =
            Some(setup.ladder + 1).filter(|&step| step as usize <= rules.mode.ladder.len());
        (can_be_lost && runs >= FEWEST_RUNS && wins as f64 > Self::MOST_WIN_RATE * runs as f64)
            .then_some(Self { wins, runs, harder_step })
    }
}
