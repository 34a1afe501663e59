//! Which part of the world a rectangle of the window shows.

use egui::{Pos2, Rect};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::Rules;

/// How far past the arena's edge the view may go, so that the HUD does not cover the edge.
const OVERSCAN: f32 = 130.0;

#[derive(Clone, Copy)]
pub struct Camera {
    pub screen: Rect,
    pub centre: Vec2,
    pub points_per_unit: f32,
}

impl Camera {
    /// Shows at least the mode's view, centred on `subject` as far as the arena allows.
    pub fn following(subject: Vec2, rules: Rules, screen: Rect) -> Self {
        let size = Vec2::new(screen.width(), screen.height()).max(Vec2::ONE);
        let points_per_unit = (size / Vec2::from(rules.book.view)).min_element();
        let middle = rules.arena() / 2.0;
        let freedom = (middle + OVERSCAN - size / points_per_unit / 2.0).max(Vec2::ZERO);
        Self { screen, centre: subject.clamp(middle - freedom, middle + freedom), points_per_unit }
    }

    pub fn screen_from_world(&self, point: Vec2) -> Pos2 {
        let offset = (point - self.centre) * self.points_per_unit;
        self.screen.center() + egui::vec2(offset.x, offset.y)
    }

    pub fn world_from_screen(&self, point: Pos2) -> Vec2 {
        let offset = (point - self.screen.center()) / self.points_per_unit;
        self.centre + Vec2::new(offset.x, offset.y)
    }

    /// Whether anything within `reach` of a point can be in view.
    #[inline]
    pub fn may_see(&self, point: Vec2, reach: f32) -> bool {
        (point - self.centre).abs().cmple(self.half_extent() + reach).all()
    }

    /// Half the size of what it shows, in world units.
    #[inline]
    pub fn half_extent(&self) -> Vec2 {
        Vec2::new(self.screen.width(), self.screen.height()) / self.points_per_unit / 2.0
    }
}
