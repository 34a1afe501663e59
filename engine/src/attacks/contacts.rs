//! The collision loop: what each projectile would touch in this tick.

use crate::combat::Side;
use crate::math::{Circle, Vec2};
use crate::profiling;
use crate::world::{Opponents, ProjectileKind, Rules, Victim, World};

/// What is in a projectile's way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    /// One of the shards around the player.
    Shard(u32),
    Body(Victim),
}

/// A projectile reaching something.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The time into the tick.
    pub secs: f32,
    pub projectile: u32,
    pub obstacle: Obstacle,
    pub centre: Vec2,
}

/// One side's contacts in this tick, earliest first.
#[derive(Default)]
pub(crate) struct Contacts(Vec<Contact>);

impl Contacts {
    /// Sweeps every projectile along its whole step, so that no speed lets one pass through.
    pub fn find(&mut self, world: &World, rules: Rules, side: Side, targets: Opponents) {
        profiling::scope!("collision: sweep");
        self.0.clear();
        let (projectiles, player) = (world.projectiles(side), &world.player);
        let step_secs = player.kit.world_secs(rules);
        let first_shard = player.shards(rules).next().filter(|_| side == Side::Enemy);
        let shard_ring = first_shard.map(|(_, shard)| Circle {
            centre: player.position,
            radius: shard.centre.distance(player.position) + 2.0 * shard.radius,
        });

        for index in (0..projectiles.len()).filter(|&it| !projectiles.kind[it].is_lobbed()) {
            let sweep = projectiles.sweep(index, step_secs);
            let mut add = |obstacle, centre, distance: f32| {
                let secs = distance / projectiles.speed[index];
                self.0.push(Contact { secs, projectile: index as u32, obstacle, centre });
            };
            // A ray has square ends, so that it hits nothing behind its owner or past its range.
            let is_off_end = |body: Circle| {
                let ahead = sweep.heading.dot(body.centre - sweep.start.centre);
                projectiles.kind[index] == ProjectileKind::Ray
                    && !(0.0..=sweep.length + body.radius).contains(&ahead)
            };
            targets.along(sweep, |target, body, distance| {
                if !is_off_end(body) && !world.has_passed(side, index, target) {
                    add(Obstacle::Body(target), body.centre, distance);
                }
            });
            for (piece, distance) in world.terrain.walls_along(sweep) {
                add(Obstacle::Body(Victim::Piece(piece.index)), piece.rect.centre, distance);
            }
            if shard_ring.is_some_and(|ring| sweep.distance_to(ring).is_some()) {
                for (id, shard) in player.shards(rules) {
                    if let Some(distance) = sweep.distance_to(shard) {
                        add(Obstacle::Shard(id), shard.centre, distance);
                    }
                }
            }
        }
        // Ids break ties, so that the grid's order never shows. Times are not negative, so their
        // bits sort as they do.
        self.0.sort_unstable_by_key(|it| (it.secs.to_bits(), it.projectile, it.obstacle));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Contact> {
        self.0.iter().copied()
    }
}
