//! The control that suits each shape of value.
//!
//! A control only ever reports what a person did to it. Drawing one never changes its value.

use egui::{Key, KeyboardShortcut, Modifiers, Role, TextEdit, Ui};
use voidbreaker_engine::content::{Colour, Shape, Value};

use super::number::number_ui;
use super::proposals::Proposer;
use crate::tools::widgets::{self, Pick};

/// The entry in a menu of references that asks for a row to be added. No id can be this.
pub const NEW_ROW: &str = "New…";

/// Draws the control for the value at the proposer's path, but none for what is nested in that.
/// Returns the new value if a person set one.
pub fn control_ui(ui: &mut Ui, shape: &Shape, value: &Value, proposer: &Proposer) -> Option<Value> {
    let name = proposer.path.as_str();
    match shape {
        Shape::Number(quantity) => number_ui(ui, quantity, value.as_f64()?, name),
        Shape::Flag => flag_ui(ui, value.as_bool()?, name).map(Value::from),
        Shape::Text => text_ui(ui, value.as_str()?, name).map(Value::from),
        Shape::Colour => {
            let old = Colour::try_from(value.as_str()?.to_owned()).ok()?;
            let mut new = old;
            widgets::named(ui.color_edit_button_srgb(&mut new.0), Role::ColorWell, name);
            (new != old).then(|| String::from(new).into())
        }
        Shape::Reference(kind) => {
            let options = || [vec![NEW_ROW.to_owned()], proposer.references(*kind)].concat();
            words_ui(ui, name, value.as_str()?, options).map(Value::from)
        }
        Shape::Pool(kind) => {
            let options = || [vec!["*".to_owned()], proposer.references(*kind)].concat();
            let added = words_ui(ui, name, "Add…", options)?;
            Some(value.as_array()?.iter().cloned().chain([added.into()]).collect())
        }
        Shape::Optional(inner) => match flag_ui(ui, !value.is_null(), &format!("{name} present")) {
            Some(true) => Some(proposer.present(inner)),
            Some(false) => Some(Value::Null),
            None if value.is_null() => None,
            None => control_ui(ui, inner, value, proposer),
        },
        Shape::List(item) => {
            let (items, button) = (value.as_array()?, ui.small_button("Add"));
            let button = widgets::named(button, Role::Button, &format!("Add to {name}"));
            button.clicked().then(|| proposer.with_new_item(items, item))
        }
        Shape::Record(_) => None,
        Shape::Choice(variants) => {
            let current = &shape.variant_of(value)?.name;
            let fitting = variants
                .iter()
                .filter(|variant| variant.name == *current || proposer.fits(variant));
            let chosen = words_ui(ui, name, current, || {
                fitting.map(|variant| variant.name.clone()).collect()
            })?;
            let variant = variants.iter().find(|variant| variant.name == chosen)?;
            Some(proposer.variant(shape, variant, value))
        }
    }
}

/// Draws an entry of a pool, as text, since it may be a pattern such as `survival.*`. Half of an id
/// names nothing, so the new text is returned only once the typing is over.
pub fn pool_entry_ui(ui: &mut Ui, entry: &str, name: &str) -> Option<String> {
    let id = ui.scope_id().with("typed");
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| entry.to_owned());
    let field = ui.add(TextEdit::singleline(&mut text).desired_width(f32::INFINITY));
    let field = widgets::named(field, Role::TextInput, name)
        .on_hover_text("An id, or a pattern such as *, survival.* or lesson_*");
    if ui.memory(|memory| memory.has_focus(field.id)) {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    let is_entered = field.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape));
    (is_entered && text.trim() != entry).then(|| text.trim().to_owned())
}

fn text_ui(ui: &mut Ui, old: &str, name: &str) -> Option<String> {
    let mut text = old.to_owned();
    // The field is multi-line so that long text wraps. Few texts want a line break, so that takes
    // Shift as well.
    let field = TextEdit::multiline(&mut text)
        .desired_rows(1)
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
        .desired_width(f32::INFINITY);
    widgets::named(ui.add(field), Role::TextInput, name).changed().then_some(text)
}

fn flag_ui(ui: &mut Ui, mut flag: bool, name: &str) -> Option<bool> {
    widgets::named(ui.checkbox(&mut flag, ""), Role::CheckBox, name).changed().then_some(flag)
}

/// A drop-down list of words, which are made only when it opens. Returns the one that was chosen, if
/// it is not `current`.
fn words_ui(
    ui: &mut Ui,
    name: &str,
    current: &str,
    words: impl FnOnce() -> Vec<String>,
) -> Option<String> {
    let options = || words().into_iter().map(Pick::from).collect();
    // A long id must not push the buttons beside it out of the panel.
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
    widgets::picker_ui(ui, name, ui.available_width(), &current.to_owned().into(), options)
}
