//! The player's walking and dashing, and the timers of the kit.

use std::f32::consts::TAU;

use crate::content::{Move, ProcEvent, Stat};
use crate::math::{Countdown, TICK_SECS, Vec2, direction_between};
use crate::motion;
use crate::profiling;
use crate::triggers;
use crate::world::{Button, Event, Influence, Input, Occasion, Rules, World};

/// Turns one tick's input into the player's aim, dash and movement.
pub(crate) fn steer(world: &mut World, rules: Rules, input: Input) {
    profiling::scope!("player");
    let (mut movement, mut drag) = (input.movement(), Vec2::ZERO);
    for (influence, _) in world.influences(rules).filter(|&(_, has_begun)| has_begun) {
        match influence {
            Influence::Inversion => movement = -input.movement(),
            Influence::Pull(point, speed) => {
                drag += direction_between(world.player.position, point) * speed
            }
        }
    }

    let (player, dash) = (&mut world.player, &rules.book.player.dash);
    player.aim = input.aim();
    let is_turned_by_weapons = player.is_turned_by_weapons(rules);
    if !is_turned_by_weapons {
        let pointed = if player.aims_itself(rules) { movement } else { player.aim };
        player.facing = pointed.normalize_or(player.facing);
    } else if !player.is_dashing() {
        // A dash from a standstill goes the way that the ship last moved, and not into its target.
        player.dash_direction = movement.normalize_or(player.dash_direction);
    }
    player.invulnerability.tick();
    player.dash_cooldown.tick();
    if player.is_dashing() && player.dash.tick() {
        let refund_secs = std::mem::take(&mut player.dash_refund_secs);
        player.dash_cooldown =
            Countdown::new((player.stats[Stat::DashCooldown] - refund_secs).max(0.0));
    }
    if rules.scenario.is_some_and(|scenario| scenario.rooted) {
        return;
    }

    let can_dash = !player.is_dashing() && !player.dash_cooldown.is_running();
    if can_dash && input.is_pressed(Button::Dash) {
        let ahead = if is_turned_by_weapons { player.dash_direction } else { player.facing };
        let direction = movement.normalize_or(ahead);
        // Even the shortest dash lasts a tick, so that its end starts the cooldown.
        player.dash = Countdown::new(dash.duration_secs.max(TICK_SECS));
        player.dash_direction = direction;
        player.make_invulnerable(player.stats[Stat::DashInvulnerability]);
        for slot in &mut player.weapons {
            slot.swing = None;
        }
        let position = player.position;
        world.events.push(Event::Dashed { position, direction });
        let dashed = ProcEvent::Used { what: Move::Dash };
        triggers::raise(world, rules, Occasion::at(dashed, position, direction));
    }

    let player = &mut world.player;
    let velocity = if player.is_dashing() {
        player.dash_direction * dash.speed
    } else {
        (movement * player.stats[Stat::MoveSpeed] + drag) * player.kit.player_pace(rules)
    };
    player.position =
        motion::slide(&world.terrain, rules, player.body(rules), velocity * TICK_SECS);
}

/// Runs focus, and whatever circles the player or runs down by itself.
pub(crate) fn keep_kit(world: &mut World, rules: Rules, input: Input) {
    // Regeneration reports no event, since there would be one in every tick.
    world.player.health.heal(world.player.stats[Stat::Regeneration] * TICK_SECS, rules.version);
    let (kit, stats) = (&mut world.player.kit, &world.player.stats);
    kit.focus.tick();
    kit.detonation.tick();
    kit.lure.take_if(|lure| lure.timer.tick());
    let is_pressed = input.is_pressed(Button::Focus) && kit.focus.is_ready();
    let begun_focus = rules.book.focus.as_ref().filter(|_| is_pressed);
    if let Some(focus) = begun_focus {
        kit.focus.start(focus.duration_secs, focus.cooldown_secs * stats[Stat::FocusCooldown]);
        world.events.push(Event::Focused);
    }
    if kit.combo_window.tick() {
        kit.combo_kills = 0;
    }
    kit.surge.tick();

    let step_secs = TICK_SECS * kit.player_pace(rules);
    let mean_turn =
        rules.book.shards.as_ref().map_or(0.0, |shards| shards.radians_per_sec * step_secs);
    for shard in &mut kit.shards {
        shard.bearing = shard.turn.of(mean_turn * shard.pace).rotate(shard.bearing).normalize();
    }
    if stats[Stat::Orbitals] >= 1.0 {
        kit.blade_radians =
            (kit.blade_radians + rules.book.transformers.blade_radians_per_sec * step_secs) % TAU;
    }
    if begun_focus.is_some() {
        triggers::raise_here(world, rules, ProcEvent::Used { what: Move::Focus });
    }
}
