//! The inbox's reports, and the jobs that find out about them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::StoragePath;

use crate::common::triage::{ReportFile, ReportNews, ReportTask, ReportWork, RerunAnswer, Skim};
use crate::platform::jobs::{Job, JobNews, JobProgress, Jobs};
use crate::tools::panels::PanelContext;

/// A job that plays reports, and gives the news of each with its index.
type PlayingJob = Job<(usize, ReportNews)>;

/// The step that the reports are at. Each is quicker than the next, and is done for all of them first.
#[derive(Default)]
enum IntakeStep {
    Listing(Job<Vec<ReportFile>>),
    Skimming(Job<(usize, Skim)>),
    Examining(PlayingJob),
    #[default]
    Done,
}

/// What came of a re-run, with the content that it was played on.
pub struct Recheck {
    pub answer: RerunAnswer,
    pub content: Arc<Content>,
}

/// The reports under some files and folders.
#[derive(Default)]
pub struct Intake {
    pub reports: Vec<ReportFile>,
    /// The re-runs, by the index of their report.
    pub rechecks: BTreeMap<usize, Recheck>,
    step: IntakeStep,
    reruns: Vec<(PlayingJob, Arc<Content>)>,
    /// Why a job ended early, if one did.
    pub failure: Option<String>,
}

impl Intake {
    /// Lists the reports afresh. What is known of a file that has not changed is kept.
    pub fn list(&mut self, sources: Vec<StoragePath>, jobs: &Jobs) {
        self.failure = None;
        self.step = IntakeStep::Listing(jobs.start(async move |reporter| {
            reporter.deliver(ReportFile::all_in(&sources));
            Ok(())
        }));
    }

    /// Starts to re-run the reports at some indices, on the content being edited.
    pub fn rerun(&mut self, indices: Vec<usize>, context: &PanelContext) {
        indices.iter().for_each(|index| _ = self.rechecks.remove(index));
        let job = self.start(ReportTask::Rerun, indices, context);
        self.reruns.push((job, Arc::clone(context.choices.content())));
    }

    pub fn stop_reruns(&mut self) {
        self.reruns.clear();
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.step, IntakeStep::Done) || self.is_rerunning()
    }

    pub fn is_rerunning(&self) -> bool {
        !self.reruns.is_empty()
    }

    /// What is being done and how far it has come, for each job.
    pub fn progress(&self) -> impl Iterator<Item = (&'static str, JobProgress)> {
        let of_step = match &self.step {
            IntakeStep::Listing(job) => Some(("Listing", job.progress())),
            IntakeStep::Skimming(job) => Some(("Reading", job.progress())),
            IntakeStep::Examining(job) => Some(("Verifying", job.progress())),
            IntakeStep::Done => None,
        };
        let of_reruns = self.reruns.iter().map(|(job, _)| job.progress()).reduce(|all, one| {
            JobProgress { done: all.done + one.done, total: all.total + one.total }
        });
        of_step.into_iter().chain(of_reruns.map(|progress| ("Re-running", progress)))
    }

    /// Takes in what the jobs have found, and says how that has changed the reports.
    pub fn update(&mut self, context: &PanelContext) -> IntakeChange {
        for (mut job, content) in std::mem::take(&mut self.reruns) {
            let JobNews { results, ending } = job.news();
            self.take_in(results, &content);
            match ending {
                Some(ending) => self.note_ending(ending),
                None => self.reruns.push((job, content)),
            }
        }
        let (change, ending) = match &mut self.step {
            IntakeStep::Listing(job) => {
                let JobNews { mut results, ending } = job.news();
                let listed = results.pop().map(|listed| self.replace_reports(listed));
                (listed.map_or(IntakeChange::None, |()| IntakeChange::Relisted), ending)
            }
            IntakeStep::Skimming(job) => {
                let JobNews { results, ending } = job.news();
                let change = IntakeChange::by(&results);
                for (index, skim) in results {
                    self.reports[index].take_in(skim);
                }
                (change, ending)
            }
            IntakeStep::Examining(job) => {
                let JobNews { results, ending } = job.news();
                let change = IntakeChange::by(&results);
                self.take_in(results, context.choices.content());
                (change, ending)
            }
            IntakeStep::Done => (IntakeChange::None, None),
        };
        if let Some(ending) = ending {
            self.step = if ending.is_ok() { self.next_step(context) } else { IntakeStep::Done };
            self.note_ending(ending);
        }
        change
    }

    fn next_step(&self, context: &PanelContext) -> IntakeStep {
        let those = |is_due: fn(&ReportFile) -> bool| {
            Vec::from_iter((0..self.reports.len()).filter(|&index| is_due(&self.reports[index])))
        };
        let (unread, unplayed) =
            (those(ReportFile::is_unread), those(|report| report.examination.is_none()));
        if !unread.is_empty() {
            let skim = async |(index, file): &(usize, StoragePath)| Ok((*index, Skim::of(file)));
            IntakeStep::Skimming(context.jobs.start_each(self.files_at(unread), skim))
        } else if !unplayed.is_empty() {
            IntakeStep::Examining(self.start(ReportTask::Examine, unplayed, context))
        } else {
            IntakeStep::Done
        }
    }

    fn start(&self, task: ReportTask, indices: Vec<usize>, context: &PanelContext) -> PlayingJob {
        let today = context.choices.clone();
        context.jobs.start_portable(
            self.files_at(indices),
            context.save_dir,
            move |(index, file)| Ok((today.clone(), ReportWork::new(task, *index, file))),
        )
    }

    fn files_at(&self, indices: Vec<usize>) -> Vec<(usize, StoragePath)> {
        indices.into_iter().map(|index| (index, self.reports[index].file.clone())).collect()
    }

    fn take_in(&mut self, news: Vec<(usize, ReportNews)>, content: &Arc<Content>) {
        for (index, news) in news {
            match news {
                ReportNews::Examined(examination) => {
                    self.reports[index].examination = Some(examination)
                }
                ReportNews::Rerun(answer) => {
                    self.rechecks.insert(index, Recheck { answer, content: Arc::clone(content) });
                }
            }
        }
    }

    fn replace_reports(&mut self, listed: Vec<ReportFile>) {
        // The jobs know their reports by indices, which are about to mean others.
        self.stop_reruns();
        let mut rechecks = std::mem::take(&mut self.rechecks);
        let earlier = std::mem::replace(&mut self.reports, listed).into_iter().enumerate();
        let mut earlier: BTreeMap<PathBuf, _> =
            earlier.map(|(index, report)| (report.file.path().into(), (index, report))).collect();
        for (index, report) in self.reports.iter_mut().enumerate() {
            if let Some((old_index, known)) = earlier.remove(report.file.path())
                && known.is_unchanged_in(report)
            {
                *report = known;
                self.rechecks.extend(rechecks.remove(&old_index).map(|recheck| (index, recheck)));
            }
        }
    }

    fn note_ending(&mut self, ending: anyhow::Result<()>) {
        self.failure = ending.err().map(|error| format!("{error:#}")).or(self.failure.take());
    }
}

/// How an update has changed the reports.
#[derive(Clone, Copy, PartialEq)]
pub enum IntakeChange {
    None,
    /// More is known of some.
    Learnt,
    /// They are others, at other indices.
    Relisted,
}

impl IntakeChange {
    fn by<T>(results: &[T]) -> Self {
        if results.is_empty() { Self::None } else { Self::Learnt }
    }
}
