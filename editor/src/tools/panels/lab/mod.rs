//! The Lab panel, which shows the studies of the game's shape on the content as it is being edited.

mod chart;
mod page;
mod question;
mod running;

use anyhow::Context as _;
use egui::{ProgressBar, RichText, Role, Slider, Ui};
use voidbreaker_engine::bot::{Skill, Style};
use voidbreaker_engine::files::{Output, StoragePath};

use super::{Command, FileTask, PanelContext, StudyPanel};
use crate::common::csv_file::CsvFile;
use crate::common::page::Recipe;
use crate::common::studies::DEFAULT_CAREER_HOURS;
use crate::common::words;
use crate::game::theme;
use crate::platform::clock;
use crate::tools::document::Document;
use crate::tools::widgets::{self, Icon};
use question::{LabOptions, LabQuestion, LabView};
use running::RunningStudy;

const RUN_COUNTS: [u32; 5] = [10, 40, 100, 200, 1000];
const CAREER_COUNTS: [u32; 3] = [1, 5, 9];
const CAREER_HOURS: [f64; 5] = [2.0, 5.0, 10.0, DEFAULT_CAREER_HOURS, 100.0];
/// How long a question must stay the same before runs start, so that a drag starts them once.
const SETTLE_SECS: f64 = 0.3;

/// Shows one study at a time, and plays it again whenever the content or the setup changes.
pub struct LabPanel {
    view: LabView,
    options: LabOptions,
    /// The latest study of each view, so that going back to one costs no runs.
    studies: Vec<RunningStudy>,
    /// A question that is not on show yet, and the window's time in seconds when it was first asked.
    waiting: Option<(LabQuestion, f64)>,
    is_stopped: bool,
}

impl LabPanel {
    pub fn new() -> Self {
        let options = LabOptions {
            // Only a bot that gets far can show the whole game.
            skill: Style::Expert.into(),
            runs: 40,
            stops_when_clear: false,
            replays: None,
            careers: 1,
            hours: DEFAULT_CAREER_HOURS,
        };
        Self {
            view: LabView::Pacing,
            options,
            studies: Vec::new(),
            waiting: None,
            is_stopped: false,
        }
    }

    /// Plots the replays in a folder beside the bot's runs. They are read afresh.
    pub fn add_replays(&mut self, folder: StoragePath) {
        self.studies.retain(|study| study.question.options.replays.is_none());
        (self.options.replays, self.is_stopped) = (Some(folder.path().into()), false);
    }

    fn shown(&self) -> Option<&RunningStudy> {
        self.studies.iter().find(|study| study.question.view == self.view)
    }

    /// Keeps the study on show going, whether the panel is in view or not, until it is outdated.
    pub fn update(&mut self, context: &PanelContext, now_secs: f64) {
        let asked = LabQuestion::new(self.view, &self.options, context.choices);
        for study in &mut self.studies {
            let is_wanted = study.question == asked && !self.is_stopped;
            study.update(is_wanted, context, now_secs);
        }
    }

    /// What a file of the view on show might be called, without its extension.
    pub fn file_stem(&self) -> String {
        self.view.command()
    }

    /// Whether runs are being played.
    pub fn is_busy(&self) -> bool {
        self.shown().is_some_and(RunningStudy::is_playing)
    }

    /// Writes the figures on show as a table for a spreadsheet.
    pub fn export_table(&self, file: &StoragePath) -> anyhow::Result<()> {
        let rows = self.shown().map(RunningStudy::csv_rows).transpose()?.unwrap_or_default();
        CsvFile { output: Output::claim(file, &[])?, has_byte_order_mark: true }.write(&rows)
    }

    /// Writes the study on show as an HTML page.
    pub fn export_page(&self, file: &StoragePath, document: &Document) -> anyhow::Result<()> {
        let shown = self.shown().and_then(|study| Some((study.report()?, &study.question)));
        let (report, question) = shown.context("this view has no figures yet")?;
        let html = report.page.to_html(&question.recipe(document));
        Ok(Output::claim(file, &[])?.write(html.as_bytes())?)
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        ui.horizontal_wrapped(|ui| {
            for view in LabView::ALL {
                let label = RichText::new(format!("{view:?}")).font(theme::strong_font(14.0));
                self.is_stopped &= !ui.selectable_value(&mut self.view, view, label).changed();
            }
            ui.separator();
            self.options_ui(ui, context);
        });
        self.ask(ui, context);
        ui.horizontal(|ui| self.status_ui(ui, context));
        let Some(study) = self.shown() else { return };
        study.caveats_ui(ui, context);
        if self.waiting.is_some() {
            ui.multiply_opacity(0.4);
        }
        if let Some(report) = study.report() {
            ui.push_id(self.view as usize, |ui| page::page_ui(ui, report, study, context));
        } else if study.is_playing() {
            ui.weak("The plots begin when the first run has ended.");
        }
    }

