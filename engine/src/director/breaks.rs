//! The break before each wave or lesson.

use crate::content::ProcEvent;
use crate::math::Countdown;
use crate::triggers;
use crate::world::{Event, Rules, WavePhase, World};

/// Starts the next wave or lesson once the wait is over, and tells whether it did.
pub(super) fn open_wave(world: &mut World, rules: Rules, stride: u32) -> bool {
    let progress = &mut world.progress;
    let is_due = progress.phase == WavePhase::Waiting && progress.wait.tick();
    if is_due {
        progress.wave += stride;
        progress.phase = WavePhase::Fighting;
        progress.spawned_before_wave = world.enemies.spawned();
        world.events.push(Event::WaveStarted { wave: progress.wave });
        triggers::raise_here(world, rules, ProcEvent::WaveStarted);
    }
    is_due
}

/// Ends a wave or a lesson, and starts the wait for the next.
pub(super) fn close_wave(world: &mut World, rules: Rules, break_secs: f32) {
    world.events.push(Event::WaveCleared { wave: world.progress.wave });
    world.progress.phase = WavePhase::Waiting;
    world.progress.wait = Countdown::new(break_secs);
    // A shot left hanging over the cards would hit before the player had found the ship again.
    world.clear_enemy_fire();
    triggers::raise_here(world, rules, ProcEvent::WaveEnded);
}
