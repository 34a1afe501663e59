//! Which cells are copied, and where pasted ones go.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use voidbreaker_engine::content::{Content, RowKey, Shape};

use super::cell::TableCell;
use super::column::{ROW_HEADING, TableColumn, column_named};
use super::row::TableRow;
use super::selection::CellSelection;
use super::source::TableSource;
use super::tsv;
use super::view::TableView;
use super::writer::{CellWriter, Written};
use crate::common::words;

/// A column's field, or `None` for the column of names.
type Destination<'a> = Option<&'a Rc<TableColumn>>;

/// A table with its selection, as copying and pasting see it.
pub struct Clipboard<'a> {
    pub source: &'a TableSource,
    pub view: &'a TableView,
    pub selection: &'a CellSelection,
}

impl Clipboard<'_> {
    /// The selected rows' cells in some columns of the screen. Whole rows come with headings.
    pub fn copy(&self, columns: Range<usize>) -> String {
        let columns = Vec::from_iter(columns.map(|column| self.view.column(column)));
        let rows = self.selection.rows.iter().map(|&row| &self.view.rows[row]);
        let mut lines = Vec::from_iter(
            rows.map(|row| Vec::from_iter(columns.iter().map(|&column| copied(row, column)))),
        );
        // Texts that look like headings would not be pasted back, unless real ones come first.
        if columns.first().is_some_and(Option::is_none) || self.has_headings(&lines) {
            let name = |column: &Destination| {
                column.map_or(ROW_HEADING.into(), |column| column.name.clone())
            };
            lines.insert(0, columns.iter().map(name).collect());
        }
        tsv::write(&lines)
    }

    /// The edits that pasting `text` makes. Headings choose the columns and names choose the rows.
    /// Where the text lacks either, the selection does.
    pub fn paste(&self, text: &str, content: &Content) -> Written {
        let mut lines = tsv::read(text).map_err(|error| vec![error.to_string()])?;
        let headings = self.has_headings(&lines).then(|| lines.remove(0));
        let columns = match &headings {
            Some(headings) => self.named_columns(headings),
            None => self.selected_columns(),
        };
        let columns = columns.map_err(|fault| vec![fault])?;
        let mut writer = CellWriter::new(content);
        let first_number = 1 + usize::from(headings.is_some());
        for (number, line) in (first_number..).zip(&lines) {
            if line.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
                let (cells, room) = (line.len(), words::count(columns.len(), "column"));
                writer.refuse(format!("Line {number} has {cells} cells, for only {room}."));
            }
        }
        let keys = match columns.iter().position(Option::is_none) {
            Some(names) => self.named_rows(&lines, names, first_number, content)?,
            None => self.selected_rows(lines.len()).map_err(|fault| vec![fault])?,
        };
        for (key, line) in keys.iter().zip(lines.iter().cycle()) {
            let cells =
                columns.iter().zip(line).filter_map(|(&column, cell)| Some((column?, cell)));
            let mut cells = Vec::from_iter(cells);
            // A choice or an option decides which of the later fields the row has.
            cells.sort_by_key(|(column, _)| column.index);
            cells
                .into_iter()
                .for_each(|(column, cell)| writer.write(key, column, tsv::unmarked(cell)));
        }
        writer.finish()
    }

    /// Half of the names are enough, so that a misspelt one is reported as that. A single name with
    /// a capital is not, since a row may well be called "Shield".
    fn has_headings(&self, lines: &[Vec<String>]) -> bool {
        let [first, _, ..] = lines else { return false };
        let names = Vec::from_iter(first.iter().filter(|cell| self.column_headed(cell).is_some()));
        2 * names.len() >= first.len()
            && !matches!(names[..], [name] if name.contains(char::is_uppercase))
    }

    fn column_headed(&self, heading: &str) -> Option<Destination<'_>> {
        let is_names = heading.trim().eq_ignore_ascii_case(ROW_HEADING);
        if is_names { Some(None) } else { column_named(&self.source.columns, heading).map(Some) }
    }

    fn named_columns(&self, headings: &[String]) -> Result<Vec<Destination<'_>>, String> {
        let (mut seen, kind) = (HashSet::new(), self.source.kind.file_stem());
        let length =
            headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
        let columns = headings[..length].iter().map(|heading| match self.column_headed(heading) {
            None => Err(format!("Line 1: {kind} have no column `{heading:.60}`.")),
            Some(column) if seen.insert(column.map(|column| column.index)) => Ok(column),
            Some(_) => Err(format!("Line 1: the column `{heading}` is there twice.")),
        });
        columns.collect()
    }

    fn selected_columns(&self) -> Result<Vec<Destination<'_>>, String> {
        if self.selection.rows.is_empty() {
            return Err("The text has no headings, so select the cell where it begins.".into());
        }
        // After Ctrl+A the cursor is all that says which column is meant.
        let first = match self.selection.columns(self.view).start {
            0 => self.selection.cursor.column,
            first => first,
        };
        Ok((first..self.view.width()).map(|column| self.view.column(column)).collect())
    }

    /// The row that each line names in its cell at `position`, whether or not the filter shows it.
    fn named_rows(
        &self,
        lines: &[Vec<String>],
        position: usize,
        first_number: usize,
        content: &Content,
    ) -> Result<Vec<RowKey>, Vec<String>> {
        let (kind, mut seen) = (self.source.kind, HashSet::new());
        let (mut keys, mut faults) = (Vec::new(), Vec::new());
        for (number, line) in (first_number..).zip(lines) {
            let name =
                line.get(position).and_then(|cell| tsv::unmarked(cell)).unwrap_or_default().trim();
            let key = name.split_once('.').map(|(folder, id)| RowKey {
                folder: folder.into(),
                kind,
                id: id.into(),
            });
            match key.filter(|key| content.row(key).is_some()) {
                Some(key) if seen.insert(name) => keys.push(key),
                Some(_) => faults.push(format!("Line {number}: the row {name} is there twice.")),
                None => faults.push(format!(
                    "Line {number}, column {ROW_HEADING}: {} have no row `{name:.60}`; a row is named as folder.id.",
                    kind.file_stem()
                )),
            }
        }
        if faults.is_empty() { Ok(keys) } else { Err(faults) }
    }

    /// The rows for lines that name none: those selected, or those from a single selected one down.
    /// A single line fills every selected row.
    fn selected_rows(&self, lines: usize) -> Result<Vec<RowKey>, String> {
        let (selected, key) = (&self.selection.rows, |row: usize| self.view.rows[row].key.clone());
        let Some(&first) = selected.first() else {
            return Err(format!(
                "The text has no column `{ROW_HEADING}`, so select the row where it begins."
            ));
        };
        let room = self.view.rows.len() - first;
        match selected.len() {
            count if count == lines || lines <= 1 => {
                Ok(selected.iter().map(|&row| key(row)).collect())
            }
            1 if lines <= room => Ok((first..first + lines).map(key).collect()),
            1 => Err(format!(
                "There are {lines} lines, and only {} from here down.",
                words::count(room, "row")
            )),
            count => Err(format!("There are {lines} lines for {count} selected rows.")),
        }
    }
}

fn copied(row: &TableRow, column: Destination) -> String {
    let Some(column) = column else { return tsv::marked(&row.name) };
    match row.cell(column) {
        // An empty text needs its mark only where an empty cell would mean `None`.
        TableCell::Text(text) if !text.is_empty() || matches!(column.shape, Shape::Optional(_)) => {
            tsv::marked(text)
        }
        cell => cell.text().into(),
    }
}
