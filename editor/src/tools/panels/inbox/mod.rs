//! Any number of reports, grouped by likely cause, to be opened, marked and re-run.

mod bar;
mod causes;
mod intake;
mod listing;
mod row;
mod thumbnail;

use egui::{CentralPanel, Frame, Key, Modifiers, Panel, ScrollArea, Ui};
use voidbreaker_engine::files::{StoragePath, StoreError, Stored as _};

use super::{Command, PanelContext};
use crate::common::page::{RunLink, RunSource};
use crate::common::recordings::ReplayStatus;
use crate::common::triage::{InboxFile, MarkChange, ReportFilter, ReportMark, RerunTally};
use crate::common::{recordings, words};
use crate::game::theme;
use crate::platform::crash_guard::DOES_PANIC_UNWIND;
use crate::platform::jobs::Jobs;
use crate::tools::widgets;
use intake::{Intake, IntakeChange};
use listing::Listing;
use row::{ReportRow, RowAction};

/// While results come in, the groups are made again this often. Any sooner, and they would move
/// from under the pointer.
const REGROUP_SECS: f64 = 1.0;
/// The share of the panel's width that the causes have at first.
const CAUSES_SHARE: f32 = 0.33;

/// Lists the reports under some files and folders.
#[derive(Default)]
pub struct InboxPanel {
    /// The files and folders that are listed. There are none until the panel is first wanted.
    sources: Option<Vec<StoragePath>>,
    stored: InboxFile,
    /// Why the stored file could not be read, if it could not. It is then left as it is.
    unreadable: Option<String>,
    intake: Intake,
    filter: ReportFilter,
    listing: Listing,
    /// The last marking of many reports at once, which can be undone.
    bulk_marking: Vec<MarkChange>,
    /// The window's time at which the groups are to be made again, if they are out of date.
    regroup_at_secs: Option<f64>,
}

impl InboxPanel {
    pub fn is_busy(&self) -> bool {
        self.intake.is_busy() || self.regroup_at_secs.is_some()
    }

    /// Changes which files and folders are listed, and keeps that for the next day.
    pub fn change_sources(
        &mut self,
        save_dir: &StoragePath,
        jobs: &Jobs,
        change: impl FnOnce(&mut Vec<StoragePath>),
    ) -> Result<(), StoreError> {
        let mut sources = self.sources.take().unwrap_or_else(|| self.first_sources(save_dir));
        change(&mut sources);
        self.intake.list(sources.clone(), jobs);
        // What a browser was given is gone with the page.
        let lasting = self.sources.insert(sources).iter().filter_map(StoragePath::disk_path);
        let lasting = lasting.map(Into::into).collect();
        self.stored =
            InboxFile::update(&InboxFile::location(save_dir), |stored| stored.sources = lasting)?;
        self.unreadable = None;
        Ok(())
    }

    pub fn mark(
        &mut self,
        save_dir: &StoragePath,
        changes: &[MarkChange],
    ) -> Result<(), StoreError> {
        self.stored = InboxFile::change_marks(save_dir, changes)?;
        self.apply_filter();
        Ok(())
    }

    /// The sources of the last time, or else the reports that were made on this machine.
    fn first_sources(&mut self, save_dir: &StoragePath) -> Vec<StoragePath> {
        match InboxFile::read(&InboxFile::location(save_dir)) {
            Ok(stored) => self.stored = stored,
            Err(error) => self.unreadable = Some(format!("The marks cannot be read: {error}")),
        }
        let own = [recordings::reports_folder(save_dir), recordings::findings_folder(save_dir)];
        match &self.stored.sources[..] {
            [] => own.iter().filter(|folder| folder.exists()).map(StoragePath::absolute).collect(),
            stored => stored.iter().map(|path| save_dir.with_path(path)).collect(),
        }
    }

