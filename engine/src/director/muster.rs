//! Where the enemies of a group arrive.

use std::f32::consts::TAU;

use crate::content::{Approach, Edge, Formation, Group, Pack};
use crate::math::{self, Rect, Vec2, direction_between};
use crate::world::Rules;

/// All that decides where a group arrives. The editor draws groups with this too.
#[derive(Clone, Copy)]
pub struct MusterGround {
    /// The rectangle whose sides are the edges that groups come from.
    pub edges: Rect,
    /// Where the player is.
    pub player: Vec2,
    /// Only those who are meant to surround the player arrive nearer than this.
    clearance: f32,
}

impl MusterGround {
    /// The ground of a run whose player is at a place.
    pub fn around(player: Vec2, rules: Rules) -> Self {
        let arrivals = rules.director().arrivals();
        let (from, to) = match arrivals.edge_reach {
            Some(reach) => (player - reach, player + reach),
            None => (Vec2::ZERO, rules.arena()),
        };
        let [from, to] = [from, to].map(|corner| rules.confine(corner, arrivals.edge_inset));
        let edges = Rect { centre: from.midpoint(to), half_size: (to - from) / 2.0 };
        Self { edges, player, clearance: arrivals.player_clearance }
    }

    /// The point that a group forms up at, and the way that it faces. `roll` is from 0 to 1, and
    /// decides what the row leaves to chance.
    pub fn post(self, from: Approach, roll: f32) -> (Vec2, Vec2) {
        let facing_player = |post| (post, direction_between(post, self.player));
        match from {
            Approach::Edge { side, along } => {
                let named = Edge::SIDES.into_iter().find(|&(edge, _)| edge == side);
                let (_, inward) = named.unwrap_or(Edge::SIDES[(roll * 4.0) as usize % 4]);
                let offset = inward.perp().abs() * (2.0 * along - 1.0) - inward;
                (self.edges.centre + offset * self.edges.half_size, inward)
            }
            Approach::Point { x, y } => facing_player(Vec2::new(x, y)),
            Approach::AroundPlayer { distance } => {
                facing_player(self.beside_player(math::direction(roll * TAU) * distance))
            }
        }
    }

    /// Where each enemy of a group arrives, if there is room.
    pub fn places(self, group: &Group, roll: f32) -> Vec<Vec2> {
        let pack = Pack { count: group.count, formation: group.formation };
        self.places_of(pack, group.from, group.spacing, roll)
    }

    /// Where each enemy of a pack arrives, if there is room.
    pub(super) fn places_of(
        self,
        pack: Pack,
        from: Approach,
        spacing: f32,
        roll: f32,
    ) -> Vec<Vec2> {
        let (post, facing) = self.post(from, roll);
        let offsets = pack.formation.offsets(pack.count).map(|offset| offset * spacing);
        let formed = |lead: f32| {
            offsets.clone().map(move |offset| post + facing.rotate(offset + Vec2::X * lead))
        };
        match (from, pack.formation) {
            (Approach::AroundPlayer { distance }, Formation::Ring) => {
                math::spokes(-facing, pack.count)
                    .map(|outward| self.beside_player(outward * distance))
                    .collect()
            }
            (Approach::AroundPlayer { .. }, _) => formed(0.0).collect(),
            (Approach::Point { .. }, _) => {
                formed(0.0).map(|place| self.clear_of_player(place)).collect()
            }
            (Approach::Edge { .. }, _) => {
                // The rearmost stands on the edge, so that none is outside.
                let depth = -offsets.clone().map(|offset| offset.x).fold(0.0, f32::min);
                formed(depth).map(|place| self.clear_of_player(place)).collect()
            }
        }
    }

    /// The place, or one further out if it is too near the player.
    fn clear_of_player(self, place: Vec2) -> Vec2 {
        if place.distance(self.player) >= self.clearance {
            return place;
        }
        self.beside_player(direction_between(self.player, place) * self.clearance)
    }

    /// The place at an offset from the player. One beyond an edge is mirrored to the player's other
    /// side, since the edge would push it up against them.
    fn beside_player(self, offset: Vec2) -> Vec2 {
        let fits = (self.player + offset - self.edges.centre).abs().cmple(self.edges.half_size);
        self.player + Vec2::select(fits, offset, -offset)
    }
}
