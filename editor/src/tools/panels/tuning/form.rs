//! A row's fields as lines of labels and controls. They are generated from its shape, so that no
//! field needs code of its own here.

use egui::{Button, Label, Layout, RichText, Role, Sense, TextStyle, TextWrapMode, Ui, vec2};
use voidbreaker_engine::content::{Edit, Field, Kind, Path, Quantity, RowKey, Shape, Value};
use voidbreaker_engine::sim::Sim;

use super::controls::{NEW_ROW, control_ui};
use super::links;
use super::proposals::Proposer;
use super::spotlight::FormSpotlight;
use super::summary::shortened;
use crate::common::words;
use crate::game::theme;
use crate::tools::document::Document;
use crate::tools::panels::{Command, NewRow};
use crate::tools::widgets::{self, FOLD_ARROW_WIDTH};

const INDENT: f32 = 8.0;
/// However deep a field is, its label has this many points.
const NARROWEST_LABEL: f32 = 88.0;
/// The room left at the right, in points, which keeps the controls clear of the scroll bar.
const RIGHT_MARGIN: f32 = 10.0;
/// What a reference's control takes besides its id, in points: a tick box, two arrows and margins.
const ROOM_AROUND_ID: f32 = 106.0;

/// Draws the controls of one row, and collects what is asked for with them.
pub struct RowForm<'a> {
    pub(super) document: &'a Document,
    /// The run on screen, whose firings stand under each proc.
    pub(super) run: Option<&'a Sim>,
    pub(super) spotlight: Option<&'a FormSpotlight>,
    /// Whether a search found the row by a field, which must then not be folded away.
    pub(super) is_search_result: bool,
    label_width: f32,
    /// How many lists, items and records the present line is inside.
    pub(super) depth: f32,
    commands: Vec<Command>,
}

impl<'a> RowForm<'a> {
    pub fn new(ui: &Ui, document: &'a Document, spotlight: Option<&'a FormSpotlight>) -> Self {
        let label_width = (ui.available_width() * 0.38).clamp(70.0, 200.0);
        Self {
            document,
            run: None,
            spotlight,
            is_search_result: false,
            label_width,
            depth: 0.0,
            commands: Vec::new(),
        }
    }

    /// Draws these fields of a row, and returns the commands that were asked for.
    pub fn row_ui(
        mut self,
        ui: &mut Ui,
        key: &RowKey,
        row: &Value,
        fields: &[&Field],
    ) -> Vec<Command> {
        let (shape, path) = (key.kind.shape(), &key.path());
        self.warnings_ui(ui, path, true);
        self.variant_ui(ui, FormEntry { label: "", description: "", shape, value: row, path });
        self.fields_ui(ui, fields.iter().copied(), row, path);
        self.commands
    }

