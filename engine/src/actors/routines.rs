//! Boss phases, and the cycle of every routine: wait, warn, act.

use super::patterns::PatternTurn;
use crate::content::{Routine, Stat};
use crate::math::{Purpose, Random, SLACK_TICKS, TICK_SECS};
use crate::profiling;
use crate::world::{Event, PatternStage, Performance, Roles, Rules, World};

/// Advances the phases and routines of every enemy that has any. `previous` is a buffer.
pub(crate) fn perform(world: &mut World, rules: Rules, previous: &mut Vec<Performance>) {
    profiling::scope!("enemies: patterns");
    // The list is built anew in each tick, so that deaths, phases and edits need no bookkeeping.
    std::mem::swap(previous, &mut world.performances);
    world.performances.clear();
    // Whoever is summoned in this tick starts in the next.
    let (mut next, present) = (0, world.enemies.len());
    while let Some(index) =
        world.enemies.next_with(next, Roles::performs).filter(|&index| index < present)
    {
        next = index + 1;
        enter_phase(world, rules, index);
        let (owner, mut is_busy) = (world.enemies.id[index], false);
        for (number, (slot, routine)) in (0..).zip(world.enemies.routines(rules, index)) {
            let occasion = [u64::from(owner.0) << 32 | number, world.tick.into()];
            let random = &mut Random::new(rules.seed, Purpose::Routine, occasion);
            let mut performance = match previous
                .binary_search_by_key(&(owner, slot), |earlier| (earlier.owner, earlier.slot))
            {
                Ok(found) => previous[found],
                Err(_) => {
                    let secs_left = routine.first_secs + routine.jitter_secs * random.unit();
                    Performance::new(owner, slot, secs_left)
                }
            };
            let pattern_id = performance.pattern(routine);
            let pattern = &rules.content.patterns[pattern_id];
            let mut step = PatternTurn {
                world,
                rules,
                index,
                pattern,
                pattern_id,
                performance: &mut performance,
                random,
            };
            advance(&mut step, routine);
            is_busy |= step.holds_owner();
            world.performances.push(performance);
        }
        world.enemies.is_busy[index] = is_busy;
    }
}

/// Moves a boss to its next phase if its health is low enough. One that is hit hard passes through
/// its phases one tick at a time.
fn enter_phase(world: &mut World, rules: Rules, index: usize) {
    let enemies = &mut world.enemies;
    let (kind, health, next) =
        (enemies.kind[index], enemies.health[index], enemies.phase[index] + 1);
    let phase = rules.content.enemies[kind]
        .boss
        .as_ref()
        .and_then(|boss| boss.phases.get(usize::from(next)));
    if !health.is_dead()
        && phase.is_some_and(|phase| health.current() <= phase.health_fraction * health.max())
    {
        enemies.phase[index] = next;
        world.events.push(Event::BossPhase {
            kind,
            phase: u32::from(next) + 1,
            position: enemies.position[index],
        });
    }
}

fn advance(step: &mut PatternTurn, routine: &Routine) {
    let is_absent = step.world.enemies.warp_in[step.index].is_running();
    let is_finished = routine.max_times > 0 && step.performance.times_done >= routine.max_times;
    if is_finished || (is_absent && step.performance.stage != PatternStage::Acting) {
        return;
    }
    let step_secs = step.world.player.kit.world_secs(step.rules);
    step.performance.secs_left -= step_secs;
    let is_due = |step: &PatternTurn, stage| {
        step.performance.stage == stage && step.performance.secs_left < SLACK_TICKS * TICK_SECS
    };
    let enter = |step: &mut PatternTurn, stage, secs: f32| {
        step.performance.stage = stage;
        step.performance.secs_left += secs;
    };

    // A stage of no length passes within the tick.
    if is_due(step, PatternStage::Waiting) {
        if !routine.alternatives.is_empty() {
            step.performance.choice = step.random.index(1 + routine.alternatives.len()) as u16;
            step.turn_to(step.performance.pattern(routine));
        }
        step.take_aim();
        enter(step, PatternStage::Warning, step.pattern.warning_secs);
    }
    if step.performance.stage == PatternStage::Warning {
        step.track(step_secs);
    }
    if is_due(step, PatternStage::Warning) {
        step.begin();
        enter(step, PatternStage::Acting, step.pattern.duration_secs);
    }
    if is_due(step, PatternStage::Acting) {
        step.finish();
        step.performance.times_done += 1;
        let tempo =
            if routine.is_volley { step.world.player.stats[Stat::BossVolleyInterval] } else { 1.0 };
        let wait_secs = (routine.every_secs + routine.jitter_secs * step.random.unit()) * tempo;
        enter(step, PatternStage::Waiting, wait_secs.max(TICK_SECS));
    } else if step.performance.stage == PatternStage::Acting {
        step.sustain(step_secs);
    }
}
