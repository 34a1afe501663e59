//! Offering an event to each proc that may answer it.

use super::{Circumstances, Pending};
use crate::combat::{DamageSource, Target};
use crate::content::{Activity, Criterion, Holder, LimitSpan, Move, Proc, ProcEvent};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::world::{Event, Firing, HeldProc, Occasion, Owner, Payload, Rules, World};

/// A proc reports only its first firing in each span of this many ticks, since a horde can set it
/// off thousands of times in one.
const REPORT_SPAN_TICKS: Tick = TICKS_PER_SEC / 5;

/// Lets the player's procs answer an event that happens where the player is.
#[inline]
pub(crate) fn raise_here(world: &mut World, rules: Rules, event: ProcEvent) {
    raise(world, rules, Occasion::of_player(event, &world.player));
}

/// Lets the player's procs answer an event.
#[inline]
pub(crate) fn raise(world: &mut World, rules: Rules, occasion: Occasion) {
    if world.is_reactive() {
        answer(world, rules, Owner::Player, occasion, &mut None);
    }
}

/// Lets the player's procs answer a trigger pull, and returns its payload as they leave it.
#[inline]
pub(crate) fn raise_shot(
    world: &mut World,
    rules: Rules,
    occasion: Occasion,
    payload: Payload,
) -> Payload {
    if !world.is_reactive() {
        return payload;
    }
    let mut pending = Some(Pending::new(payload));
    answer(world, rules, Owner::Player, occasion, &mut pending);
    pending.map_or(payload, |pending| pending.payload)
}

/// Offers an event to each of an owner's procs in turn. `pending` is its shot or hit, if that can
/// still be changed.
#[inline(never)]
pub(super) fn answer(
    world: &mut World,
    rules: Rules,
    owner: Owner,
    mut occasion: Occasion,
    pending: &mut Option<Pending>,
) {
    if occasion.cause.is_empty() {
        occasion.cause = world.procs.acting;
    }
    if owner == Owner::Player {
        for index in world.player.build.listeners_to(occasion.event) {
            let held = world.player.build.listeners[index];
            if held.when.covers(occasion.event) && concerns(held, &occasion) {
                offer(world, rules, owner, held, &occasion, pending);
            }
        }
        // It is noted last, so that a proc can ask how long ago the previous one was.
        if let Some(activity) = activity_of(occasion.event) {
            world.player.senses.note(activity);
        }
    } else if let Some(index) = world.enemy_index(owner.target()) {
        for held in procs_of_enemy(world, rules, index).filter(|held| held.when == occasion.event) {
            offer(world, rules, owner, held, &occasion, pending);
        }
    }
}

/// The procs of the enemy at `index`: those of its kind, and then those of its affix.
pub(crate) fn procs_of_enemy<'a>(
    world: &World,
    rules: Rules<'a>,
    index: usize,
) -> impl Iterator<Item = HeldProc> + use<'a> {
    let (kind, affix) = (world.enemies.kind[index], world.enemies.traits[index].affix());
    let holders = [Holder::Enemy(kind)].into_iter().chain(affix.map(Holder::Affix));
    let listed = holders.flat_map(move |holder| holder.procs(rules.content));
    listed.map(move |listed| HeldProc::new(rules.content, listed.id, listed.proc, 1))
}

/// Whether an event is any business of a proc. A weapon's procs answer only its own attacks.
fn concerns(held: HeldProc, occasion: &Occasion) -> bool {
    let (Holder::Weapon(weapon), Some(source)) = (held.id.holder(), occasion.source) else {
        return true;
    };
    let is_suffered =
        matches!(occasion.event, ProcEvent::BeforeHurt | ProcEvent::Hurt | ProcEvent::Died);
    is_suffered || source == DamageSource::Weapon(weapon)
}

fn activity_of(event: ProcEvent) -> Option<Activity> {
    Some(match event {
        ProcEvent::Used { what: Move::Detonation } => Activity::Detonating,
        ProcEvent::Fired => Activity::Firing,
        ProcEvent::Hit => Activity::Hitting,
        ProcEvent::Kill => Activity::Killing,
        ProcEvent::Hurt => Activity::Hurt,
        ProcEvent::Healed => Activity::Healed,
        ProcEvent::Collected { .. } => Activity::Collecting,
        _ => return None,
    })
}

/// Fires one proc, if its chain has room for it and its conditions hold.
pub(crate) fn offer(
    world: &mut World,
    rules: Rules,
    owner: Owner,
    held @ HeldProc { id, stacks, .. }: HeldProc,
    occasion: &Occasion,
    pending: &mut Option<Pending>,
) {
    let Some((proc, cause)) = id.find(rules.content).zip(occasion.cause.followed_by(id)) else {
        return;
    };
    if pending.as_ref().is_some_and(|pending| pending.is_blocked) || !world.procs.tally.may_test() {
        return;
    }
    let slot = world.procs.memories.slot_of(owner, id);
    world.procs.memories[slot].tests += 1;
    if !(Circumstances { world, rules, owner, occasion }).meet_conditions(held, proc, slot) {
        return;
    }
    world.procs.memories[slot].passes += 1;
    if !(Circumstances { world, rules, owner, occasion }).meet_counts(held, proc, slot) {
        return;
    }
    let must_wait = proc.actions.iter().any(|action| !action.is_immediate());
    if must_wait && !world.procs.tally.may_queue() {
        return;
    }

    let (memory, wave) = (&mut world.procs.memories[slot], world.progress.wave);
    let (number, span) = (memory.firings, world.player.senses.clock / REPORT_SPAN_TICKS);
    if owner == Owner::Player
        && memory.last_fired.is_none_or(|last| last / REPORT_SPAN_TICKS != span)
    {
        world.events.push(Event::ProcFired { proc: id, position: occasion.position });
    }
    memory.firings_in_latest_wave = memory.firings_in(wave).saturating_add(1);
    memory.latest_wave = wave;
    (memory.last_fired, memory.firings) = (Some(world.player.senses.clock), number + 1);
    world.procs.count_firing(id);
    if must_wait {
        let occasion = Occasion { cause, ..*occasion };
        world.procs.queue.push_back(Firing { proc: id, owner, stacks, occasion, number });
    }
    if let Some(pending) = pending {
        proc.actions.iter().for_each(|action| pending.apply(rules, action, stacks));
    }
    if let Some(Target::Enemy(victim)) = occasion.other.filter(|_| counts_victims(proc)) {
        *world.procs.firings_on.entry((victim, id)).or_default() += 1;
    }
}

fn counts_victims(proc: &Proc) -> bool {
    let mut criteria = proc.criteria();
    criteria.any(|(criterion, _)| {
        matches!(criterion, Criterion::Limit { for_each: LimitSpan::Victim, .. })
    })
}
