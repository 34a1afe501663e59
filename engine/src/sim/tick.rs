//! The order of a tick.

use crate::actors::crowd::Pressures;
use crate::actors::{
    AreaSearch, abilities, ally, enemy_movement, player, released, routines, scenery, touch,
    weapons,
};
use crate::attacks::{Shots, elements, scripts};
use crate::collision::{Bodies, GridCells};
use crate::combat::Side;
use crate::crew::Hands;
use crate::pathfinding::Pathfinder;
use crate::progression::{cards, deaths, levels, pickups};
use crate::world::{Event, Input, Performance, Projectiles, Rules, World};
use crate::{damage, director, procs, profiling};

#[cfg(test)]
type PlantedBug = fn(&mut World, Rules);

#[cfg(test)]
thread_local! {
    /// For tests of what catches bugs: this is called half way through each step.
    pub(crate) static PLANTED_BUG: std::cell::Cell<Option<PlantedBug>> = Default::default();
}

/// Buffers that outlive a tick only to keep their memory. Nothing in them is state.
#[derive(Default)]
pub(super) struct Scratch {
    bodies: Bodies,
    shots: Shots,
    performances: Vec<Performance>,
    pressures: Pressures,
    pathfinder: Pathfinder,
    next_level: levels::NextLevelMemo,
    indices: Vec<usize>,
}

/// How much there was to do in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Workload {
    /// Enemies alive at the end of the tick.
    pub enemies: usize,
    /// Projectiles of both sides alive at the end of the tick.
    pub projectiles: usize,
    /// Circles that the grid's queries tested.
    pub collision_tests: u64,
    /// Pairs of enemies that overlapped.
    pub overlaps: usize,
    /// Strikes that landed.
    pub hits: usize,
    /// Procs that fired and queued actions.
    pub procs: u32,
    /// Tests, firings and actions of procs that were left out, because the tick's budget was spent.
    pub dropped_procs: u32,
}

impl Scratch {
    pub fn grid_cells(&self) -> GridCells {
        self.bodies.enemies().cells()
    }

    /// The first of the limits in `docs/architecture.md` that the tick reached. That of pickups is
    /// left out, since gems merge there and ordinary play reaches it.
    pub fn limit_reached(&self, world: &World) -> Option<&'static str> {
        let limits = [
            ("procs", world.procs.tally.dropped > 0),
            ("strikes", damage::is_overloaded(world)),
            ("contacts", self.shots.has_left_contacts_out()),
            ("overlapping pairs", self.pressures.has_too_many_pairs()),
            ("enemies", world.enemies.is_full()),
            (
                "projectiles",
                world.projectiles.iter().any(|pool| pool.len() == Projectiles::CAPACITY),
            ),
        ];
        limits.into_iter().find_map(|(name, is_reached)| is_reached.then_some(name))
    }

    pub fn workload(&self, world: &World) -> Workload {
        Workload {
            enemies: world.enemies.len(),
            projectiles: Side::BOTH.map(|side| world.projectiles(side).len()).iter().sum(),
            collision_tests: self.bodies.tests(),
            overlaps: self.pressures.pairs,
            hits: world.events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(),
            procs: world.procs.tally.queued,
            dropped_procs: world.procs.tally.dropped,
        }
    }
}

impl Clone for Scratch {
    /// A clone starts with empty buffers, since a keyframe has no use for their memory.
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Plays one tick. The order of the calls here is part of the rules.
pub(super) fn step(world: &mut World, rules: Rules, input: Input, scratch: &mut Scratch) {
    profiling::scope!("tick");
    let Scratch { bodies, shots, performances, pressures, pathfinder, next_level, indices } =
        scratch;
    world.tick += 1;
    world.events.clear();
    world.strikes = 0;
    world.procs.tally = Default::default();
    world.remember_positions();
    if world.progress.outcome.is_some() {
        return;
    }
    if !world.progress.offer.is_empty() {
        if let Some(choice) = input.choice() {
            cards::choose(world, rules, choice);
        }
        return;
    }

    let _helpers = Hands::for_work_on(world.enemies.len()).stand_by();

    // Everything moves, and then holds still to be hit.
    director::spawn(world, rules);
    scenery::act(world, rules);
    player::keep_kit(world, rules, input);
    player::steer(world, rules, input);
    procs::keep(world, rules);
    ally::act(world, rules, pathfinder);
    enemy_movement::move_enemies(world, rules, pathfinder);
    routines::perform(world, rules, performances);
    bodies.rebuild(world, rules);
    #[cfg(test)]
    PLANTED_BUG.get().inspect(|bug| bug(world, rules));

    let search = &mut AreaSearch { bodies, cascade: shots.cascade(), indices };
    abilities::detonate(world, rules, input, search);
    abilities::use_abilities(world, rules, input, search);
    weapons::swing_blades(world, rules, search);
    weapons::fire(world, rules, input, search);
    released::attack::fire_enemy_attacks(world, rules);
    scripts::steer(world, rules);
    shots.sweep(world, rules, bodies, Side::Player);
    pressures.make_room_after(world, rules, bodies.enemies(), |world| {
        shots.fly(world, rules, bodies, Side::Player);
        shots.sweep(world, rules, bodies, Side::Enemy);
        shots.fly(world, rules, bodies, Side::Enemy);
        touch::hurt_player(world, rules, bodies, indices);
        touch::burn_player(world, rules);
        elements::run_auras(world, rules);
        elements::react(world, rules, bodies, shots.cascade());
    });
    procs::resolve(world, rules, &mut AreaSearch { bodies, cascade: shots.cascade(), indices });

    deaths::sweep(world, rules, indices);
    pickups::gather(world, rules, indices);
    levels::merge_gems(&mut world.pickups, rules, indices);
    director::judge(world, rules);
    levels::advance(world, rules, next_level);
    cards::open_chest(world, rules);
}
