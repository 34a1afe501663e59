//! The drop-down list, which may have thousands of options.
//!
//! Its options are made when it opens and filtered when the filter changes, and only those in view
//! are drawn.

use std::sync::Arc;

use egui::{
    Button, ComboBox, Id, Key, Popup, PopupCloseBehavior, Response, Role, ScrollArea, TextEdit, Ui,
};

use super::stack::Stack;
use crate::game::widgets::named;

/// A longer list has a filter at its top.
const LONGEST_LIST_WITHOUT_FILTER: usize = 24;
const MENU_WIDTH: f32 = 220.0;

/// Something to pick. It is known by a text, since an index could go stale while the list is open.
#[derive(Clone, Default)]
pub struct Pick {
    pub value: String,
    pub label: String,
}

impl From<String> for Pick {
    fn from(value: String) -> Self {
        Self { label: value.clone(), value }
    }
}

/// Draws a drop-down list. Returns the value that was picked, if it is not the current one.
pub fn picker_ui(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: &Pick,
    options: impl FnOnce() -> Vec<Pick>,
) -> Option<String> {
    let id = ui.scope_id().with((name, "options"));
    let list = ComboBox::from_id_salt(name)
        .width(width)
        .selected_text(&current.label)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show_ui(ui, |ui| options_ui(ui, id, name, Some(&current.value), options));
    named(list.response, Role::ComboBox, name);
    forget_if_closed(ui, id, list.inner).filter(|picked| *picked != current.value)
}

/// The same list, for options that are few enough to be made in each frame. Returns the value that
/// was chosen, if it is not the current one.
pub fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: T,
    options: impl Iterator<Item = (T, String)>,
) -> Option<T> {
    // The index tells equal labels apart, and the label guards against an index that has gone stale.
    let options = options
        .enumerate()
        .map(|(index, (value, label))| (value, Pick { value: format!("{index} {label}"), label }));
    let (values, picks): (Vec<T>, Vec<Pick>) = options.unzip();
    let blank = Pick::default();
    let shown = values.iter().position(|value| *value == current).map_or(&blank, |at| &picks[at]);
    let picked = picker_ui(ui, name, width, shown, || picks.clone())?;
    picks.iter().position(|pick| pick.value == picked).map(|at| values[at])
}

/// The same list as a menu that `button` opens.
pub fn picker_menu_ui(
    ui: &Ui,
    button: &Response,
    name: &str,
    options: impl FnOnce() -> Vec<Pick>,
) -> Option<String> {
    let id = button.id.with("options");
    let menu = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = menu.show(|ui| {
        ui.set_width(MENU_WIDTH);
        let list = ScrollArea::vertical().max_height(ui.spacing().combo_height);
        list.show(ui, |ui| options_ui(ui, id, name, None, options)).inner
    });
    forget_if_closed(ui, id, shown.map(|shown| shown.inner))
}

/// What a list remembers while it is open.
#[derive(Clone)]
struct OpenList {
    options: Arc<[Pick]>,
    filter: String,
    has_had_focus: bool,
    /// The indices of the options that pass the filter.
    passing: Arc<[usize]>,
}

/// Returns what was picked from an open list. A closed one starts afresh when it is next opened.
fn forget_if_closed(ui: &Ui, id: Id, shown: Option<Option<String>>) -> Option<String> {
    if shown.is_none() {
        ui.data_mut(|data| data.remove::<OpenList>(id));
    }
    shown.flatten()
}

fn options_ui(
    ui: &mut Ui,
    id: Id,
    name: &str,
    current: Option<&str>,
    options: impl FnOnce() -> Vec<Pick>,
) -> Option<String> {
    let mut list = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let options = options();
        let passing = (0..options.len()).collect();
        OpenList { options: options.into(), filter: String::new(), has_had_focus: false, passing }
    });
    let mut picked = None;
    if list.options.len() > LONGEST_LIST_WITHOUT_FILTER {
        let field = TextEdit::singleline(&mut list.filter).hint_text("Filter").desired_width(150.0);
        let field = named(ui.add(field), Role::TextInput, &format!("Filter {name}"));
        // Typing filters at once. It would otherwise set off the editor's one-letter shortcuts.
        if !list.has_had_focus {
            field.request_focus();
            list.has_had_focus = field.has_focus() && !ui.is_sizing_pass();
        }
        if field.changed() {
            let filter = list.filter.trim().to_lowercase();
            let passes =
                |&index: &usize| list.options[index].label.to_lowercase().contains(&filter);
            list.passing = (0..list.options.len()).filter(passes).collect();
        }
        if field.lost_focus()
            && !list.filter.is_empty()
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            picked = list.passing.first().map(|&first| list.options[first].value.clone());
        }
    }
    Stack { id: id.with("lines"), count: list.passing.len(), pinned: None }.show(ui, |ui, line| {
        let Pick { value, label } = &list.options[list.passing[line]];
        if ui.add(Button::selectable(current == Some(value), label)).clicked() {
            picked = Some(value.clone());
        }
    });
    if picked.is_some() {
        ui.close();
    }
    ui.data_mut(|data| data.insert_temp(id, list));
    picked
}
