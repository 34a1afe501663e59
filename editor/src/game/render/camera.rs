//! Which part of the world a rectangle of the window shows, from above or at a tilt.

use egui::{Pos2, Rect};
use voidbreaker_engine::feel::Shake;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::Rules;

use crate::game::settings::Viewpoint;

/// How far past the arena's edge the view may go, so that the HUD does not cover the edge.
const OVERSCAN: f32 = 130.0;
/// The 3D view's angle from straight down. More would let buildings hide too much.
const TILT_RADIANS: f32 = 0.68;
/// The tangent of half of the vertical field of view.
const HALF_FIELD: f32 = 0.33;

/// Maps between the world and a rectangle of the window.
#[derive(Clone, Copy)]
pub struct Camera {
    pub screen: Rect,
    pub centre: Vec2,
    /// Screen points for each world unit, at the centre of the view.
    pub points_per_unit: f32,
    /// The roll and the tilt are each the cosine and the sine of an angle.
    pub(super) roll: Vec2,
    pub(super) tilt: Vec2,
    /// One over the camera's distance from the centre. It is 0 in 2D, which has no perspective.
    pub(super) nearness: f32,
    /// The furthest that the camera sees from the centre along each axis, in world units.
    reach: Vec2,
}

impl Camera {
    pub fn new(screen: Rect, centre: Vec2, points_per_unit: f32, view: Viewpoint) -> Self {
        let mut camera = Self {
            screen,
            centre,
            points_per_unit,
            roll: Vec2::X,
            tilt: Vec2::X,
            nearness: 0.0,
            reach: Vec2::ZERO,
        };
        if view == Viewpoint::Tilted {
            (camera.tilt, camera.nearness) =
                (Vec2::from_angle(TILT_RADIANS), HALF_FIELD / camera.half_extent().y);
        }
        camera.reach = (camera.world_from_screen(screen.left_top()) - centre).abs();
        camera
    }

    /// Shows at least the mode's view, centred on `subject` as far as the arena allows.
    pub fn following(subject: Vec2, rules: Rules, screen: Rect, view: Viewpoint) -> Self {
        let size = Vec2::new(screen.width(), screen.height()).max(Vec2::ONE);
        let points_per_unit = (size / Vec2::from(rules.book.view)).min_element();
        let middle = rules.arena() / 2.0;
        let freedom = (middle + OVERSCAN - size / points_per_unit / 2.0).max(Vec2::ZERO);
        // Perspective narrows the near edge of the view, so there it must follow further.
        let freedom = freedom
            + Vec2::X
                * if view == Viewpoint::Tilted { 0.08 * size.x / points_per_unit } else { 0.0 };
        Self::new(screen, subject.clamp(middle - freedom, middle + freedom), points_per_unit, view)
    }

    pub fn shaken(self, shake: Shake, strength: f32) -> Self {
        Self {
            centre: self.centre - shake.offset * strength,
            roll: Vec2::from_angle(shake.radians * strength),
            ..self
        }
    }

    pub fn is_3d(&self) -> bool {
        self.nearness > 0.0
    }

    /// Projects a point in the plane of play. It must agree with `project` in `scene.wgsl`.
    pub fn screen_from_world(&self, point: Vec2) -> Pos2 {
        let turned = self.roll.rotate(point - self.centre);
        // What is behind the camera is put just in front of it, far off the screen.
        let depth = (1.0 - turned.y * self.tilt.y * self.nearness).max(0.05);
        self.screen.center()
            + egui::vec2(turned.x, turned.y * self.tilt.x) * self.points_per_unit / depth
    }

    /// The point in the plane of play that is drawn at a point of the screen.
    pub fn world_from_screen(&self, point: Pos2) -> Vec2 {
        let seen = (point - self.screen.center()) / self.points_per_unit;
        let y = seen.y / (self.tilt.x + seen.y * self.tilt.y * self.nearness).max(0.05);
        let turned = Vec2::new(seen.x * (1.0 - y * self.tilt.y * self.nearness), y);
        self.centre + Vec2::new(self.roll.x, -self.roll.y).rotate(turned)
    }

    /// Whether anything within `reach` of a point can be in view.
    #[inline]
    pub fn may_see(&self, point: Vec2, reach: f32) -> bool {
        (point - self.centre).abs().cmple(self.reach + reach).all()
    }

    /// Half the size of what the camera would show from straight above, in world units.
    pub fn half_extent(&self) -> Vec2 {
        Vec2::new(self.screen.width(), self.screen.height()).max(Vec2::ONE)
            / self.points_per_unit
            / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_aims_at_exactly_what_is_drawn_under_it_in_both_views() {
        let screen = Rect::from_min_size(Pos2::new(300.0, 40.0), egui::vec2(900.0, 500.0));
        for view in [Viewpoint::Flat, Viewpoint::Tilted] {
            let camera = Camera::new(screen, Vec2::new(800.0, 500.0), 0.7, view);
            for pointer in [
                screen.min,
                screen.max,
                screen.right_top(),
                screen.lerp_inside(egui::vec2(0.3, 0.8)),
            ] {
                let aimed = camera.world_from_screen(pointer);
                assert!(
                    camera.screen_from_world(aimed).distance(pointer) < 0.01
                        && camera.may_see(aimed, 0.01)
                );
            }
        }
    }
}
