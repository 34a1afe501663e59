//! A table whose headings and first column stay in view while the rest scrolls, and its sorting.

use egui::Ui;
use egui_table::{CellInfo, Column, HeaderCellInfo, HeaderRow, Table, TableDelegate};

/// The room at each side of a cell, in points.
const PADDING: f32 = 5.0;

/// A place in a table.
#[derive(Clone, Copy)]
pub enum TablePlace {
    Heading { column: usize },
    Cell { row: usize, column: usize },
}

/// Draws a table that fills `ui`, calling `place_ui` for each heading and cell in view. A column is
/// as wide as its contents need.
pub fn table_ui(
    ui: &mut Ui,
    name: &str,
    [rows, columns]: [usize; 2],
    row_height: f32,
    place_ui: impl FnMut(&mut Ui, TablePlace),
) {
    Table::new()
        // Widths are measured when a table is new, and other columns need other widths.
        .id_salt((name, columns))
        .num_rows(rows as u64)
        .columns(vec![Column::default(); columns])
        .num_sticky_cols(1)
        .headers([HeaderRow::new(row_height.max(ui.spacing().interact_size.y))])
        .show(ui, &mut PlaceDrawing { place_ui, row_height });
}

struct PlaceDrawing<F> {
    place_ui: F,
    row_height: f32,
}

impl<F: FnMut(&mut Ui, TablePlace)> PlaceDrawing<F> {
    fn padded_ui(&mut self, ui: &mut Ui, place: TablePlace) {
        ui.add_space(PADDING);
        (self.place_ui)(ui, place);
        ui.allocate_space(egui::Vec2::ZERO);
    }
}

impl<F: FnMut(&mut Ui, TablePlace)> TableDelegate for PlaceDrawing<F> {
    fn header_cell_ui(&mut self, ui: &mut Ui, cell: &HeaderCellInfo) {
        self.padded_ui(ui, TablePlace::Heading { column: cell.col_range.start });
    }

    fn row_ui(&mut self, ui: &mut Ui, row: u64) {
        if row.is_multiple_of(2) {
            ui.painter().rect_filled(ui.max_rect(), 0.0, ui.visuals().faint_bg_color);
        }
    }

    fn cell_ui(&mut self, ui: &mut Ui, cell: &CellInfo) {
        self.padded_ui(ui, TablePlace::Cell { row: cell.row_nr as usize, column: cell.col_nr });
    }

    fn default_row_height(&self) -> f32 {
        self.row_height
    }
}

/// Which column a table is sorted by.
#[derive(Clone, Default, PartialEq)]
pub struct Sorting<Column> {
    pub column: Column,
    is_reversed: bool,
}

impl<Column: PartialEq> Sorting<Column> {
    /// Draws a column's heading. A click sorts by that column, and a second click reverses the
    /// order.
    pub fn heading_ui(&mut self, ui: &mut Ui, column: Column, label: &str) {
        let heading = ui.add(egui::Button::selectable(self.column == column, label).small());
        if heading.on_hover_text("Sort by this. A second click reverses it.").clicked() {
            self.is_reversed = self.column == column && !self.is_reversed;
            self.column = column;
        }
    }

    /// Returns `order`, reversed if the table is sorted the other way round.
    pub fn directed(&self, order: std::cmp::Ordering) -> std::cmp::Ordering {
        if self.is_reversed { order.reverse() } else { order }
    }
}
