//! Circles, and circles in motion.

use glam::Vec2;

/// The unit vector at an angle from the x axis.
pub(crate) fn direction(radians: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(radians);
    Vec2::new(cos, sin)
}

/// The unit vector from one point to another; the x axis if they coincide.
pub(crate) fn direction_between(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::X)
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) <= reach * reach
    }
}

/// A circle moving in a straight line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub start: Circle,
    /// A unit vector.
    pub heading: Vec2,
    pub length: f32,
}

impl Sweep {
    pub fn end(self) -> Vec2 {
        self.start.centre + self.heading * self.length
    }

    /// How far the circle travels before it first touches `target`, if it does.
    ///
    /// Works from the sideways distance. The textbook quadratic subtracts squares of the whole
    /// distance, and loses a small target on a long sweep to rounding.
    #[inline]
    pub fn distance_to(self, target: Circle) -> Option<f32> {
        let offset = target.centre - self.start.centre;
        let reach = self.start.radius + target.radius;
        let sideways = self.heading.perp_dot(offset);
        let half_chord_squared = reach * reach - sideways * sideways;
        if half_chord_squared < 0.0 {
            return None;
        }
        let ahead = self.heading.dot(offset);
        let half_chord = half_chord_squared.sqrt();
        let (enters, leaves) = (ahead - half_chord, ahead + half_chord);
        (leaves >= 0.0 && enters <= self.length).then_some(if enters > 0.0 { enters } else { 0.0 })
    }
}
