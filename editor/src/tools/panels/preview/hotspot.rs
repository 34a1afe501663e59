//! Stretches of a painted picture that answer the pointer.

use egui::{Rect, Response, Role, Sense, Ui};

use crate::tools::widgets;

/// Makes a rectangle answer the pointer, and draws nothing. `name` must be unique within `ui`, and
/// is what a screen reader calls it.
pub fn hotspot(ui: &Ui, rect: Rect, role: Role, name: &str, sense: Sense) -> Response {
    widgets::named(ui.interact(rect, ui.scope_id().with(name), sense), role, name)
}
