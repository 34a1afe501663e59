//! Which moves a bot's cards reward, so that it makes them for their sake too.

use crate::content::{Activity, Criterion, Effect, Gauge, Move, Proc, ProcAction, ProcEvent};
use crate::world::{Player, Rules};

/// Whether the player's procs or effects give something for a move, or for having just made it.
pub(super) fn is_rewarded(player: &Player, rules: Rules, what: Move) -> bool {
    let activity = match what {
        // A card that pays for each detonation is no reason to throw a hoard away.
        Move::Detonation if hoards_shards(player, rules) => return false,
        Move::Dash => Some(Activity::Dashing),
        Move::Focus => Some(Activity::Focusing),
        Move::Detonation => Some(Activity::Detonating),
        Move::Special | Move::Ability => None,
    };
    let asks_for_it = |criteria: &[Criterion]| {
        let mut criteria = criteria.iter();
        criteria.any(|criterion| matches!(*criterion, Criterion::Within { what, .. } if Some(what) == activity))
    };
    player.build.procs_in(rules.content).any(|(_, proc)| {
        (proc.when == ProcEvent::Used { what } || asks_for_it(&proc.only_if)) && is_gain(proc)
    }) || any_helpful_effect(player, rules, |effect| asks_for_it(&effect.only_if))
}

/// Whether the player's effects give something for the shards that are held, and not spent.
pub(super) fn hoards_shards(player: &Player, rules: Rules) -> bool {
    any_helpful_effect(player, rules, |effect| {
        let wants_many = |criterion: &Criterion| {
            matches!(criterion, Criterion::AtLeast { value: Gauge::Shards, .. })
        };
        effect.per.is_some_and(|per| per.value == Gauge::Shards)
            || effect.only_if.iter().any(wants_many)
    })
}

fn any_helpful_effect(player: &Player, rules: Rules, is_wanted: impl Fn(&Effect) -> bool) -> bool {
    player.has_variable_effects()
        && player.effects(rules).any(|(effect, _)| is_wanted(effect) && effect.helps())
}

/// Whether a proc costs nothing that a bot minds.
fn is_gain(proc: &Proc) -> bool {
    !proc.actions.iter().any(|action| match *action {
        ProcAction::Spend { health, .. } => health > 0.0,
        ProcAction::Summon { .. } | ProcAction::EndBuff { .. } => proc.actions.len() == 1,
        _ => false,
    })
}
