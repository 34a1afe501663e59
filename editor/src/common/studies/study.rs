//! What every study of the lab can do.

use serde_json::Value;
use voidbreaker_engine::balance::{Saturation, Series};
use voidbreaker_engine::lab::Judgement;

use super::task::{StudyTask, TaskResult};
use crate::common::page::Page;

/// Work that can be done all at once, in any order.
pub struct Round {
    pub tasks: Vec<StudyTask>,
    /// What a progress bar counts, such as "runs".
    pub units: &'static str,
}

impl Round {
    /// A round, unless there are no tasks.
    pub(super) fn of(
        tasks: impl IntoIterator<Item = StudyTask>,
        units: &'static str,
    ) -> Option<Self> {
        Some(Self { tasks: tasks.into_iter().collect(), units })
            .filter(|round| !round.tasks.is_empty())
    }
}

/// What a study has found so far, for people.
pub struct StudyReport {
    pub page: Page,
    pub judgements: Vec<Judgement>,
    pub saturation: Option<Saturation>,
    /// Whether a run of the bot reached a tick limit that nobody chose.
    pub has_stalled: bool,
}

/// The same for scripts and spreadsheets.
pub struct Figures {
    pub json: Value,
    pub csv_rows: Vec<Value>,
}

/// A study that goes in rounds, each decided by the results before it. What it finds depends on
/// those results alone, and not on their order or on who played them.
pub trait LabStudy {
    /// The work that is needed next, or `None` once the study is done.
    fn next_round(&self) -> Option<Round>;

    /// The work that is needed whatever is found, which shards share out.
    fn opening_round(&self) -> Option<Round> {
        self.next_round()
    }

    /// Keeps a result. One of another kind of study is ignored.
    fn take_in(&mut self, result: TaskResult);

    /// Takes up a series that plays exactly as the last did, but whose mode may have other goals.
    fn follow_goals(&mut self, base: &Series);

    fn report(&self) -> StudyReport;

    /// It fails if there turned out to be nothing to study.
    fn figures(&self) -> anyhow::Result<Figures>;
}
