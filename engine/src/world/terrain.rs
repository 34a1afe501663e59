//! The map as it stands in this run.

use super::{Rules, Solids, piece_matching};
use crate::combat::Health;
use crate::content::{Content, Id, Map, Piece, PieceKind};
use crate::math::{Circle, Digest, Purpose, Random, Rect, Sweep, TICKS_PER_SEC, Tick, Vec2};

/// One piece of the map, where this seed put it.
#[derive(Clone, Copy, Debug)]
pub struct PlacedPiece {
    /// The piece's index in the map's list of pieces.
    pub index: u16,
    /// What the piece is.
    pub kind: PieceKind,
    /// The area that the piece covers.
    pub rect: Rect,
    /// The piece's hit points, if it can break.
    pub health: Option<Health>,
    /// How far the piece was scattered along each axis, as a share of its row's `scatter`.
    shift: Vec2,
}

/// The map as it stands.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The row of the present map, if there is one.
    pub map: Option<Id<Map>>,
    pieces: Vec<PlacedPiece>,
    solids: Solids,
    /// The solids that ways are planned around. They may include some that have broken since.
    surveyed: Solids,
}

impl PlacedPiece {
    fn new(index: u16, row: &Piece, shift: Vec2) -> Self {
        let centre = Vec2::new(row.x, row.y) + shift * row.scatter;
        let rect = Rect { centre, half_size: Vec2::new(row.width, row.height) / 2.0 };
        let health = (row.health > 0.0).then(|| Health::full(row.health, false));
        Self { index, kind: row.kind, rect, health, shift }
    }
}

impl Terrain {
    pub(crate) fn new(rules: Rules, map: Id<Map>) -> Self {
        let fingerprint = rules.content.maps.fingerprint(map);
        let pieces = (0..).zip(&rules.content.maps[map].pieces).map(|(index, row)| {
            let mut random =
                Random::new(rules.seed, Purpose::Cover, [fingerprint, u64::from(index)]);
            let shift = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            PlacedPiece::new(index, row, shift)
        });
        let mut terrain = Self { map: Some(map), pieces: pieces.collect(), ..Self::default() };
        terrain.file_solids();
        terrain.surveyed = terrain.solids.clone();
        terrain
    }

    /// Follows an edit of the content that was `before`. Wherever a piece now is in the list, it
    /// stays scattered as it was, and keeps its damage unless its health was edited.
    pub(crate) fn follow_edit(&mut self, before: &Content, rules: Rules) {
        let Some(map) = self.map else { return };
        let (old_rows, rows) = (&before.maps[map].pieces, &rules.content.maps[map].pieces);
        let earlier = if rules.version >= 2 {
            piece_matching::earlier_indices(old_rows, rows)
        } else {
            (0..rows.len()).map(Some).collect()
        };
        let old = std::mem::replace(self, Self::new(rules, map));
        for ((piece, row), earlier) in self.pieces.iter_mut().zip(rows).zip(earlier) {
            let Some(was) = earlier.and_then(|index| old.pieces.get(index)) else { continue };
            *piece = PlacedPiece::new(piece.index, row, was.shift);
            if piece.health.map(Health::max) == was.health.map(Health::max) {
                piece.health = was.health;
            }
        }
        self.solids = old.solids;
        self.file_solids();
        self.surveyed = self.solids.clone();
    }

    /// Files the solids again, as is due whenever one has broken or moved.
    pub(crate) fn file_solids(&mut self) {
        let solids = Solids::new(self.solids_in_order().collect());
        // The ways that have been worked out hold for as long as this stays the same tree.
        if solids != self.solids {
            self.solids = solids;
        }
    }

    /// Brings the surveyed solids up to date when that is due. Planning anew takes time in step with
    /// the square of their number, so the wait does too. Until then a way is only longer than it
    /// need be.
    pub(crate) fn keep_survey(&mut self, tick: Tick) {
        const SQUARED_SOLIDS_PER_TICK: usize = 128;
        const LONGEST_WAIT: Tick = 10 * TICKS_PER_SEC;
        if !self.surveyed.is_same_as(&self.solids) {
            let wait = self.solids.count().saturating_pow(2) / SQUARED_SOLIDS_PER_TICK;
            if tick.is_multiple_of(wait.clamp(1, LONGEST_WAIT as usize) as Tick) {
                self.surveyed = self.solids.clone();
            }
        }
    }

    pub(crate) fn surveyed(&self) -> &Solids {
        &self.surveyed
    }

    /// The pieces that have not been broken.
    #[inline]
    pub fn standing(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.pieces.iter().filter(|piece| !piece.health.is_some_and(Health::is_dead))
    }

    /// Whether nothing at all stands in the arena.
    #[inline]
    pub(crate) fn is_bare(&self) -> bool {
        self.pieces.is_empty()
    }

    pub(crate) fn piece(&self, index: u16) -> &PlacedPiece {
        &self.pieces[usize::from(index)]
    }

    pub(crate) fn piece_mut(&mut self, index: u16) -> &mut PlacedPiece {
        &mut self.pieces[usize::from(index)]
    }

    pub(crate) fn stands(&self, index: u16) -> bool {
        !self.pieces[usize::from(index)].health.is_some_and(Health::is_dead)
    }

    /// The standing pieces that bodies cannot enter.
    #[inline]
    pub(crate) fn solids(&self) -> &Solids {
        &self.solids
    }

    /// The same, in the order of the map's list.
    #[inline]
    pub(crate) fn solids_in_order(&self) -> impl Iterator<Item = Rect> {
        self.standing().filter(|piece| piece.kind.stops_bodies()).map(|piece| piece.rect)
    }

    /// Whether a body stands on a hazard.
    pub(crate) fn is_hazardous(&self, body: Circle) -> bool {
        self.standing().any(|piece| piece.kind == PieceKind::Hazard && piece.rect.overlaps(body))
    }

    /// Each piece that would stop a shot, with the distance travelled until then.
    #[inline]
    pub(crate) fn walls_along(&self, sweep: Sweep) -> impl Iterator<Item = (&PlacedPiece, f32)> {
        let walls = self.standing().filter(|piece| piece.kind.stops_shots());
        walls.filter_map(move |piece| Some((piece, sweep.distance_to_rect(piece.rect)?)))
    }

    /// How far a shot gets along its path before it touches a wall that lies across its line. A
    /// wall that holds its start does not count, since a boss fires from above that.
    pub(crate) fn clear_length(&self, shot: Sweep) -> f32 {
        let from = shot.start.centre;
        let line = Sweep { start: Circle { centre: from, radius: 0.0 }, ..shot };
        let across =
            self.walls_along(line).filter(|(wall, _)| wall.rect.nearest_point(from) != from);
        across.filter_map(|(wall, _)| shot.distance_to_rect(wall.rect)).fold(shot.length, f32::min)
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        // The solids follow from the pieces.
        let Self { map, pieces, surveyed, solids: _ } = self;
        // A piece's index is its place in this list, and its shift shows in where it is.
        for &PlacedPiece { index: _, shift: _, kind, rect, health } in pieces {
            digest.vector(rect.centre).vector(rect.half_size);
            digest.float(health.map_or(-1.0, Health::current));
            if digest.rules_version() >= 2 {
                digest.int(kind as u8);
                health.into_iter().for_each(|health| health.digest_limits(digest));
            }
        }
        if let Some(map) = map.filter(|_| digest.rules_version() >= 2) {
            digest.int(content.maps.fingerprint(map)).int(surveyed.count() as u64);
        }
    }
}
