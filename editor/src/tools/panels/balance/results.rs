//! The results so far, as each view reads them.

use voidbreaker_engine::balance::{RunResult, Series};

use super::simulator::Simulator;
use super::study::BalanceQuestion;
use crate::tools::panels::Command;

/// The question on show and the runs played for it so far, which every view draws from.
#[derive(Clone, Copy)]
pub struct ResultsSoFar<'a> {
    pub question: &'a BalanceQuestion,
    pub simulator: &'a Simulator,
}

impl<'a> ResultsSoFar<'a> {
    /// The runs of a series that have been played.
    pub fn of(self, series: &Series) -> &'a [RunResult] {
        self.simulator.results(series, self.question.runs)
    }

    /// Whether all the runs of a series have been played.
    pub fn is_whole(self, series: &Series) -> bool {
        self.of(series).len() == self.question.runs as usize
    }
}

/// The command that plays one of the runs again, on screen.
pub fn watch(series: &Series, run: &RunResult) -> Command {
    Command::Watch(series.clone().into(), run.seed)
}
