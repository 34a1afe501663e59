//! The editor's own small widgets. Icons are drawn as shapes, so that no font can be missing them.

mod arithmetic;
mod number_box;
mod picker;
mod stack;
mod table;

use egui::{
    Color32, Painter, PopupCloseBehavior, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2,
    pos2, vec2,
};

use crate::game::theme;
pub use crate::game::widgets::{DIALOG_WIDTH, dialog, id_prompt_ui, named, note_ui, prompt_ui};
pub use arithmetic::evaluate;
pub use number_box::NumberBox;
use picker::LONGEST_LIST_WITHOUT_FILTER;
pub use picker::{Pick, picker_menu_ui, picker_ui};
pub use stack::Stack;
pub use table::{TablePlace, table_ui};

/// The room that a [`fold_arrow`] takes, in points.
pub const FOLD_ARROW_WIDTH: f32 = 12.0;

/// The picture on an [`icon_button`].
#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Restart,
    Revert,
    Remove,
    Add,
    Copy,
    PlayBackward,
    Previous,
    Next,
    Grip,
    Follow,
    Rename,
}

/// A square button whose `name` is its tooltip and what a screen reader says.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    sensing_icon(ui, icon, name, Sense::click()).on_hover_text(name)
}

/// The size of an [`icon_button`].
pub fn icon_size(ui: &Ui) -> Vec2 {
    Vec2::splat(ui.spacing().interact_size.y) + vec2(4.0, 0.0)
}

/// An [`icon_button`] with no tooltip, which may also be dragged.
pub fn sensing_icon(ui: &mut Ui, icon: Icon, name: &str, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(icon_size(ui), sense);
    let look = ui.style().interact(&response);
    ui.painter().rect_filled(rect, look.corner_radius, look.weak_bg_fill);
    let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.height() * 0.5));
    paint_icon(ui.painter(), icon, square, look.text_color());
    named(response, Role::Button, name)
}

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

/// A drop-down list. Returns the value that was chosen, if it is not the current one.
pub fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: T,
    options: impl Iterator<Item = (T, String)>,
) -> Option<T> {
    let options: Vec<_> = options.collect();
    let shown = options.iter().find(|(value, _)| *value == current).map_or("", |(_, label)| label);
    let mut chosen = current;
    let is_long = options.len() > LONGEST_LIST_WITHOUT_FILTER;
    let closing = if is_long {
        PopupCloseBehavior::CloseOnClickOutside
    } else {
        PopupCloseBehavior::CloseOnClick
    };
    let list = egui::ComboBox::from_id_salt(name)
        .width(width)
        .selected_text(shown)
        .close_behavior(closing);
    let filter_id = ui.scope_id().with((name, "filter"));
    let list = list.show_ui(ui, |ui| {
        let filter = if is_long { filter_ui(ui, filter_id, name) } else { String::new() };
        for (value, label) in
            options.iter().filter(|(_, label)| label.to_lowercase().contains(&filter))
        {
            if ui.selectable_value(&mut chosen, *value, label).clicked() {
                ui.close();
            }
        }
    });
    if is_long && list.inner.is_none() {
        // An old filter would hide options from whoever opens the list next.
        ui.data_mut(|data| data.remove::<String>(filter_id));
    }
    named(list.response, Role::ComboBox, name);
    (chosen != current).then_some(chosen)
}

