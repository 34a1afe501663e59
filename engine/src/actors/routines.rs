//! The cycle of every routine: wait, and play a pattern.

use super::bosses;
use super::patterns::Actor;
use super::steps::{Played, Stepper};
use crate::content::{Routine, Stat};
use crate::math::{Purpose, Random, TICK_SECS};
use crate::profiling;
use crate::world::{Aftermath, PatternStage, Performance, Roles, Rules, World};

/// Advances the phases and routines of every enemy that has any. `previous` is a buffer.
pub(crate) fn perform(world: &mut World, rules: Rules, previous: &mut Vec<Performance>) {
    profiling::scope!("enemies: patterns");
    // The list is built anew in each tick, so that deaths, phases and edits need no bookkeeping.
    let mut fresh = std::mem::replace(previous, std::mem::take(&mut world.performances));
    fresh.clear();
    let stepper = &mut Stepper::new(rules);
    // Whoever is summoned in this tick starts in the next.
    let (mut next, present) = (0, world.enemies.len());
    while let Some(index) =
        world.enemies.next_with(next, Roles::performs).filter(|&index| index < present)
    {
        next = index + 1;
        bosses::enter_phase(world, rules, index);
        let (owner, first, mut is_busy) = (world.enemies.id[index], fresh.len(), false);
        fresh.extend(world.slots(rules, index).map(|slot| Performance::new(owner, slot)));
        for (number, performance) in (0..).zip(&mut fresh[first..]) {
            let slot = performance.slot;
            let Some(routine) = world.routine(rules, index, slot) else { continue };
            let occasion = [u64::from(owner.0) << 32 | number, world.tick.into()];
            let random = &mut Random::new(rules.seed, Purpose::Routine, occasion);
            match previous
                .binary_search_by_key(&(owner, slot), |earlier| (earlier.owner, earlier.slot))
            {
                Ok(found) => *performance = previous[found],
                Err(_) => {
                    performance.playhead.secs_left =
                        routine.first_secs + routine.jitter_secs * random.unit()
                }
            }
            is_busy |= advance(world, stepper, index, &routine, performance, random);
            if performance.playhead.times_done > 0 {
                bosses::note_played(world, rules, index, slot);
            }
        }
        world.enemies.is_busy[index] = is_busy;
        bosses::carry_parts(world, rules, index);
    }
    world.performances = fresh;
    play_aftermaths(world, stepper);
}

/// Plays one tick of a routine of the enemy at `index`, and tells whether it holds the enemy still.
fn advance(
    world: &mut World,
    stepper: &mut Stepper,
    index: usize,
    routine: &Routine,
    performance: &mut Performance,
    random: &mut Random,
) -> bool {
    let (rules, playhead) = (stepper.rules, &mut performance.playhead);
    let is_absent = world.enemies.warp_in[index].is_running();
    let is_finished = routine.max_times > 0 && playhead.times_done >= routine.max_times;
    if is_finished || (is_absent && playhead.stage != PatternStage::Acting) {
        let current = playhead.cursor.step_in(rules.content, routine.choice(performance.choice));
        return current.is_some_and(|current| playhead.holds_owner(current));
    }
    playhead.secs_left -= world.player.kit.world_secs(rules);
    if playhead.stage == PatternStage::Waiting {
        let distance = world.enemies.position[index].distance(world.player.position);
        if routine.range.is_some_and(|range| distance > range) {
            playhead.secs_left = playhead.secs_left.max(0.0);
            return false;
        } else if !playhead.is_due(PatternStage::Waiting) {
            return false;
        } else if !routine.alternatives.is_empty() {
            performance.choice = random.index(1 + routine.alternatives.len()) as u16;
        }
    }

    let pattern = routine.choice(performance.choice);
    let played = stepper.play(world, Actor::Enemy(index), pattern, playhead, random);
    if played == Played::ToTheEnd {
        playhead.times_done += 1;
        let tempo =
            if routine.is_volley { world.player.stats[Stat::BossVolleyInterval] } else { 1.0 };
        let wait_secs = (routine.every_secs + routine.jitter_secs * random.unit()) * tempo;
        playhead.enter(PatternStage::Waiting, wait_secs.max(TICK_SECS));
    }
    played == Played::Holding
}

/// Plays one tick of each pattern that a shot has started, and drops those that are over.
fn play_aftermaths(world: &mut World, stepper: &mut Stepper) {
    // Shots end later in the tick, so none is added meanwhile.
    let (mut aftermaths, mut numbers) = (std::mem::take(&mut world.aftermaths), 0..);
    aftermaths.retain_mut(|Aftermath { pattern, performer, playhead }| {
        let occasion = [world.tick, numbers.next().unwrap_or_default()];
        let random = &mut stepper.rules.random(Purpose::Aftermath, occasion);
        playhead.secs_left -= world.player.kit.world_secs(stepper.rules);
        stepper.play(world, Actor::Spot(*performer), *pattern, playhead, random) != Played::ToTheEnd
    });
    world.aftermaths = aftermaths;
}
