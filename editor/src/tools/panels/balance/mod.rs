//! The Balance panel, which shows how far a bot gets on the content as it is being edited.

mod against;
mod boxes;
mod causes;
mod curves;
mod differences;
mod export;
mod plot;
mod results;
mod simulator;
mod study;
mod sweep;

use std::sync::Arc;

use egui::{Label, ProgressBar, RichText, Ui};
use voidbreaker_engine::balance::{Averaging, Batch, RunResult, Saturation, Series};
use voidbreaker_engine::content::{Path, Problems, RowKey};
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::world::Outcome;

use super::{Command, FileTask, PanelContext, StudyPanel, caveats};
use crate::common::csv_file::CsvFile;
use crate::common::studies::{saturation_caveat, stopped_caveat};
use crate::common::words;
use crate::game::theme;
use crate::tools::document::Document;
use crate::tools::widgets;
use against::AgainstPicker;
use results::ResultsSoFar;
use simulator::Simulator;
use study::{BalanceQuestion, BalanceView, LastSweep, Study, SweepRange};

const RUN_COUNTS: [u32; 5] = [10, 40, 100, 200, 1000];
/// How long the content must stay the same before runs start, so that a drag starts them once.
const SETTLE_SECS: f64 = 0.25;

/// The question on show, with the study and the batch of runs that answer it.
struct ShownStudy {
    question: BalanceQuestion,
    study: Result<Study, Problems>,
    batch: Batch,
}

/// Plots bot runs, and plays them again in the background whenever the content changes.
pub struct BalancePanel {
    simulator: Simulator,
    /// The toolbar's choices, and the series to study that was made of them. Making one begins a
    /// run, which is too much for every frame.
    subject: Option<(Series, Option<Series>)>,
    runs: u32,
    view: BalanceView,
    /// The field and the range to sweep. `None` stands for the damage of the toolbar's weapon.
    sweep: Option<SweepRange>,
    last_sweep: LastSweep,
    /// The one card that the Cards view measures, if not all.
    card: Option<RowKey>,
    against: AgainstPicker,
    counts_within_waves: bool,
    is_stopped: bool,
    /// Whether the batch was interrupted for a study that someone is looking at.
    has_made_way: bool,
    shown: Option<ShownStudy>,
    /// A question that is not on show yet, and the window's time in seconds when it was first
    /// asked.
    waiting: Option<(BalanceQuestion, f64)>,
}

impl BalancePanel {
    pub fn new() -> Self {
        Self {
            simulator: Simulator::default(),
            subject: None,
            runs: 40,
            view: BalanceView::Boxes,
            sweep: None,
            last_sweep: LastSweep::default(),
            card: None,
            against: AgainstPicker::default(),
            counts_within_waves: false,
            is_stopped: false,
            has_made_way: false,
            shown: None,
            waiting: None,
        }
    }

    /// Shows a sweep of a field, around its present value.
    pub fn sweep(&mut self, path: Path, choices: &Series) {
        (self.view, self.is_stopped) = (BalanceView::Sweep, false);
        self.sweep = Some(sweep::range_around(path, choices.content()));
    }

    /// Shows what one card is worth, without waiting for all the others.
    pub fn study_card(&mut self, card: RowKey) {
        (self.view, self.is_stopped, self.card) = (BalanceView::Cards, false, Some(card));
    }

    /// Leaves the cores to another study, until the next update.
    pub fn make_way(&mut self) {
        self.simulator.stop();
        self.has_made_way = true;
    }

