//! The top of the inbox: where its reports come from, and which of them are listed.

use std::collections::BTreeSet;

use clap::ValueEnum as _;
use egui::{Label, RichText, Role, TextEdit, Ui};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::FILE_EXTENSION;

use super::intake::Intake;
use super::listing::Listing;
use crate::common::recordings::ReplayStatus;
use crate::common::triage::{ReportFilter, ReportMark};
use crate::common::words;
use crate::game::theme;
use crate::platform::jobs::JobProgress;
use crate::tools::panels::{Command, FileTask, PanelContext};
use crate::tools::widgets::{self, Icon};

const FILTER_WIDTH: f32 = 84.0;

/// Draws the buttons that change what is listed, and what the jobs are doing.
pub fn sources_ui(
    ui: &mut Ui,
    context: &mut PanelContext,
    sources: &[StoragePath],
    intake: &Intake,
) {
    ui.horizontal(|ui| {
        context.command_button(ui, Command::AskForPath(FileTask::AddReports));
        if sources.is_empty() {
            return;
        }
        let label = match sources {
            [only] if !only.has_extension(FILE_EXTENSION) => {
                format!("Folder: {}", words::one_line(&only.name(), 24))
            }
            _ => format!("Folders and files ({})", sources.len()),
        };
        ui.menu_button(label, |ui| {
            egui::ScrollArea::vertical()
                .show(ui, |ui| sources.iter().for_each(|source| source_ui(ui, context, source)))
        });
        context
            .command_button(ui, Command::ListReportsAgain)
            .on_hover_text("Finds the reports that have come, gone or changed");
        let doing = intake.progress().map(|(verb, JobProgress { done, total })| match total {
            0 => format!("{verb}…"),
            _ => format!("{verb}: {} to go", total - done),
        });
        let status = [words::count(intake.reports.len(), "report")].into_iter().chain(doing);
        let text = match &intake.failure {
            Some(failure) => RichText::new(format!("Stopped: {failure}")).color(theme::DANGER),
            None => RichText::new(Vec::from_iter(status).join("  ·  ")).color(theme::DIM),
        };
        ui.add(Label::new(text).truncate());
    });
}

fn source_ui(ui: &mut Ui, context: &mut PanelContext, source: &StoragePath) {
    ui.horizontal(|ui| {
        let name = format!("Stop listing {}. Nothing is deleted.", source.name());
        if widgets::icon_button(ui, Icon::Remove, &name).clicked() {
            context.commands.push(Command::DropReports(source.path().into()));
        }
        ui.add(Label::new(source.to_string()).extend());
    });
}

/// Draws the search and the filters, and returns whether they were changed.
pub fn filter_ui(ui: &mut Ui, filter: &mut ReportFilter, listing: &Listing) -> bool {
    let before = filter.clone();
    ui.horizontal(|ui| {
        let room = ui.available_width() - 4.0 * (FILTER_WIDTH + 2.0 * ui.spacing().item_spacing.x);
        let search = TextEdit::singleline(&mut filter.words)
            .hint_text("Search notes, names, killers, machines");
        widgets::named(
            ui.add(search.desired_width(room.max(FILTER_WIDTH))),
            Role::TextInput,
            "Search the reports",
        );
        let statuses = ReplayStatus::value_variants()
            .iter()
            .map(|&status| (status, words::stored_name(status)));
        one_or_any_ui(ui, "status", &mut filter.status, statuses);
        one_or_any_ui(
            ui,
            "mark",
            &mut filter.mark,
            ReportMark::ALL.into_iter().map(|mark| (mark, words::stored_name(mark))),
        );
        one_or_any_ui(ui, "mode", &mut filter.mode, named_by_themselves(&listing.modes));
        one_or_any_ui(ui, "build", &mut filter.build, named_by_themselves(&listing.builds));
    });
    *filter != before
}

fn named_by_themselves(texts: &BTreeSet<String>) -> impl Iterator<Item = (String, &str)> {
    texts.iter().map(|text| (text.clone(), &**text))
}

fn one_or_any_ui<T: Clone + PartialEq>(
    ui: &mut Ui,
    noun: &str,
    chosen: &mut Option<T>,
    options: impl Iterator<Item = (T, impl AsRef<str>)>,
) {
    let options =
        options.map(|(option, label)| (Some(option), words::one_line(label.as_ref(), 20)));
    let options = Vec::from_iter([(None, format!("Any {noun}"))].into_iter().chain(options));
    let labels = options.iter().map(|(option, label)| (option.as_ref(), label.clone()));
    let name = format!("Filter by {noun}");
    if let Some(option) = widgets::choice_ui(ui, &name, FILTER_WIDTH, chosen.as_ref(), labels) {
        *chosen = option.cloned();
    }
}
