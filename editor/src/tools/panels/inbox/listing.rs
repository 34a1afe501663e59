//! Which reports are on show: those that pass the filter, of the cause that is chosen.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::intake::Intake;
use crate::common::triage::{Cause, CauseKind, Grouping, InboxFile, ReportFile, ReportFilter};

/// The reports as they are listed. Making it takes too long for every frame.
#[derive(Default)]
pub struct Listing {
    /// The groups of all reports, whatever the filter.
    unfiltered: Grouping,
    /// The groups, with only the reports that pass the filter.
    pub grouping: Grouping,
    /// The cause that is chosen, with one of its reports. A cause's title can change as more is
    /// learnt, and the choice then follows that report.
    chosen: Option<(Cause, usize)>,
    /// The index of each report on show.
    pub shown: Vec<usize>,
    /// The reports that have been opened under this filter, in order. They stay on show, though
    /// opening them has changed their marks.
    opened: Vec<PathBuf>,
    /// The modes and the builds that there are reports of.
    pub modes: BTreeSet<String>,
    pub builds: BTreeSet<String>,
}

impl Listing {
    /// Groups the reports again, once more is known of them. Filtering must follow.
    pub fn regroup(&mut self, reports: &[ReportFile]) {
        self.unfiltered = Grouping::of(reports);
        self.modes = reports.iter().filter_map(ReportFile::mode).map(Into::into).collect();
        self.builds = reports.iter().filter_map(ReportFile::build).map(Into::into).collect();
    }

    pub fn filter(&mut self, intake: &Intake, filter: &ReportFilter, marks: &InboxFile) {
        let reports = &intake.reports;
        let of_any_mark = ReportFilter { mark: None, ..filter.clone() };
        let mut grouping = self.unfiltered.clone();
        grouping.retain(|index, cause| {
            let was_opened = self.opened.iter().any(|path| path == reports[index].file.path());
            let filter = if was_opened { &of_any_mark } else { filter };
            let answer = intake.rechecks.get(&index).map(|recheck| &recheck.answer);
            filter.admits(&reports[index], cause, marks, answer)
        });
        // A single crash matters more than a hundred deaths. The sort is stable, so size comes second.
        grouping.groups.sort_by_key(|group| {
            (!group.cause.kind.is_fault(), group.cause.kind == CauseKind::Pending)
        });
        self.grouping = grouping;

        let groups = || self.grouping.groups.iter();
        let chosen = self.chosen.as_ref().and_then(|(cause, member)| {
            let by_cause = groups().position(|group| group.cause == *cause);
            by_cause.or_else(|| groups().position(|group| group.members.contains(member)))
        });
        self.choose(chosen);
    }

    /// Shows the group at a place in the list, or else all reports.
    pub fn choose(&mut self, place: Option<usize>) {
        let groups = &self.grouping.groups;
        self.chosen = place.map(|place| (groups[place].cause.clone(), groups[place].members[0]));
        let shown = place.map_or(&groups[..], |place| &groups[place..=place]);
        self.shown = shown.iter().flat_map(|group| group.members.iter().copied()).collect();
        self.shown.sort_unstable();
    }

    pub fn chosen_cause(&self) -> Option<&Cause> {
        self.chosen.as_ref().map(|(cause, _)| cause)
    }

    pub fn note_opened(&mut self, report: &ReportFile) {
        self.opened.push(report.file.path().into());
    }

    pub fn forget_earlier_opened(&mut self) {
        self.opened = Vec::from_iter(self.opened.pop());
    }

    /// Whether a report is the one that was opened last.
    pub fn is_opened(&self, report: &ReportFile) -> bool {
        self.opened.last().is_some_and(|path| path == report.file.path())
    }
}