    /// Keeps the simulations going, whether the panel is in view or not.
    pub fn update(&mut self, context: &PanelContext, now_secs: f64) {
        self.simulator.receive();
        if std::mem::take(&mut self.has_made_way) && !self.is_stopped {
            self.shown = None;
        }
        let asked = self.question(context);
        let shown = self.shown.as_ref().map(|shown| &shown.question);
        let Some(asked) = asked.filter(|question| Some(question) != shown) else {
            self.waiting = None;
            return;
        };
        let is_edit = shown.is_some_and(|question| {
            !Arc::ptr_eq(question.subject.content(), asked.subject.content())
        });
        let since_secs = self
            .waiting
            .take()
            .filter(|(question, _)| *question == asked)
            .map_or(now_secs, |(_, since_secs)| since_secs);
        if is_edit && (self.is_stopped || now_secs - since_secs < SETTLE_SECS) {
            // The old plot stays, marked as stale. Only the view can change meanwhile.
            if let Some(old) = shown.filter(|question| question.view != asked.view) {
                self.show(BalanceQuestion { view: asked.view, ..old.clone() }, context);
            }
            self.waiting = Some((asked, since_secs));
        } else {
            self.show(asked, context);
        }
    }

    fn question(&mut self, context: &PanelContext) -> Option<BalanceQuestion> {
        // Every weapon plays the same seeds, to the end, with the toolbar's loadout and build.
        let (choices, content) = (context.choices, context.choices.content());
        self.subject.take_if(|(made_from, _)| made_from != choices);
        let (_, subject) = self.subject.get_or_insert_with(|| {
            let subject = choices.with_setup(|setup| {
                (setup.scenario, setup.is_invulnerable, setup.seed) = (None, false, 1);
                setup.weapon = Some(choices.weapon_id());
            });
            (choices.clone(), subject.ok())
        });
        let subject = subject.clone();
        let damage = || {
            sweep::range_around(
                content.weapons.key(choices.weapon()).path().join("damage"),
                content,
            )
        };
        // When the toolbar's weapon changes, a sweep of one of the old weapon's fields is dropped.
        let last = self
            .shown
            .as_ref()
            .map(|shown| &shown.question.subject)
            .filter(|previous| previous.weapon_id() != choices.weapon_id());
        self.sweep.take_if(|range| {
            last.is_some_and(|previous| {
                previous.content().weapons.key(previous.weapon()).path().contains(&range.path)
            })
        });
        if self.view == BalanceView::Sweep {
            self.sweep.get_or_insert_with(damage);
        }
        let sweep = self.sweep.clone().unwrap_or_else(damage);
        let rival = self.against.rival().filter(|_| self.view == BalanceView::Compare);
        Some(BalanceQuestion {
            subject: subject?,
            before: rival.map_or(context.document.baseline(), |rival| &rival.content).clone(),
            against: rival.map(|rival| rival.source.clone()),
            runs: self.runs,
            view: self.view,
            card: self.card.clone(),
            sweep,
        })
    }

    fn show(&mut self, question: BalanceQuestion, context: &PanelContext) {
        let study = Study::of(&question, &mut self.last_sweep);
        let batch = study
            .as_ref()
            .map_or(Batch { series: Vec::new(), runs: 0 }, |study| study.batch(question.runs));
        if !self.is_stopped {
            // A weapon that has been tweaked is the one that a designer is waiting for.
            let changes = context.document.changes();
            self.simulator.start(context, batch.clone(), |series| {
                let row = series.content().weapons.key(series.weapon()).path();
                changes.iter().any(|change| row.contains(&change.edit.path))
            });
        }
        self.shown = Some(ShownStudy { question, study, batch });
    }

    /// Returns how many runs of the batch on show have been played, and how many it has in all.
    fn progress(&self) -> [usize; 2] {
        self.shown.as_ref().map_or([0; 2], |ShownStudy { batch, .. }| {
            let played =
                batch.series.iter().map(|series| self.simulator.results(series, batch.runs).len());
            [played.sum(), batch.series.len() * batch.runs as usize]
        })
    }

    /// Whether every run has been played, on the content as it is now.
    fn is_up_to_date(&self) -> bool {
        let [played, all] = self.progress();
        self.shown.is_some() && self.waiting.is_none() && played == all
    }

    /// The runs of the batch on show that have been played.
    fn played_runs(&self) -> impl Iterator<Item = &RunResult> {
        self.shown.iter().flat_map(|ShownStudy { batch, .. }| {
            batch.series.iter().flat_map(|series| self.simulator.results(series, batch.runs))
        })
    }

