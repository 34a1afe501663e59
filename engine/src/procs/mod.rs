//! What procs do: their timers, their actions and their zones. [`crate::triggers`] decides which
//! of them fire.

mod actions;
mod attacks;
mod deed;
mod targets;
mod upkeep;
mod zones;

pub(crate) use upkeep::keep;

use crate::actors::AreaSearch;
use crate::attacks::elements;
use crate::combat::ProcChain;
use crate::profiling;
use crate::world::{Rules, World};
use deed::Deed;

/// Plays the zones' tick, and then takes the actions of every proc that has fired, oldest first.
/// Those may set off more, until their chains end or the tick's budget is spent.
pub(crate) fn resolve(world: &mut World, rules: Rules, search: &mut AreaSearch) {
    if world.procs.queue.is_empty() && world.zones.placed.is_empty() {
        return;
    }
    profiling::scope!("procs");
    zones::run(world, rules, search);
    let mut are_stats_stale = false;
    while !world.procs.queue.is_empty() || !world.ignitions.is_empty() {
        while let Some(firing) = world.procs.queue.pop_front() {
            world.procs.acting = firing.occasion.cause;
            if let Some(deed) = Deed::of(world, rules, firing) {
                are_stats_stale |= deed.carry_out(world, search);
            }
        }
        world.procs.acting = ProcChain::default();
        elements::react(world, rules, search.bodies, search.cascade);
    }
    if are_stats_stale {
        world.player.refresh_stats(rules);
    }
}
