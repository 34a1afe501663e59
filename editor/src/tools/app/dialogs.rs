//! Questions that hold the editor until they are answered. None of them blocks a frame.

use std::collections::BTreeSet;

use egui::{Context, Grid, Ui};
use voidbreaker_engine::content::Content;

use super::dialog_answer::DialogAnswer;
use super::path_prompt::PathPrompt;
use super::rename_prompt::RenamePrompt;
use crate::common::words;
use crate::game::input::{self, Bindings, Control};
use crate::game::screens::{Canvas, SettingsScreen};
use crate::game::settings::Settings;
use crate::game::{report, theme};
use crate::tools::panels::palette::Palette;
use crate::tools::panels::{Command, NewRow, PanelContext};
use crate::tools::widgets;

/// A modal dialog, with whatever has been typed into it so far.
pub enum Dialog {
    Palette(Palette),
    Path(PathPrompt),
    NewRow(NewRow),
    Rename(RenamePrompt),
    Note(String),
    BugReport(String),
    Error { title: &'static str, message: String },
    QuitWithChanges { count: usize },
    QuitWhileWriting { file_name: String },
    Keys,
    Settings(SettingsScreen),
}

impl Dialog {
    /// Draws the dialog, and returns its answer in the frame in which it is closed.
    pub fn ui(
        &mut self,
        ctx: &Context,
        context: &PanelContext,
        settings: &mut Settings,
    ) -> Option<DialogAnswer> {
        let content = context.document.content();
        widgets::dialog(ctx, DialogAnswer::Dismissed, |ui| match self {
            Self::Palette(palette) => {
                palette.ui(ui, context).map(|command| DialogAnswer::Do(vec![command]))
            }
            Self::Path(prompt) => prompt.ui(ui, context.jobs),
            Self::NewRow(row) => new_row_ui(ui, row, content),
            Self::Rename(prompt) => prompt.ui(ui, content),
            Self::Error { title, message } => {
                ui.heading(*title);
                egui::ScrollArea::vertical()
                    .max_height(300.0)
                    .show(ui, |ui| ui.add(egui::Label::new(&*message).selectable(true)));
                ui.button("Close").clicked().then_some(DialogAnswer::Dismissed)
            }
            Self::QuitWithChanges { count } => quit_ui(ui, *count),
            Self::QuitWhileWriting { file_name } => quit_while_writing_ui(ui, file_name),
            Self::Keys => keys_ui(ui, &settings.bindings),
            Self::Settings(options) => {
                let (rect, _) = ui.allocate_exact_size(
                    ctx.content_rect().size().min(egui::vec2(1200.0, 675.0)) * 0.8,
                    egui::Sense::hover(),
                );
                options
                    .ui(&Canvas::new(ui, rect), settings, None)
                    .then_some(DialogAnswer::Dismissed)
            }
            Self::Note(text) => {
                let is_saved = widgets::note_ui(
                    ui,
                    "Add a note at this tick",
                    "It is kept in any replay that you save of this run.",
                    text,
                )?;
                Some(DialogAnswer::Do(Vec::from_iter(
                    is_saved.then(|| Command::AddNote(text.clone())),
                )))
            }
            Self::BugReport(text) => {
                let is_saved = widgets::note_ui(ui, "What went wrong?", report::CONTENTS, text)?;
                Some(DialogAnswer::Do(Vec::from_iter(
                    is_saved.then(|| Command::ReportBug(text.clone())),
                )))
            }
        })
    }
}

fn quit_ui(ui: &mut Ui, count: usize) -> Option<DialogAnswer> {
    ui.heading(format!("Save {} before quitting?", words::count(count, "change")));
    let answers = [
        ("Save and quit", DialogAnswer::SaveAndQuit),
        ("Quit without saving", DialogAnswer::QuitAnyway),
        ("Cancel", DialogAnswer::Dismissed),
    ];
    answers_ui(ui, answers)
}

fn quit_while_writing_ui(ui: &mut Ui, file_name: &str) -> Option<DialogAnswer> {
    ui.heading(format!("{file_name} is not finished"));
    ui.weak("If you quit now, it is not written.");
    answers_ui(
        ui,
        [("Keep going", DialogAnswer::Dismissed), ("Quit without it", DialogAnswer::DropExports)],
    )
}

/// Draws a button for each answer, and returns the one that was clicked.
fn answers_ui(
    ui: &mut Ui,
    answers: impl IntoIterator<Item = (&'static str, DialogAnswer)>,
) -> Option<DialogAnswer> {
    let row = ui.horizontal(|ui| {
        answers.into_iter().fold(None, |chosen, (label, answer)| {
            ui.button(label).clicked().then_some(answer).or(chosen)
        })
    });
    row.inner
}

fn keys_ui(ui: &mut Ui, bindings: &Bindings) -> Option<DialogAnswer> {
    ui.heading("Keys");
    ui.weak("Those for playing can be changed in the settings, under View.");
    let bound = Control::all()
        .map(|control| (control.name(), input::KeyLabels::of(ui).name(bindings.key(control))));
    let fixed = [
        ("Take a card", "Its number"),
        ("Pause, and free the keyboard", "Esc"),
        ("2D or 3D", input::VIEW_KEY.name()),
        ("Full screen", input::FULLSCREEN_KEY.name()),
    ];
    let playing = bound.chain(fixed.map(|(action, key)| (action.to_owned(), key.to_owned())));
    let editing =
        Command::WITH_SHORTCUTS.map(|command| (command.label().to_owned(), command.keys_text(ui)));
    let rows: Vec<_> = playing.chain(editing).collect();
    let table = |ui: &mut Ui| {
        Grid::new("keys")
            .striped(true)
            .min_col_width(widgets::DIALOG_WIDTH / 2.0 - 4.0)
            .spacing([4.0, 3.0])
            .show(ui, |ui| {
                for (action, keys) in rows {
                    ui.label(action);
                    ui.colored_label(theme::ACCENT, keys);
                    ui.end_row();
                }
            })
    };
    egui::ScrollArea::vertical().max_height(0.7 * ui.content_rect().height()).show(ui, table);
    ui.button("Close").clicked().then_some(DialogAnswer::Dismissed)
}

fn new_row_ui(ui: &mut Ui, row: &mut NewRow, content: &Content) -> Option<DialogAnswer> {
    match &row.original {
        Some(original) => ui.heading(format!("Duplicate {original}")),
        None => ui.heading(format!("Add a row to {}", row.key.kind.file_stem())),
    };
    ui.weak("Type a name. The id that other rows know it by is made from that.");
    let is_entered = ui.horizontal(|ui| {
        // A copy stays in the original's folder, because the ids in its fields could name other
        // rows elsewhere.
        if row.original.is_none() {
            let folders = || {
                let folders = BTreeSet::from_iter(content.rows().map(|(key, _)| &key.folder));
                folders.into_iter().map(|folder| folder.clone().into()).collect()
            };
            let current = row.key.folder.clone().into();
            if let Some(folder) = widgets::picker_ui(ui, "Folder", 100.0, &current, folders) {
                row.key.folder = folder;
            }
        }
        widgets::id_prompt_ui(ui, &mut row.key.id)
    });
    let mut wanted = row.clone();
    // People type a name here, and the row's name is made from its id again.
    wanted.key.id = Vec::from_iter(row.key.id.split_whitespace()).join("_");
    if wanted.key.id != row.key.id.trim() {
        wanted.key.id = wanted.key.id.to_lowercase();
    }
    let refusal = match &wanted.key {
        key if content.row(key).is_some() => Some("That id is taken."),
        key if key.id.is_empty() => Some(""),
        key => key.misspelling().map(|_| "That cannot be an id. Use letters, digits, _ and -."),
    };
    ui.horizontal(|ui| {
        let is_valid = refusal.is_none();
        let is_added = ui.add_enabled(is_valid, egui::Button::new("Add")).clicked()
            || (is_valid && is_entered.inner);
        let is_cancelled = ui.button("Cancel").clicked();
        match refusal {
            Some(refusal) => ui.colored_label(theme::GOLD, refusal),
            None => ui.weak(format!("Id: {}", wanted.key.id)),
        };
        is_added
            .then(|| DialogAnswer::Do(vec![Command::AddRow(wanted)]))
            .or(is_cancelled.then_some(DialogAnswer::Dismissed))
    })
    .inner
}
