//! One piece of the map, as it is in this run.

use crate::combat::Health;
use crate::content::{Piece, PieceKind, PresenceState};
use crate::math::{Rect, Vec2};

/// One piece of the map, where it is now.
#[derive(Clone, Copy, Debug)]
pub struct PlacedPiece {
    /// The piece's index in the map's list of pieces.
    pub index: u16,
    /// What the piece is.
    pub kind: PieceKind,
    /// The area that the piece covers.
    pub rect: Rect,
    /// Where the piece's centre was a tick ago.
    pub previous_centre: Vec2,
    /// Whether the piece is there now, if it comes and goes.
    pub presence: PresenceState,
    /// The piece's hit points, if it can break.
    pub health: Option<Health>,
    /// How far the piece was scattered along each axis, as a share of its row's `scatter`.
    pub(super) shift: Vec2,
    pub(super) is_moving: bool,
}

/// What has passed since a map was laid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MapClock {
    pub secs: f64,
    pub kills: u32,
}

impl PlacedPiece {
    pub(super) fn new(index: u16, row: &Piece, shift: Vec2, clock: MapClock) -> Self {
        let mut rect = row.rect();
        rect.centre += shift * row.scatter;
        if let Some(path) = &row.path {
            rect.centre += path.offset_at(clock.secs);
        }
        Self {
            index,
            kind: row.kind,
            rect,
            previous_centre: rect.centre,
            presence: row.presence.at(clock.secs, clock.kills),
            health: (row.health > 0.0).then(|| Health::full(row.health, false)),
            shift,
            is_moving: row.path.is_some(),
        }
    }

    /// The piece as it is at another time, with the damage that it has now.
    pub(super) fn at(&self, row: &Piece, clock: MapClock) -> Self {
        Self {
            health: self.health,
            previous_centre: self.rect.centre,
            ..Self::new(self.index, row, self.shift, clock)
        }
    }

    pub(super) fn is_broken(&self) -> bool {
        self.health.is_some_and(Health::is_dead)
    }

    #[inline]
    pub(super) fn stands(&self) -> bool {
        self.presence.is_present && !self.is_broken()
    }
}
