//! Which cells are selected.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use egui::Modifiers;

use super::view::{Spot, TableView};

/// Any set of rows, by one stretch of columns. It holds only rows that are on show, so that nothing
/// is changed out of sight.
#[derive(Default)]
pub struct CellSelection {
    pub rows: BTreeSet<usize>,
    /// The cell that the keys move from, and that typing edits.
    pub cursor: Spot,
    /// Where a selection with Shift begins.
    anchor: Spot,
}

impl CellSelection {
    /// Selects as a click does: Shift stretches the selection, and Ctrl adds or drops a row.
    pub fn pick(&mut self, spot: Spot, modifiers: Modifiers) {
        self.cursor = spot;
        let is_stretched = modifiers.shift && !self.rows.is_empty();
        if !modifiers.command {
            self.rows.clear();
        }
        if is_stretched {
            self.rows.extend(self.anchor.row.min(spot.row)..=self.anchor.row.max(spot.row));
        } else {
            self.anchor = spot;
            if !self.rows.remove(&spot.row) {
                self.rows.insert(spot.row);
            }
        }
    }

    /// Moves the cursor by some rows and columns, as far as the table goes.
    pub fn step(&mut self, [rows, columns]: [isize; 2], is_stretched: bool, view: &TableView) {
        if let Some(last_row) = view.rows.len().checked_sub(1) {
            let row = self.cursor.row.saturating_add_signed(rows).min(last_row);
            let column = self.cursor.column.saturating_add_signed(columns).min(view.width() - 1);
            self.pick(Spot { row, column }, Modifiers { shift: is_stretched, ..Modifiers::NONE });
        }
    }

    /// Selects each row on show, and leaves the cursor where it is.
    pub fn select_all(&mut self, view: &TableView) {
        (self.rows, self.anchor) = ((0..view.rows.len()).collect(), Spot::default());
    }

    /// The selected columns of the screen. Selecting a row's name selects all of the row.
    pub fn columns(&self, view: &TableView) -> Range<usize> {
        match self.anchor.column.min(self.cursor.column) {
            0 => 0..view.width(),
            first => first..self.anchor.column.max(self.cursor.column) + 1,
        }
    }

    /// Keeps the same rows and columns selected when the view changes.
    pub fn carry_over(&mut self, old: &TableView, new: &TableView) {
        let places: HashMap<_, _> = new.rows.iter().map(|row| &row.key).zip(0..).collect();
        let new_row = |row: usize| places.get(&old.rows.get(row)?.key).copied();
        self.rows = self.rows.iter().filter_map(|&row| new_row(row)).collect();
        for spot in [&mut self.cursor, &mut self.anchor] {
            spot.row = new_row(spot.row).or(self.rows.first().copied()).unwrap_or(0);
            spot.column = old.column(spot.column).map_or(0, |column| new.place_of(column));
        }
    }
}
