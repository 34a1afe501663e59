//! Whether a build leaves a proc anything to answer. A card whose procs could never fire is not offered.

use crate::content::{
    Criterion, Element, FireMode, Id, Move, Proc, ProcAction, ProcEvent, SourceKind, Stat,
};
use crate::world::{Player, Rules};

/// Whether a proc could fire for a player, as far as the rulebook and the build can tell.
pub(crate) fn can_fire(rules: Rules, player: &Player, proc: &Proc) -> bool {
    let (content, book) = (rules.content, rules.book);
    let weapons = || player.weapons.iter().map(|slot| &content.weapons[slot.weapon]);
    let lays = |wanted: Option<Id<Element>>| {
        elements_of(rules, player).into_iter().any(|element| wanted.is_none_or(|id| id == element))
    };
    let can_happen = match proc.when {
        ProcEvent::Used { what: Move::Special } => weapons().any(|row| row.special.is_some()),
        ProcEvent::Used { what: Move::Ability } => {
            rules.mode.abilities.iter().any(|&id| content.abilities[id].slot.is_some())
        }
        ProcEvent::Fired => weapons().any(|row| !matches!(row.fire, FireMode::Orbit(_))),
        ProcEvent::ShotEnded => weapons().any(|row| !row.fire.is_close()),
        ProcEvent::AuraLaid { element } => lays(element),
        ProcEvent::Reacted => elements_of(rules, player).len() > 1,
        ProcEvent::ZoneEnded { zone: wanted } => actions_of(rules, player).any(|action| {
            matches!(*action, ProcAction::Leave { zone, .. } if wanted.is_none_or(|id| id == zone))
        }),
        _ => true,
    };
    let can_hold = |criterion: &Criterion| match *criterion {
        Criterion::Tagged { tag } => player.build.cards_with(tag) > 0,
        Criterion::OtherHasAura { element } => lays(element),
        Criterion::From { source: SourceKind::Ally } => book.ally.is_some(),
        Criterion::Critical => player.weapons.iter().any(|slot| {
            let chance = slot.stats[Stat::CritChance] + content.weapons[slot.weapon].crit_chance;
            chance > 0.0 || slot.stats[Stat::Overcharge] >= 1.0
        }),
        _ => true,
    };
    book.lacks_for(proc).is_none() && can_happen && proc.only_if.iter().all(can_hold)
}

fn actions_of<'a>(rules: Rules<'a>, player: &Player) -> impl Iterator<Item = &'a ProcAction> {
    player.build.procs_in(rules.content).flat_map(|(_, proc)| &proc.actions)
}

/// The different elements that a player can lay as an aura.
fn elements_of(rules: Rules, player: &Player) -> Vec<Id<Element>> {
    let procs = player.build.procs_in(rules.content).map(|(_, proc)| proc);
    rules.content.auras_laid_by(player.weapons.iter().map(|slot| slot.weapon), procs)
}
