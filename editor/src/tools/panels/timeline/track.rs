//! Where ticks and lanes are on screen, and zooming.

use egui::{PointerButton, Rangef, Rect, Response};
use voidbreaker_engine::math::Tick;

pub const RULER_HEIGHT: f32 = 15.0;
/// The fewest ticks that can fill the width.
const NARROWEST_VIEW: f64 = 20.0;
/// Scrolling this many points doubles or halves the view.
const SCROLL_PER_DOUBLING: f64 = 120.0;

/// The rows of the track, from top to bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    Waves,
    Bosses,
    Hurt,
    Cards,
    Edits,
    Notes,
    Curves,
}

/// Maps ticks and lanes to places on screen.
pub struct Track {
    pub rect: Rect,
    /// The ticks at the left and right ends of `rect`, which can be fractions.
    pub view: [f64; 2],
}

impl Track {
    pub fn ticks_per_point(&self) -> f64 {
        (self.view[1] - self.view[0]) / f64::from(self.rect.width())
    }

    pub fn x(&self, tick: Tick) -> f32 {
        self.rect.left() + ((f64::from(tick) - self.view[0]) / self.ticks_per_point()) as f32
    }

    fn time_at(&self, x: f32) -> f64 {
        self.view[0] + f64::from(x - self.rect.left()) * self.ticks_per_point()
    }

    pub fn tick_at(&self, x: f32) -> Tick {
        self.time_at(x).round() as Tick
    }

    pub fn shows(&self, tick: Tick) -> bool {
        (self.view[0]..=self.view[1]).contains(&tick.into())
    }

    /// Returns the top and bottom of a lane on screen. The curves take the height that is left
    /// over.
    pub fn lane(&self, lane: Lane) -> Rangef {
        let height = ((self.rect.height() - RULER_HEIGHT) / 8.6).min(20.0);
        let top = self.rect.top() + RULER_HEIGHT + height * lane as u8 as f32;
        Rangef::new(top, if lane == Lane::Curves { self.rect.bottom() } else { top + height })
    }

    /// Scrolling or pinching zooms around the pointer. Scrolling sideways or a right drag pans.
    pub fn navigate(&mut self, response: &Response, span: Tick) {
        let (mut scroll, mut pinch) = (egui::Vec2::ZERO, 1.0);
        if response.hovered() {
            (scroll, pinch) =
                response.ctx.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        }
        if response.dragged_by(PointerButton::Secondary)
            || response.dragged_by(PointerButton::Middle)
        {
            scroll.x += response.drag_delta().x;
        }
        let pivot =
            self.time_at(response.hover_pos().map_or(self.rect.center().x, |pointer| pointer.x));
        let old_width = self.view[1] - self.view[0];
        let width =
            old_width / f64::from(pinch) / (f64::from(scroll.y) / SCROLL_PER_DOUBLING).exp2();
        let width = width.clamp(NARROWEST_VIEW, span.into());
        let left = pivot
            - (pivot - self.view[0]) * width / old_width
            - f64::from(scroll.x) * self.ticks_per_point();
        self.place(left, width, span);
    }

    /// Moves the view to `tick` if that is outside it, with room for the cursor to travel on.
    pub fn reveal(&mut self, tick: Tick, span: Tick) {
        if !self.shows(tick) {
            let width = self.view[1] - self.view[0];
            let margin = if f64::from(tick) > self.view[1] { 0.1 } else { 0.9 };
            self.place(f64::from(tick) - margin * width, width, span);
        }
    }

    fn place(&mut self, left: f64, width: f64, span: Tick) {
        let left = left.min(f64::from(span) - width).max(0.0);
        self.view = [left, left + width];
    }
}
