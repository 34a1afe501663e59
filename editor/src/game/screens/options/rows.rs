//! The rows of the settings screen. Each is changed by a click, a drag, or left and right.

use std::ops::RangeInclusive;

use egui::{Align2, FocusDirection, Key, Rect, Response, vec2};

use crate::game::screens::Canvas;
use crate::game::theme;

const SLIDER_STEP: f32 = 0.1;

/// Lays rows out down a column.
pub struct Rows<'a> {
    pub canvas: &'a Canvas<'a>,
    /// The middle of the next row, as an offset from the centre of the canvas.
    pub at: egui::Vec2,
    pub width: f32,
}

impl Rows<'_> {
    /// A row with a name on its left and a value on its right.
    pub fn plain(&mut self, name: &str, value: &str) -> Response {
        let canvas = self.canvas;
        let rect = canvas.rect_at(canvas.centre(self.at.x, self.at.y), self.width, 46.0);
        self.at.y += 56.0;
        let tile = canvas.tile(rect, name, theme::ACCENT);
        canvas.ui.accesskit_node_builder(tile.id, |node| node.set_value(value));
        let inset = vec2(20.0 * canvas.scale, 0.0);
        canvas.text(
            rect.left_center() + inset,
            Align2::LEFT_CENTER,
            name,
            theme::strong_font(19.0),
            theme::TEXT,
        );
        canvas.text(
            rect.right_center() - inset,
            Align2::RIGHT_CENTER,
            value,
            theme::strong_font(19.0),
            theme::ACCENT,
        );
        tile
    }

    /// Returns -1 if left was pressed on the focused tile, 1 for right, or else 0. Such a press
    /// does not move the focus.
    fn nudge(&self, tile: &Response) -> isize {
        let is_pressed = |key| {
            isize::from(tile.has_focus() && self.canvas.ui.input(|input| input.key_pressed(key)))
        };
        let nudge = is_pressed(Key::ArrowRight) - is_pressed(Key::ArrowLeft);
        if nudge != 0 {
            self.canvas.ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        nudge
    }

    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) {
        let current = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let (_, label) = options[current];
        let tile = self.plain(name, &format!("‹  {label}  ›"));
        let step = self.nudge(&tile) + isize::from(tile.clicked());
        if step != 0 {
            let next = (current.cast_signed() + step).rem_euclid(options.len().cast_signed());
            (*value, _) = options[next as usize];
        }
    }

    pub fn switch(&mut self, name: &str, value: &mut bool) {
        self.choice(name, value, &[(false, "Off"), (true, "On")]);
    }

    pub fn slider(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
        let (tile, canvas) = (self.plain(name, &format!("{:.0}%", *value * 100.0)), self.canvas);
        let track = Rect::from_center_size(
            tile.rect.right_center() - vec2(230.0 * canvas.scale, 0.0),
            vec2(260.0, 6.0) * canvas.scale,
        );
        let knob =
            egui::pos2(egui::remap(*value, range.clone(), track.x_range()), track.center().y);
        canvas.painter.rect_filled(track, 3.0, theme::HOVERED);
        canvas.painter.rect_filled(track.with_max_x(knob.x), 3.0, theme::ACCENT);
        canvas.painter.circle_filled(knob, 8.0 * canvas.scale, theme::TEXT);

        let pointer = tile
            .interact_pointer_pos()
            .filter(|pointer| pointer.x > track.left() - 20.0 * canvas.scale);
        let nudge = self.nudge(&tile);
        let nudged = (nudge != 0).then_some(*value + nudge as f32 * SLIDER_STEP);
        if let Some(wanted) =
            pointer.map(|pointer| egui::remap(pointer.x, track.x_range(), range.clone())).or(nudged)
        {
            *value = ((wanted * 20.0).round() / 20.0).clamp(*range.start(), *range.end());
        }
    }

    pub fn note(&self, text: &str) {
        self.canvas.paragraph(
            self.canvas.centre(0.0, self.at.y - 12.0),
            760.0 * self.canvas.scale,
            text,
            theme::text_font(16.0),
            theme::DIM,
        );
    }
}
