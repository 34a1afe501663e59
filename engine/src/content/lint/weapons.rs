//! Weapons, specials, combos, elements and reactions that do nothing.

use std::fmt::Display;

use super::linter::{Subject, Warnings};
use crate::content::{Archetype, Element, FireMode, Reaction, Special, Weapon};

pub(super) fn harmless(_: &Subject, weapon: &Weapon, warnings: &mut Warnings) {
    if weapon.element.is_none() && weapon.grind.is_none() {
        warnings.add_if_zero(weapon.damage, "damage", "its hits do nothing by themselves");
    }
    idle_fire_mode("fire", &weapon.fire, warnings);
}

pub(super) fn idle_fields(subject: &Subject, weapon: &Weapon, warnings: &mut Warnings) {
    let is_flat = weapon.grind.as_ref().is_some_and(|grind| grind.max_damage <= weapon.damage);
    let cause = "it is no more than the weapon's `damage`, so grinding adds nothing; raise it";
    warnings.add_if(is_flat, "grind.max_damage", cause);

    let is_never_on_a_card = subject.never(|setting| setting.mode.cards.weapon_weight > 0.0);
    let cause = "no card gives a level of it; raise `cards.weapon_weight` in a mode that has it";
    warnings.add_if(!weapon.levels.is_empty() && is_never_on_a_card, "levels", cause);

    if weapon.element.is_none() {
        let cause = "the weapon has no `element`, so this does nothing; give it one";
        warnings.add_if(weapon.element_every_secs > 0.0, "element_every_secs", cause);
        let of_special = weapon.special.and_then(|id| subject.content.specials[id].element);
        warnings.add_if(weapon.element_level > 1 && of_special.is_none(), "element_level", cause);
    }
}

pub(super) fn harmless_special(_: &Subject, special: &Special, warnings: &mut Warnings) {
    if special.element.is_none() {
        warnings.add_if_zero(special.multiplier, "multiplier", "its hits do nothing");
    }
    idle_fire_mode("area", &special.area, warnings);
}

/// Checks the fire mode at `field`, whoever fires it.
pub(super) fn idle_fire_mode(field: impl Display, fire: &FireMode, warnings: &mut Warnings) {
    match *fire {
        FireMode::Arc { hops: 1.., hop_range, .. } => {
            let field = format_args!("{field}.hop_range");
            warnings.add_if_zero(hop_range, field, "the bolt never jumps");
        }
        FireMode::Turret(ref turret) => {
            let field = format_args!("{field}.standing_secs");
            warnings.add_if_zero(turret.standing_secs, field, "a turret is gone before it fires");
        }
        _ => {}
    }
}

pub(super) fn harmless_steps(_: &Subject, archetype: &Archetype, warnings: &mut Warnings) {
    let is_harmless =
        archetype.steps.iter().all(|step| step.multiplier == 0.0 && step.knockback == 0.0);
    let cause = "no step of the combo deals damage; raise a `multiplier`";
    warnings.add_if(is_harmless && !archetype.parries, "steps", cause);
}

pub(super) fn idle_aura(_: &Subject, element: &Element, warnings: &mut Warnings) {
    let figures =
        [element.damage_per_sec, element.slow, element.vulnerability, element.crit_chance];
    if element.max_stacks > 0 {
        warnings.add_if_zero(element.aura_secs, "aura_secs", "the aura is gone at once");
    } else if figures.iter().any(|&figure| figure > 0.0) {
        warnings.add("max_stacks", "at 0 it leaves no aura, so its effects never count; raise it");
    }
}

pub(super) fn impossible_reaction(subject: &Subject, reaction: &Reaction, warnings: &mut Warnings) {
    let content = subject.content;
    for (index, &id) in reaction.between.iter().enumerate() {
        let name = &content.elements.key(id).id;
        let cause = format_args!("`{name}` sets off no reaction; raise its `max_stacks` from 0");
        let is_inert = content.elements[id].max_stacks == 0;
        warnings.add_if(is_inert, format_args!("between.{index}"), cause);
    }

    let keyed = content.reactions.iter().map(|(id, row)| (content.reactions.key(id), row));
    let mut earlier = keyed.take_while(|&(key, _)| key != subject.key);
    let is_alike = |other: &Reaction| {
        other.between.len() == reaction.between.len()
            && other.between.iter().all(|element| reaction.between.contains(element))
    };
    if let Some((rival, _)) = earlier.find(|(_, other)| is_alike(other)) {
        let cause =
            format_args!("`{rival}` is between the same elements and always wins; change one");
        warnings.add("between", cause);
    }
}

pub(super) fn idle_reaction(_: &Subject, reaction: &Reaction, warnings: &mut Warnings) {
    let figures = [reaction.damage, reaction.damage_per_stack, reaction.knockback, reaction.heal];
    let is_idle = figures == [0.0; 4] && reaction.spreads.is_none();
    warnings.add_if(is_idle, "damage", "the burst does nothing; give it damage or another effect");
}
