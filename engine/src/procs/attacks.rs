//! The actions that hurt: direct damage, and firing.

use super::Deed;
use crate::attacks::Volley;
use crate::collision::Opponents;
use crate::combat::{Power, Strike};
use crate::content::{Bearing, FireMode, ProcTarget};
use crate::damage;
use crate::math::{self, Circle, direction_between};
use crate::world::{Event, Rules, Victim, World};

impl Deed<'_> {
    pub fn hurt(&mut self, world: &mut World, opponents: Opponents, to: ProcTarget, power: Power) {
        let (source, from) = (self.source, self.origin(to));
        if let ProcTarget::Around { radius } | ProcTarget::AroundOwner { radius } = to {
            world.events.push(Event::Exploded { source, position: from, radius });
        }
        for victim in self.victims(world, opponents, to) {
            let position = world.position_of(victim);
            if matches!(to, ProcTarget::Nearest { .. } | ProcTarget::Random { .. }) {
                world.events.push(Event::Jumped { source, from, to: position });
            }
            let direction = (position - from).normalize_or(self.occasion.direction);
            damage::strike(world, self.rules, victim, Strike::sure(source, power, direction));
        }
    }

    /// The first volley of a `Fire` action, unless it needs a target and has none.
    pub fn aim<'f>(
        &mut self,
        world: &World,
        opponents: Opponents,
        (fire, power): (&'f FireMode, Power),
        toward: Bearing,
        from_owner: bool,
    ) -> Option<Volley<'f>> {
        let Self { source, occasion, owner_body, .. } = *self;
        let other = occasion.other.and_then(|other| world.victim(other));
        let struck = (occasion.other.and_then(|other| world.enemy_index(other)))
            .filter(|_| !from_owner && occasion.position != owner_body.centre);
        let muzzle = match struck {
            _ if from_owner => owner_body,
            // Shots start clear of the enemy that was hit, or each would hit it again.
            Some(index) => {
                let radius = world.enemies.radius[index] + fire.shot().radius + 1.0;
                Circle { centre: occasion.position, radius }
            }
            None => Circle { centre: occasion.position, radius: 0.0 },
        };
        let volley = Volley::plain(source, fire, power, muzzle, occasion.direction);
        Some(match toward {
            Bearing::Onward => volley,
            Bearing::Backward => Volley { direction: -volley.direction, ..volley },
            Bearing::Random => Volley { direction: self.random.direction(), ..volley },
            Bearing::Nearest => {
                let spared = other.filter(|_| struck.is_some());
                return aimed_at_nearest(world, opponents, volley, spared);
            }
        })
    }
}

/// A volley turned to the nearest living opponent in its range besides `spared`, if there is one.
pub(super) fn aimed_at_nearest<'f>(
    world: &World,
    opponents: Opponents,
    volley: Volley<'f>,
    spared: Option<Victim>,
) -> Option<Volley<'f>> {
    let (from, range) = (volley.muzzle.centre, volley.speed * volley.fire.shot().life_secs);
    let is_fair = |victim| Some(victim) != spared && world.is_alive(victim);
    let (_, body) = opponents.nearest(from, range, is_fair)?;
    let (direction, aim_distance) =
        (direction_between(from, body.centre), from.distance(body.centre));
    Some(Volley { direction, aim_distance, ..volley })
}

/// Launches a volley in some directions, evenly around. Its shots count against the tick's budget.
pub(super) fn launch_around(world: &mut World, rules: Rules, volley: Volley, directions: u32) {
    world.procs.tally.reach((directions * volley.projectiles) as usize);
    for direction in math::spokes(volley.direction, directions) {
        Volley { direction, ..volley }.launch(world, rules);
    }
}
