//! A row's fields as lines of labels and controls. They are generated from its shape, so that no
//! field needs code of its own here.

use egui::{Button, Label, Layout, RichText, Role, Sense, Ui, vec2};
use voidbreaker_engine::content::{Edit, Field, Path, Quantity, RowKey, Shape, Value};

use super::controls::{control_ui, pool_entry_ui};
use super::proposals::Proposer;
use super::spotlight::Spotlight;
use crate::common::words;
use crate::game::theme;
use crate::tools::document::Document;
use crate::tools::panels::Command;
use crate::tools::widgets::{self, Icon};

const INDENT: f32 = 8.0;
/// The room left at the right, in points, which keeps the controls clear of the scroll bar.
const RIGHT_MARGIN: f32 = 10.0;

/// Draws the controls of one row, and collects what is asked for with them.
pub struct Form<'a> {
    document: &'a Document,
    spotlight: Option<&'a Spotlight>,
    label_width: f32,
    depth: f32,
    commands: Vec<Command>,
}

impl<'a> Form<'a> {
    pub fn new(ui: &Ui, document: &'a Document, spotlight: Option<&'a Spotlight>) -> Self {
        let label_width = (ui.available_width() * 0.38).clamp(70.0, 200.0);
        Self { document, spotlight, label_width, depth: 1.0, commands: Vec::new() }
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
        self.warnings_ui(ui, path);
        // A row can itself be one of several variants, as a director is.
        if let Some(variant) = shape.variant_of(row) {
            let description = &variant.description;
            let entry = FormEntry { label: "Kind", description, shape, value: row, path };
            self.line_ui(ui, entry, |form, ui| form.control_ui(ui, entry));
        }
        self.fields_ui(ui, fields.iter().copied(), row, path);
        self.commands
    }

    fn fields_ui<'f>(
        &mut self,
        ui: &mut Ui,
        fields: impl IntoIterator<Item = &'f Field>,
        value: &Value,
        path: &Path,
    ) {
        for field in fields {
            let entry = FormEntry {
                label: &words::field_label(&field.name),
                description: &field.description,
                shape: &field.shape,
                value: &value[&field.name],
                path: &path.join(&field.name),
            };
            self.entry_ui(ui, entry, |form, ui| form.control_ui(ui, entry));
        }
    }

    /// Draws an entry's line and its warnings, then whatever is nested in its value.
    fn entry_ui(
        &mut self,
        ui: &mut Ui,
        entry: FormEntry,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let drawn = ui.push_id(entry.path, |ui| {
            self.line_ui(ui, entry, controls);
            self.warnings_ui(ui, entry.path);
            self.depth += 1.0;
            self.nested_ui(ui, entry);
            self.depth -= 1.0;
        });
        let rect = drawn.response.rect.expand2(vec2(0.0, 2.0));
        let rect = rect.with_max_x(rect.right() + 3.0);
        if self.spotlight.is_some_and(|spotlight| spotlight.falls_on(ui, entry.path, rect)) {
            let outline = egui::Stroke::new(1.0, theme::ACCENT);
            ui.painter().rect_stroke(rect, 3.0, outline, egui::StrokeKind::Inside);
        }
    }

    fn line_ui(
        &mut self,
        ui: &mut Ui,
        entry: FormEntry,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) {
        ui.horizontal(|ui| {
            ui.set_max_width(ui.available_width() - RIGHT_MARGIN);
            self.label_ui(ui, entry);
            controls(self, ui);
        });
    }

    fn control_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        let proposer = Proposer { document: self.document, path: entry.path };
        if let Some(value) = control_ui(ui, entry.shape, entry.value, &proposer) {
            self.set(entry, &value);
        }
    }

    fn warnings_ui(&self, ui: &mut Ui, path: &Path) {
        let warnings = self.document.warnings().iter();
        for warning in warnings.filter(|warning| warning.path.as_ref() == Some(path)) {
            ui.horizontal_top(|ui| {
                ui.set_max_width(ui.available_width() - RIGHT_MARGIN);
                ui.add_space(self.depth * INDENT);
                widgets::warning_sign(ui);
                ui.add(Label::new(RichText::new(&warning.cause).small().color(theme::GOLD)).wrap());
            });
        }
    }

    fn set(&mut self, entry: FormEntry, value: &Value) {
        self.commands
            .push(Command::Edit(Edit { path: entry.path.clone(), ron: entry.shape.to_ron(value) }));
    }

    fn label_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        let change = self.document.changes().iter().find(|change| change.edit.path == *entry.path);
        let text = RichText::new(entry.label).color(if change.is_some() {
            theme::GOLD
        } else {
            theme::DIM
        });
        let size = vec2(self.label_width, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add_space(self.depth * INDENT);
            let label = Label::new(text).truncate().show_tooltip_when_elided(false);
            // The label cannot be focused, because a click on it must not take the keyboard from
            // the game.
            let label =
                widgets::named(ui.add(label.sense(Sense::CLICK)), Role::Term, entry.path.as_str());
            label.context_menu(|ui| {
                if ui
                    .add_enabled(entry.value.is_number(), Button::new("Sweep this value"))
                    .clicked()
                {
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
                ui.label(entry.description);
                if let Shape::Number(Quantity { unit, limits: [min, max], .. }) = entry.shape {
                    ui.weak(format!("From {min} to {max} {unit}"));
                }
                if let Some(change) = change {
                    ui.colored_label(theme::GOLD, format!("Saved: {}", change.old_ron));
                }
                ui.weak("Right-click to sweep or revert it");
            });
        });
    }

    fn nested_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        let Some(items) = entry.value.as_array() else {
            return self.fields_ui(ui, entry.shape.fields_of(entry.value), entry.value, entry.path);
        };
        let list = if let Shape::Optional(inner) = entry.shape { inner } else { entry.shape };
        for (index, value) in items.iter().enumerate() {
            let (label, path) = (&format!("Item {index}"), &entry.path.join(index));
            let shape = if let Shape::List(item) = list { item } else { &Shape::Text };
            let item = FormEntry { label, shape, value, path, ..entry };
            self.entry_ui(ui, item, |form, ui| {
                let (before, after) = (&items[..index], &items[index + 1..]);
                if widgets::icon_button(ui, Icon::Remove, &format!("Remove {path}")).clicked() {
                    form.set(entry, &[before, after].concat().into());
                }
                if matches!(list, Shape::List(_)) {
                    form.control_ui(ui, item);
                } else if let Some(new) =
                    pool_entry_ui(ui, value.as_str().unwrap_or_default(), path.as_str())
                {
                    form.set(entry, &[before, &[new.into()], after].concat().into());
                }
            });
        }
    }
}

/// One line of a form: a field, or an item of a list.
#[derive(Clone, Copy)]
struct FormEntry<'a> {
    label: &'a str,
    description: &'a str,
    shape: &'a Shape,
    value: &'a Value,
    path: &'a Path,
}
