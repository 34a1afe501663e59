//! What can be done to the selected pieces at once.

use std::collections::BTreeSet;

use serde_json::json;
use voidbreaker_engine::content::Value;
use voidbreaker_engine::math::{Rect, Vec2};

use super::geometry::{path_points, rect_of, set_rect, set_vector, vector};

/// How far a duplicate lies from its original.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(40.0);
/// How far a path's new point lies from its last.
const PATH_STEP: Vec2 = Vec2::new(200.0, 0.0);

/// The indices of the selected pieces.
pub type PieceSelection = BTreeSet<usize>;

/// What a button, a key or a drag does to the selected pieces.
#[derive(Clone, Copy)]
pub enum PieceOperation {
    Move(Vec2),
    Duplicate,
    /// Adds copies on the other side of the arena's middle, along the axis with this index.
    Mirror(usize),
    ExtendPath,
    Delete,
}

impl PieceOperation {
    /// Changes the pieces. Copies are then selected in place of their originals.
    pub fn apply(self, pieces: &mut Vec<Value>, selection: &mut PieceSelection, arena: Vec2) {
        // A key can come in the frame that added a piece, before the content has that.
        selection.retain(|&index| index < pieces.len());
        if let Self::Duplicate | Self::Mirror(_) = self {
            let copies = Vec::from_iter(selection.iter().map(|&index| pieces[index].clone()));
            *selection = (pieces.len()..pieces.len() + copies.len()).collect();
            pieces.extend(copies);
        }
        match self {
            Self::Move(offset) => shift(pieces, selection, offset, arena),
            Self::Duplicate => shift(pieces, selection, DUPLICATE_OFFSET, arena),
            Self::Mirror(axis) => {
                selection.iter().for_each(|&index| mirror(&mut pieces[index], axis, arena))
            }
            Self::ExtendPath => selection.iter().for_each(|&index| extend_path(&mut pieces[index])),
            Self::Delete => {
                while let Some(index) = selection.pop_last() {
                    pieces.remove(index);
                }
            }
        }
    }
}

/// Moves the pieces as one, and no further than keeps each centre in the arena.
fn shift(pieces: &mut [Value], selection: &PieceSelection, offset: Vec2, arena: Vec2) {
    let centres = selection.iter().map(|&index| rect_of(&pieces[index]).centre);
    let offset = centres
        .fold(offset, |offset, centre| offset.max(-centre).min((arena - centre).max(Vec2::ZERO)));
    for &index in selection {
        let rect = rect_of(&pieces[index]);
        set_rect(&mut pieces[index], Rect { centre: rect.centre + offset, ..rect });
    }
}

fn mirror(piece: &mut Value, axis: usize, arena: Vec2) {
    let (rect, flip) = (rect_of(piece), 1.0 - 2.0 * Vec2::AXES[axis]);
    set_rect(piece, Rect { centre: arena / 2.0 + (rect.centre - arena / 2.0) * flip, ..rect });
    let turn_round =
        |value: &mut Value, fields| set_vector(value, fields, vector(value, fields) * flip);
    path_points(piece).into_iter().flatten().for_each(|point| turn_round(point, ["x", "y"]));
    turn_round(&mut piece["carry"], ["right", "down"]);
}

fn extend_path(piece: &mut Value) {
    if piece["path"].is_null() {
        piece["path"] = json!({ "points": [], "speed": 100, "is_circuit": false });
    }
    let Some(points) = path_points(piece) else { return };
    let mut point = json!({ "x": 0, "y": 0 });
    let last = points.last().map_or(Vec2::ZERO, |last| vector(last, ["x", "y"]));
    set_vector(&mut point, ["x", "y"], last + PATH_STEP);
    points.push(point);
}
