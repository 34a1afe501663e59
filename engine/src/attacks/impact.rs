//! What projectiles do to what they reach: hits, arcs and explosions.

use super::Contacts;
use crate::combat::{Side, Strike, Target};
use crate::math::{Circle, Vec2, direction_between};
use crate::profiling;
use crate::world::{Event, Grid, Payload, ProjectileId, ProjectileKind, Rules, World};

/// Resolves impacts. Its fields are only buffers, kept so that a steady tick allocates nothing.
#[derive(Default)]
pub(crate) struct Impacts {
    passes: Vec<(ProjectileId, Target)>,
    visited: Vec<Target>,
    caught: Vec<(Target, Vec2)>,
}

impl Impacts {
    /// Lands one side's contacts in order. A projectile flies on through the dead and the
    /// invulnerable.
    pub fn land(
        &mut self,
        world: &mut World,
        rules: Rules,
        side: Side,
        contacts: &Contacts,
        targets: &Grid<Target>,
    ) {
        profiling::scope!("projectiles: hits");
        for contact in contacts.iter() {
            let index = contact.projectile as usize;
            let pool = world.projectiles(side);
            let (id, payload) = (pool.id[index], pool.payload[index]);
            let (source, direction) = (pool.source[index], pool.heading[index]);
            let strike = Strike { source, power: payload.power, direction };
            if payload.hits_left == 0 || world.strike(rules, contact.target, strike).is_none() {
                continue;
            }
            // A bolt that pierces arcs only from its first target.
            world.projectiles_mut(side).payload[index] =
                Payload { hits_left: payload.hits_left - 1, hops: 0, ..payload };
            if payload.hits_left > 1 {
                self.passes.push((id, contact.target));
            }
            let first = (contact.target, contact.target_position);
            self.arc(world, rules, strike, payload, first, targets);
        }
        world.projectiles_mut(side).remember(&mut self.passes);
    }

    fn arc(
        &mut self,
        world: &mut World,
        rules: Rules,
        strike: Strike,
        payload: Payload,
        (first, mut from): (Target, Vec2),
        targets: &Grid<Target>,
    ) {
        self.visited.clear();
        self.visited.push(first);
        for _ in 0..payload.hops {
            let is_fresh = |target| !self.visited.contains(&target) && world.is_alive(target);
            let Some((next, body)) = targets.nearest(from, payload.hop_range, is_fresh) else {
                return;
            };
            let to = body.centre;
            world.events.push(Event::Jumped { source: strike.source, from, to });
            world.strike(rules, next, Strike { direction: direction_between(from, to), ..strike });
            self.visited.push(next);
            from = to;
        }
    }

    /// Sets off the bombs among the projectiles at `ended`.
    pub fn explode_bombs(
        &mut self,
        world: &mut World,
        rules: Rules,
        side: Side,
        ended: &[usize],
        targets: &Grid<Target>,
    ) {
        for &index in ended {
            let pool = world.projectiles(side);
            if pool.kind[index] != ProjectileKind::Bomb {
                continue;
            }
            let (source, position) = (pool.source[index], pool.position[index]);
            let Payload { power, blast_radius: radius, .. } = pool.payload[index];
            world.events.push(Event::Exploded { source, position, radius });

            self.caught.clear();
            let blast = Circle { centre: position, radius };
            targets.touching(blast, |target, body| self.caught.push((target, body.centre)));
            self.caught.sort_unstable_by_key(|&(target, _)| target);
            for &(target, centre) in &self.caught {
                let direction = direction_between(position, centre);
                world.strike(rules, target, Strike { source, power, direction });
            }
        }
    }
}
