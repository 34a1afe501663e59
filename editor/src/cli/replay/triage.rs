//! `voidbreaker replay triage`

use std::collections::{BTreeMap, BTreeSet};

use anyhow::ensure;
use serde_json::{Value, json};
use voidbreaker_engine::content::Assignment;
use voidbreaker_engine::files::{StoragePath, Stored as _};
use voidbreaker_engine::replay::{ReadError, Replay};

use super::rerun;
use crate::cli::batch::ThreadArgs;
use crate::cli::csv_args::CsvArgs;
use crate::cli::output::align;
use crate::cli::progress;
use crate::cli::shared_args::{SharedArgs, on_disk};
use crate::common::triage::{
    self, CauseGroup, Examination, Grouping, InboxFile, ReportFile, ReportFilter, ReportMark,
    RerunAnswer, RerunTally, Skim,
};
use crate::common::words;
use crate::platform::jobs::Jobs;
use crate::platform::terminal;

/// The text shows this much of a note. The JSON and the CSV have all of it.
const MOST_NOTE_CHARS: usize = 70;

#[derive(clap::Args)]
pub struct TriageArgs {
    /// Reports, and folders to search for them
    #[arg(value_name = "FILE_OR_DIR", required = true, value_parser = on_disk())]
    sources: Vec<StoragePath>,
    /// Also play each listed report's inputs on today's data, and say whether it still ends as it did
    #[arg(long)]
    rerun: bool,
    /// Change a value for the re-runs, in memory only
    #[arg(long = "set", value_name = "PATH=VALUE", requires = "rerun")]
    edits: Vec<Assignment>,
    /// Give every listed report this mark. It is kept in the save folder, and no report is altered
    #[arg(long = "mark", value_name = "MARK", value_enum, conflicts_with = "rerun")]
    new_mark: Option<ReportMark>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    csv: CsvArgs,
    #[command(flatten)]
    filter: ReportFilter,
}

/// The reports, with all that has been found out about them.
struct Triage {
    reports: Vec<ReportFile>,
    grouping: Grouping,
    marks: InboxFile,
    reruns: BTreeMap<usize, RerunAnswer>,
}

pub fn execute(args: &TriageArgs, shared: &SharedArgs) -> anyhow::Result<()> {
    for source in &args.sources {
        ensure!(source.exists(), "{source}: there is no such file or folder");
    }
    let (csv, jobs, save_dir) =
        (args.csv.claim(&args.sources)?, args.threads.jobs(), shared.save_dir());
    let mut marks = InboxFile::read(&InboxFile::location(&save_dir))?;
    let today = args.rerun.then(|| rerun::todays_content(&args.edits, shared)).transpose()?;
    let reports = examine(ReportFile::all_in(&args.sources), &jobs)?;
    warn_if_unknown(
        "mode",
        args.filter.mode.as_deref(),
        reports.iter().filter_map(ReportFile::mode),
    );
    warn_if_unknown(
        "build",
        args.filter.build.as_deref(),
        reports.iter().filter_map(ReportFile::build),
    );
    let mut grouping = Grouping::of(&reports);
    grouping.retain(|index, cause| args.filter.admits(&reports[index], cause, &marks, None));
    let listed = Vec::from_iter(grouping.groups.iter().flat_map(|group| group.members.clone()));

    if let Some(mark) = args.new_mark {
        let ids = listed.iter().filter_map(|&index| reports[index].id.as_ref());
        marks = InboxFile::change_marks(&save_dir, &marks.changes_to(ids, mark))?;
    }
    let mut reruns = BTreeMap::new();
    if let Some(today) = today {
        let files = listed.iter().map(|&index| (index, reports[index].file.clone())).collect();
        let job = jobs.start_each(files, async move |(index, file): &(usize, StoragePath)| {
            Ok((*index, triage::answer(Replay::read(file), &today).await))
        });
        reruns.extend(progress::wait(&jobs, job, "re-runs")?);
    }

    let triage = Triage { reports, grouping, marks, reruns };
    csv.iter().try_for_each(|csv| csv.write_or_headings(&triage.csv_rows(), &["cause", "file"]))?;
    let groups = &triage.grouping.groups;
    let json =
        json!({ "groups": Value::from_iter(groups.iter().map(|group| triage.describe(group))) });
    let total = format!(
        "{} of {}, in {}",
        listed.len(),
        words::count(triage.reports.len(), "report"),
        words::count(groups.len(), "group")
    );
    let text = groups.iter().map(|group| triage.text_of(group)).chain([total]);
    Ok(shared.print(&json, &Vec::from_iter(text).join("\n\n"))?)
}

