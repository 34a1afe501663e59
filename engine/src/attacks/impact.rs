//! What projectiles do to what they reach.

use super::contacts::{Contact, Obstacle};
use super::{Attacker, Cascade, Contacts};
use crate::combat::{Side, Strike, Target};
use crate::math::{self, Circle, Vec2, direction_between};
use crate::profiling;
use crate::world::{Bodies, Event, Launch, Payload, ProjectileId, ProjectileKind, Rules, World};

/// Resolves impacts. Its fields are only buffers, kept so that a steady tick allocates nothing.
#[derive(Default)]
pub(crate) struct Impacts {
    pub cascade: Cascade,
    passes: Vec<(ProjectileId, Target)>,
    blasted: Vec<(Target, Vec2)>,
}

impl Impacts {
    /// Lands one side's contacts in order. A projectile flies on through the dead and the
    /// invulnerable.
    pub fn land(
        &mut self,
        world: &mut World,
        rules: Rules,
        bodies: &Bodies,
        side: Side,
        contacts: &Contacts,
    ) {
        profiling::scope!("projectiles: hits");
        for contact in contacts.iter() {
            let (pool, index) = (world.projectiles(side), contact.projectile as usize);
            let payload = pool.payload[index];
            if payload.hits_left == 0 || payload.is_deflected {
                continue;
            }
            let strike = Strike {
                source: pool.source[index],
                power: payload.power,
                direction: pool.heading[index],
            };
            let position =
                pool.position[index] + strike.direction * pool.speed[index] * contact.secs;
            if block(world, rules, contact, strike, position) {
                world.events.push(Event::Blocked { position, direction: strike.direction });
                world.projectiles_mut(side).payload[index].hits_left = 0;
            } else if let Obstacle::Body(target) = contact.obstacle
                && world.strike(rules, target, strike).is_some()
            {
                let attacker = Attacker { rules, bodies, source: strike.source };
                self.after_hit(world, attacker, index, (target, contact.centre), position);
            }
        }
        world.projectiles_mut(side).remember(&mut self.passes);
    }

    /// Sets off the payload, and then ricochets if it can, or else pierces if it can.
    fn after_hit(
        &mut self,
        world: &mut World,
        attacker: Attacker,
        index: usize,
        struck: (Target, Vec2),
        position: Vec2,
    ) {
        let side = attacker.source.side();
        let mut payload = world.projectiles(side).payload[index];
        self.cascade.follow(world, attacker, &mut payload, &[struck]);

        let pool = world.projectiles(side);
        let (id, seek_range) = (pool.id[index], attacker.rules.book.transformers.seek_range);
        let is_fresh = |target| {
            let has_passed = pool.has_struck(index, target) || self.passes.contains(&(id, target));
            target != struck.0 && !has_passed && world.is_alive(target)
        };
        let seek = || attacker.bodies[side.opponent()].nearest(position, seek_range, is_fresh);
        let next = (payload.bounces > 0).then(seek).flatten();

        let pool = world.projectiles_mut(side);
        if let Some((_, body)) = next {
            (payload.bounces, payload.is_deflected) = (payload.bounces - 1, true);
            (pool.position[index], pool.heading[index]) =
                (position, direction_between(position, body.centre));
            // Even a short-lived pellet lasts until it gets there.
            let arrival_secs =
                pool.age_secs[index] + 1.5 * position.distance(body.centre) / pool.speed[index];
            pool.life_secs[index] = pool.life_secs[index].max(arrival_secs + 2.0 * math::TICK_SECS);
            pool.flight_secs[index] = pool.life_secs[index];
        } else {
            payload.hits_left -= 1;
        }
        pool.payload[index] = payload;
        if payload.hits_left > 0 {
            self.passes.push((id, struck.0));
        }
    }

    /// Sets off the bombs among the projectiles at `ended`.
    pub fn explode_bombs(
        &mut self,
        world: &mut World,
        rules: Rules,
        bodies: &Bodies,
        side: Side,
        ended: &[usize],
    ) {
        for &index in ended {
            let pool = world.projectiles(side);
            if pool.kind[index] != ProjectileKind::Bomb {
                continue;
            }
            let (source, mut payload, speed) =
                (pool.source[index], pool.payload[index], pool.speed[index]);
            let body = Circle { centre: pool.position[index], radius: pool.radius[index] };
            let attacker = Attacker { rules, bodies, source };
            let area = Circle { radius: payload.blast_radius, ..body };
            self.blasted.clear();
            self.blasted.extend(self.cascade.blast(world, attacker, payload.power, area, None));
            self.cascade.follow(world, attacker, &mut payload, &self.blasted);

            // A bomb that hit something ricochets by leaping on to another enemy.
            let figures = &rules.book.transformers;
            let is_fresh =
                |target| world.is_alive(target) && self.blasted.iter().all(|it| it.0 != target);
            if payload.bounces > 0
                && !self.blasted.is_empty()
                && let Some((_, next)) =
                    bodies[side.opponent()].nearest(body.centre, figures.seek_range, is_fresh)
            {
                let (heading, distance) = (next.centre - body.centre).normalize_and_length();
                let speed = speed.max(distance / figures.bounce_fuse_secs);
                world.projectiles_mut(side).launch(Launch {
                    source,
                    kind: ProjectileKind::Bomb,
                    body,
                    heading,
                    speed,
                    flight_secs: distance / speed,
                    life_secs: figures.bounce_fuse_secs,
                    payload: Payload { bounces: payload.bounces - 1, ..payload },
                });
            }
        }
    }
}

/// Lets a shard, a wall or a shield stop a projectile that is at `position`, if one does.
fn block(
    world: &mut World,
    rules: Rules,
    contact: Contact,
    strike: Strike,
    position: Vec2,
) -> bool {
    match contact.obstacle {
        Obstacle::Shard(id) => {
            let is_exposed = world.player.invulnerable_secs() == 0.0;
            let shards = &mut world.player.kit.shards;
            let held = shards.iter().position(|shard| shard.id == id && is_exposed);
            held.map(|index| shards.remove(index)).is_some()
        }
        Obstacle::Body(piece @ Target::Piece(_)) => {
            let stands = world.is_alive(piece);
            world.strike(rules, piece, strike);
            stands
        }
        Obstacle::Body(Target::Enemy(id)) => {
            let enemies = &mut world.enemies;
            let Some(index) = enemies.index_of(id) else { return false };
            let is_covered = enemies.shield(rules.content, index).is_some_and(|(shield, _)| {
                let bearing = direction_between(contact.centre, position);
                bearing.dot(enemies.facing[index]) >= math::direction(shield.half_angle_radians).x
            });
            if !is_covered || enemies.health[index].is_dead() {
                return false;
            }
            enemies.shots_blocked[index] += 1;
            if enemies.shield(rules.content, index).is_none() {
                world.events.push(Event::Shattered { position });
            }
            true
        }
        Obstacle::Body(Target::Player | Target::Ally) => false,
    }
}
