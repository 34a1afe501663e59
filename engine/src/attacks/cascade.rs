//! What follows from a hit: explosions and chains.
//!
//! A cascade is bounded by its payload. A projectile has so many hops and so many explosions, a
//! hop can explode, and what an explosion hits sets nothing off.

use crate::collision::Bodies;
use crate::combat::{DamageSource, Power, Side, Strike};
use crate::damage;
use crate::math::{Circle, Vec2, direction_between};
use crate::world::{Event, Payload, Rules, Victim, World};

/// Resolves blasts and chains. Its fields are only buffers, kept so that a steady tick allocates
/// nothing.
#[derive(Default)]
pub(crate) struct Cascade {
    visited: Vec<Victim>,
    caught: Vec<(Victim, Vec2)>,
}

/// Who is hitting, and where the other side stands.
#[derive(Clone, Copy)]
pub(crate) struct Attacker<'a> {
    pub rules: Rules<'a>,
    pub bodies: &'a Bodies,
    pub source: DamageSource,
}

impl Cascade {
    /// Strikes everything that `area` touches but `spared`, and returns those that it hit.
    pub fn blast(
        &mut self,
        world: &mut World,
        Attacker { rules, bodies, source }: Attacker,
        power: Power,
        area: Circle,
        spared: Option<Victim>,
    ) -> &[(Victim, Vec2)] {
        self.caught.clear();
        if damage::is_overloaded(world) && source.side() == Side::Player {
            return &self.caught;
        }
        world.events.push(Event::Exploded { source, position: area.centre, radius: area.radius });
        bodies
            .opposing(source.side())
            .touching(area, |target, body| self.caught.push((target, body.centre)));
        self.caught.sort_unstable_by_key(|&(target, _)| target);
        self.caught.retain(|&(target, centre)| {
            let direction = direction_between(area.centre, centre);
            Some(target) != spared
                && damage::strike(world, rules, target, Strike::sure(source, power, direction))
                    .is_some()
        });
        &self.caught
    }

    /// Sets off what a payload holds, from targets that it has just hit. The chain starts at the
    /// first and visits none of them. What is used up is taken from the payload.
    pub fn follow(
        &mut self,
        world: &mut World,
        attacker: Attacker,
        payload: &mut Payload,
        struck: &[(Victim, Vec2)],
    ) {
        let Some(&(_, mut from)) = struck.first() else { return };
        self.visited.clear();
        for &(target, centre) in struck {
            self.visited.push(target);
            self.explode(world, attacker, payload, target, centre);
        }

        let Attacker { rules, bodies, source } = attacker;
        for _ in 0..std::mem::take(&mut payload.hops) {
            let is_fresh = |target| !self.visited.contains(&target) && world.is_alive(target);
            let Some((next, body)) =
                bodies.opposing(source.side()).nearest(from, payload.hop_range, is_fresh)
            else {
                return;
            };
            let (to, power) = (body.centre, payload.power);
            world.events.push(Event::Jumped { source, from, to });
            damage::strike(
                world,
                rules,
                next,
                Strike::sure(source, power, direction_between(from, to)),
            );
            self.visited.push(next);
            self.explode(world, attacker, payload, next, to);
            from = to;
        }
    }

    fn explode(
        &mut self,
        world: &mut World,
        attacker: Attacker,
        payload: &mut Payload,
        struck: Victim,
        centre: Vec2,
    ) {
        if payload.explosions_left > 0 {
            payload.explosions_left -= 1;
            let multiplier =
                payload.power.multiplier * attacker.rules.book.transformers.explosion_fraction;
            let area = Circle { centre, radius: payload.explosion_radius };
            self.blast(world, attacker, Power { multiplier, ..payload.power }, area, Some(struck));
        }
    }
}
