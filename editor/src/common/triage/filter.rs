//! Choosing among reports.

use super::rerunning::{RerunAnswer, describe_rerun};
use super::{Cause, InboxFile, ReportFile, ReportMark};
use crate::common::recordings::ReplayStatus;
use crate::common::words;

/// What a report must have. A part that is empty asks for nothing.
#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct ReportFilter {
    /// Only reports that have each of these words in their name, notes, killer, cause or machine
    #[arg(long = "search", value_name = "WORDS", default_value = "", hide_default_value = true)]
    pub words: String,
    /// Only those with this status. `crash` takes in every report that ended in one
    #[arg(long, value_enum)]
    pub status: Option<ReplayStatus>,
    /// Only those with this mark
    #[arg(long = "marked", value_name = "MARK", value_enum)]
    pub mark: Option<ReportMark>,
    /// Only those of this mode
    #[arg(long, value_name = "ID")]
    pub mode: Option<String>,
    /// Only those that this build recorded
    #[arg(long, value_name = "VERSION")]
    pub build: Option<String>,
}

impl ReportFilter {
    /// Whether a report passes. `answer` is what its re-run came to, if it has had one.
    pub fn admits(
        &self,
        report: &ReportFile,
        cause: &Cause,
        marks: &InboxFile,
        answer: Option<&RerunAnswer>,
    ) -> bool {
        let has = |status| {
            report.status() == Some(status)
                || (status == ReplayStatus::Crash && report.has_crashed())
        };
        self.status.is_none_or(has)
            && self.mark.is_none_or(|mark| report.mark(marks) == mark)
            && self.mode.as_deref().is_none_or(|mode| report.mode() == Some(mode))
            && self.build.as_deref().is_none_or(|build| report.build() == Some(build))
            && (self.words.trim().is_empty()
                || words::has_each(&searched_text(report, cause, answer), &self.words))
    }
}

fn searched_text(report: &ReportFile, cause: &Cause, answer: Option<&RerunAnswer>) -> String {
    let answer = answer.map(describe_rerun);
    let (name, remark) = (report.file.name(), report.remark());
    let machine = report.synopsis.iter().flat_map(|synopsis| &synopsis.annotations.environment);
    let texts =
        [Some(&*name), Some(&cause.title), remark.as_deref(), report.mode(), report.build()];
    let texts = (texts.into_iter().flatten().chain(report.notes()))
        .chain(report.death().map(|death| &*death.killer))
        .chain(answer.as_deref())
        .chain(machine.map(|(_, value)| &**value));
    Vec::from_iter(texts).join("\n")
}
