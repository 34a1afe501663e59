//! The controls that change one column in all the selected rows.

use std::rc::Rc;

use egui::{Button, Key, Role, TextEdit, Ui};
use voidbreaker_engine::content::{Arithmetic, Content};

use super::cell::TableCell;
use super::column::TableColumn;
use super::selection::CellSelection;
use super::view::TableView;
use super::writer::{CellWriter, Written, not_a_number};
use crate::common::words;
use crate::tools::widgets;

#[derive(Clone, Copy, Default, PartialEq)]
enum BulkAction {
    #[default]
    Multiply,
    Add,
    Set,
}

const ACTIONS: [(BulkAction, &str); 3] =
    [(BulkAction::Multiply, "Multiply by"), (BulkAction::Add, "Add"), (BulkAction::Set, "Set to")];

/// A column, what to do to it, and with what.
#[derive(Default)]
pub struct BulkEdit {
    /// The column follows the cursor, and stays while whole rows are being selected.
    pub column: Option<Rc<TableColumn>>,
    action: BulkAction,
    operand: String,
}

impl BulkEdit {
    /// Draws the list of columns, and returns the column of the screen that was chosen, if one was.
    pub fn column_ui(&mut self, ui: &mut Ui, view: &TableView) -> Option<usize> {
        let current = self.column.as_ref().map(|column| column.index);
        let current = view.columns.iter().position(|column| Some(column.index) == current);
        let prompt = current.is_none().then(|| (None, "Column…".to_owned()));
        let names =
            view.columns.iter().enumerate().map(|(at, column)| (Some(at), column.name.clone()));
        let chosen =
            widgets::choice_ui(ui, "Column", 120.0, current, prompt.into_iter().chain(names))??;
        self.column = Some(Rc::clone(&view.columns[chosen]));
        Some(chosen + 1)
    }

    /// Draws the other controls, and returns whether to make the change now.
    pub fn action_ui(&mut self, ui: &mut Ui, selected_rows: usize) -> bool {
        let actions = ACTIONS.into_iter().map(|(action, label)| (action, label.into()));
        self.action =
            widgets::choice_ui(ui, "Operation", 90.0, self.action, actions).unwrap_or(self.action);
        let hint = if self.action == BulkAction::Set { "value" } else { "number" };
        let field =
            ui.add(TextEdit::singleline(&mut self.operand).hint_text(hint).desired_width(64.0));
        let field = widgets::named(field, Role::TextInput, "Operand");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));

        let has_operand = self.action == BulkAction::Set || !self.operand.trim().is_empty();
        let is_ready = selected_rows > 0 && self.column.is_some() && has_operand;
        let label = format!("Apply to {}", words::count(selected_rows, "row"));
        let button = ui.add_enabled(is_ready, Button::new(label));
        let button = button.on_disabled_hover_text("Select rows, choose a column and type a value");
        is_ready && (is_entered || button.clicked())
    }

    /// The edits of the selected rows. As with a wildcard, rows without the field are passed over.
    pub fn edits(&self, view: &TableView, selection: &CellSelection, content: &Content) -> Written {
        let Some(column) = &self.column else { return Ok(Vec::new()) };
        let number = || {
            widgets::evaluate(&self.operand, "").ok_or_else(|| vec![not_a_number(&self.operand)])
        };
        let arithmetic = match self.action {
            BulkAction::Multiply => Some(Arithmetic::Multiply(number()?)),
            BulkAction::Add => Some(Arithmetic::Add(number()?)),
            BulkAction::Set => None,
        };
        let rows = selection.rows.iter().map(|&row| &view.rows[row]);
        let rows = Vec::from_iter(rows.filter(|row| match row.cell(column) {
            TableCell::Absent => false,
            cell => cell.has_value() || arithmetic.is_none(),
        }));
        if rows.is_empty() {
            return Err(vec![format!("No selected row has a value in {}.", column.name)]);
        }
        let mut writer = CellWriter::new(content);
        let text = Some(&*self.operand).filter(|text| !text.is_empty());
        for row in rows {
            match arithmetic {
                Some(arithmetic) => writer.calculate(&row.key, column, arithmetic),
                None => writer.write(&row.key, column, text),
            }
        }
        writer.finish()
    }
}
