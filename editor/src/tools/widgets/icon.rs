//! Buttons with a picture. The pictures are drawn as shapes, so that no font can be missing them.

use egui::{Color32, Painter, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::game::widgets::named;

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
