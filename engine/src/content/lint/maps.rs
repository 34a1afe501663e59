//! Pieces of a map that are out of reach, do nothing, or wall ground in.

use super::enclosures::enclosed_spots;
use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Map, Piece, PieceKind};
use crate::math::{Rect, Vec2};

fn rect_of(piece: &Piece) -> Rect {
    let half_size = Vec2::new(piece.width, piece.height) / 2.0;
    Rect { centre: Vec2::new(piece.x, piece.y), half_size }
}

pub(super) fn outside_pieces(subject: &Subject, map: &Map, warnings: &mut Warnings) {
    let Vec2 { x: width, y: height } = subject.settings[0].arena;
    for (index, piece) in map.pieces.iter().enumerate() {
        let reach = rect_of(piece).grown(piece.scatter);
        let corner = reach.centre - reach.half_size;
        if subject.never(|setting| corner.cmplt(setting.arena).all()) {
            let field = if corner.x >= width { "x" } else { "y" };
            let cause =
                format_args!("the piece is outside the arena of {width} by {height}; move it in");
            warnings.add(format_args!("pieces.{index}.{field}"), cause);
        }
    }
}

pub(super) fn idle_pieces(_: &Subject, map: &Map, warnings: &mut Warnings) {
    for (index, piece) in map.pieces.iter().enumerate() {
        let cause = "shots pass this kind of piece, so it never breaks; make this 0";
        let is_unbreakable = piece.health > 0.0 && !piece.kind.stops_shots();
        warnings.add_if(is_unbreakable, format_args!("pieces.{index}.health"), cause);
    }
    if map.pieces.iter().any(|piece| piece.kind == PieceKind::Hazard) {
        warnings.add_if_zero(map.hazard_damage, "hazard_damage", "the map's hazards do no harm");
    }
}

pub(super) fn sealed_ground(subject: &Subject, map: &Map, warnings: &mut Warnings) {
    // A piece counts only where it stands on every seed, and only if it cannot be shot away.
    let is_lasting = |piece: &Piece| {
        piece.kind.stops_bodies() && !(piece.health > 0.0 && piece.kind.stops_shots())
    };
    let lasting = map.pieces.iter().enumerate().filter(|(_, piece)| is_lasting(piece));
    let (indices, solids): (Vec<_>, Vec<_>) = lasting
        .map(|(index, piece)| (index, rect_of(piece).grown(-piece.scatter)))
        .filter(|(_, solid)| solid.half_size.min_element() > 0.0)
        .unzip();

    let measures = |setting: &Setting| (setting.arena, setting.book.player.radius);
    let mut distinct = Vec::from_iter(subject.settings.iter().map(measures));
    distinct.dedup();
    let spots_in = |&(arena, radius): &(Vec2, f32)| enclosed_spots(&solids, arena, radius);
    let fewest = distinct.iter().map(spots_in).min_by_key(Vec::len).unwrap_or_default();
    for spot in fewest {
        let distance = |solid: &Rect| solid.nearest_point(spot).distance(spot);
        let by_distance = indices.iter().zip(solids.iter().map(distance));
        if let Some((index, _)) = by_distance.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
            let cause = format_args!(
                "it is part of a wall that seals off the ground around ({:.0}, {:.0}); leave a gap \
                 that the player fits through, or give a piece `health`",
                spot.x, spot.y
            );
            warnings.add(format_args!("pieces.{index}"), cause);
        }
    }
}
