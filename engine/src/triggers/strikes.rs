//! The events of a strike, for the side that deals it and for its victim.

use super::Pending;
use super::raising::answer;
use crate::combat::{Delivery, Hit, Side, Strike, Target};
use crate::content::{Activity, ProcEvent, SourceKind};
use crate::math::ticks_from_secs;
use crate::world::{Event, Occasion, Owner, Payload, Rules, Victim, World};

/// Steady damage lands in every tick. For procs, this much of it counts as one hit.
const STEADY_HIT_SECS: f32 = 0.5;
/// A blocked shot flies on, so the player is safe for at least as long as it takes to pass.
const SHORTEST_GUARD_SECS: f32 = 0.5;

/// Who is struck, and by whose touch if it is an enemy's.
#[derive(Clone, Copy)]
pub(crate) struct Parties {
    pub victim: Victim,
    pub toucher: Option<usize>,
}

/// Lets procs change a strike that is about to land. Returns `None` if one blocks it.
pub(crate) fn before(
    world: &mut World,
    rules: Rules,
    parties: Parties,
    strike: Strike,
) -> Option<Strike> {
    let mut pending = Some(Pending::new(Payload::plain(strike.power)));
    let secs = if matches!(strike.delivery, Delivery::Steady(_)) { STEADY_HIT_SECS } else { 1.0 };
    let occasion = occasion_of(world, parties, strike, strike.power.ordinary() * secs);
    let mut raise = |world: &mut World, owner, event, other| {
        answer(world, rules, owner, Occasion { event, other, ..occasion }, &mut pending);
    };
    match parties.victim {
        Victim::Player => {
            raise(world, Owner::Player, ProcEvent::BeforeHurt, toucher(world, parties));
        }
        Victim::Enemy(index) => {
            let id = world.enemies.id[index as usize];
            raise(world, Owner::Player, ProcEvent::BeforeHit, Some(Target::Enemy(id)));
            if world.enemies.roles[index as usize].has_procs() {
                raise(world, Owner::Enemy(id), ProcEvent::BeforeHurt, Some(Target::Player));
            }
        }
        Victim::Ally | Victim::Piece(_) => {}
    }
    let Pending { payload, is_blocked } = pending?;
    if !is_blocked {
        return Some(Strike { power: payload.power, ..strike });
    }
    if parties.victim == Victim::Player {
        world.player.make_invulnerable(rules.book.player.mercy_secs.max(SHORTEST_GUARD_SECS));
    }
    world.events.push(Event::Blocked { position: occasion.position, direction: strike.direction });
    None
}

/// Raises the events of a hit that has landed.
pub(crate) fn after(world: &mut World, rules: Rules, parties: Parties, hit: &Hit) {
    let Hit { source, power, direction, delivery, is_critical, .. } = *hit;
    let amount = match delivery {
        Delivery::Steady(secs) if secs > 0.0 => hit.amount / secs * STEADY_HIT_SECS,
        _ => hit.amount,
    };
    let strike = Strike { source, power, direction, delivery };
    let occasion = Occasion { is_critical, ..occasion_of(world, parties, strike, amount) };
    let raise = |world: &mut World, owner, event, other| {
        answer(world, rules, owner, Occasion { event, other, ..occasion }, &mut None);
    };
    let suffering = if hit.is_fatal { ProcEvent::Died } else { ProcEvent::Hurt };
    match parties.victim {
        Victim::Player if hit.dealt > 0.0 => {
            let is_fresh = !world.player.senses.is_within(Activity::Hurt, STEADY_HIT_SECS);
            if !hit.is_steady() || hit.is_fatal || is_fresh {
                raise(world, Owner::Player, suffering, toucher(world, parties));
            }
            if let Some(index) = parties.toucher.filter(|&index| is_on_beat(world, hit, index)) {
                let owner = Owner::Enemy(world.enemies.id[index]);
                raise(world, owner, ProcEvent::Hit, Some(Target::Player));
            }
        }
        Victim::Enemy(index) if source.side() == Side::Player => {
            let (index, id) = (index as usize, world.enemies.id[index as usize]);
            let is_elemental = source.kind() == SourceKind::Element;
            // An aura's bites are far enough apart already.
            let counts = is_elemental || is_on_beat(world, hit, index);
            if counts && !is_elemental {
                raise(world, Owner::Player, ProcEvent::Hit, Some(hit.target));
            }
            if hit.is_fatal {
                raise(world, Owner::Player, ProcEvent::Kill, Some(hit.target));
            }
            if (counts || hit.is_fatal) && world.enemies.roles[index].has_procs() {
                raise(world, Owner::Enemy(id), suffering, Some(Target::Player));
            }
        }
        _ => {}
    }
}

/// Whether a hit between the player and the enemy at `index` counts as one. Steady damage does on
/// ticks that are staggered by id, so that a horde's procs are spread out.
fn is_on_beat(world: &World, hit: &Hit, index: usize) -> bool {
    let beat = world.enemies.id[index].0.wrapping_add(world.tick);
    !hit.is_steady() || beat.is_multiple_of(ticks_from_secs(STEADY_HIT_SECS))
}

fn toucher(world: &World, parties: Parties) -> Option<Target> {
    parties.toucher.map(|index| Target::Enemy(world.enemies.id[index]))
}

fn occasion_of(world: &World, parties: Parties, strike: Strike, amount: f32) -> Occasion {
    let place = Occasion::at(ProcEvent::Hit, world.position_of(parties.victim), strike.direction);
    Occasion { source: Some(strike.source), amount, cause: strike.power.cause, ..place }
}
