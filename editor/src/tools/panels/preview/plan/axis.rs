//! The axis that a whole run lies along.

use egui::{Align2, Color32, Rangef, Rect, Response, Role, Sense, Ui, vec2};

use crate::game::theme;
use crate::tools::panels::preview::hotspot::hotspot;

/// The room for the names of the rows, in points.
const GUTTER_WIDTH: f32 = 66.0;

/// Maps between a run's progress, in waves or minutes from 0, and places on screen. Wave 1 lies from
/// 0 to 1.
#[derive(Clone, Copy)]
pub struct RunAxis {
    pub xs: Rangef,
    pub length: f32,
}

impl RunAxis {
    /// An axis of `length` waves or minutes, as wide as `ui` less the room for names.
    pub fn across(ui: &Ui, length: f64) -> Self {
        let room = ui.available_rect_before_wrap();
        let left = room.left() + GUTTER_WIDTH;
        Self { xs: Rangef::new(left, (room.right() - 10.0).max(left + 1.0)), length: length as f32 }
    }

    /// The place on screen of some progress.
    pub fn x(self, progress: f32) -> f32 {
        self.xs.min + self.xs.span() * (progress / self.length).clamp(0.0, 1.0)
    }

    /// The progress at a place on screen.
    pub fn progress(self, x: f32) -> f32 {
        ((x - self.xs.min) / self.xs.span()).clamp(0.0, 1.0) * self.length
    }

    /// The number of the last wave or minute.
    pub fn last_wave(self) -> u32 {
        self.length.ceil() as u32
    }

    /// The number of the wave or minute at a place on screen.
    pub fn wave_at(self, x: f32) -> u32 {
        (self.progress(x) as u32 + 1).min(self.last_wave())
    }

    /// The stretch from the start of one wave to the end of another.
    pub fn waves(self, first: u32, last: u32) -> Rangef {
        Rangef::new(self.x(first as f32 - 1.0), self.x(last as f32))
    }

    /// Takes room for a row with a name at its left, and returns the part that is on the axis.
    pub fn row(self, ui: &mut Ui, name: &str, height: f32) -> Rect {
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().text(
            whole.left_top(),
            Align2::LEFT_TOP,
            name,
            theme::text_font(11.0),
            theme::DIM,
        );
        Rect::from_x_y_ranges(self.xs, whole.y_range())
    }
}

/// Draws a block that can be clicked and dragged, with as much of `text` as fits.
pub fn chip_ui(ui: &Ui, rect: Rect, name: &str, text: &str, fill: Color32) -> Response {
    let response = hotspot(ui, rect, Role::Button, name, Sense::CLICK | Sense::DRAG);
    let fill = if response.hovered() { fill.lerp_to_gamma(Color32::WHITE, 0.2) } else { fill };
    ui.painter().rect_filled(rect.shrink(0.5), 2.0, fill);
    let at = rect.left_center() + vec2(5.0, 0.0);
    ui.painter_at(rect).text(at, Align2::LEFT_CENTER, text, theme::text_font(11.0), Color32::WHITE);
    response
}

/// Where on the axis a chip is being dragged to, if it is.
pub fn dragged_x(chip: &Response) -> Option<f32> {
    chip.interact_pointer_pos().filter(|_| chip.dragged()).map(|pointer| pointer.x)
}
