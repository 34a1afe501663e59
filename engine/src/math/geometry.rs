//! Circles, rectangles, and circles in motion.

use glam::Vec2;

/// The unit vector at an angle from the x axis.
pub(crate) fn direction(radians: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(radians);
    Vec2::new(cos, sin)
}

/// Remembers the last [`direction`] that it was asked for, since the angle is seldom another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DirectionMemo {
    radians: f32,
    direction: Vec2,
}

impl Default for DirectionMemo {
    fn default() -> Self {
        Self { radians: 0.0, direction: Vec2::X }
    }
}

impl DirectionMemo {
    #[inline]
    pub fn of(&mut self, radians: f32) -> Vec2 {
        if radians.to_bits() != self.radians.to_bits() {
            *self = Self { radians, direction: direction(radians) };
        }
        self.direction
    }
}

/// The unit vector from one point to another; the x axis if they coincide.
pub(crate) fn direction_between(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::X)
}

/// Turns `heading` toward `wanted` by at most `max_radians`. Both are unit vectors.
pub(crate) fn turn_toward(heading: Vec2, wanted: Vec2, max_radians: f32) -> Vec2 {
    let turn = direction(max_radians.min(std::f32::consts::PI));
    if heading.dot(wanted) >= turn.x {
        return wanted;
    }
    let side = if heading.perp_dot(wanted) < 0.0 { -1.0 } else { 1.0 };
    Vec2::new(turn.x, turn.y * side).rotate(heading).normalize()
}

/// Returns `count` unit vectors spaced evenly around a circle, starting with `first`.
pub(crate) fn spokes(first: Vec2, count: u32) -> impl Iterator<Item = Vec2> {
    let turn = move |spoke| direction(std::f32::consts::TAU * spoke as f32 / count as f32);
    (0..count).map(move |spoke| turn(spoke).rotate(first))
}

/// Returns `count` unit vectors that are `step_radians` apart and centred on `middle`.
pub(crate) fn fan(middle: Vec2, count: u32, step_radians: f32) -> impl Iterator<Item = Vec2> {
    let half = (count - 1) as f32 / 2.0;
    (0..count).map(move |index| direction((index as f32 - half) * step_radians).rotate(middle))
}

/// The place of one seed in a sunflower's spiral, which packs any number of them evenly.
pub(crate) fn sunflower(number: f32, scale: f32) -> Vec2 {
    const GOLDEN_ANGLE_RADIANS: f32 = 2.399_963;
    direction(number * GOLDEN_ANGLE_RADIANS) * scale * number.sqrt()
}

/// A disc.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The centre of the disc.
    pub centre: Vec2,
    /// The radius of the disc.
    pub radius: f32,
}

impl Circle {
    /// Whether two discs have a point in common.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) <= reach * reach
    }
}

/// A slice of a disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sector {
    /// The disc that the slice is cut from.
    pub disc: Circle,
    /// The unit vector along the middle of the slice.
    pub facing: Vec2,
    /// How far the slice opens to either side of `facing`.
    pub half_angle_radians: f32,
}

impl Sector {
    pub(crate) fn touches(self, body: Circle) -> bool {
        let offset = body.centre - self.disc.centre;
        // The offset is measured along the slice's middle, and mirrored to one side of it.
        let local = Vec2::new(self.facing.dot(offset), self.facing.perp_dot(offset).abs());
        let edge = direction(self.half_angle_radians.min(std::f32::consts::PI));
        if local.x >= edge.x * local.length() {
            return self.disc.touches(body);
        }
        let on_edge = edge * local.dot(edge).clamp(0.0, self.disc.radius);
        local.distance_squared(on_edge) <= body.radius * body.radius
    }
}

/// A rectangle along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The centre of the rectangle.
    pub centre: Vec2,
    /// Half of the width and half of the height.
    pub half_size: Vec2,
}

impl Rect {
    /// Nothing is near this, and the square of any distance to it is finite.
    pub(crate) const NOWHERE: Self = Self { centre: Vec2::splat(1e18), half_size: Vec2::ZERO };

    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { half_size: self.half_size + margin, ..self }
    }

    pub(crate) fn nearest_point(self, point: Vec2) -> Vec2 {
        point.max(self.centre - self.half_size).min(self.centre + self.half_size)
    }

    #[inline]
    pub(crate) fn overlaps(self, circle: Circle) -> bool {
        self.nearest_point(circle.centre).distance_squared(circle.centre)
            < circle.radius * circle.radius
    }

    /// The nearest centre at which `circle` does not overlap this rectangle.
    pub(crate) fn push_out(self, circle: Circle) -> Vec2 {
        let nearest = self.nearest_point(circle.centre);
        if let Some(outward) = (circle.centre - nearest).try_normalize() {
            return nearest + outward * circle.radius;
        }
        let offset = circle.centre - self.centre;
        let depth = self.half_size + circle.radius - offset.abs();
        let axis = if depth.x < depth.y { Vec2::X } else { Vec2::Y };
        let side = if offset.dot(axis) < 0.0 { -1.0 } else { 1.0 };
        circle.centre + axis * depth * side
    }

    /// The four corners, in order around the rectangle.
    pub(crate) fn corners(self) -> [Vec2; 4] {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|signs| self.centre + Vec2::from(signs) * self.half_size)
    }
}

/// A circle moving in a straight line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sweep {
    /// The circle at the start of its path.
    pub start: Circle,
    /// The direction of travel, as a unit vector.
    pub heading: Vec2,
    /// How far the circle moves.
    pub length: f32,
}

impl Sweep {
    pub(crate) fn between(from: Vec2, to: Vec2, radius: f32) -> Self {
        let (heading, length) = (to - from).normalize_and_length();
        Self { start: Circle { centre: from, radius }, heading, length }
    }

    /// How far the circle travels before it first touches `rect`, whose corners count as square.
    #[inline]
    pub fn distance_to_rect(self, rect: Rect) -> Option<f32> {
        let (offset, half_size) =
            (rect.centre - self.start.centre, rect.half_size + self.start.radius);
        if (offset.abs() - half_size).max_element() > self.length {
            return None;
        }
        let (mut enters, mut leaves) = (0.0_f32, self.length);
        for axis in 0..2 {
            let (low, high) = (offset[axis] - half_size[axis], offset[axis] + half_size[axis]);
            if self.heading[axis] != 0.0 {
                let (one, other) = (low / self.heading[axis], high / self.heading[axis]);
                (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (enters <= leaves).then_some(enters + 0.0)
    }

    /// How far the circle travels before it presses on `rect`, whose corners it rolls around. A
    /// circle that touches the rectangle is free to move along it or away from it.
    #[inline]
    pub(crate) fn distance_to_press(self, rect: Rect) -> Option<f32> {
        /// A heading that is this many radians into a side still counts as along it.
        const GRAZE_RADIANS: f32 = 1e-4;
        let Circle { centre, radius } = self.start;
        let away = centre - rect.nearest_point(centre);
        // A rectangle is convex, so what is not nearing it now never will be.
        if away.dot(self.heading) >= -GRAZE_RADIANS * radius {
            return None;
        }
        if away.length_squared() <= radius * radius {
            return Some(0.0);
        }
        let length = self.distance_to_rect(rect)?;
        let reached = Self { length, ..self }.end();
        if radius > 0.0 && (reached - rect.centre).abs().cmpgt(rect.half_size).all() {
            self.distance_to(Circle { centre: rect.nearest_point(reached), radius: 0.0 })
        } else {
            Some(length)
        }
    }

    /// Where the circle's centre is at the end of its path.
    #[inline]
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
