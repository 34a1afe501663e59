//! The player's weapons and orbital blades.

use crate::attacks::{Attacker, Cascade, Volley};
use crate::combat::{Power, Source, Strike, Target};
use crate::content::{Stat, Stats, Weapon};
use crate::math::{Circle, Countdown, direction_between};
use crate::profiling;
use crate::world::{Bodies, Payload, Phase, Rules, World};

pub(crate) fn fire(world: &mut World, rules: Rules) {
    profiling::scope!("weapons");
    let holds_fire = world.player.is_dashing() || world.progress.phase == Phase::Waiting;
    for slot_index in 0..world.player.weapons.len() {
        let player = &mut world.player;
        let (slot, stats) = (&mut player.weapons[slot_index], &player.stats);
        let weapon = &rules.content.weapons[slot.weapon];
        let interval_secs = stats.interval_secs(weapon) / player.kit.player_pace(rules);
        if holds_fire {
            slot.cooldown.rest(interval_secs);
            continue;
        }
        let (pulls, source) = (slot.cooldown.fire(interval_secs), Source::Weapon(slot.weapon));
        let volley = Volley {
            source,
            fire: &weapon.fire,
            payload: payload(rules, weapon, stats),
            muzzle: Circle { centre: player.position, radius: rules.book.player.muzzle_distance },
            direction: player.facing,
            aim_distance: player.aim.length(),
            projectiles: stats.projectiles(weapon),
            speed: stats.shot_speed(weapon),
            radius: weapon.fire.shot().radius * stats[Stat::ProjectileSize],
        };
        let period = overcharge_period(rules, stats);
        for _ in 0..pulls {
            let pull = world.ledger.shots_of(source) + 1;
            if period.is_some_and(|period| pull.is_multiple_of(period.into())) {
                let power = overcharged(rules, volley.payload.power);
                Volley {
                    payload: Payload { power, is_overcharged: true, ..volley.payload },
                    ..volley
                }
                .fire(world);
            } else {
                volley.fire(world);
            }
        }
    }
}

/// What each of a weapon's hits brings to the damage door.
pub(crate) fn power(rules: Rules, weapon: &Weapon, stats: &Stats) -> Power {
    let crit_chance = stats[Stat::CritChance] + weapon.crit_chance;
    Power {
        base: weapon.damage,
        bonus: stats[Stat::Damage],
        multiplier: stats[Stat::DamageMultiplier],
        crit_chance: crit_chance.min(rules.book.combat.max_crit_chance),
        crit_multiplier: stats[Stat::CritMultiplier],
    }
}

/// One trigger pull in this many is overcharged, if any is.
pub(crate) fn overcharge_period(rules: Rules, stats: &Stats) -> Option<u32> {
    let stacks = stats[Stat::Overcharge] as u32;
    (stacks > 0).then(|| rules.book.transformers.overcharge_period.saturating_sub(stacks).max(1))
}

pub(crate) fn overcharged(rules: Rules, power: Power) -> Power {
    Power {
        multiplier: power.multiplier * rules.book.transformers.overcharge_factor,
        crit_chance: 1.0,
        ..power
    }
}

/// What the player's stats load into every projectile, whatever the fire mode.
fn payload(rules: Rules, weapon: &Weapon, stats: &Stats) -> Payload {
    let figures = &rules.book.transformers;
    let (hops, explosion_radius) = (stats[Stat::ChainHops] as u32, stats[Stat::ExplosionRadius]);
    Payload {
        hits_left: 1 + stats[Stat::Pierce] as u32,
        hops,
        hop_range: if hops > 0 { figures.hop_range } else { 0.0 },
        bounces: stats[Stat::Bounces] as u32,
        explosion_radius,
        explosions_left: if explosion_radius > 0.0 { figures.max_explosions } else { 0 },
        homing_radians_per_sec: stats[Stat::Homing],
        ..Payload::plain(power(rules, weapon, stats))
    }
}

/// Lets each blade hit as the first weapon does, chains and explosions included.
pub(crate) fn swing_blades(
    world: &mut World,
    rules: Rules,
    bodies: &Bodies,
    cascade: &mut Cascade,
    touching: &mut Vec<usize>,
) {
    for blade in world.player.blades(rules) {
        bodies.enemies_touching(&world.enemies, blade, touching);
        for &index in touching.iter() {
            let (player, enemies) = (&world.player, &world.enemies);
            let (target, centre) = (Target::Enemy(enemies.id[index]), enemies.position[index]);
            let mut payload =
                payload(rules, &rules.content.weapons[player.first_weapon()], &player.stats);
            let (source, direction) = (Source::Orbitals, direction_between(blade.centre, centre));
            if !enemies.blade_rest[index].is_running()
                && world
                    .strike(rules, target, Strike { source, power: payload.power, direction })
                    .is_some()
            {
                world.enemies.blade_rest[index] =
                    Countdown::new(rules.book.transformers.blade_rest_secs);
                cascade.follow(
                    world,
                    Attacker { rules, bodies, source },
                    &mut payload,
                    &[(target, centre)],
                );
            }
        }
    }
}
