//! A small plan of the arena around the player. It is plain data, so it needs no graphics adapter.

use serde::{Deserialize, Serialize};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::{Colour, PieceKind};
use voidbreaker_engine::math::{Circle, Rect, Vec2};
use voidbreaker_engine::sim::Sim;

use crate::common::palette;

/// A horde is shown by this many of the enemies in view, and so are the enemies' shots.
const MOST_BODIES: usize = 150;

/// One shape of a [`Thumbnail`], in units from the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blot {
    pub centre: [i16; 2],
    pub half_size: [i16; 2],
    pub is_round: bool,
    pub colour: Colour,
}

/// The ground, the map, the enemies, their shots and the player, in the order to paint them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail(pub Vec<Blot>);

impl Thumbnail {
    /// How far it reaches from the player, in units.
    pub const HALF_SIZE: Vec2 = Vec2::new(352.0, 198.0);

    pub fn of(sim: &Sim) -> Self {
        let (world, content, rules) = (sim.world(), sim.content(), sim.rules());
        let blot = |Rect { centre, half_size }, is_round, colour| {
            let centre = centre - world.player.position;
            let is_in_view = (centre.abs() - half_size).cmplt(Self::HALF_SIZE).all();
            let [centre, half_size] =
                [centre, half_size].map(|pair| pair.to_array().map(|units| units as i16));
            is_in_view.then_some(Blot { centre, half_size, is_round, colour })
        };
        let disc = |Circle { centre, radius }, colour| {
            blot(Rect { centre, half_size: Vec2::splat(radius) }, true, colour)
        };
        let middle = rules.arena() / 2.0;
        let ground = blot(Rect { centre: middle, half_size: middle }, false, GROUND);
        let pieces = world
            .terrain
            .standing()
            .filter_map(|piece| blot(piece.rect, false, colour_of(piece.kind)?));
        let enemies = (0..world.enemies.len()).filter_map(|index| {
            disc(world.enemies.body(index), content.enemies[world.enemies.kind[index]].colour)
        });
        let pool = world.projectiles(Side::Enemy);
        let shots = (pool.position.iter().zip(&pool.radius))
            .filter_map(|(&centre, &radius)| disc(Circle { centre, radius }, palette::DANGER));
        let player = Circle { centre: world.player.position, radius: rules.book.player.radius };
        let bodies = enemies.take(MOST_BODIES).chain(shots.take(MOST_BODIES));
        Self(ground.into_iter().chain(pieces).chain(bodies).chain(disc(player, PLAYER)).collect())
    }
}

const GROUND: Colour = Colour([24, 28, 44]);
const PLAYER: Colour = Colour([255, 255, 255]);

fn colour_of(kind: PieceKind) -> Option<Colour> {
    const SOLID: Colour = Colour([78, 88, 118]);
    const HAZARD: Colour = Colour([104, 34, 44]);
    if kind == PieceKind::Hazard { Some(HAZARD) } else { kind.stops_bodies().then_some(SOLID) }
}
