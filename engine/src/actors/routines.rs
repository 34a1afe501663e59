//! Boss phases, and the cycle of every routine: wait, warn, act.

use super::patterns::PatternTurn;
use super::released::finishers;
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
            let mut turn = PatternTurn {
                world,
                rules,
                index,
                pattern,
                pattern_id,
                performance: &mut performance,
                random,
            };
            advance(&mut turn, routine);
            is_busy |= turn.holds_owner();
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

fn advance(turn: &mut PatternTurn, routine: &Routine) {
    let is_absent = turn.world.enemies.warp_in[turn.index].is_running();
    let is_finished = routine.max_times > 0 && turn.performance.times_done >= routine.max_times;
    if is_finished || (is_absent && turn.performance.stage != PatternStage::Acting) {
        return;
    }
    let step_secs = turn.world.player.kit.world_secs(turn.rules);
    turn.performance.secs_left -= step_secs;
    let is_due = |turn: &PatternTurn, stage| {
        turn.performance.stage == stage && turn.performance.secs_left < SLACK_TICKS * TICK_SECS
    };
    let enter = |turn: &mut PatternTurn, stage, secs: f32| {
        turn.performance.stage = stage;
        turn.performance.secs_left += secs;
    };

    // A stage of no length passes within the tick.
    if is_due(turn, PatternStage::Waiting) {
        if !routine.alternatives.is_empty() {
            turn.performance.choice = turn.random.index(1 + routine.alternatives.len()) as u16;
            turn.turn_to(turn.performance.pattern(routine));
        }
        turn.take_aim();
        enter(turn, PatternStage::Warning, turn.pattern.warning_secs);
    }
    if turn.performance.stage == PatternStage::Warning {
        turn.track(step_secs);
    }
    if is_due(turn, PatternStage::Warning) {
        turn.begin();
        enter(turn, PatternStage::Acting, turn.pattern.duration_secs);
    }
    if is_due(turn, PatternStage::Acting) {
        turn.finish();
        finishers::play(turn);
        turn.performance.times_done += 1;
        let tempo =
            if routine.is_volley { turn.world.player.stats[Stat::BossVolleyInterval] } else { 1.0 };
        let wait_secs = (routine.every_secs + routine.jitter_secs * turn.random.unit()) * tempo;
        enter(turn, PatternStage::Waiting, wait_secs.max(TICK_SECS));
    } else if turn.performance.stage == PatternStage::Acting {
        turn.sustain(step_secs);
    }
}
