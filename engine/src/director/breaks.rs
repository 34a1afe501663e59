//! The break before each wave or lesson.

use crate::combat::Side;
use crate::math::Countdown;
use crate::world::{Event, WavePhase, World};

/// Starts the next wave or lesson once the wait is over, and tells whether it did.
pub(super) fn open_wave(world: &mut World, stride: u32) -> bool {
    let progress = &mut world.progress;
    let is_due = progress.phase == WavePhase::Waiting && progress.wait.tick();
    if is_due {
        progress.wave += stride;
        progress.phase = WavePhase::Fighting;
        progress.spawned_before_wave = world.enemies.spawned();
        world.events.push(Event::WaveStarted { wave: progress.wave });
    }
    is_due
}

/// Ends a wave or a lesson, and starts the wait for the next.
pub(super) fn close_wave(world: &mut World, break_secs: f32) {
    world.events.push(Event::WaveCleared { wave: world.progress.wave });
    world.progress.phase = WavePhase::Waiting;
    world.progress.wait = Countdown::new(break_secs);
    // A shot left hanging over the cards would hit before the player had found the ship again.
    world.projectiles_mut(Side::Enemy).clear();
}
