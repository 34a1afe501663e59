//! Taking each action of a proc.

use super::{Deed, attacks, targets};
use crate::actors::{AreaSearch, ally};
use crate::attacks::block_shots;
use crate::collision::Opponents;
use crate::combat::{Infusion, Power, Side};
use crate::content::{
    Enemy, Id, Move, PickupKind, ProcAction, ProcEvent, ProcTarget, Scaling, Zone,
};
use crate::math::{self, Circle, Vec2};
use crate::progression::{cards, pickups};
use crate::world::{Card, Event, PlacedZone, Victim, World};
use crate::{damage, spawning};

/// What deriving the build again costs of the tick's budget.
const REACH_OF_A_GRANT: usize = 1024;
/// What finding an enemy or a pickup a place costs of the tick's budget.
const REACH_OF_A_PLACING: usize = 16;
/// A summoned enemy cannot hurt or be hurt for this long, so that the player sees it come.
const SUMMONED_WARP_IN_SECS: f32 = 0.5;

impl Deed<'_> {
    /// Takes the proc's actions in order, and tells whether the player's stats are now out of date.
    pub fn carry_out(mut self, world: &mut World, search: &mut AreaSearch) -> bool {
        let mut are_stats_stale = false;
        for action in &self.proc.actions {
            if world.procs.tally.may_act() {
                are_stats_stale |= self.take(action, world, search);
            }
        }
        are_stats_stale
    }

    fn take(&mut self, action: &ProcAction, world: &mut World, search: &mut AreaSearch) -> bool {
        let Self { rules, source, stacks: held, occasion, .. } = *self;
        let opponents = search.bodies.opposing(self.owner.side());
        match *action {
            ProcAction::Fire { ref fire, directions, damage, per, toward, from_owner, element } => {
                let arms = (fire, self.power(world, damage, per, element));
                if let Some(volley) = self.aim(world, opponents, arms, toward, from_owner) {
                    attacks::launch_around(world, rules, volley, directions);
                }
            }
            ProcAction::Damage { to, damage, per, element } => {
                let power = self.power(world, damage, per, element);
                self.hurt(world, opponents, to, power);
            }
            ProcAction::Buff { buff, stacks } => {
                return world.player.buffs.add(rules.content, buff, stacks * held);
            }
            ProcAction::EndBuff { buff } => {
                world.player.buffs.end(buff);
                return true;
            }
            ProcAction::Leave { zone, at, per } => {
                let most = rules.content.zones[zone].max_standing as usize;
                for position in self.places(world, opponents, at).into_iter().take(most) {
                    self.leave(world, zone, position, per);
                }
            }
            ProcAction::Aura { to, element, stacks } => {
                let infusion = Infusion::new(element, (stacks * held).min(u8::MAX.into()));
                for victim in self.victims(world, opponents, to) {
                    if let Victim::Enemy(index) = victim {
                        damage::infuse(
                            world,
                            rules,
                            index as usize,
                            infusion,
                            source,
                            occasion.cause,
                        );
                    }
                }
            }
            ProcAction::Push { to, distance } => {
                // One who is where the event happened has no side to be pushed to but the owner's.
                let is_at_event = matches!(to, ProcTarget::Other);
                let centre = if is_at_event { self.owner_body.centre } else { self.origin(to) };
                for victim in self.victims(world, opponents, to) {
                    targets::push(world, rules, victim, centre, distance);
                }
            }
            ProcAction::Summon { enemy, count, distance, max_alive } => {
                for outward in math::spokes(self.random.direction(), count) {
                    if world.enemies.len() < max_alive as usize {
                        self.summon(world, enemy, outward * distance);
                    }
                }
            }
            ProcAction::Heal { amount, per } => self.heal(world, self.scaled(world, amount, per)),
            ProcAction::Invulnerable { secs } => world.player.make_invulnerable(secs),
            ProcAction::EraseShots { radius } => {
                let area = Circle { centre: occasion.position, radius };
                erase_shots_in(world, area, search.indices);
            }
            ProcAction::Drop { what, count } => self.drop(world, what, count * held),
            ProcAction::Recharge { what, secs } => recharge(world, what, secs * held as f32),
            ProcAction::Spend { shards, health } => {
                let held_shards = &mut world.player.kit.shards;
                held_shards.truncate(held_shards.len().saturating_sub(shards as usize));
                if health > 0.0 {
                    damage::exact_price(world, rules, health, occasion.cause);
                }
            }
            ProcAction::CallAlly => ally::call(world, rules),
            ProcAction::GrantCard { card, replacing } => {
                world.procs.tally.reach(REACH_OF_A_GRANT);
                cards::grant(world, rules, Card::Upgrade(card), replacing);
            }
            ProcAction::GrantWeapon { weapon } => {
                world.procs.tally.reach(REACH_OF_A_GRANT);
                cards::grant(world, rules, Card::Weapon(weapon), None);
            }
            // These were taken at the moment of the event.
            ProcAction::ChangeHit { .. } | ProcAction::ChangeShot { .. } | ProcAction::Block => {}
        }
        false
    }

    /// Where a target is, or where each of its victims is.
    fn places(&mut self, world: &mut World, opponents: Opponents, at: ProcTarget) -> Vec<Vec2> {
        let victims = match at {
            ProcTarget::Place | ProcTarget::Owner => return vec![self.origin(at)],
            // The other party of a kill is dead, and still has a place.
            ProcTarget::Other => {
                Vec::from_iter(self.occasion.other.and_then(|other| world.victim(other)))
            }
            _ => self.victims(world, opponents, at),
        };
        victims.into_iter().map(|victim| world.position_of(victim)).collect()
    }

    fn leave(&self, world: &mut World, zone: Id<Zone>, position: Vec2, per: Option<Scaling>) {
        let Power { base, multiplier, .. } = self.power(world, 1.0, per, None);
        world.procs.tally.reach(REACH_OF_A_PLACING);
        let placed = PlacedZone {
            facing: self.occasion.direction,
            owner: self.owner,
            cause: self.occasion.cause,
            multiplier: multiplier * base,
            ..PlacedZone::new(zone, self.source, position)
        };
        world.zones.place(self.rules.content, placed);
    }

    fn summon(&self, world: &mut World, enemy: Id<Enemy>, offset: Vec2) {
        let rules = self.rules;
        let position = spawning::beside(world, rules, enemy, self.occasion.position, offset);
        let mut arrival = spawning::arrival(world, rules, enemy, position, SUMMONED_WARP_IN_SECS);
        if let Some(index) = self.owner_index {
            arrival = arrival.born_of(world.enemies.traits[index]);
        }
        arrival.traits.is_rewarded = false;
        world.procs.tally.reach(REACH_OF_A_PLACING);
        spawning::admit(world, rules, arrival);
    }

    fn heal(&self, world: &mut World, amount: f32) {
        let health = match self.owner_index {
            Some(index) => &mut world.enemies.health[index],
            None => &mut world.player.health,
        };
        if health.is_dead() && self.occasion.event == ProcEvent::Died {
            health.revive((amount / health.max()).min(1.0));
            let Circle { centre: position, radius } = self.owner_body;
            world.events.push(Event::Mended { position, radius: 4.0 * radius });
        } else if self.owner_index.is_some() {
            health.heal(amount, self.rules.version);
        } else {
            damage::heal_player(world, self.rules, amount);
        }
    }

    fn drop(&mut self, world: &mut World, what: PickupKind, count: u32) {
        world.procs.tally.reach(count as usize * REACH_OF_A_PLACING);
        pickups::drop(world, self.rules, what, self.occasion.position, count, &mut self.random);
    }
}

/// Erases the enemy shots that `area` touches. Looking at each counts against the tick's budget.
pub(super) fn erase_shots_in(world: &mut World, area: Circle, buffer: &mut Vec<usize>) {
    /// Testing this many shots is about as much work as striking one target.
    const SHOTS_PER_REACH: usize = 32;
    let shots = world.projectiles(Side::Enemy).len();
    world.procs.tally.reach(shots / SHOTS_PER_REACH);
    block_shots(world, |shot| area.touches(shot), buffer);
}

fn recharge(world: &mut World, what: Move, secs: f32) {
    let player = &mut world.player;
    match what {
        Move::Dash if player.is_dashing() => player.dash_refund_secs += secs,
        Move::Dash => _ = player.dash_cooldown.pass(secs),
        Move::Focus => player.kit.focus.hasten(secs),
        Move::Detonation => player.kit.detonation.hasten(secs),
        Move::Special => player.weapons.iter_mut().for_each(|slot| slot.special.hasten(secs)),
        Move::Ability => player.kit.abilities.iter_mut().for_each(|(_, wait)| wait.hasten(secs)),
    }
}
