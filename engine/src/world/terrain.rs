//! The map as it stands in this run.

use super::placed_piece::{MapClock, PlacedPiece};
use super::{Rules, Solid, Solids, piece_matching};
use crate::combat::Health;
use crate::content::{Content, Id, Map, Piece, PieceKind};
use crate::math::{Circle, Digest, Purpose, Random, Sweep, TICKS_PER_SEC, Tick, Vec2};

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
    /// Where the player was seen lately, on a map with many solids. Each is renewed in turn.
    sightings: Option<[Vec2; 4]>,
    clock: MapClock,
    /// Whether any piece moves, or comes and goes.
    is_lively: bool,
    /// Each piece that carries, by its index, with its velocity.
    belts: Vec<(u16, Vec2)>,
    /// The index of each hazard.
    hazards: Vec<u16>,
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
        let hazards = (0..).zip(rows).filter(|(_, row)| row.kind == PieceKind::Hazard);
        let mut terrain = Self {
            map: Some(map),
            pieces: pieces.collect(),
            clock,
            is_lively: rows.iter().any(Piece::is_lively),
            belts: belts.collect(),
            hazards: hazards.map(|(index, _)| index).collect(),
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
        let earlier = if rules.version < 2 {
            // Under version 1 a piece is known by its place in the list.
            (0..rows.len()).map(Some).collect()
        } else {
            piece_matching::earlier_indices(old_rows, rows)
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
        let solid_of = |piece: &PlacedPiece| Solid { index: piece.index, rect: piece.rect };
        let all = Vec::from_iter(solids().map(solid_of));
        let fixed = Vec::from_iter(solids().filter(|piece| !piece.is_moving).map(solid_of));
        // The ways that have been worked out hold for as long as these stay the same filings.
        if self.solids.as_slice() != all {
            self.solids = Solids::new(all);
        }
        if self.fixed.as_slice() != fixed {
            let is_all = self.solids.count() == fixed.len();
            self.fixed = if is_all { self.solids.clone() } else { Solids::new(fixed) };
        }
    }

    /// Lets time pass for the pieces that move, or come and go.
    pub(crate) fn pass(&mut self, rules: Rules, secs: f32) {
        self.clock.secs += f64::from(secs);
        let Some(map) = self.map.filter(|_| self.is_lively) else { return };
        let mut has_solid_changed = false;
        let pieces = self.pieces.iter_mut().zip(&rules.content.maps[map].pieces);
        for (piece, row) in pieces.filter(|(_, row)| row.is_lively()) {
            let next = piece.at(row, self.clock);
            let has_changed = (next.rect, next.stands()) != (piece.rect, piece.stands());
            has_solid_changed |= has_changed && piece.kind.stops_bodies();
            *piece = next;
        }
        if has_solid_changed {
            self.file_solids();
        }
    }

    /// Counts kills for the pieces that come or go by them.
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

    /// Notes where the player is, when that is due. Among many solids, measuring every way to the
    /// player in every tick would cost more than all the rest, so enemies go by these sightings.
    pub(crate) fn keep_sightings(&mut self, tick: Tick, player: Vec2) {
        const SOLIDS_PER_TICK: usize = 32;
        const LONGEST_WAIT: Tick = TICKS_PER_SEC / 4;
        let wait = ((self.surveyed.count() / SOLIDS_PER_TICK) as Tick).min(LONGEST_WAIT);
        if wait < 2 {
            self.sightings = None;
        } else if self.sightings.is_none() || tick.is_multiple_of(wait) {
            let sightings = self.sightings.get_or_insert([player; _]);
            sightings[(tick / wait) as usize % sightings.len()] = player;
        }
    }

    /// The sighting that a body goes by, if there are any. Bodies of different sizes take different
    /// ones, so that their ways are measured in different ticks.
    pub(crate) fn sighting_for(&self, body: Circle) -> Option<Vec2> {
        self.sightings.map(|sightings| sightings[body.radius.ceil() as usize % sightings.len()])
    }

    /// The solids that ways are planned around.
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

    /// Whether a body stands on a hazard.
    pub(crate) fn is_hazardous(&self, body: Circle) -> bool {
        self.hazards
            .iter()
            .any(|&index| self.stands(index) && self.piece(index).rect.overlaps(body))
    }

    /// Visits each piece that would stop a shot, perhaps more than once, with the distance
    /// travelled until then.
    #[inline]
    pub(crate) fn walls_along(&self, sweep: Sweep, mut visit: impl FnMut(Solid, f32)) {
        self.solids.along(sweep, |solid| {
            if self.piece(solid.index).kind.stops_shots()
                && let Some(distance) = sweep.distance_to_rect(solid.rect)
            {
                visit(solid, distance);
            }
        });
    }

    /// Whether any piece would stop a shot.
    pub(crate) fn has_wall_along(&self, sweep: Sweep) -> bool {
        let mut has_wall = false;
        self.walls_along(sweep, |_, _| has_wall = true);
        has_wall
    }

    /// How far a shot gets along its path before it touches a wall that lies across its line. A
    /// wall that holds its start does not count, since a boss fires from above that.
    pub(crate) fn clear_length(&self, rules: Rules, shot: Sweep) -> f32 {
        // Under version 1 a muzzle or a cutter reaches through walls.
        if rules.version < 2 {
            return shot.length;
        }
        let (from, mut length) = (shot.start.centre, shot.length);
        let line = Sweep { start: Circle { centre: from, radius: 0.0 }, ..shot };
        self.walls_along(line, |wall, _| {
            if wall.rect.nearest_point(from) != from {
                length = length.min(shot.distance_to_rect(wall.rect).unwrap_or(length));
            }
        });
        length
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        // The solids, the belts and the hazards follow from the pieces.
        let Self {
            map,
            pieces,
            surveyed,
            sightings,
            clock,
            is_lively,
            solids: _,
            fixed: _,
            belts: _,
            hazards: _,
        } = self;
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
                if let Some(health) = health {
                    health.digest_limits(digest);
                }
            }
        }
        if let Some(map) = map.filter(|_| digest.rules_version() >= 2) {
            digest.int(content.maps.fingerprint(map)).int(surveyed.count() as u64);
            for &sighting in sightings.iter().flatten() {
                digest.vector(sighting);
            }
        }
    }
}
