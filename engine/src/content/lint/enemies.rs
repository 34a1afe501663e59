//! Enemies, bosses and patterns with parts that never act.

use super::linter::{Subject, Warnings};
use super::weapons::idle_fire_mode;
use crate::content::{Action, Enemy, FireMode, Kind, Movement, Pattern};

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

pub(super) fn idle_parts(_: &Subject, enemy: &Enemy, warnings: &mut Warnings) {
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

pub(super) fn idle_action(_: &Subject, pattern: &Pattern, warnings: &mut Warnings) {
    match pattern.action {
        Action::Shoot { ref fire, .. } => idle_fire_mode("action.fire", fire, warnings),
        Action::Summon { count, max_alive, .. } => {
            warnings.add_if_zero(count, "action.count", "nobody comes");
            let cause = "the summoner counts too, so nobody comes; make it at least 2";
            warnings.add_if(max_alive < 2, "action.max_alive", cause);
        }
        Action::Heal { amount, range } => {
            warnings.add_if_zero(amount, "action.amount", "it heals nothing");
            warnings.add_if_zero(range, "action.range", "it reaches nobody");
        }
        Action::Rings(ref rings) => {
            let is_all_open = rings.openings * rings.opening_shots >= rings.shots;
            let cause = "the openings take up every shot of a ring; lower this, or add `shots`";
            warnings.add_if(is_all_open, "action.opening_shots", cause);
        }
        Action::Cutter(ref cutter) => {
            warnings.add_if_zero(cutter.damage, "action.damage", "the line does no harm");
            let is_stuck = cutter.radians_per_sec > 0.0 && cutter.lock_secs >= pattern.warning_secs;
            let cause = "the line is locked for the whole warning, so it never turns; make this \
                         less than `warning_secs`";
            warnings.add_if(is_stuck, "action.lock_secs", cause);
        }
        Action::Pull { speed } => warnings.add_if_zero(speed, "action.speed", "it drags nobody"),
        Action::Walls { .. }
        | Action::Artillery(_)
        | Action::Charge { .. }
        | Action::Vanish { .. }
        | Action::Invert => {}
    }
}

pub(super) fn instant_action(subject: &Subject, pattern: &Pattern, warnings: &mut Warnings) {
    let needs_time = |pattern: &Pattern| {
        matches!(pattern.action, Action::Charge { .. } | Action::Pull { .. } | Action::Invert)
    };
    if needs_time(pattern) || matches!(pattern.action, Action::Vanish { .. }) {
        let result = "this action is over before it does anything";
        warnings.add_if_zero(pattern.duration_secs, "duration_secs", result);
    }
    let is_cut_short = pattern.finisher.is_some_and(|id| needs_time(&subject.content.patterns[id]));
    let cause = "a finisher happens at once, and that action needs time; give it a routine instead";
    warnings.add_if(is_cut_short, "finisher", cause);
}
