//! What a tester has made of each report. It is kept in the save folder, so no report is altered.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use voidbreaker_engine::files::{StoragePath, StoreError, Stored};
use xxhash_rust::xxh3::xxh3_128;

/// How far a tester has come with a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ReportMark {
    #[default]
    New,
    Seen,
    Known,
    Fixed,
}

impl ReportMark {
    pub const ALL: [Self; 4] = [Self::New, Self::Seen, Self::Known, Self::Fixed];
}

/// Names a report by its bytes, so that its mark follows it when it is moved or renamed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ReportId(String);

impl ReportId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("{:032x}", xxh3_128(bytes)))
    }
}

/// A new mark for a report, with the one that it was seen to have.
#[derive(Clone, PartialEq)]
pub struct MarkChange {
    pub report: ReportId,
    pub from: ReportMark,
    pub to: ReportMark,
}

impl MarkChange {
    /// The change that undoes this one.
    pub fn reversed(&self) -> Self {
        Self { report: self.report.clone(), from: self.to, to: self.from }
    }
}

/// What the inbox keeps from one day to the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InboxFile {
    /// The files and folders that the panel lists.
    pub sources: Vec<PathBuf>,
    marks: BTreeMap<ReportId, ReportMark>,
}

impl Stored for InboxFile {
    const VERSION: u32 = 1;
}

impl InboxFile {
    pub fn location(save_dir: &StoragePath) -> StoragePath {
        save_dir.join("inbox.json")
    }

    pub fn mark_of(&self, report: &ReportId) -> ReportMark {
        self.marks.get(report).copied().unwrap_or_default()
    }

    /// The changes that give many reports one mark. Having seen them all does not undo a verdict.
    pub fn changes_to<'a>(
        &self,
        reports: impl Iterator<Item = &'a ReportId>,
        to: ReportMark,
    ) -> Vec<MarkChange> {
        let changes = reports.map(|report| MarkChange {
            report: report.clone(),
            from: self.mark_of(report),
            to,
        });
        changes
            .filter(|change| {
                change.from != to && (to != ReportMark::Seen || change.from == ReportMark::New)
            })
            .collect()
    }

    /// Changes marks in the file as it is now, and returns that. One that another window or a
    /// command has changed meanwhile stays as that left it.
    pub fn change_marks(
        save_dir: &StoragePath,
        changes: &[MarkChange],
    ) -> Result<Self, StoreError> {
        Self::update(&Self::location(save_dir), |stored| {
            for MarkChange { report, from, to } in changes {
                if stored.mark_of(report) == *from {
                    stored.marks.insert(report.clone(), *to);
                }
            }
            stored.marks.retain(|_, mark| *mark != ReportMark::New);
        })
    }
}
