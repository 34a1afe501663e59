//! The map as it stands in this run.

use super::placed_piece::{MapClock, PlacedPiece};
use super::{Rules, Solids, piece_matching};
use crate::combat::Health;
use crate::content::{Content, Id, Map, Piece, PieceKind};
use crate::math::{Circle, Digest, Purpose, Random, Rect, Sweep, TICKS_PER_SEC, Tick, Vec2};

/// The map as it stands.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The row of the present map, if there is one.
    pub map: Option<Id<Map>>,
    pieces: Vec<PlacedPiece>,
    solids: Solids,
    /// Those of the solids that have no path. Planning anew for each step of the others would cost
    /// more than bodies lose by sliding along them.
    fixed: Solids,
    /// The fixed solids that ways are planned around. They may include some that have gone since.
    surveyed: Solids,
    clock: MapClock,
    /// Whether any piece moves, or comes and goes.
    is_lively: bool,
    /// Each piece that carries, by its index, with its velocity.
    belts: Vec<(u16, Vec2)>,
}

impl Terrain {
    pub(crate) fn new(rules: Rules, map: Id<Map>) -> Self {
        Self::at(rules, map, MapClock::default())
    }

    fn at(rules: Rules, map: Id<Map>, clock: MapClock) -> Self {
        let rows = &rules.content.maps[map].pieces;
        let fingerprint = rules.content.maps.fingerprint(map);
        let pieces = (0..).zip(rows).map(|(index, row)| {
            let mut random =
                Random::new(rules.seed, Purpose::Cover, [fingerprint, u64::from(index)]);
            let shift = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            PlacedPiece::new(index, row, shift, clock)
        });
        let belts = (0..).zip(rows).filter_map(|(index, row)| Some((index, row.carry?.into())));
        let mut terrain = Self {
            map: Some(map),
            pieces: pieces.collect(),
            clock,
            is_lively: rows.iter().any(Piece::is_lively),
            belts: belts.collect(),
            ..Self::default()
        };
        terrain.file_solids();
        terrain.surveyed = terrain.fixed.clone();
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
        let old = std::mem::replace(self, Self::at(rules, map, self.clock));
        for ((piece, row), earlier) in self.pieces.iter_mut().zip(rows).zip(earlier) {
            let Some(was) = earlier.and_then(|index| old.pieces.get(index)) else { continue };
            *piece = PlacedPiece::new(piece.index, row, was.shift, old.clock);
            if piece.health.map(Health::max) == was.health.map(Health::max) {
                piece.health = was.health;
            }
        }
        (self.solids, self.fixed) = (old.solids, old.fixed);
        self.file_solids();
        self.surveyed = self.fixed.clone();
    }

    /// Files the solids again, as is due whenever one has broken, moved, come or gone.
    pub(crate) fn file_solids(&mut self) {
        let solids = || self.standing().filter(|piece| piece.kind.stops_bodies());
        let all = Solids::new(solids().map(|piece| piece.rect).collect());
        let fixed = match solids().any(|piece| piece.is_moving) {
            true => Solids::new(
                solids().filter(|piece| !piece.is_moving).map(|piece| piece.rect).collect(),
            ),
            false => all.clone(),
        };
        // The ways that have been worked out hold for as long as these stay the same trees.
        for (kept, fresh) in [(&mut self.solids, all), (&mut self.fixed, fixed)] {
            if *kept != fresh {
                *kept = fresh;
            }
        }
    }

    /// Lets time pass for the pieces that move, or come and go.
    pub(crate) fn pass(&mut self, rules: Rules, secs: f32) {
        self.clock.secs += f64::from(secs);
        let Some(map) = self.map.filter(|_| self.is_lively) else { return };
        let mut has_solid_changed = false;
        for (piece, row) in self.pieces.iter_mut().zip(&rules.content.maps[map].pieces) {
            let next = piece.at(row, self.clock);
            let has_changed = (next.rect, next.stands()) != (piece.rect, piece.stands());
            has_solid_changed |= has_changed && piece.kind.stops_bodies();
            *piece = next;
        }
        if has_solid_changed {
            self.file_solids();
        }
    }

    pub(crate) fn count_kills(&mut self, kills: usize) {
        self.clock.kills = self.clock.kills.saturating_add(kills as u32);
    }

    /// The hazards as they will be some time from now, if nobody dies meanwhile.
    pub(crate) fn hazards_after(
        &self,
        content: &Content,
        secs: f32,
    ) -> impl Iterator<Item = PlacedPiece> {
        let clock = MapClock { secs: self.clock.secs + f64::from(secs), ..self.clock };
        let hazards = self.unbroken().filter(|piece| piece.kind == PieceKind::Hazard);
        hazards.map(move |piece| piece.at(self.row_of(content, piece), clock))
    }

    /// What the map's row says of one of its pieces.
    pub fn row_of<'a>(&self, content: &'a Content, piece: &PlacedPiece) -> &'a Piece {
        let map = self.map.expect("only a map has pieces");
        &content.maps[map].pieces[usize::from(piece.index)]
    }

    #[inline]
    pub(crate) fn has_belts(&self) -> bool {
        !self.belts.is_empty()
    }

    /// The velocity with which the pieces carry whatever is at a point.
    pub(crate) fn carry_at(&self, point: Vec2) -> Vec2 {
        let under = self.belts.iter().filter(|&&(index, _)| {
            self.stands(index) && self.piece(index).rect.nearest_point(point) == point
        });
        under.map(|&(_, velocity)| velocity).sum()
    }

    /// Brings the surveyed solids up to date when that is due. Planning anew takes time in step with
    /// the square of their number, so the wait does too. Until then a way is only longer than it
    /// need be.
    pub(crate) fn keep_survey(&mut self, tick: Tick) {
        const SQUARED_SOLIDS_PER_TICK: usize = 128;
        const LONGEST_WAIT: Tick = 10 * TICKS_PER_SEC;
        if !self.surveyed.is_same_as(&self.fixed) {
            let wait = self.fixed.count().saturating_pow(2) / SQUARED_SOLIDS_PER_TICK;
            if tick.is_multiple_of(wait.clamp(1, LONGEST_WAIT as usize) as Tick) {
                self.surveyed = self.fixed.clone();
            }
        }
    }

    pub(crate) fn surveyed(&self) -> &Solids {
        &self.surveyed
    }

    /// The pieces that have not been broken, though some may be away.
    pub fn unbroken(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.pieces.iter().filter(|piece| !piece.is_broken())
    }

    /// The pieces that are there now.
    #[inline]
    pub fn standing(&self) -> impl Iterator<Item = &PlacedPiece> {
        self.pieces.iter().filter(|piece| piece.stands())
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
        self.piece(index).stands()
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
        // The solids and the belts follow from the pieces.
        let Self { map, pieces, surveyed, clock, is_lively, solids: _, fixed: _, belts: _ } = self;
        if *is_lively {
            digest.int(clock.secs.to_bits()).int(clock.kills);
        }
        // A piece's index is its place in this list, and its shift shows in where it is. Only
        // pictures read where it was.
        for &PlacedPiece {
            index: _,
            shift: _,
            previous_centre: _,
            is_moving,
            presence,
            kind,
            rect,
            health,
        } in pieces
        {
            digest.unless_zero("lively", [is_moving.into(), (!presence.is_present).into()]);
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
