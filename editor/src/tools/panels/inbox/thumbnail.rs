//! Painting a report's thumbnail.

use egui::{Rect, Sense, Ui, Vec2};

use crate::common::triage::{Blot, Thumbnail};
use crate::game::theme;

/// Anything smaller would not be seen, in points.
const LEAST_RADIUS: f32 = 1.0;

/// Draws a thumbnail so many points high, or the room for one.
pub fn thumbnail_ui(ui: &mut Ui, thumbnail: Option<&Thumbnail>, height: f32) -> egui::Response {
    let reach = Vec2::from(Thumbnail::HALF_SIZE.to_array());
    let points_per_unit = height / (2.0 * reach.y);
    let (rect, response) = ui.allocate_exact_size(2.0 * reach * points_per_unit, Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 2.0, theme::VOID);
    for &Blot { centre, half_size, is_round, colour } in
        thumbnail.iter().flat_map(|thumbnail| &thumbnail.0)
    {
        let [offset, half_size] =
            [centre, half_size].map(|units| Vec2::from(units.map(f32::from)) * points_per_unit);
        let (centre, half_size) =
            (rect.center() + offset, half_size.max(Vec2::splat(LEAST_RADIUS)));
        match is_round {
            true => painter.circle_filled(centre, half_size.x, theme::colour(colour)),
            false => painter.rect_filled(
                Rect::from_center_size(centre, 2.0 * half_size),
                0.0,
                theme::colour(colour),
            ),
        };
    }
    response
}