    /// Begins the study that the panel and the toolbar ask for, once that has stopped changing.
    fn ask(&mut self, ui: &Ui, context: &PanelContext) {
        let asked = LabQuestion::new(self.view, &self.options, context.choices);
        let (waiting, now_secs) = (self.waiting.take(), clock::window_secs(ui));
        let has_older = match self.shown() {
            Some(shown) if shown.question == asked => return,
            shown => shown.is_some(),
        };
        let since_secs =
            waiting.filter(|(question, _)| *question == asked).map_or(now_secs, |(_, secs)| secs);
        if has_older && (self.is_stopped || now_secs - since_secs < SETTLE_SECS) {
            self.waiting = Some((asked, since_secs));
            if !self.is_stopped {
                ui.request_repaint_after_secs(0.1);
            }
        } else {
            let older =
                self.studies.extract_if(.., |study| study.question.view == asked.view).next();
            self.studies.push(match older {
                Some(older) => older.followed_by(asked, context.save_dir),
                None => RunningStudy::new(asked, context.save_dir),
            });
            ui.request_repaint();
        }
    }

    fn options_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let options = &mut self.options;
        if self.view == LabView::Career {
            let counts = CAREER_COUNTS
                .into_iter()
                .map(|count| (count, words::count(count as usize, "career")));
            options.careers = widgets::choice_ui(ui, "Careers", 85.0, options.careers, counts)
                .unwrap_or(options.careers);
            let hours =
                CAREER_HOURS.into_iter().map(|hours| (hours, format!("Up to {hours} hours")));
            options.hours = widgets::choice_ui(ui, "Hours", 120.0, options.hours, hours)
                .unwrap_or(options.hours);
            return;
        }
        skill_ui(ui, &mut options.skill);
        let label = |count| {
            if self.view == LabView::Pairs {
                format!("Up to {count} seeds")
            } else {
                format!("{count} runs")
            }
        };
        let counts = RUN_COUNTS.into_iter().map(|count| (count, label(count)));
        options.runs =
            widgets::choice_ui(ui, "Lab runs", 85.0, options.runs, counts).unwrap_or(options.runs);
        if self.view == LabView::Pairs {
            return;
        }
        ui.checkbox(&mut options.stops_when_clear, "Stop when clear").on_hover_text(
            "Looks after 10, 20, 40… runs, and stops once every range is clearly met or missed",
        );
        context
            .command_button(ui, Command::AskForPath(FileTask::StudyReplays))
            .on_hover_text("Plots the replays in a folder beside the bot's runs");
        if options.replays.is_some()
            && widgets::icon_button(ui, Icon::Remove, "Leave the replays out").clicked()
        {
            options.replays = None;
        }
    }

    fn status_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let is_done = self.waiting.is_none() && self.shown().is_some_and(RunningStudy::is_done);
        // The buttons are always here, so that none comes up under a click meant for another.
        let has_figures =
            self.waiting.is_none() && self.shown().and_then(RunningStudy::report).is_some();
        ui.add_enabled_ui(is_done || (self.is_stopped && has_figures), |ui| {
            context.command_button(ui, Command::AskForPath(FileTask::SaveTable(StudyPanel::Lab)));
            context.command_button(ui, Command::AskForPath(FileTask::SavePage(StudyPanel::Lab)));
        });
        let copy = ui.button("Copy the command");
        if copy.on_hover_text("The same study, on the command line").clicked() {
            let asked = LabQuestion::new(self.view, &self.options, context.choices);
            let Recipe { command, .. } = asked.recipe(context.document);
            context.commands.push(Command::CopyCommandLine(command));
        }
        let has_work = self.is_stopped || self.is_busy();
        let label = if self.is_stopped { "Resume" } else { "Stop" };
        self.is_stopped ^= ui.add_enabled(has_work, egui::Button::new(label)).clicked();
        match self.shown().and_then(RunningStudy::progress) {
            _ if self.waiting.is_some() => {
                _ = ui.colored_label(theme::GOLD, "Stale: something has changed")
            }
            _ if is_done => _ = ui.weak("Finished"),
            Some((share, text)) => _ = ui.add(ProgressBar::new(share).text(text)),
            None if self.is_stopped => _ = ui.colored_label(theme::GOLD, "Stopped"),
            None => {}
        }
    }
}

fn skill_ui(ui: &mut Ui, skill: &mut Skill) {
    let mut level = skill.level();
    ui.label("Bot's skill");
    ui.spacing_mut().slider_width = 80.0;
    let slider = ui.add(Slider::new(&mut level, 0.0..=1.0).step_by(0.05).show_value(false));
    widgets::named(slider, Role::Slider, "Bot's skill");
    *skill = level.into();
    let name = skill.style().map_or(format!("{level:.2}"), |style| style.to_string());
    ui.add_sized([50.0, ui.spacing().interact_size.y], egui::Label::new(name));
}