    /// Keeps the jobs going, whether the panel is in view or not.
    pub fn update(&mut self, context: &PanelContext, now_secs: f64) {
        match self.intake.update(context) {
            IntakeChange::None => {}
            IntakeChange::Learnt => _ = self.regroup_at_secs.get_or_insert(now_secs + REGROUP_SECS),
            IntakeChange::Relisted => self.regroup(),
        }
        if self.regroup_at_secs.is_some_and(|due| now_secs >= due || !self.intake.is_busy()) {
            self.regroup();
        }
    }

    fn regroup(&mut self) {
        self.listing.regroup(&self.intake.reports);
        self.regroup_at_secs = None;
        self.apply_filter();
    }

    fn apply_filter(&mut self) {
        self.listing.filter(&self.intake, &self.filter, &self.stored);
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        if self.sources.is_none() {
            let sources = self.first_sources(context.save_dir);
            self.intake.list(self.sources.insert(sources).clone(), context.jobs);
        }
        let sources = self.sources.as_deref().unwrap_or_default();
        bar::sources_ui(ui, context, sources, &self.intake);
        self.unreadable.iter().for_each(|cause| _ = ui.colored_label(theme::DANGER, cause));
        if sources.is_empty() {
            return welcome_ui(ui);
        }
        if bar::filter_ui(ui, &mut self.filter, &self.listing) {
            self.listing.forget_earlier_opened();
            self.apply_filter();
        }
        ui.separator();
        let causes = Panel::left("causes")
            .frame(Frame::NONE)
            .default_size(CAUSES_SHARE * ui.available_width());
        causes
            .min_size(120.0)
            .max_size(0.6 * ui.available_width())
            .show(ui, |ui| causes::causes_ui(ui, &mut self.listing, &self.intake, &self.stored));
        let margin = egui::Margin { left: 7, ..Default::default() };
        CentralPanel::no_frame().frame(Frame::NONE.inner_margin(margin)).show(ui, |ui| {
            self.heading_ui(ui, context);
            self.rows_ui(ui, context);
        });
    }

