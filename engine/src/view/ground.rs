//! The map, and what lies on it.

use super::PlayerView;
use crate::content::PieceKind;
use crate::math::{TICK_SECS, Vec2};
use crate::progression::pickups::is_wanted;
use crate::world::PickupKind;

/// A pickup has no body, so it is on screen if a circle about as large as its picture is.
const PICKUP_RADIUS: f32 = 6.0;

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reward {
    /// A shard, which joins the ring around the ship.
    Shard,
    /// Health.
    Heart,
    /// Experience.
    Gem,
    /// A choice of cards.
    Chest,
}

/// Something to pick up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PickupView {
    /// What the pickup gives.
    pub reward: Reward,
    /// The pickup's position in the arena.
    pub position: Vec2,
    /// The experience in a gem, which its size shows. Other pickups have none.
    pub experience: u32,
    /// Whether the ship would take it now. A heart is left lying at full health.
    pub is_wanted: bool,
}

/// A rectangle of the map.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PieceView {
    /// Its top left corner.
    pub min: Vec2,
    /// Its bottom right corner.
    pub max: Vec2,
    /// Whether the piece blocks the ship and ordinary enemies.
    pub stops_bodies: bool,
    /// Whether shots end when they meet the piece.
    pub stops_shots: bool,
    /// Whether the piece hurts the ship while the ship is on it.
    pub is_hazard: bool,
    /// Whether shots can break the piece.
    pub is_breakable: bool,
    /// How fast the piece itself is moving.
    pub velocity: Vec2,
    /// The velocity that the piece adds to whatever is on it.
    pub carry: Vec2,
    /// How long until a piece that pulses is back. It is 0 for one that is there. One that is away
    /// stops nothing and hurts nobody.
    pub secs_away: f32,
}

impl<'a> PlayerView<'a> {
    /// The pickups on screen, oldest first.
    pub fn pickups(self) -> impl Iterator<Item = PickupView> + 'a {
        let pickups = &self.world.pickups;
        let all = pickups.kind.iter().zip(&pickups.position).zip(&pickups.xp);
        let on_screen = all.filter(move |&((_, &position), _)| self.shows(position, PICKUP_RADIUS));
        on_screen.map(move |((&kind, &position), &experience)| PickupView {
            reward: match kind {
                PickupKind::Shard => Reward::Shard,
                PickupKind::Heart => Reward::Heart,
                PickupKind::Gem => Reward::Gem,
                PickupKind::Chest => Reward::Chest,
            },
            position,
            experience,
            is_wanted: is_wanted(self.world, self.rules, kind),
        })
    }

    /// The pieces of the map that stand or will be back, and are at least partly on screen.
    pub fn map(self) -> impl Iterator<Item = PieceView> + 'a {
        let on_screen = self.world.terrain.unbroken().filter(move |piece| {
            let apart = (piece.rect.centre - self.screen.centre).abs();
            apart.cmplt(piece.rect.half_size + self.screen.half_size).all()
                && piece.presence.secs_away.is_finite()
        });
        on_screen.map(move |piece| PieceView {
            min: piece.rect.centre - piece.rect.half_size,
            max: piece.rect.centre + piece.rect.half_size,
            stops_bodies: piece.presence.is_present && piece.kind.stops_bodies(),
            stops_shots: piece.presence.is_present && piece.kind.stops_shots(),
            is_hazard: piece.presence.is_present && piece.kind == PieceKind::Hazard,
            is_breakable: piece.health.is_some(),
            velocity: (piece.rect.centre - piece.previous_centre) / TICK_SECS,
            carry: self
                .world
                .terrain
                .row_of(self.rules.content, piece)
                .carry
                .map_or(Vec2::ZERO, Vec2::from),
            secs_away: piece.presence.secs_away,
        })
    }
}
