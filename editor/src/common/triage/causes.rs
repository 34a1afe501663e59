//! Sorting reports into groups that are likely to have one cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Death, FaultKind, Synopsis};

use super::ReportFile;
use crate::common::recordings::ReplayStatus;
use crate::common::words;

/// Deaths within this many units of the one in their midst are at the same spot.
const SPOT_RADIUS: f32 = 120.0;

/// The kinds of [`Cause`]. A report has the first that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    Unreadable,
    Crash,
    /// Something else that `explore` found.
    Finding,
    Desync,
    /// The same killer at the same spot, in more than one run.
    Spot,
    SameRun,
    /// The same killer, anywhere else.
    Killer,
    /// Nothing but its note says what is wrong.
    Unexplained,
    /// It has yet to be played.
    Pending,
}

impl CauseKind {
    /// Whether it is surely a fault of the game.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Crash | Self::Finding | Self::Desync)
    }
}

/// What the reports of a group have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    pub kind: CauseKind,
    pub title: String,
}

/// Reports with one likely cause.
#[derive(Clone)]
pub struct CauseGroup {
    pub cause: Cause,
    /// The index of each report, in order.
    pub members: Vec<usize>,
}

/// Every report in its group.
#[derive(Clone, Default)]
pub struct Grouping {
    /// Largest first.
    pub groups: Vec<CauseGroup>,
    /// For each report, the index of the first one of the same run. That is its own, for most.
    first_of_run: Vec<usize>,
}

impl Grouping {
    pub fn of(reports: &[ReportFile]) -> Self {
        let mut grouping = Self { groups: Vec::new(), first_of_run: first_of_each_run(reports) };
        let mut causes = Vec::from_iter(reports.iter().map(own_cause));
        grouping.find_spots(reports, &mut causes);
        grouping.find_repeats(reports, &mut causes);
        let mut by_cause = BTreeMap::<Cause, Vec<usize>>::new();
        for (index, (cause, report)) in causes.into_iter().zip(reports).enumerate() {
            by_cause.entry(cause.unwrap_or_else(|| last_resort(report))).or_default().push(index);
        }
        grouping
            .groups
            .extend(by_cause.into_iter().map(|(cause, members)| CauseGroup { cause, members }));
        grouping.retain(|_, _| true);
        grouping
    }

    /// Keeps only the reports that `is_kept` admits, by their index and their cause.
    pub fn retain(&mut self, is_kept: impl Fn(usize, &Cause) -> bool) {
        for CauseGroup { cause, members } in &mut self.groups {
            members.retain(|&index| is_kept(index, cause));
        }
        self.groups.retain(|group| !group.members.is_empty());
        self.groups.sort_by_key(|group| (Reverse(group.members.len()), group.cause.clone()));
    }

    /// An earlier report of the same run as the one at `index`, if there is one.
    pub fn repeated_by(&self, index: usize) -> Option<usize> {
        Some(self.first_of_run[index]).filter(|&first| first != index)
    }

    /// How many different runs some reports are of.
    pub fn runs_among(&self, members: &[usize]) -> usize {
        BTreeSet::from_iter(members.iter().map(|&index| self.first_of_run[index])).len()
    }

    fn find_spots(&self, reports: &[ReportFile], causes: &mut [Option<Cause>]) {
        let mut by_killer_and_place = BTreeMap::<_, Vec<(usize, &Death)>>::new();
        for (index, report) in
            reports.iter().enumerate().filter(|&(index, _)| causes[index].is_none())
        {
            if let Some(death) = report.death() {
                by_killer_and_place
                    .entry((&death.killer_id, &death.place))
                    .or_default()
                    .push((index, death));
            }
        }
        for deaths in by_killer_and_place.into_values() {
            let near = |middle: &Death| {
                let is_near = |death: &Death| {
                    Vec2::from(death.position).distance(middle.position.into()) <= SPOT_RADIUS
                };
                Vec::from_iter(
                    deaths.iter().filter(|(_, death)| is_near(death)).map(|&(index, _)| index),
                )
            };
            // The most crowded go first, so that a death at the rim of a spot does not split it.
            let mut spots =
                Vec::from_iter(deaths.iter().map(|&(_, middle)| (middle, near(middle))));
            spots.sort_by_key(|(_, members)| Reverse(members.len()));
            for (Death { killer, place, position: [x, y], .. }, mut members) in spots {
                members.retain(|&index| causes[index].is_none());
                if self.runs_among(&members) > 1 {
                    let title = format!("Killed by {killer} near {x:.0}, {y:.0} in {place}");
                    let cause = Cause { kind: CauseKind::Spot, title };
                    for index in members {
                        causes[index] = Some(cause.clone());
                    }
                }
            }
        }
    }

