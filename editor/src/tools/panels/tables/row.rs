//! One row of the content, laid out as cells.

use std::rc::Rc;

use voidbreaker_engine::content::{RowKey, Value};

use super::cell::TableCell;
use super::column::TableColumn;

/// A row's cells. They are worked out when the row changes, and not in each frame.
pub struct TableRow {
    pub key: RowKey,
    /// The folder and id, such as `story.railgun`.
    pub name: String,
    /// The name and all the texts in lower case, for a filter to look through.
    pub searchable: String,
    cells: Vec<TableCell>,
    /// The indices of the columns that differ from the saved content.
    unsaved_columns: Vec<usize>,
}

impl TableRow {
    /// Lays out `row`, whose saved form is `saved` unless it is new.
    pub fn new(
        key: &RowKey,
        row: &Value,
        saved: Option<&Value>,
        columns: &[Rc<TableColumn>],
    ) -> Self {
        let cell = |column: &TableColumn, row: Option<&Value>| {
            let found = row.and_then(|row| column.find(key.kind, row));
            found.map_or(TableCell::Absent, |(shape, value)| TableCell::of(shape, value))
        };
        let cells = Vec::from_iter(columns.iter().map(|column| cell(column, Some(row))));
        let is_edited = saved.is_none_or(|saved| !std::ptr::eq(saved, row));
        let is_unsaved = |&index: &usize| is_edited && cells[index] != cell(&columns[index], saved);
        let unsaved_columns = (0..columns.len()).filter(is_unsaved).collect();

        let name = key.reference();
        let mut searchable = name.to_lowercase();
        for cell in &cells {
            if matches!(cell, TableCell::Text(_) | TableCell::List { .. }) {
                searchable.extend(["\n", &cell.text().to_lowercase()]);
            }
        }
        Self { key: key.clone(), name, searchable, cells, unsaved_columns }
    }

    /// The row's cell in a column of its kind.
    pub fn cell(&self, column: &TableColumn) -> &TableCell {
        &self.cells[column.index]
    }

    /// Whether a cell differs from the saved content. With no column, whether any does.
    pub fn is_unsaved(&self, column: Option<&TableColumn>) -> bool {
        let is_meant = |&index: &usize| column.is_none_or(|column| column.index == index);
        self.unsaved_columns.iter().any(is_meant)
    }
}