/// A misspelt filter lists nothing, which would look like good news.
fn warn_if_unknown<'a>(noun: &str, wanted: Option<&str>, known: impl Iterator<Item = &'a str>) {
    let known = BTreeSet::from_iter(known);
    if let Some(wanted) = wanted.filter(|wanted| !known.contains(wanted)) {
        let known = words::one_line(&Vec::from_iter(known).join(", "), usize::MAX);
        terminal::warn(format!("no report is of the {noun} `{wanted}`; they are of: {known}"));
    }
}

fn examine(mut reports: Vec<ReportFile>, jobs: &Jobs) -> anyhow::Result<Vec<ReportFile>> {
    let unread = reports.iter().enumerate().filter(|(_, report)| report.is_unread());
    let files = unread.map(|(index, report)| (index, report.file.clone())).collect();
    let job = jobs.start_each(files, async |(index, file): &(usize, StoragePath)| {
        let bytes = Replay::read_bytes(file);
        let skim = bytes.as_deref().ok().map(Skim::of_bytes);
        let replay = bytes.map_err(ReadError::Io).and_then(|bytes| Replay::from_bytes(&bytes));
        Ok((*index, skim, Examination::of(replay).await))
    });
    for (index, skim, examination) in progress::wait(jobs, job, "reports")? {
        if let Some(skim) = skim {
            reports[index].take_in(skim);
        }
        reports[index].examination = Some(examination);
    }
    Ok(reports)
}

impl Triage {
    fn tally(&self, group: &CauseGroup) -> Option<RerunTally> {
        let answers = group.members.iter().filter_map(|index| self.reruns.get(index));
        (!self.reruns.is_empty()).then(|| RerunTally::of(answers))
    }

    fn describe(&self, group: &CauseGroup) -> Value {
        let files = group.members.iter().map(|&index| {
            let mut file = self.describe_file(index);
            file["rerun"] = self.reruns.get(&index).map(rerun::describe).into();
            file
        });
        json!({
            "cause": group.cause.title,
            "kind": group.cause.kind,
            "runs": self.grouping.runs_among(&group.members),
            "rerun": self.tally(group),
            "files": Value::from_iter(files),
        })
    }

    fn describe_file(&self, index: usize) -> Value {
        let (report, notes) = (&self.reports[index], self.reports[index].notes());
        json!({
            "file": report.file.to_string(),
            "status": report.status(),
            "build": report.build(),
            "mode": report.mode(),
            "note": (!notes.is_empty()).then(|| notes.join("\n")),
            "tick": report.tick(),
            "killer": report.death().map(|death| &death.killer),
            "killer_id": report.death().map(|death| &death.killer_id),
            "message": report.remark(),
            "mark": report.mark(&self.marks),
            "same_run_as": self.grouping.repeated_by(index).map(|first| self.reports[first].file.to_string()),
        })
    }

    fn csv_rows(&self) -> Vec<Value> {
        let rows_of = |group: &'_ CauseGroup| {
            Vec::from_iter(group.members.iter().map(|&index| {
                let mut row = self.describe_file(index);
                row["cause"] = group.cause.title.clone().into();
                row["rerun"] = self.reruns.get(&index).map(triage::describe_rerun).into();
                row
            }))
        };
        self.grouping.groups.iter().flat_map(rows_of).collect()
    }

    fn text_of(&self, group: &CauseGroup) -> String {
        let rows = group.members.iter().map(|index| {
            let report = &self.reports[*index];
            let said = report.notes().first().map(|&note| note.into()).or_else(|| report.remark());
            let cells = [
                Some(format!("  {}", report.file)),
                report.status().map(words::stored_name),
                Some(words::stored_name(report.mark(&self.marks))),
                report.build().map(Into::into),
                report.mode().map(Into::into),
                report.tick().map(|tick| format!("tick {tick}")),
                report.death().map(|death| death.killer.clone()),
                said,
            ];
            let cells = cells.into_iter().enumerate().map(|(column, cell)| {
                words::one_line(
                    &cell.unwrap_or_default(),
                    if column == 0 { usize::MAX } else { MOST_NOTE_CHARS },
                )
            });
            let answer = self
                .reruns
                .get(index)
                .map(|answer| words::one_line(&triage::describe_rerun(answer), usize::MAX));
            Vec::from_iter(cells.chain(answer))
        });
        let tally = self.tally(group).map(|tally| format!(": {tally}")).unwrap_or_default();
        let (title, size) = (
            words::one_line(&group.cause.title, usize::MAX),
            words::count(group.members.len(), "report"),
        );
        format!("{title} ({size}){tally}\n{}", align(&Vec::from_iter(rows)))
    }
}
