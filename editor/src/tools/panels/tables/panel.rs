//! The Tables panel: its state, its toolbar, and what clicks and keys do.

use std::collections::HashSet;
use std::ops::Range;

use egui::{Button, Id, Label, Rect, RichText, Role, Sense, TextEdit, Ui, ViewportCommand, vec2};
use voidbreaker_engine::content::{Kind, RowKey};

use super::bulk::BulkEdit;
use super::cell::TableCell;
use super::cell_editor::{CellEditor, EditorExit};
use super::clipboard::Clipboard;
use super::filter::RowFilter;
use super::grid::{GridClick, ROW_HEIGHT, TableGrid};
use super::keys::{TableKey, TypeAhead, take_keys};
use super::report::ActionReport;
use super::row::TableRow;
use super::selection::CellSelection;
use super::source::TableSource;
use super::view::{RowOrder, Spot, TableView};
use super::writer::{CellWriter, Written};
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::{Command, PanelContext};
use crate::tools::widgets;

/// The room for the count of rows, in points, so that the buttons stay put while a filter is typed.
const COUNT_WIDTH: f32 = 120.0;
const FILTER_HELP: &str = "Words to look for, and comparisons such as speed > 50 or name != \"Big Tank\". \
                           A row must meet them all. A list compares by its length.";

/// The rows of one kind, with a column for each field.
pub struct TablesPanel {
    source: TableSource,
    filter_text: String,
    /// The filter as it last could be read, and what is wrong with its text now.
    filter: RowFilter,
    filter_fault: Option<String>,
    order: Option<RowOrder>,
    view: TableView,
    selection: CellSelection,
    /// The row and the column of the screen to bring into view.
    scroll_goal: [Option<usize>; 2],
    editor: Option<CellEditor>,
    type_ahead: TypeAhead,
    bulk: BulkEdit,
    report: ActionReport,
}

impl Default for TablesPanel {
    fn default() -> Self {
        Self::of(Kind::ALL[0])
    }
}

/// The widget that has the keyboard for the whole table.
fn grid_id() -> Id {
    Id::unique("table grid")
}