    /// How many of those were stopped at their tick limit.
    fn stopped_runs(&self) -> usize {
        self.played_runs().filter(|run| run.summary.outcome.is_none()).count()
    }

    fn saturation(&self) -> Option<Saturation> {
        let wins = self.played_runs().filter(|run| run.summary.outcome == Some(Outcome::Won));
        let BalanceQuestion { subject, view, .. } = &self.shown.as_ref()?.question;
        let averaging = match view {
            BalanceView::Boxes | BalanceView::Sweep => Averaging::Medians,
            BalanceView::Curves
            | BalanceView::Causes
            | BalanceView::Compare
            | BalanceView::Cards => Averaging::Means,
        };
        Saturation::of(subject, averaging, wins.count(), self.played_runs().count())
    }

    /// Writes the study on show as an HTML page.
    pub fn export_page(&self, file: &StoragePath, document: &Document) -> anyhow::Result<()> {
        let Some(ShownStudy { question, study: Ok(study), .. }) = &self.shown else {
            anyhow::bail!("this view has no figures yet");
        };
        let results = ResultsSoFar { question, simulator: &self.simulator };
        let (mut page, recipe) = export::page_of(study, results, document);
        anyhow::ensure!(
            page.tables.iter().any(|table| !table.rows.is_empty()),
            "this view has no figures yet"
        );
        let stalling = Some(self.stopped_runs()).filter(|&stopped| stopped > 0);
        page.caveats.extend(self.saturation().map(saturation_caveat));
        page.caveats
            .extend(stalling.map(|stopped| stopped_caveat(stopped, self.played_runs().count())));
        Ok(Output::claim(file, &[])?.write(page.to_html(&recipe).as_bytes())?)
    }

    /// Writes the figures on show as a table for a spreadsheet.
    pub fn export_table(&self, file: &StoragePath) -> anyhow::Result<()> {
        let rows = match &self.shown {
            Some(ShownStudy { question, study: Ok(study), .. }) => {
                study.rows(question, |series| self.simulator.results(series, question.runs))
            }
            _ => Vec::new(),
        };
        anyhow::ensure!(!rows.is_empty(), "this view has no figures yet");
        CsvFile { output: Output::claim(file, &[])?, has_byte_order_mark: true }.write(&rows)
    }

