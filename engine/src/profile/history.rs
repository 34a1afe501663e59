//! The runs that a player has lately finished.

use super::{FinishedRun, Profile};

impl Profile {
    /// The most runs in the history.
    pub const HISTORY_LENGTH: usize = 60;

    /// The latest runs, newest first.
    pub fn history(&self) -> &[FinishedRun] {
        &self.history
    }

    /// Adds a run to the history, and returns those that there is no more room for.
    pub fn add_to_history(&mut self, entry: FinishedRun) -> Vec<FinishedRun> {
        self.history.insert(0, entry);
        self.history.split_off(self.history.len().min(Self::HISTORY_LENGTH))
    }
}
