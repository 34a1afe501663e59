//! A question that is answered in the background, and asked again when it changes.

use egui::Ui;

use crate::game::theme;
use crate::platform::jobs::{Job, JobNews};

/// The results of the job for the latest question.
pub struct Inquiry<Question, T> {
    question: Option<Question>,
    job: Option<Job<T>>,
    results: Vec<T>,
    /// Whether the results are those of an earlier question, which stay until a new one comes.
    is_stale: bool,
    failure: Option<String>,
}

impl<Question, T> Default for Inquiry<Question, T> {
    fn default() -> Self {
        Self { question: None, job: None, results: Vec::new(), is_stale: false, failure: None }
    }
}

impl<Question: PartialEq, T> Inquiry<Question, T> {
    /// Starts a job if the question is new, and takes in what has arrived.
    pub fn ask(&mut self, ui: &Ui, question: Question, start: impl FnOnce(&Question) -> Job<T>) {
        if self.question.as_ref() != Some(&question) {
            (self.job, self.is_stale, self.failure) = (Some(start(&question)), true, None);
            self.question = Some(question);
        }
        let Some(JobNews { results, ending }) = self.job.as_mut().map(Job::news) else { return };
        if (!results.is_empty() || ending.is_some()) && std::mem::take(&mut self.is_stale) {
            self.results.clear();
        }
        self.results.extend(results);
        if let Some(ending) = ending {
            (self.job, self.failure) = (None, ending.err().map(|error| format!("{error:#}")));
        }
        ui.request_repaint();
    }

    /// The results so far.
    pub fn results(&self) -> &[T] {
        &self.results
    }

    /// Whether more results may come.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Says why the job failed, if it did.
    pub fn failure_ui(&self, ui: &mut Ui) {
        if let Some(cause) = &self.failure {
            ui.colored_label(theme::DANGER, cause);
        }
    }
}
