//! Which part of the world a rectangle of the window shows, from above or at a tilt.

use egui::{Pos2, Rect};
use voidbreaker_engine::feel::Shake;
use voidbreaker_engine::math::{self, Circle, Vec2};

use super::RunInstant;
use super::sprite::Sprite;
use crate::game::settings::Viewpoint;

/// How far past the arena's edge the view may go, so that the HUD does not cover the edge.
const OVERSCAN: f32 = 170.0;
/// The shares of the screen's half width and half height in which a boss and the ship are kept. The
/// HUD and the dialogue have the rest.
const CLEAR_SHARES: Vec2 = Vec2::new(0.68, 0.71);
/// The camera draws back no further than this to take in a boss, or shots would be too small to read.
const LEAST_ZOOM: f32 = 0.62;
/// A boss's figure is taken to reach this many of its radii.
const BOSS_REACH: f32 = 1.8;
/// The ground around the ship that stays in view whatever a boss does.
const SHIP_ROOM: f32 = 50.0;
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
                (Vec2::from_angle(TILT_RADIANS), camera.prop_nearness());
        }
        camera.reach = (camera.world_from_screen(screen.left_top()) - centre).abs();
        camera
    }

    /// The game's camera. It shows at least the mode's view, and follows the ship as far as the arena
    /// allows. With a boss about, it moves and draws back just enough to keep both clear of the HUD.
    pub fn framing(instant: RunInstant, screen: Rect) -> Self {
        let (rules, view, ship) =
            (instant.sim.rules(), instant.look.settings.view, instant.player_position());
        let size = Vec2::new(screen.width(), screen.height()).max(Vec2::ONE);
        let usual_scale = (size / Vec2::from(rules.book.view)).min_element();
        let following = |points_per_unit: f32| {
            let (middle, half_extent) = (rules.arena() / 2.0, size / points_per_unit / 2.0);
            // Perspective narrows the near edge of the view, so there it must follow further.
            let sway = if view == Viewpoint::Tilted { 0.16 * half_extent.x } else { 0.0 };
            let freedom = (middle + OVERSCAN - half_extent).max(Vec2::ZERO) + Vec2::X * sway;
            ship.clamp(middle - freedom, middle + freedom)
        };
        let Some((boss, share)) = instant.feel.spotlight(instant.ticks_since_step) else {
            return Self::new(screen, following(usual_scale), usual_scale, view);
        };

        let subjects = [
            Circle { radius: BOSS_REACH * boss.radius, ..boss },
            Circle { centre: ship, radius: SHIP_ROOM },
        ];
        let span = (boss.centre - ship).abs() + subjects[0].radius + subjects[1].radius;
        let scale =
            (size * CLEAR_SHARES / span).min_element().clamp(LEAST_ZOOM * usual_scale, usual_scale);
        // The ship comes last, so that it is the one to stay in view if both cannot.
        let centre = subjects.into_iter().fold(following(scale), |centre, subject| {
            let slack = (size * CLEAR_SHARES / scale / 2.0 - subject.radius).max(Vec2::ZERO);
            centre.clamp(subject.centre - slack, subject.centre + slack)
        });
        let share = share * share * (3.0 - 2.0 * share);
        let scale = usual_scale + (scale - usual_scale) * share;
        Self::new(screen, following(usual_scale).lerp(centre, share), scale, view)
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

    /// Projects a point in the plane of play. It must agree with `project` in `sprites.wgsl`.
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

    /// The altitude at which the floor is drawn.
    pub(super) fn floor_level(&self) -> f32 {
        if self.is_3d() { Sprite::FLOOR_LEVEL } else { 0.0 }
    }

    /// One over the camera's distance from the centre, for props, which have perspective in 2D too.
    pub(super) fn prop_nearness(&self) -> f32 {
        HALF_FIELD / self.half_extent().y
    }

    /// The point of the floor that is straight under the camera.
    pub(super) fn eye(&self) -> Vec2 {
        self.centre + Vec2::Y * self.tilt.y / self.prop_nearness()
    }

    /// How much more of the world the camera sees at an altitude than on the floor.
    fn spread_at(&self, altitude: f32) -> f32 {
        (1.0 - altitude * self.prop_nearness() / self.tilt.x).max(0.05)
    }

    /// What the camera can see of the props at an altitude.
    pub(super) fn seen_at(&self, altitude: f32) -> math::Rect {
        let spread = self.spread_at(altitude);
        math::Rect { centre: self.eye().lerp(self.centre, spread), half_size: self.reach * spread }
    }

    /// The point of the floor that is in line with a prop at an altitude.
    pub(super) fn over_floor(&self, point: Vec2, altitude: f32) -> Vec2 {
        self.eye().lerp(point, 1.0 / self.spread_at(altitude))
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
