//! Enemies and bosses with parts that never act.

use super::linter::{Subject, Warnings};
use super::waves::last_wave;
use super::weapons::idle_fire_mode;
use crate::content::{Affix, Enemy, FireMode, Kind, Movement};

pub(super) fn missing_phases(subject: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
    match &enemy.boss {
        Some(boss) => {
            let cause = "the boss has no phases, so the fight never changes; add one with a \
                         `health_fraction` of 1";
            warnings.add_if(boss.phases.is_empty(), "boss.phases", cause);
        }
        None => {
            let cause = "without a title and phases it is an ordinary enemy; give it those, or \
                         move it to enemies.ron";
            warnings.add_if(subject.key.kind == Kind::Boss, "boss", cause);
        }
    }
}

pub(super) fn unreached_phases(_: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
    let mut ceiling = 1.0;
    for (index, phase) in enemy.boss.iter().flat_map(|boss| &boss.phases).enumerate() {
        let field = format_args!("boss.phases.{index}.health_fraction");
        let share = phase.health_fraction;
        if index == 0 {
            let cause = "a boss arrives in its first phase, whatever this says; make it 1";
            warnings.add_if(share < 1.0, field, cause);
        } else if share >= ceiling {
            let cause = format_args!(
                "the phase before this one ends as it begins; make this less than {ceiling}"
            );
            warnings.add(field, cause);
        } else if enemy.indestructible {
            warnings.add(field, "an indestructible boss never loses health; make it destructible");
        } else {
            warnings.add_if_zero(share, field, "the boss is dead before the phase begins");
            ceiling = share;
        }
    }
}

pub(super) fn idle_boss_parts(subject: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
    let Some(boss) = &enemy.boss else { return };
    for (index, phase) in boss.phases.iter().enumerate() {
        let field = format_args!("boss.phases.{index}.shows_signature");
        let cause = "the phase has no routine to show; add one";
        warnings.add_if(phase.shows_signature && phase.routines.is_empty(), field, cause);
    }
    for (index, part) in boss.parts.iter().enumerate() {
        let is_late = part.from_phase as usize > boss.phases.len().max(1);
        let cause = "the boss has no such phase, so the part never comes; lower it";
        warnings.add_if(is_late, format_args!("boss.parts.{index}.from_phase"), cause);
        let is_eternal = part.shields && subject.content.enemies[part.enemy].indestructible;
        let cause = "the part is indestructible, so the boss can never be hurt; use another";
        warnings.add_if(is_eternal, format_args!("boss.parts.{index}.shields"), cause);
    }
}

pub(super) fn idle_fields(_: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
    if let Some(offspring) = &enemy.offspring {
        warnings.add_if_zero(offspring.count, "offspring.count", "it leaves nobody");
        let cause = "an indestructible enemy never dies, so it leaves nobody; make it destructible";
        warnings.add_if(enemy.indestructible, "offspring", cause);
    }
    if let Some(escorts) = &enemy.escorts {
        let cause = "with no kinds there are no escorts; name one";
        warnings.add_if(escorts.kinds.is_empty(), "escorts.kinds", cause);
        if escorts.max_count < escorts.min_count {
            warnings.add("escorts.max_count", "it is less than `min_count`; swap the two");
        } else {
            warnings.add_if_zero(escorts.max_count, "escorts.max_count", "there are no escorts");
        }
    }
    if let Some(shield) = &enemy.shield {
        let field = "shield.half_angle_radians";
        warnings.add_if_zero(shield.half_angle_radians, field, "the shield covers nothing");
    }
    if let Some(attack) = &enemy.attack {
        if !matches!(attack.fire, FireMode::Orbit(_)) {
            warnings.add_if_zero(attack.range, "attack.range", "the player is never in range");
        }
        idle_fire_mode("attack.fire", &attack.fire, warnings);
    }
    if let Movement::KeepAway { near, far, .. } = enemy.movement {
        let cause = "it is less than `near`, so there is no band to circle in; swap the two";
        warnings.add_if(far < near, "movement.far", cause);
    }
}

pub(super) fn idle_affix(subject: &Subject, affix: &Affix, warnings: &mut Warnings) {
    let is_idle = affix.speed_factor == 1.0 && affix.routines.is_empty() && affix.procs.is_empty();
    warnings.add_if(is_idle, "procs", "the affix does nothing; add a proc or a routine");
    warnings.add_if(
        subject.never(|setting| affix.from_wave <= last_wave(setting)),
        "from_wave",
        "the run is over before this wave; lower it",
    );
}
