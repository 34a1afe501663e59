//! The dialog that asks for a row's new id.

use egui::{Button, Ui};
use voidbreaker_engine::content::{Content, Rename, RowKey};

use super::dialog_answer::DialogAnswer;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::widgets;

/// A new id as it is being typed, with what would come of it.
pub struct RenamePrompt {
    row: RowKey,
    typed: String,
    /// How many references that id would rewrite, or why it is refused. `None` if it is not new.
    outlook: Option<Result<usize, String>>,
}

impl RenamePrompt {
    pub fn new(row: RowKey) -> Self {
        Self { typed: row.id.clone(), row, outlook: None }
    }

    pub fn ui(&mut self, ui: &mut Ui, content: &Content) -> Option<DialogAnswer> {
        ui.heading(format!("Rename {}", self.row));
        let before = self.typed.clone();
        let is_entered = widgets::id_prompt_ui(ui, &mut self.typed);
        let id = self.typed.trim();
        if self.typed != before {
            self.outlook = (id != self.row.id && !id.is_empty()).then(|| {
                let edits = content.edits_renaming(&self.row.path(), id);
                edits.map(|edits| edits.len() - 1).map_err(|problems| match &problems.0[..] {
                    [first, _, ..] => format!("{first} (and {} more)", problems.0.len() - 1),
                    _ => problems.to_string(),
                })
            });
        }
        match &self.outlook {
            None => ui.weak("An id is letters and digits, with _ or - between."),
            Some(Ok(count)) => {
                ui.weak(format!("This rewrites {}.", words::count(*count, "reference")))
            }
            Some(Err(cause)) => ui.colored_label(theme::GOLD, cause),
        };
        let is_valid = matches!(self.outlook, Some(Ok(_)));
        let buttons = ui.horizontal(|ui| {
            (
                ui.add_enabled(is_valid, Button::new("Rename")).clicked(),
                ui.button("Cancel").clicked(),
            )
        });
        let (is_clicked, is_cancelled) = buttons.inner;
        (is_clicked || (is_valid && is_entered))
            .then(|| DialogAnswer::Do(vec![Command::Edit(Rename::of(&self.row, id).edit())]))
            .or(is_cancelled.then_some(DialogAnswer::Dismissed))
    }
}
