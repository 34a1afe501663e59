//! Reading and setting the place and the size of a piece as it is written.

use voidbreaker_engine::content::Value;
use voidbreaker_engine::math::{Rect, Vec2};

use crate::tools::panels::preview::editing::rounded;

/// Places are written to half a unit, which is where the centre of an odd size lies.
const STEPS_PER_UNIT: f64 = 2.0;
/// The largest number that a piece's fields take.
const FARTHEST: f32 = 1e5;

/// Reads two fields as a vector. A missing one counts as 0.
pub fn vector(value: &Value, fields: [&str; 2]) -> Vec2 {
    fields.map(|field| value[field].as_f64().unwrap_or_default() as f32).into()
}

/// Sets the fields that differ, so that the others stay as they were typed.
pub fn set_vector(value: &mut Value, fields: [&str; 2], new: Vec2) {
    let old = vector(value, fields);
    for axis in (0..2).filter(|&axis| old[axis] != new[axis]) {
        value[fields[axis]] = rounded(new[axis].clamp(-FARTHEST, FARTHEST), STEPS_PER_UNIT);
    }
}

/// The ground that a piece covers.
pub fn rect_of(piece: &Value) -> Rect {
    Rect { centre: vector(piece, ["x", "y"]), half_size: vector(piece, ["width", "height"]) / 2.0 }
}

/// Places and sizes a piece, within the limits of its fields.
pub fn set_rect(piece: &mut Value, rect: Rect) {
    set_vector(piece, ["x", "y"], rect.centre.max(Vec2::ZERO));
    set_vector(piece, ["width", "height"], (2.0 * rect.half_size).max(Vec2::ONE));
}

/// The rectangle with these two opposite corners.
pub fn between(one: Vec2, other: Vec2) -> Rect {
    Rect { centre: one.midpoint(other), half_size: (one - other).abs() / 2.0 }
}

/// Whether two rectangles overlap or touch.
pub fn intersect(one: Rect, other: Rect) -> bool {
    (one.centre - other.centre).abs().cmple(one.half_size + other.half_size).all()
}

/// The points of a piece's path, if it has one.
pub fn path_points(piece: &mut Value) -> Option<&mut Vec<Value>> {
    piece.get_mut("path")?.get_mut("points")?.as_array_mut()
}

/// The nearest point of a grid with this spacing.
pub fn snapped(point: Vec2, spacing: f32) -> Vec2 {
    (point / spacing).round() * spacing
}
