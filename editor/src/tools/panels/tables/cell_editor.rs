//! The text field over a cell that is being edited, with the values that it could take.

use std::rc::Rc;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{
    Atom, Button, EventFilter, Id, Key, KeyboardShortcut, Modifiers, Popup, Rect, Response, Role,
    ScrollArea, TextEdit, Ui, UiBuilder, vec2,
};
use voidbreaker_engine::content::{Content, RowKey, Shape};

use super::column::TableColumn;
use super::row::TableRow;
use super::writer::{CellWriter, Written};
use crate::game::theme;
use crate::tools::widgets;

/// The least width of the field, in points.
const LEAST_WIDTH: f32 = 90.0;
const LEAST_WIDTH_FOR_PROSE: f32 = 320.0;
const POPUP_SIZE: [f32; 2] = [240.0, 180.0];

/// How a person left the field.
#[derive(Clone, Copy)]
pub enum EditorExit {
    Cancelled,
    /// The text was entered, and the cursor then moves by these rows and columns.
    Entered([isize; 2]),
    /// Something else took the keyboard. The text counts as entered.
    Left,
}

/// The text that is being typed for one cell.
pub struct CellEditor {
    key: RowKey,
    column: Rc<TableColumn>,
    original: String,
    text: String,
    least_width: f32,
    /// The variants or ids that the cell can hold.
    options: Vec<String>,
    /// The indices of the options that contain the text.
    matching: Vec<usize>,
    /// Why the text was not taken when it was last entered.
    pub refusal: Option<String>,
    is_new: bool,
}

impl CellEditor {
    /// Begins to edit a cell, unless the row has no such field.
    pub fn open(row: &TableRow, column: &Rc<TableColumn>, content: &Content) -> Option<Self> {
        let (key, text) = (row.key.clone(), row.cell(column).text().into_owned());
        let (shape, _) = column.find(key.kind, content.row(&key)?)?;
        let options = options(shape, &key, content);
        let is_prose =
            matches!(shape.without_option(), Shape::Text | Shape::List(_) | Shape::Pool(_));
        Some(Self {
            key,
            column: Rc::clone(column),
            original: text.clone(),
            text,
            least_width: if is_prose { LEAST_WIDTH_FOR_PROSE } else { LEAST_WIDTH },
            matching: (0..options.len()).collect(),
            options,
            refusal: None,
            is_new: true,
        })
    }

    /// The edits that the text stands for.
    pub fn edits(&self, content: &Content) -> Written {
        let mut writer = CellWriter::new(content);
        if self.text != self.original {
            let text = Some(&*self.text).filter(|text| !text.is_empty());
            writer.write(&self.key, &self.column, text);
        }
        writer.finish()
    }

    /// Draws the field over `cell`, and returns how it was left, if it was.
    pub fn ui(&mut self, ui: &mut Ui, cell: Rect) -> Option<EditorExit> {
        let id = Id::unique("cell editor");
        if self.is_new {
            // With all of the text selected, a keystroke that opened the field replaces it.
            let mut state = TextEditState::default();
            let end = CCursor::new(self.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let is_shifted = ui.input(|input| input.modifiers.shift);
        let is_tabbed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
        let field = self.field_ui(ui, id, cell);
        if field.changed() {
            let typed = self.text.trim().to_lowercase();
            let is_matching = |&index: &usize| self.options[index].to_lowercase().contains(&typed);
            self.matching = (0..self.options.len()).filter(is_matching).collect();
            self.refusal = None;
        }
        let is_picked = self.popup_ui(&field);
        if std::mem::take(&mut self.is_new) || is_picked {
            field.request_focus();
        }
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if is_pressed(Key::Escape) {
            Some(EditorExit::Cancelled)
        } else if is_picked {
            Some(EditorExit::Entered([0, 0]))
        } else if is_tabbed {
            Some(EditorExit::Entered([0, if is_shifted { -1 } else { 1 }]))
        } else if is_pressed(Key::Enter) && !is_shifted {
            Some(EditorExit::Entered([1, 0]))
        } else {
            (!ui.memory(|memory| memory.has_focus(id))).then_some(EditorExit::Left)
        }
    }

    fn field_ui(&mut self, ui: &mut Ui, id: Id, cell: Rect) -> Response {
        let size = vec2(cell.width().max(self.least_width), cell.height());
        let overhang = (cell.left() + size.x - ui.max_rect().right()).max(0.0);
        let place = Rect::from_min_size(cell.min - vec2(overhang, 0.0), size);
        let keys = EventFilter {
            tab: true,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: false,
        };
        let field = TextEdit::multiline(&mut self.text)
            .id(id)
            .desired_rows(1)
            .desired_width(size.x)
            .min_size(size)
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .event_filter(keys)
            .text_color_opt(self.refusal.is_some().then_some(theme::DANGER));
        let field = ui.new_child(UiBuilder::new().max_rect(place)).add(field);
        widgets::named(field, Role::TextInput, &format!("Edit {}", self.column.path_in(&self.key)))
    }

    /// Draws any refusal and options beside the field. Returns whether an option was picked.
    fn popup_ui(&mut self, field: &Response) -> bool {
        let [width, height] = POPUP_SIZE;
        let popup = Popup::from_response(field).width(width).gap(2.0);
        let shown = popup.open(self.refusal.is_some() || !self.matching.is_empty()).show(|ui| {
            ui.set_width(width);
            if let Some(refusal) = &self.refusal {
                ui.colored_label(theme::DANGER, refusal);
                ui.weak("Esc keeps the old value.");
                return None;
            }
            let (mut picked, row_height) = (None, ui.spacing().interact_size.y);
            let wanted_height =
                self.matching.len() as f32 * (row_height + ui.spacing().item_spacing.y);
            let list = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(wanted_height.min(height));
            list.auto_shrink([false, true]).show_rows(
                ui,
                row_height,
                self.matching.len(),
                |ui, in_view| {
                    for option in self.matching[in_view].iter().map(|&index| &self.options[index]) {
                        let button =
                            Button::selectable(*option == self.original, (option, Atom::grow()))
                                .truncate();
                        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                            picked = Some(option.clone());
                        }
                    }
                },
            );
            picked
        });
        shown.and_then(|shown| shown.inner).map(|picked| self.text = picked).is_some()
    }
}

fn options(shape: &Shape, key: &RowKey, content: &Content) -> Vec<String> {
    let names = match shape.without_option() {
        Shape::Choice(variants) => variants.iter().map(|variant| variant.name.clone()).collect(),
        Shape::Flag => vec![true.to_string(), false.to_string()],
        Shape::Reference(kind) => content.references_from(&key.folder, *kind),
        _ => return Vec::new(),
    };
    let none = matches!(shape, Shape::Optional(_)).then(|| "None".to_owned());
    none.into_iter().chain(names).collect()
}