impl TablesPanel {
    fn of(kind: Kind) -> Self {
        Self {
            source: TableSource::new(kind),
            filter_text: String::new(),
            filter: RowFilter::default(),
            filter_fault: None,
            order: None,
            view: TableView::default(),
            selection: CellSelection::default(),
            scroll_goal: [None; 2],
            editor: None,
            type_ahead: TypeAhead::default(),
            bulk: BulkEdit::default(),
            report: ActionReport::Silent,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let toolbar = ui.horizontal_wrapped(|ui| {
            self.kind_ui(ui);
            if self.source.follow(context.document.content(), context.document.baseline()) {
                // As in a spreadsheet, a row does not vanish from under the hand that edits it.
                let shown = self.view.rows.iter().map(|row| row.key.clone());
                self.arrange_keeping(&shown.collect());
            }
            self.filter_ui(ui);
            ui.separator();
            let is_keyboard_wanted = self.actions_ui(ui, context);
            match &self.filter_fault {
                Some(fault) => {
                    _ = ui.add(Label::new(RichText::new(fault).color(theme::GOLD)).truncate())
                }
                None => self.report.success_ui(ui),
            }
            is_keyboard_wanted
        });
        let is_dismissed = self.report.refusal_ui(ui);
        if self.grid_ui(ui, context) || toolbar.inner || is_dismissed {
            // This comes last, since the click that asks for the keyboard also takes it away.
            ui.memory_mut(|memory| memory.request_focus(grid_id()));
            ui.request_repaint();
        }
    }

    /// Filters and sorts the rows anew.
    fn arrange(&mut self) {
        self.arrange_keeping(&HashSet::new());
    }

    /// Does as [`Self::arrange`] does, but shows the `kept` rows whatever the filter says.
    fn arrange_keeping(&mut self, kept: &HashSet<RowKey>) {
        let is_wanted = |row: &TableRow| kept.contains(&row.key) || self.filter.accepts(row);
        let view = TableView::of(&self.source, is_wanted, self.order);
        self.selection.carry_over(&self.view, &view);
        self.view = view;
    }

    fn kind_ui(&mut self, ui: &mut Ui) {
        let kinds = Kind::ALL.iter().map(|&kind| (kind, words::field_label(kind.file_stem())));
        if let Some(kind) = widgets::choice_ui(ui, "Table", 100.0, self.source.kind, kinds) {
            *self = Self::of(kind);
        }
    }

    fn filter_ui(&mut self, ui: &mut Ui) {
        let field =
            TextEdit::singleline(&mut self.filter_text).hint_text("Filter: words, or column > 3");
        let field =
            widgets::named(ui.add(field.desired_width(190.0)), Role::TextInput, "Filter rows");
        if field.on_hover_text(FILTER_HELP).changed() {
            let parsed = RowFilter::parse(&self.filter_text, &self.source.columns);
            self.filter_fault = parsed.map(|filter| self.filter = filter).err();
            self.arrange();
            self.scroll_goal[0] = Some(0);
        }
        let (shown, all) = (self.view.rows.len(), words::count(self.source.rows.len(), "row"));
        let shown = (shown < self.source.rows.len()).then(|| words::thousands(shown as u64));
        let count = RichText::new(shown.map_or(all.clone(), |shown| format!("{shown} of {all}")));
        ui.add_sized(
            [COUNT_WIDTH, ui.spacing().interact_size.y],
            Label::new(count.weak()).extend(),
        );
    }

    /// Draws the buttons that act on rows, and returns whether the table should get the keyboard.
    fn actions_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) -> bool {
        let select_all = ui.add_enabled(!self.view.rows.is_empty(), Button::new("Select all"));
        if select_all.clicked() {
            self.selection.select_all(&self.view);
        }
        let copy = ui.add_enabled(!self.selection.rows.is_empty(), Button::new("Copy rows"));
        let copy = copy
            .on_hover_text("With headings, for a spreadsheet. Ctrl+C copies the selected cells.");
        if copy.clicked() {
            self.copy(ui, 0..self.view.width());
        }
        let paste = ui.button("Paste").on_hover_text(
            "Cells from a spreadsheet: by their headings and rows if they have them, or else from the selected cell",
        );
        if paste.clicked() {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        ui.separator();
        if let Some(column) = self.bulk.column_ui(ui, &self.view) {
            self.scroll_goal[1] = Some(column);
        }
        let is_applied = self.bulk.action_ui(ui, self.selection.rows.len());
        if is_applied {
            let written = self.bulk.edits(&self.view, &self.selection, context.document.content());
            self.commit(written, context);
        }
        is_applied || [select_all, copy, paste].iter().any(egui::Response::clicked)
    }

    /// Draws the table, and returns whether it should get the keyboard.
    fn grid_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) -> bool {
        let whole = ui.available_rect_before_wrap();
        let has_keyboard = ui.memory(|memory| memory.has_focus(grid_id()));
        let focus = ui.interact(whole, grid_id(), Sense::focusable_noninteractive());
        widgets::named(focus, Role::Grid, self.source.kind.file_stem());
        if has_keyboard || self.editor.is_some() {
            self.type_ahead.pace(ui);
        } else {
            self.type_ahead = TypeAhead::default();
        }
        if has_keyboard && self.editor.is_none() {
            let page_rows = (whole.height() / ROW_HEIGHT - 2.0).max(1.0) as isize;
            for key in take_keys(ui, grid_id(), page_rows) {
                self.press(ui, key, context);
            }
        }
        if self.source.rows.is_empty() {
            ui.weak("There is no row of this kind. Tuning adds one.");
            return false;
        }

        let mut grid = TableGrid::new(&self.view, &self.selection, self.order, has_keyboard);
        grid.ui(ui, self.source.kind, std::mem::take(&mut self.scroll_goal));
        let TableGrid { click, cursor_rect, .. } = grid;
        let corner = Rect::from_min_size(whole.min, vec2(0.0, ROW_HEIGHT));
        let has_closed = self.editor_ui(ui, cursor_rect.unwrap_or(corner), context);
        match click {
            Some(GridClick::Heading(column)) => {
                let column = self.view.column(column).map(|column| column.index);
                self.order = RowOrder::after_click(self.order, column);
                self.arrange();
            }
            Some(GridClick::Cell(spot) | GridClick::Action(spot)) => {
                self.selection.pick(spot, ui.input(|input| input.modifiers));
                self.note_cursor();
            }
            None => {}
        }
        if matches!(click, Some(GridClick::Action(_))) {
            self.activate(context);
        }
        has_closed || click.is_some()
    }

