//! The headings and the cells that are in view, and what is clicked among them.

use std::ops::Range;

use egui::{CursorIcon, Id, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_table::{CellInfo, Column, HeaderCellInfo, HeaderRow, Table, TableDelegate};
use voidbreaker_engine::content::Kind;

use super::cell::TableCell;
use super::column::{ROW_HEADING, TableColumn};
use super::paint;
use super::selection::CellSelection;
use super::view::{RowOrder, Spot, TableView};
use crate::game::theme;
use crate::tools::widgets;

/// The height of each row, in points.
pub const ROW_HEIGHT: f32 = 20.0;
const HEADING_HEIGHT: f32 = 30.0;
const NARROWEST_COLUMN: f32 = 28.0;
/// A text with more characters than this may be cut short, and so has a tooltip.
const MOST_CHARS_WITHOUT_TOOLTIP: usize = 12;
const MOST_TOOLTIP_CHARS: usize = 400;

/// What was clicked.
#[derive(Clone, Copy)]
pub enum GridClick {
    /// The heading of this column of the screen.
    Heading(usize),
    Cell(Spot),
    /// A cell, asking for what it does: by a double click, or by one on a list or a check box.
    Action(Spot),
}

/// One frame's drawing of a table.
pub struct TableGrid<'a> {
    view: &'a TableView,
    selection: &'a CellSelection,
    selected_columns: Range<usize>,
    order: Option<RowOrder>,
    has_keyboard: bool,
    pub click: Option<GridClick>,
    /// Where the cursor's cell was drawn, if it is in view.
    pub cursor_rect: Option<Rect>,
}

impl<'a> TableGrid<'a> {
    pub fn new(
        view: &'a TableView,
        selection: &'a CellSelection,
        order: Option<RowOrder>,
        has_keyboard: bool,
    ) -> Self {
        let selected_columns = selection.columns(view);
        Self {
            view,
            selection,
            selected_columns,
            order,
            has_keyboard,
            click: None,
            cursor_rect: None,
        }
    }

    /// Fills `ui`, and scrolls to any row and column of the screen that `goal` has.
    pub fn ui(&mut self, ui: &mut Ui, kind: Kind, [goal_row, goal_column]: [Option<usize>; 2]) {
        // A width stays with its field when other columns come and go.
        let names = self.view.columns.iter().map(|column| column.name.as_str());
        let columns = [ROW_HEADING].into_iter().chain(names).map(|name| {
            Column::default().id(Id::unique(name)).range(NARROWEST_COLUMN..=f32::INFINITY)
        });
        let mut table = Table::new()
            .id_salt(("rows", kind.file_stem()))
            .num_rows(self.view.rows.len() as u64)
            .columns(Vec::from_iter(columns))
            .num_sticky_cols(1)
            .headers([HeaderRow::new(HEADING_HEIGHT)]);
        if let Some(row) = goal_row {
            table = table.scroll_to_row(row as u64, None);
        }
        if let Some(column) = goal_column.filter(|&column| self.view.column(column).is_some()) {
            table = table.scroll_to_column(column, None);
        }
        table.show(ui, self);
    }

    /// A column is fitted once, and so must suit the rows that are out of view too.
    fn longest_text_width(&self, ui: &Ui, column: Option<&TableColumn>) -> f32 {
        let texts = self.view.rows.iter().map(|row| match column.map(|column| row.cell(column)) {
            None => row.name.as_str(),
            Some(TableCell::Text(text)) => text,
            Some(TableCell::List { summary, .. }) => summary,
            Some(_) => "",
        });
        paint::width_for(ui, texts.max_by_key(|text| text.len()).unwrap_or_default())
    }

    fn selection_ui(&mut self, ui: &Ui, spot: Spot, response: &Response) {
        let is_selected =
            self.selection.rows.contains(&spot.row) && self.selected_columns.contains(&spot.column);
        if is_selected {
            let fill = ui.visuals().selection.bg_fill.gamma_multiply(0.55);
            ui.painter().rect_filled(response.rect, 0.0, fill);
        }
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_selected));
        if spot == self.selection.cursor {
            self.cursor_rect = Some(response.rect);
            if self.has_keyboard {
                let outline = Stroke::new(1.0, theme::ACCENT);
                ui.painter().rect_stroke(response.rect, 0.0, outline, StrokeKind::Inside);
            }
        }
    }
}

