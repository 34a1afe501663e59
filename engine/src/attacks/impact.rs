//! What projectiles do to what they reach.

use prefetch_index::prefetch_index;

use super::contact::{Contact, Obstacle};
use super::contacts::Contacts;
use super::{Attacker, Cascade, Volley, scripts};
use crate::collision::Bodies;
use crate::combat::{DamageSource, Delivery, Power, Side, Strike, Target};
use crate::content::{Action, FireMode, ProcEvent};
use crate::damage;
use crate::math::{self, Circle, Vec2, direction_between};
use crate::profiling;
use crate::triggers;
use crate::world::{
    Event, NewProjectile, Occasion, Payload, ProjectileId, ProjectileKind, Rules, Victim, World,
};

/// How many contacts before its turn one has its columns fetched.
const CONTACTS_AHEAD: usize = 6;

/// Resolves impacts. Its fields are only buffers, kept so that a steady tick allocates nothing.
#[derive(Default)]
pub(crate) struct Impacts {
    pub cascade: Cascade,
    passes: Vec<(ProjectileId, Target)>,
    blasted: Vec<(Victim, Vec2)>,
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
        contacts: &mut Contacts,
    ) {
        profiling::scope!("projectiles: hits");
        let flies_on = |world: &World, contact: Contact| {
            let payload = &world.projectiles(side).payload[contact.projectile as usize];
            payload.hits_left > 0 && !payload.is_deflected
        };
        while let Some((contact, is_first)) = contacts.take() {
            if damage::is_overloaded(world) && side == Side::Player {
                break;
            }
            if let Some(upcoming) = contacts.upcoming(CONTACTS_AHEAD) {
                prefetch(world, side, upcoming);
            }
            if flies_on(world, contact) {
                self.land_one(world, rules, bodies, side, contact);
            }
            if is_first && flies_on(world, contact) {
                contacts.follow(contact.projectile);
            }
        }
        world.projectiles_mut(side).remember(&mut self.passes);
    }

    #[inline]
    fn land_one(
        &mut self,
        world: &mut World,
        rules: Rules,
        bodies: &Bodies,
        side: Side,
        contact: Contact,
    ) {
        let (pool, index) = (world.projectiles(side), contact.projectile as usize);
        let payload = &pool.payload[index];
        let strike = Strike {
            source: pool.source[index],
            power: payload.power,
            direction: pool.heading[index],
            delivery: Delivery::Shot,
        };
        let position = pool.position[index] + strike.direction * pool.speed[index] * contact.secs;
        if block(world, rules, contact, strike, position) {
            world.events.push(Event::Blocked { position, direction: strike.direction });
            let pool = world.projectiles_mut(side);
            pool.payload[index].hits_left = 0;
            pool.flight_secs[index] = pool.age_secs[index] + contact.secs;
        } else if let Obstacle::Body(victim) = contact.obstacle {
            let is_plain = world.projectiles(side).payload[index].is_plain();
            if damage::strike(world, rules, victim, strike).is_some() {
                if is_plain {
                    world.projectiles_mut(side).payload[index].hits_left = 0;
                } else {
                    let attacker = Attacker { rules, bodies, source: strike.source };
                    self.after_hit(
                        world,
                        attacker,
                        index,
                        (victim, world.position_of(victim)),
                        position,
                    );
                }
            } else if side == Side::Player && world.is_alive(victim) {
                // The victim evaded the projectile, which does not get a second roll against
                // it.
                self.pass_through(world, side, index, victim);
                if matches!(victim, Victim::Enemy(enemy) if world.is_guarded(rules, enemy as usize))
                {
                    world.events.push(Event::Glanced { position, direction: strike.direction });
                }
            }
        }
    }

    fn pass_through(&mut self, world: &mut World, side: Side, index: usize, victim: Victim) {
        self.passes.push((world.projectiles(side).id[index], world.target(victim)));
        world.projectiles_mut(side).payload[index].has_passed = true;
    }

    /// Sets off the payload, and then ricochets if it can, or else pierces if it can.
    fn after_hit(
        &mut self,
        world: &mut World,
        attacker: Attacker,
        index: usize,
        struck: (Victim, Vec2),
        position: Vec2,
    ) {
        let side = attacker.source.side();
        let mut payload = world.projectiles(side).payload[index];
        self.cascade.follow(world, attacker, &mut payload, &[struck]);

        let pool = world.projectiles(side);
        let (id, seek_range) = (pool.id[index], attacker.rules.book.transformers.seek_range);
        let is_fresh = |target| {
            let has_passed = world.has_passed(side, index, target)
                || self.passes.contains(&(id, world.target(target)));
            target != struck.0 && !has_passed && world.is_alive(target)
        };
        let seek = || attacker.bodies.opposing(side).nearest(position, seek_range, is_fresh);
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
            self.pass_through(world, side, index, struck.0);
        }
    }

    /// Sets off the bombs among the projectiles at `ended`, and reports how far the rays shone.
    pub fn finish(
        &mut self,
        world: &mut World,
        rules: Rules,
        bodies: &Bodies,
        side: Side,
        ended: &[usize],
    ) {
        for &index in ended {
            if side == Side::Player && world.is_reactive() {
                let pool = world.projectiles(side);
                let end =
                    Occasion::at(ProcEvent::ShotEnded, pool.position[index], pool.heading[index]);
                let (source, cause) = (Some(pool.source[index]), pool.payload[index].power.cause);
                triggers::raise(world, rules, Occasion { source, cause, ..end });
            }
            if world.projectiles(side).has_scripts() {
                scripts::start_aftermath(world, rules, index);
            }
            let pool = world.projectiles(side);
            if pool.kind[index] == ProjectileKind::Ray {
                let (from, to) = (pool.previous_position[index], pool.position[index]);
                let (source, half_width) = (pool.source[index], pool.radius[index]);
                world.events.push(Event::Beamed { source, from, to, half_width });
            } else if pool.kind[index].is_lobbed() {
                self.explode(world, Attacker { rules, bodies, source: pool.source[index] }, index);
            }
        }
    }

    fn explode(&mut self, world: &mut World, attacker: Attacker, index: usize) {
        let Attacker { rules, bodies, source } = attacker;
        let (side, pool) = (source.side(), world.projectiles(source.side()));
        let (mut payload, speed) = (pool.payload[index], pool.speed[index]);
        let body = Circle { centre: pool.position[index], radius: pool.radius[index] };
        let area = Circle { radius: payload.blast_radius, ..body };
        self.blasted.clear();
        self.blasted.extend(self.cascade.blast(world, attacker, payload.power, area, None));
        self.cascade.follow(world, attacker, &mut payload, &self.blasted);
        scatter_shrapnel(world, rules, source, payload, body.centre);

        // A bomb that hit something ricochets by leaping on to another enemy.
        let figures = &rules.book.transformers;
        let is_fresh = |target| {
            world.is_alive(target) && self.blasted.iter().all(|&(victim, _)| victim != target)
        };
        if payload.bounces > 0
            && !self.blasted.is_empty()
            && let Some((_, next)) =
                bodies.opposing(side).nearest(body.centre, figures.seek_range, is_fresh)
        {
            let (heading, distance) = (next.centre - body.centre).normalize_and_length();
            let speed = speed.max(distance / figures.bounce_fuse_secs);
            world.projectiles_mut(side).launch(NewProjectile {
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

/// Asks for what a contact will need to be brought into the cache. A hit in a large horde would
/// otherwise wait for a dozen columns, one after another.
#[inline]
fn prefetch(world: &World, side: Side, Contact { projectile, obstacle, .. }: Contact) {
    let (pool, shot) = (world.projectiles(side), projectile as usize);
    // A payload lies across lines of the cache, and ends where the next begins.
    prefetch_index(&pool.payload, shot);
    prefetch_index(&pool.payload, shot + 1);
    prefetch_index(&pool.position, shot);
    prefetch_index(&pool.heading, shot);
    if let Obstacle::Body(Victim::Enemy(victim)) = obstacle {
        let (enemies, victim) = (&world.enemies, victim as usize);
        prefetch_index(&enemies.health, victim);
        prefetch_index(&enemies.roles, victim);
        prefetch_index(&enemies.warp_in, victim);
        prefetch_index(&enemies.kind, victim);
        prefetch_index(&enemies.aura, victim);
        prefetch_index(&enemies.position, victim);
        prefetch_index(&enemies.id, victim);
    }
}

fn scatter_shrapnel(
    world: &mut World,
    rules: Rules,
    source: DamageSource,
    payload: Payload,
    centre: Vec2,
) {
    let action = payload.shrapnel.and_then(|id| id.find(rules.content)).map(|step| &step.action);
    let Some(Action::Artillery(artillery)) = action else { return };
    let fire = FireMode::Single { shot: artillery.shrapnel_shot };
    let power = Power { base: payload.power.base * artillery.shrapnel_factor, ..payload.power };
    // From the rim, so that whoever the landing hit is not hit by every piece as well.
    let rim = Circle { centre, radius: payload.blast_radius };
    for direction in math::spokes(Vec2::X, artillery.shrapnel) {
        Volley::plain(source, &fire, power, rim, direction).launch(world, rules);
    }
}

/// Lets a shard, a wall or a shield stop a projectile that is at `position`, if one does.
#[inline]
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
        Obstacle::Body(piece @ Victim::Piece(_)) => {
            let stands = world.is_alive(piece);
            damage::strike(world, rules, piece, strike);
            stands
        }
        Obstacle::Body(Victim::Enemy(index)) => {
            let (enemies, index) = (&mut world.enemies, index as usize);
            let is_covered = enemies.shield(rules.content, index).is_some_and(|(shield, _)| {
                let bearing = direction_between(enemies.position[index], position);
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
        Obstacle::Body(Victim::Player | Victim::Ally) => false,
    }
}
