//! One study in the window: its rounds as jobs, and what it has shown so far.

use egui::Ui;
use serde_json::Value;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::files::StoragePath;

use super::question::LabQuestion;
use crate::common::page::Headline;
use crate::common::studies::{self, LabStudy, StudyReport, TaskResult};
use crate::common::words;
use crate::platform::clock::Stopwatch;
use crate::platform::jobs::{Job, JobNews, JobProgress};
use crate::tools::panels::{PanelContext, caveats};

/// Summing up thousands of runs is too much for every frame, so it is done this often at most.
const REPORT_SECS: f64 = 0.5;
/// A study so large that summing it up is slow waits this many times as long, and so leaves the
/// window most of its time.
const REST_PER_REPORT: f64 = 20.0;

enum StudyState {
    /// No round is under way, and the study may need another.
    Idle,
    /// A round is under way, and the text is what its tasks are called, such as `runs`.
    Playing(Job<TaskResult>, &'static str),
    Done,
    Failed(anyhow::Error),
}

impl StudyState {
    /// Ends any job under way, and adds the tasks that it has done to a count.
    fn stop(&mut self, tasks_done: &mut u64) {
        if let Self::Playing(job, _) = std::mem::replace(self, Self::Idle) {
            *tasks_done += job.progress().done;
        }
    }
}

/// A study that plays while it is wanted, and can go on from where it was stopped.
pub struct RunningStudy {
    pub question: LabQuestion,
    /// The series that the question is about, if it can be played.
    base: Option<Series>,
    /// `None` if the study could not be planned.
    study: Option<Box<dyn LabStudy>>,
    state: StudyState,
    /// The tasks of the present round that were done before it was stopped, which its job lacks.
    tasks_done_before: u64,
    report: Option<StudyReport>,
    /// The window's time in seconds from which another report may be made.
    next_report_secs: f64,
    has_unreported_results: bool,
    /// What the same study last found before the content was edited.
    pub earlier_headlines: Vec<Headline>,
}

impl RunningStudy {
    /// Plans the study. No run starts before [`Self::update`].
    pub fn new(question: LabQuestion, save_dir: &StoragePath) -> Self {
        let (study, state) = match question.plan(save_dir) {
            Ok(study) => (Some(study), StudyState::Idle),
            Err(error) => (None, StudyState::Failed(error)),
        };
        Self {
            base: question.base().ok(),
            question,
            study,
            state,
            tasks_done_before: 0,
            report: None,
            next_report_secs: 0.0,
            has_unreported_results: false,
            earlier_headlines: Vec::new(),
        }
    }

    /// The study that takes this one's place when the question changes.
    pub fn followed_by(mut self, question: LabQuestion, save_dir: &StoragePath) -> Self {
        if self.question.has_the_runs_of(&question)
            && let (Some(study), Ok(base)) = (&mut self.study, question.base())
        {
            study.follow_goals(&base);
            self.state.stop(&mut self.tasks_done_before);
            return Self { question, has_unreported_results: true, ..self };
        }
        let earlier_headlines = match (self.state, self.report) {
            _ if !self.question.is_same_but_for_content(&question) => Vec::new(),
            (StudyState::Done, Some(report)) => report.page.headlines,
            _ => self.earlier_headlines,
        };
        Self { earlier_headlines, ..Self::new(question, save_dir) }
    }

    /// Takes in what has arrived, and goes on to the next round. A study that is not wanted stops
    /// playing, and keeps its results.
    pub fn update(&mut self, is_wanted: bool, context: &PanelContext, now_secs: f64) {
        let Some(study) = &mut self.study else { return };
        if let StudyState::Playing(job, _) = &mut self.state {
            let JobNews { results, ending } = job.news();
            self.has_unreported_results |= !results.is_empty();
            for result in results {
                study.take_in(result);
            }
            match ending {
                Some(Err(error)) => self.state = StudyState::Failed(error),
                None if is_wanted => {}
                None => self.state.stop(&mut self.tasks_done_before),
                Some(Ok(())) => (self.state, self.tasks_done_before) = (StudyState::Idle, 0),
            }
        }
        if is_wanted && matches!(self.state, StudyState::Idle) {
            self.state = match study.next_round() {
                Some(round) => StudyState::Playing(
                    studies::start(context.jobs, round.tasks, context.save_dir),
                    round.units,
                ),
                None => {
                    self.has_unreported_results = true;
                    study.figures().map_or_else(StudyState::Failed, |_| StudyState::Done)
                }
            };
        }
        let is_due =
            !matches!(self.state, StudyState::Playing(..)) || now_secs >= self.next_report_secs;
        if self.has_unreported_results && is_due {
            let stopwatch = Stopwatch::start();
            self.report = Some(study.report());
            let rest_secs = REPORT_SECS.max(REST_PER_REPORT * stopwatch.elapsed().as_secs_f64());
            self.next_report_secs = now_secs + rest_secs;
            self.has_unreported_results = false;
        }
    }

    /// Whether a round is under way.
    pub fn is_playing(&self) -> bool {
        matches!(self.state, StudyState::Playing(..))
    }

    /// Whether the last round has ended without a failure.
    pub fn is_done(&self) -> bool {
        matches!(self.state, StudyState::Done)
    }

    /// How far the round has come, as a share and in words, while one is under way.
    pub fn progress(&self) -> Option<(f32, String)> {
        let StudyState::Playing(job, units) = &self.state else { return None };
        let JobProgress { done, total } = Some(job.progress()).filter(|job| job.total > 0)?;
        let [done, total] = [done, total].map(|tasks| tasks + self.tasks_done_before);
        let text = format!("{} of {} {units}", words::thousands(done), words::thousands(total));
        Some((done as f32 / total as f32, text))
    }

    /// The latest summing up, which may lag behind the results.
    pub fn report(&self) -> Option<&StudyReport> {
        self.report.as_ref()
    }

    /// The figures so far, as rows for a spreadsheet.
    pub fn csv_rows(&self) -> anyhow::Result<Vec<Value>> {
        self.study.as_ref().map_or(Ok(Vec::new()), |study| Ok(study.figures()?.csv_rows))
    }

    /// Says how the study's runs are staged, and why it failed, if they are or it did.
    pub fn caveats_ui(&self, ui: &mut Ui, context: &mut PanelContext) {
        if let Some(base) = &self.base {
            caveats::staging_ui(ui, base, None, context);
        }
        if let StudyState::Failed(error) = &self.state {
            caveats::failure_ui(ui, "The study cannot go on", error, context);
        }
    }
}