    /// Draws what is on show, and what can be done with all of it.
    fn heading_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let (shown, reports) = (&self.listing.shown, &self.intake.reports);
        let title = self.listing.chosen_cause().map_or("All reports", |cause| &cause.title);
        let title = egui::RichText::new(words::one_line(title, 200)).font(theme::strong_font(13.0));
        let tally = self.tally(context).unwrap_or_default();
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title),
            |ui| ui.label(tally),
        );
        let mut is_rerun_asked = false;
        ui.horizontal(|ui| {
            ui.add_enabled_ui(!shown.is_empty(), |ui| {
                ui.menu_button(format!("Mark {}…", words::count(shown.len(), "report")), |ui| {
                    for mark in ReportMark::ALL {
                        if ui.button(format!("As {}", words::stored_name(mark))).clicked() {
                            let ids = shown.iter().filter_map(|&index| reports[index].id.as_ref());
                            self.bulk_marking = self.stored.changes_to(ids, mark);
                            context.commands.push(Command::MarkReports(self.bulk_marking.clone()));
                        }
                    }
                });
                let label =
                    if self.intake.is_rerunning() { "Stop re-running" } else { "Are they fixed?" };
                is_rerun_asked = ui.button(label).on_hover_text(row::RERUN_HINT).clicked();
            });
            let hint = format!(
                "Gives {} the marks that they had",
                words::count(self.bulk_marking.len(), "report")
            );
            if !self.bulk_marking.is_empty()
                && ui.button("Undo marking").on_hover_text(hint).clicked()
            {
                let undoing = self.bulk_marking.drain(..).map(|change| change.reversed());
                context.commands.push(Command::MarkReports(undoing.collect()));
            }
        });
        match (is_rerun_asked, self.intake.is_rerunning()) {
            (true, true) => self.intake.stop_reruns(),
            (true, false) => self.intake.rerun(shown.clone(), context),
            (false, _) => {}
        }
    }

    /// What the re-runs of the reports on show have come to, on the content as it is now.
    fn tally(&self, context: &PanelContext) -> Option<String> {
        let rechecks =
            self.listing.shown.iter().filter_map(|index| self.intake.rechecks.get(index));
        let current = rechecks.filter(|recheck| row::is_current(recheck, context));
        let answers = Vec::from_iter(current.map(|recheck| &recheck.answer));
        let (count, tally) = (answers.len(), RerunTally::of(answers));
        let is_partial = count < self.listing.shown.len();
        (count > 0).then(|| {
            if is_partial { format!("Of {count} re-run: {tally}") } else { tally.to_string() }
        })
    }

    fn rows_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let (shown, reports) = (&self.listing.shown, &self.intake.reports);
        if shown.is_empty() && !self.intake.is_busy() {
            ui.weak(if reports.is_empty() {
                "There are no replays there."
            } else {
                "No report passes the search and the filters."
            });
        }
        let opened_place = shown.iter().position(|&index| self.listing.is_opened(&reports[index]));
        let stepped_to = place_by_keys(ui, opened_place).filter(|&place| place < shown.len());
        let mut action = stepped_to.map(|place| (shown[place], RowAction::Open));
        let list =
            ScrollArea::vertical().id_salt(self.listing.chosen_cause().map(|cause| &cause.title));
        list.auto_shrink(false).show_rows(ui, row::HEIGHT, shown.len(), |ui, places| {
            if let Some(place) = stepped_to {
                widgets::scroll_to_row(ui, place, places.start, row::HEIGHT);
            }
            for &index in &shown[places] {
                let row = ReportRow {
                    report: &reports[index],
                    mark: reports[index].mark(&self.stored),
                    repeats: self.listing.grouping.repeated_by(index).map(|first| &reports[first]),
                    recheck: self.intake.rechecks.get(&index),
                    is_opened: self.listing.is_opened(&reports[index]),
                };
                action = row.ui(ui, context).map(|action| (index, action)).or(action);
            }
        });
        if let Some((index, action)) = action {
            self.act(index, action, context);
        }
    }

    fn act(&mut self, index: usize, action: RowAction, context: &mut PanelContext) {
        let report = &self.intake.reports[index];
        let from = report.mark(&self.stored);
        let marking = |to| {
            Some(Command::MarkReports(vec![MarkChange { report: report.id.clone()?, from, to }]))
        };
        match action {
            RowAction::Open => {
                self.listing.note_opened(report);
                let (source, tick) =
                    (RunSource::Recording(report.file.clone()).into(), report.tick().unwrap_or(0));
                // Where a panic does not unwind, playing such a report would take the editor with it.
                if DOES_PANIC_UNWIND || report.status() != Some(ReplayStatus::Crash) {
                    context.commands.push(Command::WatchAt(RunLink { source, tick }));
                }
                context
                    .commands
                    .extend(marking(ReportMark::Seen).filter(|_| from == ReportMark::New));
            }
            RowAction::Mark(mark) => context.commands.extend(marking(mark)),
            RowAction::Rerun => self.intake.rerun(vec![index], context),
        }
    }
}

/// The place in the list that the arrow keys lead to, while nothing else has the keyboard.
fn place_by_keys(ui: &Ui, from: Option<usize>) -> Option<usize> {
    let is_keyboard_free =
        ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    let is_pressed =
        |key| is_keyboard_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let [is_up, is_down] = [Key::ArrowUp, Key::ArrowDown].map(is_pressed);
    if is_up || is_down {
        // The key would otherwise also move egui's focus, which would then own the arrows.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    if is_down {
        Some(from.map_or(0, |place| place + 1))
    } else {
        from.filter(|_| is_up)?.checked_sub(1)
    }
}

fn welcome_ui(ui: &mut Ui) {
    ui.add_space(0.3 * ui.available_height());
    ui.vertical_centered(|ui| {
        ui.heading("No reports yet");
        ui.weak("Add a folder of replays. Each is verified, and grouped with others of the same likely cause.");
        ui.weak("No file is ever changed.");
    });
}
