//! Procs that never fire or do nothing, and the zones that they leave.

use super::linter::{Subject, Warnings};
use crate::content::{
    Activity, Criterion, Gauge, Holder, ListedProc, Proc, ProcAction, ProcEvent, ProcTarget,
    Upgrade, Zone,
};

/// Checks the procs of a row of any kind that can have them.
pub(super) fn idle_procs<T>(subject: &Subject, _: &T, warnings: &mut Warnings) {
    let holder = Holder::of(subject.content, subject.key);
    for listed in holder.into_iter().flat_map(|holder| holder.procs(subject.content)) {
        idle_proc(subject, listed, warnings);
    }
}

fn idle_proc(subject: &Subject, listed: ListedProc, warnings: &mut Warnings) {
    let (proc, field) = (listed.proc, listed.field());
    warnings.add_if(
        proc.actions.is_empty(),
        field.join("actions"),
        "it does nothing; add an action",
    );
    if subject.never(|setting| setting.book.lacks_for(proc).is_none())
        && let Some(mechanic) = subject.settings[0].book.lacks_for(proc)
    {
        let cause = format_args!(
            "no rulebook that it is played by has `{mechanic}`, so it does nothing; build it on \
             something else"
        );
        warnings.add(&field, cause);
    }
    for (list, criteria, is_wanted) in
        [("only_if", &proc.only_if, true), ("unless", &proc.unless, false)]
    {
        for (index, criterion) in criteria.iter().enumerate() {
            if let Some(advice) = never_passes(criterion, is_wanted) {
                let cause = format_args!("with this the proc never fires; {advice}");
                warnings.add(field.join(list).join(index), cause);
            }
            warnings.add_if(is_beyond_share(criterion), field.join(list).join(index), BEYOND_SHARE);
        }
    }
    for (index, action) in proc.actions.iter().enumerate() {
        if let Some(cause) = idle_action(listed.id.holder(), proc, action) {
            warnings.add(field.join("actions").join(index), cause);
        }
    }
}

pub(super) const BEYOND_SHARE: &str = "a share is at most 1, so write 0.5 for half";

/// Whether a condition compares a share with a number that no share reaches.
pub(super) fn is_beyond_share(criterion: &Criterion) -> bool {
    let (&Criterion::Below { value, limit } | &Criterion::AtLeast { value, limit }) = criterion
    else {
        return false;
    };
    matches!(value, Gauge::HealthShare | Gauge::OtherHealthShare) && limit > 1.0
}

/// How to mend a condition that can never come out as `is_wanted` asks.
fn never_passes(criterion: &Criterion, is_wanted: bool) -> Option<&'static str> {
    Some(match (criterion, is_wanted) {
        (Criterion::Chance { share: 0.0 }, true) => "raise `share`",
        (Criterion::Cooldown { .. } | Criterion::Limit { .. }, false) => "move it to `only_if`",
        (Criterion::OtherIs { kinds }, true) if kinds.is_empty() => "name a kind",
        (Criterion::Below { limit: 0.0, .. }, true) => "raise `limit`",
        _ => return None,
    })
}

fn idle_action(holder: Holder, proc: &Proc, action: &ProcAction) -> Option<&'static str> {
    Some(match *action {
        ProcAction::Fire { damage: 0.0, element: None, .. }
        | ProcAction::Damage { damage: 0.0, element: None, .. } => {
            "it does no harm; raise `damage`"
        }
        ProcAction::Damage { to: ProcTarget::Other, .. }
        | ProcAction::Aura { to: ProcTarget::Other, .. }
        | ProcAction::Push { to: ProcTarget::Other, .. }
            if proc.when == ProcEvent::Kill =>
        {
            "the other party of a kill is dead; aim at others, with `Around` or `Nearest`"
        }
        ProcAction::ChangeHit {
            multiply: 1.0,
            crit_chance: 0.0,
            ignores_armour: false,
            element: None,
        }
        | ProcAction::ChangeShot {
            pierce: 0,
            bounces: 0,
            hops: 0,
            explosion_radius: 0.0,
            homing_radians_per_sec: 0.0,
        } => "it changes nothing; set one of its fields",
        ProcAction::Push { distance: 0.0, .. }
        | ProcAction::Heal { amount: 0.0, .. }
        | ProcAction::Invulnerable { secs: 0.0 }
        | ProcAction::Recharge { secs: 0.0, .. }
        | ProcAction::Spend { shards: 0, health: 0.0 } => "at 0, it does nothing; raise it",
        ProcAction::Summon { enemy, .. }
            if holder == Holder::Enemy(enemy)
                && proc.when == ProcEvent::Died
                && proc.criteria().count() == 0 =>
        {
            "it always comes back, so it can never be killed off; add a `Chance`"
        }
        ProcAction::Heal { .. } if proc.when == ProcEvent::Died && proc.criteria().count() == 0 => {
            "its owner can never die; add a `Limit`"
        }
        _ => return None,
    })
}

pub(super) fn idle_stacks(_: &Subject, upgrade: &Upgrade, warnings: &mut Warnings) {
    let is_fixed = upgrade.effects.is_empty()
        && !upgrade.procs.is_empty()
        && !upgrade.procs.iter().any(Proc::grows_with_stacks);
    let cause = "a second stack adds nothing to these procs, so it is never offered; make it 1";
    warnings.add_if(
        upgrade.max_stacks > 1 && is_fixed && !upgrade.heals_fully,
        "max_stacks",
        cause,
    );
}

pub(super) fn idle_zone(subject: &Subject, zone: &Zone, warnings: &mut Warnings) {
    let acts = zone.damage_per_sec > 0.0 || zone.element.is_some() || zone.pull_speed != 0.0;
    if !(acts || zone.erases_shots || zone.ends_on_touch || zone.gun.is_some()) {
        let is_watched = |proc: &Proc| {
            matches!(proc.when, ProcEvent::ZoneEnded { .. })
                || proc.criteria().any(|(criterion, _)| is_about_zones(criterion))
        };
        let content = subject.content;
        let mut procs = Holder::all(content).flat_map(|holder| holder.procs(content));
        let mut is_read = procs.any(|listed| is_watched(listed.proc));
        content.visit_effects(|effects, _| {
            let mut criteria =
                effects.iter().flat_map(|effect| effect.only_if.iter().chain(&effect.unless));
            is_read |= criteria.any(is_about_zones);
        });
        if !is_read {
            warnings
                .add_for_row("it does nothing; give it `damage_per_sec`, an `element` or a `gun`");
        }
    }
}

fn is_about_zones(criterion: &Criterion) -> bool {
    matches!(criterion, Criterion::Within { what: Activity::InZone, .. })
}