    /// Draws any cell that is being edited, and returns whether it gave the keyboard back.
    fn editor_ui(&mut self, ui: &mut Ui, cell: Rect, context: &mut PanelContext) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let Some(exit) = editor.ui(ui, cell) else { return false };
        if !matches!(exit, EditorExit::Cancelled) {
            match (editor.edits(context.document.content()), exit) {
                (Err(faults), EditorExit::Entered(_)) => {
                    editor.refusal = faults.into_iter().next();
                    return false;
                }
                (Ok(edits), _) if edits.is_empty() => {}
                (written, _) => self.commit(written, context),
            }
        }
        self.editor = None;
        if let EditorExit::Entered(by) = exit {
            self.step(by, false);
        }
        !matches!(exit, EditorExit::Left)
    }

    fn press(&mut self, ui: &Ui, key: TableKey, context: &mut PanelContext) {
        match key {
            TableKey::Move { by, is_stretched } => self.step(by, is_stretched),
            TableKey::SelectAll => self.selection.select_all(&self.view),
            TableKey::Activate => self.activate(context),
            TableKey::Type => self.begin_editing(context),
            TableKey::Copy => self.copy(ui, self.selection.columns(&self.view)),
            TableKey::Paste(text) => {
                let written = self.clipboard().paste(&text, context.document.content());
                self.commit(written, context);
            }
        }
    }

    fn step(&mut self, by: [isize; 2], is_stretched: bool) {
        self.selection.step(by, is_stretched, &self.view);
        self.note_cursor();
        self.scroll_to_cursor();
    }

    fn note_cursor(&mut self) {
        if let Some(column) = self.view.column(self.selection.cursor.column) {
            self.bulk.column = Some(column.clone());
        }
    }

    fn scroll_to_cursor(&mut self) {
        let Spot { row, column } = self.selection.cursor;
        self.scroll_goal = [Some(row), Some(column)];
    }

    /// Does what the cursor's cell is for: opens it in Tuning, flips it, or begins to edit it.
    fn activate(&mut self, context: &mut PanelContext) {
        let Spot { row, column } = self.selection.cursor;
        let Some(row) = self.view.rows.get(row) else { return };
        match self.view.column(column).map(|column| (column, row.cell(column))) {
            None => context.commands.push(Command::Reveal(row.key.path())),
            Some((column, TableCell::List { .. })) => {
                context.commands.push(Command::Reveal(column.path_in(&row.key)));
            }
            Some((column, TableCell::Flag(is_set))) => {
                let mut writer = CellWriter::new(context.document.content());
                writer.write(&row.key, column, Some(&TableCell::Flag(!is_set).text()));
                self.commit(writer.finish(), context);
            }
            Some(_) => self.begin_editing(context),
        }
    }

    fn begin_editing(&mut self, context: &PanelContext) {
        let Spot { row, column } = self.selection.cursor;
        if let Some((row, column)) = self.view.rows.get(row).zip(self.view.column(column)) {
            self.editor = CellEditor::open(row, column, context.document.content());
            self.scroll_to_cursor();
        }
    }

    fn clipboard(&self) -> Clipboard<'_> {
        Clipboard { source: &self.source, view: &self.view, selection: &self.selection }
    }

    fn copy(&mut self, ui: &Ui, columns: Range<usize>) {
        let count = match self.selection.rows.len() {
            0 => return,
            rows if columns.start == 0 => words::count(rows, "row"),
            rows => words::count(rows * columns.len(), "cell"),
        };
        ui.copy_text(self.clipboard().copy(columns));
        self.report = ActionReport::Done(format!("Copied {count}"));
    }

    /// Asks for the edits as one undo step, or else shows why there are none.
    fn commit(&mut self, written: Written, context: &mut PanelContext) {
        self.report = match written {
            Ok(edits) => {
                let report = ActionReport::changed(edits.len());
                context.commands.push(Command::EditTogether(edits));
                report
            }
            Err(faults) => ActionReport::refused(faults),
        };
    }
}
