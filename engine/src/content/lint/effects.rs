//! Effects on stats that change nothing, and the rows that are made of effects.

use std::fmt::Display;

use super::linter::{Subject, Warnings};
use super::procs::{BEYOND_SHARE, is_beyond_share};
use super::usage::Setting;
use crate::content::{
    Ability, Buff, Character, Effect, ForgeNode, Mode, Modifier, Stat, Tag, Upgrade, Weapon,
};

pub(super) fn of_upgrade(subject: &Subject, upgrade: &Upgrade, warnings: &mut Warnings) {
    let required = upgrade.requires.iter().flat_map(|&id| &subject.content.upgrades[id].effects);
    let bearer = Bearer { beneath: required.collect(), ..Bearer::player(subject) };
    bearer.check("effects", &upgrade.effects, warnings);
    warnings.add_if_zero(upgrade.max_stacks, "max_stacks", "the card is never offered");
    // An effect that changes nothing has a warning of its own.
    let is_useless = upgrade.effects.iter().all(|effect| effect.hurts() && !effect.helps());
    let cause = "nothing here helps the player, so the card is never offered; add a gain";
    warnings.add_if(
        is_useless && !upgrade.heals_fully && upgrade.procs.is_empty(),
        "effects",
        cause,
    );
}

pub(super) fn unmet_requirements(subject: &Subject, upgrade: &Upgrade, warnings: &mut Warnings) {
    for (index, &id) in upgrade.requires.iter().enumerate() {
        let (name, cap) =
            (&subject.content.upgrades.key(id).id, subject.content.upgrades[id].max_stacks);
        let stacks = upgrade.requires[..=index].iter().filter(|&&other| other == id).count();
        let field = format_args!("requires.{index}");
        if stacks > cap as usize {
            let cause = format_args!(
                "`{name}` stacks only {cap} deep, so this card is never offered; raise its \
                 `max_stacks`, or require less"
            );
            warnings.add(field, cause);
        } else if subject.never(|setting| setting.mode.upgrades.contains(&id)) {
            let cause = format_args!(
                "no mode offers both `{name}` and this card, so this one is never offered; add \
                 `{name}` to the mode's `upgrades`"
            );
            warnings.add(field, cause);
        }
    }
}

pub(super) fn of_character(subject: &Subject, character: &Character, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &character.effects, warnings);
}

pub(super) fn of_mode(subject: &Subject, mode: &Mode, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &mode.effects, warnings);
}

pub(super) fn of_modifier(subject: &Subject, modifier: &Modifier, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &modifier.effects, warnings);
    if modifier.has_rules() {
        return;
    }
    if modifier.core_bonus > 0.0 {
        let is_free = modifier.effects.iter().all(|effect| effect.helps() && !effect.hurts());
        let cause = "it pays cores and costs nothing; add an effect that makes the run harder";
        warnings.add_if(is_free, "effects", cause);
    } else {
        warnings.add_if(modifier.effects.is_empty(), "effects", NO_EFFECTS);
    }
}

pub(super) fn of_forge_node(subject: &Subject, node: &ForgeNode, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &node.effects, warnings);
    warnings.add_if(node.effects.is_empty(), "effects", NO_EFFECTS);
    warnings.add_if(node.levels.is_empty(), "levels", "there is nothing to buy; add a level");
}

pub(super) fn of_ability(subject: &Subject, ability: &Ability, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &ability.effects, warnings);
    if ability.action.is_none() && ability.effects.is_empty() {
        warnings.add_for_row("it does nothing; give it an `action` or `effects`");
    }
}

pub(super) fn of_weapon_levels(subject: &Subject, weapon: &Weapon, warnings: &mut Warnings) {
    let mut bearer = Bearer { weapon: Some(weapon), ..Bearer::player(subject) };
    for (index, level) in weapon.levels.iter().enumerate() {
        let field = format_args!("levels.{index}.effects");
        bearer.check(field, &level.effects, warnings);
        warnings.add_if(level.effects.is_empty() && level.procs.is_empty(), field, NO_EFFECTS);
        bearer.beneath.extend(&level.effects);
    }
}

pub(super) fn of_buff(subject: &Subject, buff: &Buff, warnings: &mut Warnings) {
    Bearer::player(subject).check("effects", &buff.effects, warnings);
}