    fn find_repeats(&self, reports: &[ReportFile], causes: &mut [Option<Cause>]) {
        let mut by_run = BTreeMap::<usize, Vec<usize>>::new();
        // A death stays with its killer's others, or a copy with a note would take it away from them.
        let is_unexplained =
            |&index: &usize| causes[index].is_none() && reports[index].death().is_none();
        for index in (0..reports.len()).filter(is_unexplained) {
            by_run.entry(self.first_of_run[index]).or_default().push(index);
        }
        for members in by_run.into_values().filter(|members| members.len() > 1) {
            let first = &reports[members[0]];
            let seed = first.synopsis.as_ref().map_or(0, |synopsis| synopsis.setup.seed);
            let title = format!("The same run as {}, seed {seed}", first.file.name());
            let cause = Cause { kind: CauseKind::SameRun, title };
            for index in members {
                causes[index] = Some(cause.clone());
            }
        }
    }
}

fn first_of_each_run(reports: &[ReportFile]) -> Vec<usize> {
    // A run is known by its longest report, since two runs can both begin as a short one does.
    let mut runs_by_seed = BTreeMap::<u64, Vec<(usize, &Synopsis)>>::new();
    let mut firsts = Vec::from_iter(0..reports.len());
    for (index, report) in reports.iter().enumerate() {
        let Some(synopsis) = &report.synopsis else { continue };
        let runs = runs_by_seed.entry(synopsis.setup.seed).or_default();
        match runs.iter_mut().find(|(_, longest)| synopsis.is_same_run_as(longest)) {
            Some((first, longest)) => {
                firsts[index] = *first;
                *longest = std::cmp::max_by_key(*longest, synopsis, |synopsis| synopsis.ticks);
            }
            None => runs.push((index, synopsis)),
        }
    }
    firsts
}

/// The cause that a report has whatever the others are.
fn own_cause(report: &ReportFile) -> Option<Cause> {
    let (kind, title) = match (&report.examination, report.fault()) {
        (Some(examination), _) if examination.status == ReplayStatus::Damaged => {
            (CauseKind::Unreadable, "Damaged, or not a replay".into())
        }
        (Some(examination), _) if examination.status == ReplayStatus::Unsupported => {
            (CauseKind::Unreadable, "From a newer release".into())
        }
        (_, Some(fault)) if fault.kind == FaultKind::Panic => {
            (CauseKind::Crash, words::fault(&fault))
        }
        (_, Some(fault)) => (CauseKind::Finding, words::fault(&fault)),
        (Some(examination), _) if examination.status == ReplayStatus::Desync => {
            (CauseKind::Desync, format!("Desync in {}", examination.desynced.join(", ")))
        }
        (Some(_), None) => return None,
        (None, None) => (CauseKind::Pending, "Not played yet".into()),
    };
    Some(Cause { kind, title })
}

fn last_resort(report: &ReportFile) -> Cause {
    match report.death() {
        Some(Death { killer, .. }) => Cause {
            kind: CauseKind::Killer,
            title: format!("Killed by {killer}, in no common spot"),
        },
        None => Cause { kind: CauseKind::Unexplained, title: "No crash, desync or death".into() },
    }
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::files::{MemoryStorage, StoragePath};

    use super::*;
    use crate::common::triage::Examination;

    /// Only another build can record a desync, so the end-to-end tests have none.
    #[test]
    fn desyncs_are_grouped_by_the_parts_that_differ() {
        let folder = StoragePath::new(MemoryStorage::default(), "qa");
        let mut reports = ReportFile::all_in(&["a", "b", "c"].map(|name| folder.join(name)));
        for (report, part) in reports.iter_mut().zip(["player", "enemies", "enemies"]) {
            let bare = Examination::bare(ReplayStatus::Desync, None);
            report.examination = Some(Examination { desynced: vec![part.into()], ..bare });
        }
        let groups = Grouping::of(&reports).groups;
        let found =
            Vec::from_iter(groups.iter().map(|group| (&*group.cause.title, &group.members[..])));
        assert_eq!(found, [("Desync in enemies", &[1, 2][..]), ("Desync in player", &[0][..])]);
    }
}
