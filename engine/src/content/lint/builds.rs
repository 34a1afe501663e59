//! Needs that cannot be met, sets that cannot be completed and evolutions that never come.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Content, Holder, Id, Need, ProcAction, Tag, Upgrade, Weapon};

pub(super) fn unmet_needs(subject: &Subject, upgrade: &Upgrade, warnings: &mut Warnings) {
    let content = subject.content;
    for (index, &need) in upgrade.needs.iter().enumerate() {
        let can_meet = |setting: &Setting| match need {
            Need::Tag { tag, cards } => {
                // The card cannot help to unlock itself.
                cards_with(content, setting, tag) >= cards + u32::from(upgrade.tags.contains(&tag))
            }
            Need::Weapon { weapon, level } => {
                subject.usage.is_used_by(setting.mode, content.weapons.key(weapon))
                    && level as usize <= content.weapons[weapon].levels.len() + 1
            }
            Need::Character { character } => setting.mode.characters.contains(&character),
        };
        let cause = "no mode that offers this card has that, so it is never offered; ask for less";
        warnings.add_if(subject.never(can_meet), format_args!("needs.{index}"), cause);
    }
    for (index, excluded) in upgrade.excludes.iter().enumerate() {
        let cause = "it requires this too, so it is never offered; remove one of the two";
        warnings.add_if(
            upgrade.requires.contains(excluded),
            format_args!("excludes.{index}"),
            cause,
        );
    }
}

pub(super) fn unreached_bonuses(subject: &Subject, tag: &Tag, warnings: &mut Warnings) {
    let Some(Holder::Tag(id)) = Holder::of(subject.content, subject.key) else { return };
    let counts = subject.settings.iter().map(|setting| cards_with(subject.content, setting, id));
    let most = counts.max().unwrap_or(0);
    for (index, bonus) in tag.bonuses.iter().enumerate() {
        let cause =
            format_args!("no mode has more than {most} cards and weapons with this tag; tag more");
        warnings.add_if(bonus.cards > most, format_args!("bonuses.{index}.cards"), cause);
    }
}

pub(super) fn ungranted_evolution(subject: &Subject, weapon: &Weapon, warnings: &mut Warnings) {
    let content = subject.content;
    let grants_it = |action: &ProcAction| match *action {
        ProcAction::GrantWeapon { weapon } => content.weapons.key(weapon) == subject.key,
        _ => false,
    };
    let mut procs = Holder::all(content).flat_map(|holder| holder.procs(content));
    let is_lost = weapon.evolves_from.is_some()
        && !procs.any(|listed| listed.proc.actions.iter().any(grants_it));
    let cause = "nothing evolves into it; add a card whose proc is `Gained`, with `GrantWeapon`";
    warnings.add_if(is_lost, "evolves_from", cause);
}

/// How many different cards and weapons with a tag a mode has.
fn cards_with(content: &Content, setting: &Setting, tag: Id<Tag>) -> u32 {
    let mode = setting.mode;
    let cards =
        mode.upgrades.iter().filter(|&&id| content.upgrades[id].tags.contains(&tag)).count();
    let weapons =
        mode.weapons.iter().filter(|&&id| content.weapons[id].tags.contains(&tag)).count();
    cards as u32 + (weapons as u32).min(mode.weapon_slots)
}
