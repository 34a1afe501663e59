//! One report, as a row of the inbox.

use std::sync::Arc;

use egui::{Align, Button, Color32, Label, Layout, RichText, Role, Ui};

use super::intake::Recheck;
use super::thumbnail::thumbnail_ui;
use crate::common::recordings::ReplayStatus;
use crate::common::triage::{self, ReportFile, ReportMark};
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::PanelContext;
use crate::tools::widgets;

pub const HEIGHT: f32 = 62.0;
pub const RERUN_HINT: &str = "Plays the inputs on today's data and build, with your unsaved changes. \
                              A run that differs then stands still for 10 seconds, in case the trouble only comes later.";
const THUMBNAIL_HEIGHT: f32 = 54.0;
const LARGE_THUMBNAIL_HEIGHT: f32 = 180.0;
const CONTROLS_WIDTH: f32 = 76.0;
/// A line is cut to the row's width, and its tooltip has this much of it.
const MOST_CHARS: usize = 600;

/// What a person can do with a row.
#[derive(Clone, Copy)]
pub enum RowAction {
    Open,
    Mark(ReportMark),
    Rerun,
}

/// A report, with what else its row shows.
pub struct ReportRow<'a> {
    pub report: &'a ReportFile,
    pub mark: ReportMark,
    /// An earlier report of the same run.
    pub repeats: Option<&'a ReportFile>,
    pub recheck: Option<&'a Recheck>,
    pub is_opened: bool,
}

/// Whether a re-run was played on the content as it is now.
pub fn is_current(recheck: &Recheck, context: &PanelContext) -> bool {
    Arc::ptr_eq(&recheck.content, context.choices.content())
}

impl ReportRow<'_> {
    pub fn ui(&self, ui: &mut Ui, context: &PanelContext) -> Option<RowAction> {
        let (name, mut action) = (self.report.file.name(), None);
        let thumbnail = self.report.examination.as_ref().map(|examination| &examination.thumbnail);
        let row = ui.push_id(self.report.file.path(), |ui| {
            widgets::list_row(ui, &format!("Open {name}"), HEIGHT, self.is_opened, |ui| {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let small = thumbnail_ui(ui, thumbnail, THUMBNAIL_HEIGHT);
                    if self.report.can_be_played() && thumbnail.is_some() {
                        small.on_hover_ui(|ui| {
                            _ = thumbnail_ui(ui, thumbnail, LARGE_THUMBNAIL_HEIGHT)
                        });
                    }
                    let room = ui.available_size()
                        - egui::vec2(CONTROLS_WIDTH + ui.spacing().item_spacing.x, 0.0);
                    ui.allocate_ui_with_layout(
                        room.max(egui::Vec2::ZERO),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_min_size(ui.available_size());
                            self.lines_ui(ui, &name, context);
                        },
                    );
                    ui.vertical(|ui| action = self.controls_ui(ui, &name));
                });
            })
        });
        action.or(row.inner.clicked().then_some(RowAction::Open))
    }

    fn lines_ui(&self, ui: &mut Ui, name: &str, context: &PanelContext) {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.add_space(if self.recheck.is_some() { 1.0 } else { 8.0 });
        let line = |text: &str| RichText::new(words::one_line(text, MOST_CHARS));
        let said = self.report.notes().first().map(|&note| note.to_owned());
        let headline = said
            .or_else(|| self.report.remark())
            .map_or(line("No note").weak(), |text| line(&text));
        let is_new = self.mark == ReportMark::New;
        ui.add(
            Label::new(if is_new { headline.font(theme::strong_font(12.5)) } else { headline })
                .truncate(),
        );
        ui.horizontal(|ui| {
            let (status, colour) = status(self.report.status());
            ui.label(RichText::new(status).small().color(colour));
            ui.add(Label::new(line(&self.facts()).small()).truncate());
        });
        let repeat = self.repeats.map(|first| format!(", the same run as {}", first.file.name()));
        ui.add(
            Label::new(line(&format!("{name}{}", repeat.unwrap_or_default())).small().weak())
                .truncate(),
        );
        if let Some(recheck) = self.recheck {
            let answer = triage::describe_rerun(&recheck.answer);
            let text = match triage::ends_alike(&recheck.answer) {
                _ if !is_current(recheck, context) => {
                    line(&format!("Before your last change: {answer}")).weak()
                }
                Some(true) => line(&answer).color(theme::DANGER),
                Some(false) => line(&answer).color(theme::ACCENT),
                None => line(&answer).color(theme::GOLD),
            };
            ui.add(Label::new(text.small()).truncate());
        }
    }

    fn facts(&self) -> String {
        let report = self.report;
        let facts = [
            report.build().map(Into::into),
            report.mode().map(Into::into),
            report.tick().map(words::clock),
            report.has_crashed().then(|| "crashed".into()),
            report.death().map(|death| format!("killed by {}", death.killer)),
        ];
        facts.into_iter().flatten().map(|fact: String| format!("· {fact} ")).collect()
    }

    fn controls_ui(&self, ui: &mut Ui, name: &str) -> Option<RowAction> {
        ui.add_space(8.0);
        let marks = ReportMark::ALL
            .into_iter()
            .map(|mark| (mark, words::capitalised(&words::stored_name(mark))));
        let choose = |ui: &mut Ui| {
            widgets::choice_ui(ui, &format!("Mark of {name}"), CONTROLS_WIDTH, self.mark, marks)
        };
        let mark = ui.add_enabled_ui(self.report.id.is_some(), choose).inner;
        let rerun = Button::new("Fixed?").min_size(egui::vec2(CONTROLS_WIDTH, 0.0));
        let rerun = ui.add_enabled(self.report.can_be_played(), rerun).on_hover_text(RERUN_HINT);
        let is_rerun_asked =
            widgets::named(rerun, Role::Button, &format!("Is {name} fixed?")).clicked();
        mark.map(RowAction::Mark).or(is_rerun_asked.then_some(RowAction::Rerun))
    }
}

fn status(status: Option<ReplayStatus>) -> (String, Color32) {
    let Some(status) = status else { return ("not played yet".into(), theme::DIM) };
    let colour = match status {
        ReplayStatus::Ok => theme::GOOD,
        ReplayStatus::Incomplete | ReplayStatus::Unsupported => theme::GOLD,
        ReplayStatus::Desync | ReplayStatus::Crash | ReplayStatus::Damaged => theme::DANGER,
    };
    (words::stored_name(status), colour)
}