pub(super) fn of_set_bonuses(subject: &Subject, tag: &Tag, warnings: &mut Warnings) {
    for (index, bonus) in tag.bonuses.iter().enumerate() {
        let field = format_args!("bonuses.{index}.effects");
        Bearer::player(subject).check(field, &bonus.effects, warnings);
        warnings.add_if(bonus.effects.is_empty() && bonus.procs.is_empty(), field, NO_EFFECTS);
    }
}

const NO_EFFECTS: &str = "with no effects it does nothing; add one";

/// Whose stats some effects change.
struct Bearer<'a> {
    subject: &'a Subject<'a>,
    /// The one weapon that the effects are for, unless they are for the player.
    weapon: Option<&'a Weapon>,
    /// Other effects that are sure to be there too.
    beneath: Vec<&'a Effect>,
}

impl<'a> Bearer<'a> {
    fn player(subject: &'a Subject<'a>) -> Self {
        Self { subject, weapon: None, beneath: Vec::new() }
    }

    fn check(&self, field: impl Display, effects: &[Effect], warnings: &mut Warnings) {
        for (index, effect) in effects.iter().enumerate() {
            if let Some(cause) = self.fault(effect, effects) {
                warnings.add(format_args!("{field}.{index}"), cause);
            }
        }
    }

    /// Why `effect` does nothing, in a list with its `siblings`.
    fn fault(&self, effect: &Effect, siblings: &[Effect]) -> Option<String> {
        let (&Effect { stat, add, multiply, .. }, subject) = (effect, self.subject);
        let (name, facts) = (stat.name(), stat.facts());
        let adds = |other: &Effect| other.stat == stat && other.add != 0.0;
        let has_base = |setting: &Setting| (facts.base_and_limits)(setting.book).0 != 0.0;
        let is_added_to = siblings.iter().chain(self.beneath.iter().copied()).any(adds)
            || subject.settings.iter().all(|setting| setting.mode.effects.iter().any(adds));
        let can_vary = |setting: &Setting| {
            let (_, least, greatest) = (facts.base_and_limits)(setting.book);
            (facts.exists_under)(setting.book) && least < greatest
        };
        let suits = |weapon: &Weapon| (facts.applies_to)(&weapon.fire);
        let suits_any = |setting: &Setting| {
            let mut weapons = setting.mode.weapons.iter().chain([&setting.mode.baseline_weapon]);
            weapons.any(|&id| suits(&subject.content.weapons[id]))
        };
        let lacks = |setting: &Setting| {
            let of_criteria =
                effect.only_if.iter().find_map(|criterion| setting.book.lacks_to_hold(criterion));
            of_criteria.or_else(|| setting.book.lacks_gauge(effect.per?.value))
        };
        let lacking = lacks(&subject.settings[0])
            .filter(|_| subject.never(|setting| lacks(setting).is_none()));
        Some(if let Some(mechanic) = lacking {
            format!(
                "no rulebook that it is played by has `{mechanic}`, so it never counts; ask for something else"
            )
        } else if effect.only_if.iter().chain(&effect.unless).any(is_beyond_share) {
            BEYOND_SHARE.into()
        } else if effect.only_for.is_some() && !stat.is_of_weapon() {
            format!(
                "`{name}` belongs to the ship, and not to a weapon or a card; remove `only_for`"
            )
        } else if add == 0.0 && multiply == 1.0 {
            format!("it leaves `{name}` as it is; give it an `add` or a `multiply`")
        } else if subject.never(can_vary) {
            format!("no rulebook that it is played by lets `{name}` count; choose another stat")
        } else if self.weapon.is_some_and(|weapon| !suits(weapon)) {
            format!("`{name}` means nothing to this weapon's fire mode; choose another stat")
        } else if subject.never(suits_any) {
            format!("`{name}` means nothing to any weapon of its modes; choose another stat")
        } else if subject.never(has_base) && !is_added_to {
            let advice = match stat {
                Stat::Damage => "to scale a weapon's damage, use `DamageMultiplier`",
                _ => "use `add`",
            };
            format!("`{name}` starts at 0, so by itself `multiply` does nothing to it; {advice}")
        } else {
            return None;
        })
    }
}