    /// Draws the choice of variant for a row or an item that is one of several, as a director is.
    pub(super) fn variant_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        if let Some(variant) = entry.shape.variant_of(entry.value) {
            let entry = FormEntry { label: "Kind", description: &variant.description, ..entry };
            self.field_line_ui(ui, entry);
        }
    }

    /// Draws each field's line and its warnings, then whatever is nested in its value.
    pub(super) fn fields_ui<'f>(
        &mut self,
        ui: &mut Ui,
        fields: impl IntoIterator<Item = &'f Field>,
        value: &Value,
        path: &Path,
    ) {
        for field in fields.into_iter().filter(|field| field.is_offered(&value[&field.name])) {
            let entry = FormEntry {
                label: &words::field_label(&field.name),
                description: &field.description,
                shape: &field.shape,
                value: &value[&field.name],
                path: &path.join(&field.name),
            };
            self.spotlit_ui(ui, entry.path, |form, ui| {
                if let Some(items) = entry.value.as_array() {
                    return form.list_ui(ui, entry, items);
                }
                form.field_line_ui(ui, entry);
                form.warnings_ui(ui, entry.path, true);
                form.depth += 1.0;
                form.fields_ui(ui, entry.shape.fields_of(entry.value), entry.value, entry.path);
                form.depth -= 1.0;
            });
        }
    }

    /// Draws all that belongs to one path, with an outline if the spotlight is on it.
    pub(super) fn spotlit_ui(
        &mut self,
        ui: &mut Ui,
        path: &Path,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let drawn = ui.push_id(path, |ui| contents(self, ui));
        let rect = drawn.response.rect.expand2(vec2(0.0, 2.0));
        let rect = rect.with_max_x(rect.right() + 3.0);
        if self.spotlight.is_some_and(|spotlight| spotlight.falls_on(ui, path, rect)) {
            let outline = egui::Stroke::new(1.0, theme::ACCENT);
            ui.painter().rect_stroke(rect, 3.0, outline, egui::StrokeKind::Inside);
        }
    }

    /// Draws one line, which ends clear of the scroll bar.
    pub(super) fn line_ui(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Self, &mut Ui)) {
        ui.horizontal(|ui| {
            ui.set_max_width(ui.available_width() - RIGHT_MARGIN);
            contents(self, ui);
        });
    }

    /// Draws a label and its control. An id that is too long to stand beside its label goes under it.
    fn field_line_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        let style = self.field_style();
        let id_room = ui.available_width() - style.width - ROOM_AROUND_ID;
        let is_long_id = matches!(entry.shape.without_option(), Shape::Reference(_))
            && entry.value.as_str().is_some_and(|id| text_width(ui, id) > id_room);
        if is_long_id {
            self.line_ui(ui, |form, ui| _ = form.label_ui(ui, entry, style));
        }
        self.line_ui(ui, |form, ui| {
            match is_long_id {
                true => ui.add_space(form.indentation()),
                false => _ = form.label_ui(ui, entry, style),
            }
            form.control_ui(ui, entry);
        });
    }

    /// Draws an entry's control, and returns whether a person set a value with it.
    pub(super) fn control_ui(&mut self, ui: &mut Ui, entry: FormEntry) -> bool {
        let proposer = Proposer { document: self.document, path: entry.path };
        let control = |ui: &mut Ui| control_ui(ui, entry.shape, entry.value, &proposer);
        let new = match (entry.shape.without_option(), entry.value.as_str()) {
            (&Shape::Reference(kind), Some(id)) => {
                let mut new = beside_buttons(ui, 1, control);
                self.jump_ui(ui, entry.path, kind, id);
                if new.take_if(|new| *new == NEW_ROW).is_some() {
                    let row = NewRow::blank(entry.path.steps()[0], kind);
                    let named_at = Some(entry.path.clone());
                    self.commands.push(Command::AskForId(NewRow { named_at, ..row }));
                }
                new
            }
            _ => control(ui),
        };
        new.inspect(|value| self.set(entry, value)).is_some()
    }

    /// Draws the button that follows the reference `text`, which is written at `from`.
    pub(super) fn jump_ui(&mut self, ui: &mut Ui, from: &Path, kind: Kind, text: &str) {
        self.commands.extend(links::jump_ui(ui, self.document.content(), from, kind, text));
    }

    /// Draws the warnings at a path. If it is folded, the first of those inside it stands for all.
    pub(super) fn warnings_ui(&self, ui: &mut Ui, path: &Path, is_open: bool) {
        let mut warning_ui = |text: &str| {
            self.remark_ui(ui, |ui| {
                widgets::warning_sign(ui);
                ui.add(Label::new(RichText::new(text).small().color(theme::GOLD)).wrap());
            });
        };
        if is_open {
            return self.document.warnings_at(path).for_each(|warning| warning_ui(&warning.cause));
        }
        let mut inside = self.document.warnings_within(path);
        match (inside.next(), inside.len()) {
            (None, _) => {}
            (Some(only), 0) => warning_ui(&only.cause),
            (Some(first), more) => warning_ui(&format!("{} (and {more} more)", first.cause)),
        }
    }

    /// Draws something under a line, set in as that line's label is.
    pub(super) fn remark_ui(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        ui.horizontal_top(|ui| {
            ui.set_max_width(ui.available_width() - RIGHT_MARGIN);
            ui.add_space(self.indentation());
            contents(ui);
        });
    }

    /// Asks for the edit that gives an entry a value.
    pub(super) fn set(&mut self, entry: FormEntry, value: &Value) {
        self.commands
            .push(Command::Edit(Edit { path: entry.path.clone(), ron: entry.shape.to_ron(value) }));
    }

    /// Where the text of a label begins, in points. There is always room for an arrow before it.
    pub(super) fn indentation(&self) -> f32 {
        FOLD_ARROW_WIDTH + self.depth * INDENT
    }

    /// The style of the label of a field that cannot fold.
    pub(super) fn field_style(&self) -> LabelStyle {
        let width = self.label_width.max(self.indentation() + NARROWEST_LABEL);
        LabelStyle { width, is_open: None, is_summary: false }
    }

    /// Draws an entry's label, and returns whether a click asked to fold or unfold it.
    pub(super) fn label_ui(&mut self, ui: &mut Ui, entry: FormEntry, style: LabelStyle) -> bool {
        let change = self.document.change_at(entry.path);
        let hides_change = style.is_open == Some(false) && self.document.is_changed(entry.path);
        let colour = match style.is_summary {
            _ if change.is_some() || hides_change => theme::GOLD,
            true => theme::TEXT,
            false => theme::DIM,
        };
        let (size, mut is_toggled) = (vec2(style.width, ui.spacing().interact_size.y), false);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space(self.indentation() - FOLD_ARROW_WIDTH);
            match style.is_open {
                Some(is_open) => {
                    let name =
                        format!("{} {}", if is_open { "Fold" } else { "Unfold" }, entry.path);
                    is_toggled = widgets::fold_arrow(ui, is_open, &name).clicked();
                }
                None => ui.add_space(FOLD_ARROW_WIDTH),
            }
            let fits = |text: &str| text_width(ui, text) <= ui.available_width();
            // A summary keeps to one line, or a drag below it could move its own slider.
            let (text, wrapping) = match style.is_summary {
                true => (shortened(entry.label, fits), TextWrapMode::Truncate),
                false => (entry.label, TextWrapMode::Wrap),
            };
            let label = Label::new(RichText::new(text).color(colour));
            let label = label.wrap_mode(wrapping).show_tooltip_when_elided(false);
            let name = if style.is_summary { entry.label } else { entry.path.as_str() };
            // The label cannot be focused, because a click on it must not take the keyboard from
            // the game.
            let label = widgets::named(ui.add(label.sense(Sense::CLICK)), Role::Term, name);
            is_toggled |= style.is_open.is_some() && label.clicked();
            label.context_menu(|ui| {
                let can_sweep = entry.value.is_number();
                if ui.add_enabled(can_sweep, Button::new("Sweep this value")).clicked() {
                    self.commands.push(Command::Sweep(entry.path.clone()));
                }
                if ui.add_enabled(change.is_some(), Button::new("Revert")).clicked() {
                    self.commands.extend(change.map(|change| Command::Edit(change.reverse())));
                }
                if ui.button("Copy path").clicked() {
                    ui.copy_text(entry.path.to_string());
                }
            });
            label.on_hover_ui(|ui| {
                ui.label(RichText::new(entry.path.as_str()).monospace().color(theme::ACCENT));
                ui.label(if style.is_summary { entry.label } else { entry.description });
                if let Shape::Number(Quantity { unit, limits: [min, max], .. }) = entry.shape {
                    ui.weak(format!("From {min} to {max} {unit}"));
                }
                if let Some(change) = change {
                    ui.colored_label(theme::GOLD, format!("Saved: {:.400}", change.old_ron));
                }
                ui.weak("Right-click to sweep or revert it");
            });
        });
        is_toggled
    }
}

fn text_width(ui: &Ui, text: &str) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter().layout_no_wrap(text.into(), font, theme::TEXT).size().x
}

/// Draws `contents` in what is left of a line, less the room for this many icon buttons after it.
pub(super) fn beside_buttons<T>(
    ui: &mut Ui,
    buttons: u8,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let button_width = widgets::icon_size(ui).x + ui.spacing().item_spacing.x;
    let width = (ui.available_width() - f32::from(buttons) * button_width).max(0.0);
    let part = ui.scope(|ui| {
        ui.set_width(width);
        contents(ui)
    });
    part.inner
}

/// How a label is drawn.
#[derive(Clone, Copy)]
pub(super) struct LabelStyle {
    /// The room that it takes with its indentation, in points.
    pub width: f32,
    /// Whether what it heads is unfolded. `None` if that cannot fold.
    pub is_open: Option<bool>,
    /// Whether it sums up an item, and does not name a field.
    pub is_summary: bool,
}

/// One line of a form: a field, or an item of a list.
#[derive(Clone, Copy)]
pub(super) struct FormEntry<'a> {
    pub label: &'a str,
    pub description: &'a str,
    pub shape: &'a Shape,
    pub value: &'a Value,
    pub path: &'a Path,
}
