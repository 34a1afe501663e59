//! The editor's own small widgets.

mod arithmetic;
mod icon;
mod number_box;
mod picker;
mod stack;
mod table;

use egui::{Color32, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, vec2};

use crate::game::theme;
pub use crate::game::widgets::{DIALOG_WIDTH, dialog, id_prompt_ui, named, note_ui, prompt_ui};
pub use arithmetic::evaluate;
pub use icon::{Icon, icon_button, icon_size, sensing_icon};
pub use number_box::NumberBox;
pub use picker::{Pick, choice_ui, picker_menu_ui, picker_ui};
pub use stack::Stack;
pub use table::{Sorting, TablePlace, table_ui};

/// The room that a [`fold_arrow`] takes, in points.
pub const FOLD_ARROW_WIDTH: f32 = 12.0;

/// The small triangle that folds and unfolds what is under it.
pub fn fold_arrow(ui: &mut Ui, is_open: bool, name: &str) -> Response {
    let size = vec2(FOLD_ARROW_WIDTH, ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let square = Rect::from_center_size(rect.center() - vec2(1.0, 0.0), Vec2::splat(8.0));
    let openness = f32::from(u8::from(is_open));
    egui::collapsing_header::paint_default_icon(
        ui,
        openness,
        &response.clone().with_new_rect(square),
    );
    named(response, Role::Button, name)
}

/// A row of a list that is clicked as a whole. It has one height whatever is in it, so that a long
/// list can draw only the rows in view.
pub fn list_row(
    ui: &mut Ui,
    name: &str,
    height: f32,
    is_selected: bool,
    contents_ui: impl FnOnce(&mut Ui),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    if is_selected || response.contains_pointer() {
        let fill = if is_selected { theme::HOVERED } else { theme::RAISED };
        ui.painter().rect_filled(rect, 3.0, fill);
    }
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink2(vec2(4.0, 1.0))));
    inside.shrink_clip_rect(rect);
    contents_ui(&mut inside);
    named(response, Role::Button, name)
}

/// Brings a row into view. Call it in `ScrollArea::show_rows`, before `first_drawn` is drawn.
pub fn scroll_to_row(ui: &Ui, row: usize, first_drawn: usize, height: f32) {
    let pitch = height + ui.spacing().item_spacing.y;
    let top = ui.cursor().top() + (row as f32 - first_drawn as f32) * pitch;
    ui.scroll_to_rect(
        egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height),
        None,
    );
}

/// The small heading of a part of a panel.
pub fn section(ui: &mut Ui, title: &str) {
    ui.label(egui::RichText::new(title.to_uppercase()).small().color(theme::DIM));
}

/// Draws a small dot of colour, to stand beside a name.
pub fn swatch(ui: &mut Ui, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(9.0), Sense::hover());
    ui.painter().circle_filled(rect.center(), 4.0, colour);
}

/// Draws a small warning triangle.
pub fn warning_sign(ui: &mut Ui) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(13.0, 14.0), Sense::hover());
    let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y));
    let corners = vec![at(0.5, 0.05), at(1.0, 0.9), at(0.0, 0.9)];
    ui.painter().add(Shape::convex_polygon(corners, theme::GOLD, Stroke::NONE));
    for [from, to] in [[0.33, 0.62], [0.69, 0.8]] {
        ui.painter().line_segment([at(0.5, from), at(0.5, to)], Stroke::new(1.5, theme::PANEL));
    }
    response
}