    /// Whether runs are being played or are about to start, so that the window must keep
    /// repainting.
    pub fn is_busy(&self) -> bool {
        let [played, all] = self.progress();
        let is_playing = played < all && self.simulator.failure().is_none();
        !self.is_stopped && !self.has_made_way && (self.waiting.is_some() || is_playing)
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for view in [
                BalanceView::Boxes,
                BalanceView::Curves,
                BalanceView::Causes,
                BalanceView::Compare,
                BalanceView::Sweep,
                BalanceView::Cards,
            ] {
                ui.selectable_value(&mut self.view, view, format!("{view:?}"));
            }
            // The buttons are always here, so that none comes up under a click meant for Stop.
            ui.add_space(6.0);
            if !self.is_up_to_date() {
                ui.disable();
            }
            context
                .command_button(ui, Command::AskForPath(FileTask::SaveTable(StudyPanel::Balance)));
            context
                .command_button(ui, Command::AskForPath(FileTask::SavePage(StudyPanel::Balance)));
        });
        ui.horizontal(|ui| self.status_ui(ui));
        if let Some(range) = self.sweep.as_mut().filter(|_| self.view == BalanceView::Sweep) {
            sweep::range_ui(ui, range, context);
        }
        if self.view == BalanceView::Cards
            && self.card.is_some()
            && ui.button("Measure all cards").clicked()
        {
            self.card = None;
        }
        if self.view == BalanceView::Compare && !self.against.ui(ui, context) {
            return;
        }
        // Caveats come up as runs end. Above a box, one would move it and take away its focus.
        self.caveats_ui(ui, context);
        if self.is_stopped && self.played_runs().next().is_none() {
            ui.weak("No runs have been played for this. Press Resume.");
        }
        let Some(ShownStudy { question, study, .. }) = &self.shown else { return };
        if self.waiting.is_some() {
            ui.multiply_opacity(0.4);
        }
        let results = ResultsSoFar { question, simulator: &self.simulator };
        match (study, question.view) {
            (Err(problems), _) => _ = ui.colored_label(theme::DANGER, problems.to_string()),
            (Ok(Study::Sweep(sweep)), _) => {
                context.commands.extend(sweep::sweep_ui(ui, results, sweep))
            }
            (Ok(Study::Cards(cards)), _) => {
                context.commands.extend(differences::cards_ui(ui, results, cards))
            }
            (Ok(Study::Weapons(survey, _)), BalanceView::Curves) => {
                curves::curves_ui(ui, results, survey)
            }
            (Ok(Study::Weapons(..)), BalanceView::Causes) => causes::causes_ui(ui, results),
            (Ok(Study::Weapons(_, comparison)), BalanceView::Compare) => {
                context.commands.extend(differences::compare_ui(ui, results, comparison))
            }
            (Ok(Study::Weapons(survey, comparison)), _) => {
                context.commands.extend(boxes::boxes_ui(
                    ui,
                    results,
                    survey,
                    comparison,
                    &mut self.counts_within_waves,
                ));
            }
        }
    }

    /// Says what could make the figures mislead: staging, a run that
    /// failed, runs that never ended, or a bot that always wins.
    fn caveats_ui(&self, ui: &mut Ui, context: &mut PanelContext) {
        if let Some(ShownStudy { question, .. }) = &self.shown {
            let card = question.card.as_ref().filter(|_| question.view == BalanceView::Cards);
            let row = card.and_then(|card| question.subject.content().row(card));
            let on_trial = row.and_then(|row| row["name"].as_str());
            caveats::staging_ui(ui, &question.subject, on_trial, context);
        }
        if let Some(error) = self.simulator.failure() {
            caveats::failure_ui(ui, "A run failed", error, context);
        }
        if let Some(saturation) = self.saturation().filter(|_| self.is_up_to_date()) {
            ui.colored_label(theme::GOLD, saturation_caveat(saturation));
            caveats::harder_step_ui(ui, saturation, context);
        }
        let stopped = self.stopped_runs();
        if stopped > 0 {
            let runs = words::count(stopped, "run");
            let text = format!(
                "{runs} had not ended after an hour of play, which distorts these figures."
            );
            ui.colored_label(theme::GOLD, text);
        }
    }

    fn status_ui(&mut self, ui: &mut Ui) {
        let counts = RUN_COUNTS.into_iter().map(|count| (count, format!("{count} runs each")));
        self.runs = widgets::choice_ui(ui, "Runs", 105.0, self.runs, counts).unwrap_or(self.runs);
        let [played, all] = self.progress();
        if self.is_stopped && ui.button("Resume").clicked() {
            (self.is_stopped, self.shown) = (false, None);
        } else if self.is_busy() && ui.button("Stop").clicked() {
            self.is_stopped = true;
            self.simulator.stop();
        }
        match &self.shown {
            _ if self.waiting.is_some() => {
                _ = ui.colored_label(theme::GOLD, "Stale").on_hover_text("The data has changed")
            }
            Some(shown) if self.is_up_to_date() => {
                let status = format!("Up to date: {} bot", shown.question.subject.style());
                ui.add(Label::new(RichText::new(status).weak()).truncate());
            }
            _ if self.is_stopped || self.simulator.failure().is_some() => {
                _ = ui.colored_label(theme::GOLD, format!("Stopped at {played} of {all}"))
            }
            _ => {
                _ = ui.add(
                    ProgressBar::new(played as f32 / all.max(1) as f32)
                        .text(format!("{played} of {all}")),
                )
            }
        }
    }
}
