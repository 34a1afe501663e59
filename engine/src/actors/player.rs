//! The player's walking, dashing and firing.

use crate::attacks::Volley;
use crate::combat::{Power, Source};
use crate::content::{Stat, Stats, Weapon};
use crate::math::{Countdown, TICK_SECS};
use crate::profiling;
use crate::world::{Button, Event, Input, Phase, Rules, World};

pub(crate) fn steer(world: &mut World, rules: Rules, input: Input) {
    profiling::scope!("player");
    let (player, dash) = (&mut world.player, &rules.mode.player.dash);
    player.aim = input.aim();
    player.facing = player.aim.normalize_or(player.facing);
    player.invulnerability.tick();
    player.dash_cooldown.tick();
    if player.is_dashing() && player.dash.tick() {
        player.dash_cooldown = Countdown::new(player.stats[Stat::DashCooldown]);
    }
    if rules.scenario.is_some_and(|scenario| scenario.rooted) {
        return;
    }

    let can_dash = !player.is_dashing() && !player.dash_cooldown.is_running();
    if can_dash && input.is_pressed(Button::Dash) {
        let direction = input.movement().normalize_or(player.facing);
        // Even the shortest dash lasts a tick, so that its end starts the cooldown.
        player.dash = Countdown::new(dash.duration_secs.max(TICK_SECS));
        player.dash_direction = direction;
        player.make_invulnerable(dash.invulnerable_secs);
        world.events.push(Event::Dashed { position: player.position, direction });
    }

    let velocity = if player.is_dashing() {
        player.dash_direction * dash.speed
    } else {
        input.movement() * player.stats[Stat::MoveSpeed]
    };
    player.position =
        rules.confine(player.position + velocity * TICK_SECS, rules.mode.player.radius);
}

pub(crate) fn fire_weapons(world: &mut World, rules: Rules) {
    profiling::scope!("weapons");
    let holds_fire = world.player.is_dashing() || world.progress.phase == Phase::Waiting;
    for slot_index in 0..world.player.weapons.len() {
        let player = &mut world.player;
        let (slot, stats) = (&mut player.weapons[slot_index], &player.stats);
        let weapon = &rules.content.weapons[slot.weapon];
        if holds_fire {
            slot.cooldown.rest(stats.interval_secs(weapon));
            continue;
        }
        let pulls = slot.cooldown.fire(stats.interval_secs(weapon));
        let volley = Volley {
            source: Source::Weapon(slot.weapon),
            fire: &weapon.fire,
            power: weapon_power(rules, weapon, stats),
            origin: player.position,
            muzzle_distance: rules.mode.player.muzzle_distance,
            direction: player.facing,
            aim_distance: player.aim.length(),
            projectiles: stats.projectiles(weapon),
            speed: stats.shot_speed(weapon),
            radius: weapon.fire.shot().radius * stats[Stat::ProjectileSize],
            pierce: stats[Stat::Pierce] as u32,
        };
        for _ in 0..pulls {
            volley.fire(world);
        }
    }
}

/// What each of a weapon's hits brings to the damage door.
pub(crate) fn weapon_power(rules: Rules, weapon: &Weapon, stats: &Stats) -> Power {
    let crit_chance = stats[Stat::CritChance] + weapon.crit_chance;
    Power {
        base: weapon.damage,
        bonus: stats[Stat::Damage],
        multiplier: stats[Stat::DamageMultiplier],
        crit_chance: crit_chance.min(rules.mode.combat.max_crit_chance),
        crit_multiplier: stats[Stat::CritMultiplier],
    }
}