/// Draws the filter field at the top of a long list. Returns its text, in lower case.
fn filter_ui(ui: &mut Ui, id: egui::Id, list_name: &str) -> String {
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field =
        ui.add(egui::TextEdit::singleline(&mut text).hint_text("Filter").desired_width(150.0));
    named(field, Role::TextInput, &format!("Filter {list_name}"));
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    text.trim().to_lowercase()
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

/// The small heading of a part of a panel.
pub fn section(ui: &mut Ui, title: &str) {
    ui.label(egui::RichText::new(title.to_uppercase()).small().color(theme::DIM));
}

/// Which column a table is sorted by.
#[derive(Clone, Default, PartialEq)]
pub struct Sorting<Column> {
    pub column: Column,
    is_reversed: bool,
}

impl<Column: PartialEq> Sorting<Column> {
    /// Draws a column's heading. A click sorts by that column, and a second click reverses the
    /// order.
    pub fn heading_ui(&mut self, ui: &mut Ui, column: Column, label: &str) {
        let heading = ui.add(egui::Button::selectable(self.column == column, label).small());
        if heading.on_hover_text("Sort by this. A second click reverses it.").clicked() {
            self.is_reversed = self.column == column && !self.is_reversed;
            self.column = column;
        }
    }

    /// Returns `order`, reversed if the table is sorted the other way round.
    pub fn directed(&self, order: std::cmp::Ordering) -> std::cmp::Ordering {
        if self.is_reversed { order.reverse() } else { order }
    }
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

fn paint_icon(painter: &Painter, icon: Icon, square: Rect, colour: Color32) {
    let at = |x: f32, y: f32| square.lerp_inside(vec2(x, y));
    let stroke = Stroke::new(1.5, colour);
    let triangle = |corners: [_; 3]| {
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    };
    let bar = |from: f32, to: f32| {
        painter.rect_filled(Rect::from_min_max(at(from, 0.0), at(to, 1.0)), 0.0, colour);
    };
    match icon {
        Icon::Play => triangle([at(0.1, 0.0), at(1.0, 0.5), at(0.1, 1.0)]),
        Icon::PlayBackward => triangle([at(0.9, 0.0), at(0.9, 1.0), at(0.0, 0.5)]),
        Icon::Previous => _ = painter.line(vec![at(0.7, 0.0), at(0.2, 0.5), at(0.7, 1.0)], stroke),
        Icon::Next => _ = painter.line(vec![at(0.3, 0.0), at(0.8, 0.5), at(0.3, 1.0)], stroke),
        Icon::Grip => {
            for y in [0.15, 0.5, 0.85] {
                painter.line_segment([at(0.0, y), at(1.0, y)], Stroke::new(1.2, colour));
            }
        }
        Icon::Follow => {
            painter.line_segment([at(0.0, 0.5), at(0.95, 0.5)], stroke);
            painter.line(vec![at(0.55, 0.1), at(1.0, 0.5), at(0.55, 0.9)], stroke);
        }
        Icon::Rename => {
            let pencil =
                [at(0.0, 1.0), at(0.08, 0.62), at(0.72, -0.02), at(1.02, 0.28), at(0.38, 0.92)];
            painter.add(Shape::closed_line(pencil.into(), Stroke::new(1.2, colour)));
        }
        Icon::Pause => {
            bar(0.1, 0.4);
            bar(0.6, 0.9);
        }
        Icon::StepBack => {
            triangle([at(0.65, 0.0), at(0.65, 1.0), at(0.0, 0.5)]);
            bar(0.8, 1.0);
        }
        Icon::StepForward => {
            bar(0.0, 0.2);
            triangle([at(0.35, 0.0), at(1.0, 0.5), at(0.35, 1.0)]);
        }
        Icon::Restart => {
            let arc = (0..=16).map(|step| Vec2::angled(-2.3 + 0.32 * step as f32));
            let points = arc.map(|direction| square.center() + direction * square.width() * 0.48);
            painter.add(Shape::line(points.collect(), stroke));
            triangle([at(-0.05, -0.1), at(0.45, 0.38), at(-0.05, 0.42)]);
        }
        Icon::Revert => {
            let hook = [at(0.3, 0.3), at(0.8, 0.3), at(1.0, 0.6), at(0.8, 0.95), at(0.3, 0.95)];
            painter.add(Shape::line(hook.into(), stroke));
            triangle([at(0.4, -0.05), at(0.4, 0.65), pos2(square.left(), at(0.0, 0.3).y)]);
        }
        Icon::Add => {
            painter.line_segment([at(0.0, 0.5), at(1.0, 0.5)], stroke);
            painter.line_segment([at(0.5, 0.0), at(0.5, 1.0)], stroke);
        }
        Icon::Copy => {
            let front = Rect::from_min_max(at(0.3, 0.3), at(1.05, 1.05));
            painter.rect_stroke(front, 1.0, Stroke::new(1.2, colour), egui::StrokeKind::Inside);
            painter.line(vec![at(0.0, 0.7), at(0.0, 0.0), at(0.7, 0.0)], Stroke::new(1.2, colour));
        }
        Icon::Remove => {
            painter.line_segment([at(0.1, 0.1), at(0.9, 0.9)], stroke);
            painter.line_segment([at(0.9, 0.1), at(0.1, 0.9)], stroke);
        }
    }
}