impl TableDelegate for TableGrid<'_> {
    fn header_cell_ui(&mut self, ui: &mut Ui, place: &HeaderCellInfo) {
        let (rect, view) = (ui.max_rect(), self.view);
        let column = view.column(place.col_range.start).map(|column| &**column);
        let name = column.map_or(ROW_HEADING, |column| &column.name);
        let response = ui.interact(rect, ui.scope_id().with("heading"), Sense::CLICK);
        let fill = if response.hovered() { theme::HOVERED } else { theme::RAISED };
        ui.painter().rect_filled(rect, 0.0, fill);
        let order = self.order.filter(|order| order.column == column.map(|column| column.index));
        let colour = if order.is_some() { theme::ACCENT } else { theme::TEXT };
        let width = paint::heading(ui, rect, name, colour, order.map(|order| order.is_descending));
        let width = if ui.is_sizing_pass() {
            width.max(self.longest_text_width(ui, column))
        } else {
            width
        };
        ui.allocate_space(vec2(width, 0.0));
        let response = widgets::named(response, Role::ColumnHeader, name);
        if response.on_hover_ui(|ui| heading_tooltip_ui(ui, column)).clicked() {
            self.click = Some(GridClick::Heading(place.col_range.start));
        }
    }

    fn row_ui(&mut self, ui: &mut Ui, row: u64) {
        if self.selection.rows.contains(&(row as usize)) {
            let fill = ui.visuals().selection.bg_fill.gamma_multiply(0.25);
            ui.painter().rect_filled(ui.max_rect(), 0.0, fill);
        } else if !row.is_multiple_of(2) {
            ui.painter().rect_filled(ui.max_rect(), 0.0, ui.visuals().faint_bg_color);
        }
    }

    fn cell_ui(&mut self, ui: &mut Ui, place: &CellInfo) {
        let (view, rect) = (self.view, ui.max_rect());
        let spot = Spot { row: place.row_nr as usize, column: place.col_nr };
        let row = &view.rows[spot.row];
        let column = view.column(spot.column).map(|column| &**column);
        // The table as a whole has the keyboard, so no cell can be focused.
        let response = ui.interact(rect, ui.scope_id().with("cell"), Sense::CLICK);
        self.selection_ui(ui, spot, &response);
        let (cell, is_unsaved) = (column.map(|column| row.cell(column)), row.is_unsaved(column));
        let (width, response) = match column.zip(cell) {
            None => (
                paint::row_name(ui, rect, &row.name, is_unsaved),
                widgets::named(response, Role::RowHeader, &row.name),
            ),
            Some((column, cell)) => (
                paint::cell(ui, rect, cell, is_unsaved),
                described(response, &format!("{}, {}", row.name, column.name), cell),
            ),
        };
        if is_unsaved {
            ui.accesskit_node_builder(response.id, |node| node.set_description("unsaved"));
        }
        // A text that was cut short is still readable, and a number is not.
        if ui.is_sizing_pass() || matches!(cell, Some(TableCell::Number(_))) {
            ui.allocate_space(vec2(width, 0.0));
        }
        if response.clicked() {
            let is_action = match cell {
                _ if ui.input(|input| input.modifiers.any()) => false,
                Some(TableCell::List { .. }) => true,
                Some(TableCell::Flag(_)) => response
                    .interact_pointer_pos()
                    .is_some_and(|at| paint::mark_in(rect).expand(3.0).contains(at)),
                _ => response.double_clicked(),
            };
            self.click =
                Some(if is_action { GridClick::Action(spot) } else { GridClick::Cell(spot) });
        }
    }

    fn default_row_height(&self) -> f32 {
        ROW_HEIGHT
    }
}

/// Gives a cell its name and value for screen readers, and any tooltip.
fn described(response: Response, name: &str, cell: &TableCell) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| match cell {
        TableCell::List { summary, .. } => node.set_value(&**summary),
        _ => node.set_value(&*cell.text()),
    });
    let response = widgets::named(response, Role::Cell, name);
    match cell {
        TableCell::List { ron, .. } => {
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
                let cut = if ron.chars().nth(MOST_TOOLTIP_CHARS).is_some() { "…" } else { "" };
                ui.monospace(format!("{ron:.MOST_TOOLTIP_CHARS$}{cut}"));
                ui.weak("Click to open it in Tuning");
            })
        }
        TableCell::Text(text) if text.chars().nth(MOST_CHARS_WITHOUT_TOOLTIP).is_some() => {
            response.on_hover_ui(|ui| _ = ui.label(text))
        }
        _ => response,
    }
}

fn heading_tooltip_ui(ui: &mut Ui, column: Option<&TableColumn>) {
    match column {
        None => _ = ui.label("Each row's folder and id. A double click opens the row in Tuning."),
        Some(column) => {
            ui.label(RichText::new(&column.name).monospace().color(theme::ACCENT));
            ui.label(column.description);
            if let Some(quantity) = column.shape.quantity() {
                let [min, max] = quantity.limits;
                ui.weak(format!("From {min} to {max} {}", quantity.unit));
            }
        }
    }
    ui.weak("Click to sort, again to reverse, and again for the order of the files");
}
