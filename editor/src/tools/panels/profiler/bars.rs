//! A bar for each frame, against the budget of 60 a second.

use std::rc::Rc;

use egui::{Color32, CursorIcon, Rect, Role, Sense, Stroke, Ui, vec2};

use super::format::duration;
use super::history::{ProfileFocus, ProfiledFrame};
use crate::game::theme;
use crate::tools::widgets;

const HEIGHT: f32 = 64.0;
const BUDGET_NANOS: f64 = 1e9 / 60.0;

/// Draws a bar for each frame, as wide as if there were `places` of them. Returns the frame that
/// was clicked.
pub fn bars_ui(
    ui: &mut Ui,
    frames: &[Rc<ProfiledFrame>],
    places: usize,
    focus: ProfileFocus,
    selected: Option<&Rc<ProfiledFrame>>,
) -> Option<Rc<ProfiledFrame>> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    let response = widgets::named(response, Role::Canvas, "Frame history");
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 2.0, theme::SUNKEN);

    let nanos = |frame: &ProfiledFrame| frame.nanos(focus);
    let tallest_nanos = frames.iter().map(|frame| nanos(frame)).fold(1.0, f64::max);
    let top_nanos = 1.25 * tallest_nanos;
    let y_of = |nanos: f64| rect.bottom() - rect.height() * (nanos / top_nanos) as f32;
    let pitch = rect.width() / places as f32;

    // The tallest bar near the pointer counts as hovered, so that a spike one pixel wide is easy to
    // catch.
    let hovered = response.hover_pos().and_then(|pointer| {
        let middle = |index: usize| rect.left() + pitch * (index as f32 + 0.5);
        let near = (0..frames.len())
            .filter(|&index| (middle(index) - pointer.x).abs() <= (pitch / 2.0).max(4.0));
        near.map(|index| &frames[index]).max_by(|a, b| nanos(a).total_cmp(&nanos(b)))
    });
    for (index, frame) in frames.iter().enumerate() {
        let left = rect.left() + pitch * index as f32;
        let colour =
            match [hovered, selected].iter().flatten().any(|marked| Rc::ptr_eq(marked, frame)) {
                true => Color32::WHITE,
                false if nanos(frame) > BUDGET_NANOS => theme::DANGER,
                false => theme::ACCENT.gamma_multiply(0.75),
            };
        let bar =
            Rect::from_x_y_ranges(left..=left + pitch * 0.8, y_of(nanos(frame))..=rect.bottom());
        painter.rect_filled(bar, 0.0, colour);
    }

    let label = if BUDGET_NANOS < top_nanos {
        painter.hline(rect.x_range(), y_of(BUDGET_NANOS), Stroke::new(1.0, theme::GOLD));
        "The line is the budget of 16.7 ms".into()
    } else {
        format!("The tallest is {:.1}% of the 16.7 ms budget", 100.0 * tallest_nanos / BUDGET_NANOS)
    };
    // The label has a ground of its own, since the line may run behind it.
    let label = painter.layout_no_wrap(label, theme::text_font(10.5), theme::GOLD);
    let corner = rect.min + vec2(4.0, 1.0);
    painter.rect_filled(Rect::from_min_size(corner, label.size()), 0.0, theme::SUNKEN);
    painter.galley(corner, label, theme::GOLD);

    let frame = hovered?;
    let text =
        format!("{} at tick {}\nClick to go there", duration(nanos(frame)), frame.slowest_tick);
    let response =
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(text);
    response.clicked().then(|| Rc::clone(frame))
}
