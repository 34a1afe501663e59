//! Weapons measured against the dummies, in the background, as panels ask for the figures.

use std::task::Poll;

use egui::{Response, Role, Ui};
use voidbreaker_engine::balance::{Series, Trial, TrialRun};
use voidbreaker_engine::content::{Enemy, Holder, Id, Scenario, Weapon};
use voidbreaker_engine::files::StoragePath;

use super::preview::trying;
use crate::common::batches;
use crate::game::theme;
use crate::platform::jobs::{Job, JobNews, Jobs, TICKS_BETWEEN_PAUSES, pause};
use crate::tools::widgets;

/// Asks for a weapon's damage in a second or, with a victim, for the seconds that it takes to kill it.
#[derive(Clone, Copy, PartialEq)]
pub struct TrialQuestion {
    pub weapon: Id<Weapon>,
    pub scenario: Id<Scenario>,
    pub victim: Option<Id<Enemy>>,
}

impl TrialQuestion {
    /// The run that answers the question, if the weapon can be tried in this way.
    fn run(self, choices: &Series) -> Option<TrialRun> {
        let series = trying(choices, Holder::Weapon(self.weapon)).ok()?;
        let trial = Trial::new(&series, self.scenario).ok()?;
        match self.victim {
            Some(victim) => trial.secs_to_kill(victim).ok(),
            None => Some(trial.damage_per_sec()),
        }
    }

    async fn answer(self, choices: &Series, save_dir: &StoragePath) -> anyhow::Result<Option<f64>> {
        let Some(mut run) = self.run(choices) else { return Ok(None) };
        let series = run.series().clone();
        let measure = async {
            loop {
                match run.advance(TICKS_BETWEEN_PAUSES) {
                    Poll::Ready(figure) => return figure,
                    Poll::Pending => pause().await,
                }
            }
        };
        Ok(batches::reporting_a_crash(&series, 0, save_dir, measure).await?)
    }
}

/// A measured figure, as far as it is known.
#[derive(Clone, Copy, Default)]
pub struct TrialAnswer {
    /// `None` if it is not known yet, or the victim never dies.
    pub value: Option<f64>,
    /// An old answer stays in view, dimmed, until the new one comes.
    pub is_fresh: bool,
}

impl TrialAnswer {
    /// Draws the figure, with `unit` after it. Screen readers know it by `name`.
    pub fn ui(self, ui: &mut Ui, name: &str, unit: &str) -> Response {
        let text = self.value.map_or("–".into(), |value| {
            format!("{value:.*}{unit}", if value < 100.0 { 2 } else { 0 })
        });
        let label = ui.colored_label(if self.is_fresh { theme::TEXT } else { theme::DIM }, &text);
        let name = format!("{name}: {}", if self.is_fresh { &text } else { "measuring" });
        widgets::named(label, Role::Cell, &name)
    }
}

/// The answers so far, and the job that measures the missing ones.
#[derive(Default)]
pub struct Trials {
    /// The toolbar's choices that the fresh answers were measured with.
    choices: Option<Series>,
    answers: Vec<(TrialQuestion, TrialAnswer)>,
    asked: Vec<TrialQuestion>,
    job: Option<Job<(TrialQuestion, Option<f64>)>>,
    /// Nothing more is measured until the choices change, since it would only fail again.
    has_failed: bool,
}

impl Trials {
    /// The answer as far as it is known. One that is not fresh is measured from the next frame on.
    pub fn ask(&mut self, question: TrialQuestion) -> TrialAnswer {
        let known = self.answers.iter().find(|(answered, _)| *answered == question);
        let known = known.map(|&(_, answer)| answer).unwrap_or_default();
        if !known.is_fresh && !self.has_failed && !self.asked.contains(&question) {
            self.asked.push(question);
        }
        known
    }

    /// Whether a figure is being measured, or waits to be.
    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.asked.is_empty()
    }

    /// Takes in answers, and starts on the last frame's questions. Call it before anything is asked.
    pub fn update(
        &mut self,
        choices: &Series,
        jobs: &Jobs,
        save_dir: &StoragePath,
    ) -> anyhow::Result<()> {
        let mut asked = std::mem::take(&mut self.asked);
        if self.choices.as_ref() != Some(choices) {
            self.answers.iter_mut().for_each(|(_, answer)| answer.is_fresh = false);
            // The open questions are dropped too, since their ids belong to the earlier content.
            (self.choices, self.job, self.has_failed) = (Some(choices.clone()), None, false);
        } else if self.job.is_some() {
            self.receive()?;
        } else if !asked.is_empty() && !self.has_failed {
            asked.sort_by_key(|question| question.weapon != choices.weapon());
            let (choices, save_dir) = (choices.clone(), save_dir.clone());
            self.job = Some(jobs.start(async move |reporter| {
                for question in asked {
                    reporter.deliver((question, question.answer(&choices, &save_dir).await?));
                }
                Ok(())
            }));
        }
        Ok(())
    }

    fn receive(&mut self) -> anyhow::Result<()> {
        let Some(JobNews { results, ending }) = self.job.as_mut().map(Job::news) else {
            return Ok(());
        };
        for (question, value) in results {
            self.answers.retain(|(answered, _)| *answered != question);
            self.answers.push((question, TrialAnswer { value, is_fresh: true }));
        }
        let Some(ending) = ending else { return Ok(()) };
        (self.job, self.has_failed) = (None, ending.is_err());
        ending
    }
}
