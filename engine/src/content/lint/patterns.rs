//! Patterns with steps that never act.

use super::linter::{Subject, Warnings};
use super::weapons::idle_fire_mode;
use crate::content::{Action, FireMode, Pattern, Step};

pub(super) fn idle_steps(subject: &Subject, pattern: &Pattern, warnings: &mut Warnings) {
    warnings.add_if(pattern.steps.is_empty(), "steps", "the pattern does nothing; add a step");
    for (index, step) in pattern.steps.iter().enumerate() {
        let warnings = &mut warnings.within(pattern.step_path(&subject.key.path(), index));
        idle_action(step, warnings);
        if step.action.needs_time() || matches!(step.action, Action::Vanish { .. }) {
            let result = "this action is over before it does anything";
            warnings.add_if_zero(step.duration_secs, "duration_secs", result);
        }
    }
}

fn idle_action(step: &Step, warnings: &mut Warnings) {
    match step.action {
        Action::Shoot { ref fire, flight, .. } => {
            idle_fire_mode("action.fire", fire, warnings);
            let keeps_course = matches!(
                fire,
                FireMode::Lob { .. } | FireMode::Beam { .. } | FireMode::Nova { .. }
            );
            let is_steered = flight
                .is_some_and(|flight| flight.acceleration != 0.0 || flight.radians_per_sec != 0.0);
            let cause = "bombs and beams neither speed up nor turn; make those 0";
            warnings.add_if(keeps_course && is_steered, "action.flight", cause);
        }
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
            let is_stuck = cutter.radians_per_sec > 0.0 && cutter.lock_secs >= step.warning_secs;
            let cause = "the line is locked for the whole warning, so it never turns; make this \
                         less than `warning_secs`";
            warnings.add_if(is_stuck, "action.lock_secs", cause);
        }
        Action::Pull { speed } => warnings.add_if_zero(speed, "action.speed", "it drags nobody"),
        Action::Walls { .. }
        | Action::Artillery(_)
        | Action::Charge { .. }
        | Action::Vanish { .. }
        | Action::Invert
        | Action::Move { .. }
        | Action::Play { .. }
        | Action::Nothing => {}
    }
}

pub(super) fn hurried_finisher(subject: &Subject, pattern: &Pattern, warnings: &mut Warnings) {
    let Some(finisher) = pattern.finisher.map(|id| &subject.content.patterns[id]) else { return };
    let is_instant = |step: &Step| {
        !step.action.needs_time()
            && step.rounds() == 1
            && !matches!(step.action, Action::Play { .. })
    };
    let is_cut_short = finisher.steps.len() > 1 || !finisher.steps.iter().all(is_instant);
    let cause =
        "a finisher happens at once, and that action needs time; `Play` it in a step instead";
    warnings.add_if(is_cut_short, "finisher", cause);
}
