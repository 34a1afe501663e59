//! Pieces of a map that are out of reach, do nothing, or wall ground in.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Map, PieceKind};
use crate::math::{Rect, Vec2};

pub(super) fn outside_pieces(subject: &Subject, map: &Map, warnings: &mut Warnings) {
    let Vec2 { x: width, y: height } = subject.settings[0].arena;
    for (index, piece) in map.pieces.iter().enumerate() {
        let reach = piece.rect().grown(piece.scatter);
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
        let cause = "the piece never breaks, so it leaves nothing; give it `health`";
        warnings.add_if(
            piece.leaves.is_some() && piece.health == 0.0,
            format_args!("pieces.{index}.leaves"),
            cause,
        );
        let carries = piece.carry.is_some_and(|carry| Vec2::from(carry) != Vec2::ZERO);
        let field = format_args!("pieces.{index}.carry");
        warnings.add_if(
            piece.kind == PieceKind::Belt && !carries,
            field,
            "the belt stands still; give it a speed",
        );
        let cause = "nothing can stand on this kind of piece; make it a `Belt`";
        warnings.add_if(carries && piece.kind.stops_bodies(), field, cause);
        let is_still = piece.path.as_ref().is_some_and(|path| {
            path.speed == 0.0 || path.corners().all(|corner| corner == Vec2::ZERO)
        });
        warnings.add_if(
            is_still,
            format_args!("pieces.{index}.path"),
            "the piece goes nowhere; give it a point and a speed",
        );
    }
    if map.pieces.iter().any(|piece| piece.kind == PieceKind::Hazard) {
        warnings.add_if_zero(map.hazard_damage, "hazard_damage", "the map's hazards do no harm");
    }
}

pub(super) fn sealed_ground(subject: &Subject, map: &Map, warnings: &mut Warnings) {
    let (indices, solids): (Vec<_>, Vec<_>) = map.lasting_solids().unzip();
    let measures = |setting: &Setting| (setting.arena, setting.book.player.radius);
    let mut distinct = Vec::from_iter(subject.settings.iter().map(measures));
    distinct.dedup();
    let enclosures_in = |&(arena, radius): &(Vec2, f32)| map.enclosures(arena, radius);
    let fewest = distinct.iter().map(enclosures_in).min_by_key(Vec::len).unwrap_or_default();
    for spot in fewest.iter().map(|enclosure| enclosure.spot) {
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
