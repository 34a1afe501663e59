//! The map as it stands in this run.

use super::Rules;
use crate::combat::Health;
use crate::content::{Content, Id, Map, PieceKind};
use crate::math::{Circle, Digest, Purpose, Random, Rect, Sweep, Vec2};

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
}

/// The map as it stands.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The row of the present map, if there is one.
    pub map: Option<Id<Map>>,
    pieces: Vec<PlacedPiece>,
}

impl Terrain {
    pub(crate) fn new(rules: Rules, map: Id<Map>) -> Self {
        let fingerprint = rules.content.maps.fingerprint(map);
        let pieces = (0..).zip(&rules.content.maps[map].pieces).map(|(index, piece)| {
            let mut random =
                Random::new(rules.seed, Purpose::Cover, [fingerprint, u64::from(index)]);
            let shift = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let centre = Vec2::new(piece.x, piece.y) + shift * piece.scatter;
            let rect = Rect { centre, half_size: Vec2::new(piece.width, piece.height) / 2.0 };
            let health = (piece.health > 0.0).then(|| Health::full(piece.health, false));
            PlacedPiece { index, kind: piece.kind, rect, health }
        });
        Self { map: Some(map), pieces: pieces.collect() }
    }

    /// Follows an edit of the map. Damage stays with the pieces whose health was not edited.
    pub(crate) fn refresh(&mut self, rules: Rules) {
        let Some(map) = self.map else { return };
        let before = std::mem::replace(self, Self::new(rules, map));
        for (new, old) in self.pieces.iter_mut().zip(before.pieces) {
            if new.health.map(Health::max) == old.health.map(Health::max) {
                new.health = old.health;
            }
        }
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
    pub(crate) fn solids(&self) -> impl Iterator<Item = Rect> {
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

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self { map, pieces } = self;
        // A piece's index is its place in this list.
        for &PlacedPiece { index: _, kind, rect, health } in pieces {
            digest.vector(rect.centre).vector(rect.half_size);
            digest.float(health.map_or(-1.0, Health::current));
            if digest.rules_version() >= 2 {
                digest.int(kind as u8);
                health.into_iter().for_each(|health| health.digest_limits(digest));
            }
        }
        if let Some(map) = map.filter(|_| digest.rules_version() >= 2) {
            digest.int(content.maps.fingerprint(map));
        }
    }
}
