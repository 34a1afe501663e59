//! The plain egui widgets that the game uses too: names for screen readers, and dialogs.

use egui::text::{CCursor, CCursorRange};
use egui::{Response, Role, Ui};

pub const DIALOG_WIDTH: f32 = 460.0;

/// Gives a widget the name that screen readers and tests know it by.
pub fn named(response: Response, role: Role, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_role(role);
        node.set_label(name);
        // egui gives bounds only to what can have the focus.
        let [[x0, y0], [x1, y1]] = [response.rect.min, response.rect.max]
            .map(|corner| [corner.x, corner.y].map(f64::from));
        node.set_bounds(egui::accesskit::Rect { x0, y0, x1, y1 });
    });
    response
}

/// The text field of a dialog, which has the keyboard from the start. Returns whether Enter was
/// pressed in it.
pub fn prompt_ui(ui: &mut Ui, text: &mut String, name: &str) -> bool {
    field_of_dialog_ui(ui, text, name, None)
}

/// As [`prompt_ui`], for an id. What is typed replaces the one that is suggested.
pub fn id_prompt_ui(ui: &mut Ui, id: &mut String) -> bool {
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(id.chars().count()));
    field_of_dialog_ui(ui, id, "Id", Some(all))
}

fn field_of_dialog_ui(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    first_selection: Option<CCursorRange>,
) -> bool {
    let field = ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        // All dialogs share one field, which would keep the last one's caret and undo history.
        let mut state = egui::text_edit::TextEditState::default();
        state.cursor.set_char_range(first_selection);
        state.store(ui.ctx(), field.id);
        field.request_focus();
    }
    named(field, Role::TextInput, name);
    is_entered
}

/// A dialog over the whole window. Closing it by Escape or a click outside answers `dismissed`.
pub fn dialog<T>(
    ctx: &egui::Context,
    dismissed: T,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
    let shown = egui::Modal::new(egui::Id::unique("dialog")).frame(frame).show(ctx, |ui| {
        ui.set_width(DIALOG_WIDTH);
        ui.spacing_mut().item_spacing.y = 9.0;
        contents(ui)
    });
    let is_dismissed = shown.should_close();
    shown.inner.or(is_dismissed.then_some(dismissed))
}

/// The contents of a dialog that asks for a note. Returns true to go ahead, and false to cancel.
pub fn note_ui(ui: &mut Ui, title: &str, detail: &str, text: &mut String) -> Option<bool> {
    ui.heading(title);
    ui.weak(detail);
    let is_entered = prompt_ui(ui, text, "Note");
    let buttons = ui.horizontal(|ui| ["Save", "Cancel"].map(|label| ui.button(label).clicked()));
    let [is_saved, is_cancelled] = buttons.inner;
    (is_entered || is_saved || is_cancelled).then_some(!is_cancelled)
}
