//! Controls generated from a value's shape, so that no field needs code of its own here.

use egui::{Button, Label, Layout, RichText, Role, Sense, TextEdit, Ui, vec2};
use voidbreaker_engine::content::{Colour, Edit, Field, Kind, Path, Quantity, Shape, Value};

use super::number::number_ui;
use crate::common::words;
use crate::game::theme;
use crate::tools::document::Document;
use crate::tools::panels::Command;
use crate::tools::widgets::{self, Icon};

const INDENT: f32 = 8.0;
/// The room left at the right, in points, which keeps the controls clear of the scroll bar.
const RIGHT_MARGIN: f32 = 10.0;

/// Draws the controls of one row, and collects what is asked for with them.
///
/// A control only ever reports what a person did to it. Drawing one never changes its value.
pub struct Form<'a> {
    document: &'a Document,
    label_width: f32,
    depth: f32,
    commands: Vec<Command>,
}

impl<'a> Form<'a> {
    pub fn new(ui: &Ui, document: &'a Document) -> Self {
        let label_width = (ui.available_width() * 0.38).clamp(70.0, 200.0);
        Self { document, label_width, depth: 1.0, commands: Vec::new() }
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands
    }

    pub fn fields_ui<'f>(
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
            self.entry_ui(ui, entry, false);
        }
    }

    /// Draws a line with a label and a control, then whatever is nested in the value. Returns
    /// whether the entry's Remove button was clicked.
    fn entry_ui(&mut self, ui: &mut Ui, entry: FormEntry, is_removable: bool) -> bool {
        let mut is_removed = false;
        ui.push_id(entry.path, |ui| {
            ui.horizontal(|ui| {
                ui.set_max_width(ui.available_width() - RIGHT_MARGIN);
                self.label_ui(ui, entry);
                is_removed = is_removable
                    && widgets::icon_button(ui, Icon::Remove, &format!("Remove {}", entry.path))
                        .clicked();
                if let Some(value) = self.control_ui(ui, entry) {
                    self.set(entry, &value);
                }
            });
            self.depth += 1.0;
            self.nested_ui(ui, entry);
            self.depth -= 1.0;
        });
        is_removed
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

    /// Draws the control that suits the entry's shape. Returns the new value if a person set one.
    fn control_ui(&self, ui: &mut Ui, entry: FormEntry) -> Option<Value> {
        let FormEntry { shape, value, path, .. } = entry;
        let name = path.as_str();
        let name_of = |kind| self.references(kind, path).next().unwrap_or_default();
        match shape {
            Shape::Number(quantity) => number_ui(ui, quantity, value.as_f64()?, name),
            Shape::Flag => flag_ui(ui, value.as_bool()?, name).map(Value::from),
            Shape::Text => {
                let mut text = value.as_str()?.to_owned();
                // The field is multi-line so that long text wraps, but Enter does not start a new
                // line.
                let field = ui.add(
                    TextEdit::multiline(&mut text)
                        .desired_rows(1)
                        .return_key(None)
                        .desired_width(f32::INFINITY),
                );
                widgets::named(field, Role::TextInput, name).changed().then(|| text.into())
            }
            Shape::Colour => {
                let old = Colour::try_from(value.as_str()?.to_owned()).ok()?;
                let mut new = old;
                widgets::named(ui.color_edit_button_srgb(&mut new.0), Role::ColorWell, name);
                (new != old).then(|| String::from(new).into())
            }
            Shape::Reference(kind) => {
                word_ui(ui, name, value.as_str()?, self.references(*kind, path)).map(Value::from)
            }
            Shape::Pool(kind) => {
                let options = ["*".to_owned()].into_iter().chain(self.references(*kind, path));
                let added = word_ui(ui, name, "Add…", options)?;
                Some(value.as_array()?.iter().cloned().chain([added.into()]).collect())
            }
            Shape::Optional(inner) => {
                let toggled =
                    flag_ui(ui, !value.is_null(), &format!("{name} present")).map(|is_present| {
                        if is_present { inner.example(&name_of) } else { Value::Null }
                    });
                let inner = FormEntry { shape: inner, ..entry };
                toggled.or_else(|| (!value.is_null()).then(|| self.control_ui(ui, inner)).flatten())
            }
            Shape::List(item) => {
                let items = value.as_array()?;
                let button =
                    widgets::named(ui.small_button("Add"), Role::Button, &format!("Add to {name}"));
                let added = || items.last().cloned().unwrap_or_else(|| item.example(&name_of));
                button.clicked().then(|| items.iter().cloned().chain([added()]).collect())
            }
            Shape::Record(_) => None,
            Shape::Choice(variants) => {
                let current = shape.variant_of(value)?;
                let chosen = word_ui(
                    ui,
                    name,
                    &current.name,
                    variants.iter().map(|variant| variant.name.clone()),
                );
                let variant =
                    variants.iter().find(|variant| Some(&variant.name) == chosen.as_ref())?;
                Some(variant.example(value, &name_of))
            }
        }
    }

    fn nested_ui(&mut self, ui: &mut Ui, entry: FormEntry) {
        let Some(items) = entry.value.as_array() else {
            return self.fields_ui(ui, entry.shape.fields_of(entry.value), entry.value, entry.path);
        };
        for (index, item) in items.iter().enumerate() {
            // A pool's entry may be `*`, which names no one row, so it is shown as a label with no
            // control.
            let (label, shape) = match entry.shape {
                Shape::List(shape) => (format!("Item {index}"), &**shape),
                _ => (item.as_str().unwrap_or_default().to_owned(), &Shape::Record(Vec::new())),
            };
            let item = FormEntry {
                label: &label,
                shape,
                value: item,
                path: &entry.path.join(index),
                ..entry
            };
            if self.entry_ui(ui, item, true) {
                self.set(entry, &[&items[..index], &items[index + 1..]].concat().into());
            }
        }
    }

    /// Returns the name by which the row at `path` would refer to each row of a kind.
    fn references(&self, kind: Kind, path: &Path) -> impl Iterator<Item = String> {
        let folder = path.steps()[0];
        let rows = self.document.content().rows().filter(move |(key, _)| key.kind.table() == kind);
        rows.map(move |(key, _)| key.reference_from(folder))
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

fn flag_ui(ui: &mut Ui, mut flag: bool, name: &str) -> Option<bool> {
    widgets::named(ui.checkbox(&mut flag, ""), Role::CheckBox, name).changed().then_some(flag)
}

/// A drop-down list of words. Returns the one that was chosen, if it is not `current`.
fn word_ui(
    ui: &mut Ui,
    name: &str,
    current: &str,
    words: impl Iterator<Item = String>,
) -> Option<String> {
    let mut words: Vec<_> = words.collect();
    let position = words.iter().position(|word| word == current).unwrap_or_else(|| {
        words.insert(0, current.to_owned());
        0
    });
    let chosen = widgets::choice_ui(
        ui,
        name,
        ui.available_width(),
        position,
        words.iter().cloned().enumerate(),
    )?;
    Some(words.swap_remove(chosen))
}
