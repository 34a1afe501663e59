//! Which of a rulebook's optional mechanics a proc depends on.

use super::{Activity, Criterion, Gauge, Move, PickupKind, Proc, ProcAction, ProcEvent, Rulebook};

impl Rulebook {
    /// The field of a mechanic that this rulebook lacks, and without which a proc never fires or
    /// does nothing.
    pub(crate) fn lacks_for(&self, proc: &Proc) -> Option<&'static str> {
        let of_event = match proc.when {
            ProcEvent::Used { what } => self.lacks_move(what),
            ProcEvent::Collected { what } => what.and_then(|kind| self.lacks_pickup(kind)),
            _ => None,
        };
        let of_price = proc.actions.iter().find_map(|action| match *action {
            ProcAction::Spend { shards: 1.., .. } => self.lacks_pickup(PickupKind::Shard),
            _ => None,
        });
        let mut of_actions = proc.actions.iter().map(|action| match *action {
            ProcAction::Drop { what, .. } => self.lacks_pickup(what),
            ProcAction::Recharge { what, .. } => self.lacks_move(what),
            ProcAction::CallAlly => self.ally.is_none().then_some("ally"),
            _ => action.scaling().and_then(|per| self.lacks_gauge(per.value)),
        });
        let of_all_actions =
            of_actions.next().flatten().filter(|_| of_actions.all(|lack| lack.is_some()));
        let of_criteria = proc.only_if.iter().find_map(|criterion| self.lacks_to_hold(criterion));
        of_event.or(of_criteria).or(of_price).or(of_all_actions)
    }

    /// The field of a mechanic that this rulebook lacks, and without which a condition never holds.
    pub(crate) fn lacks_to_hold(&self, criterion: &Criterion) -> Option<&'static str> {
        match *criterion {
            Criterion::AtLeast { value, limit } if limit > 0.0 => self.lacks_gauge(value),
            Criterion::Within { what: Activity::Focusing, .. } => self.lacks_move(Move::Focus),
            Criterion::Within { what: Activity::Detonating, .. } => {
                self.lacks_move(Move::Detonation)
            }
            _ => None,
        }
    }

    /// The field of a mechanic that this rulebook lacks, and without which a figure stays at zero.
    pub(crate) fn lacks_gauge(&self, gauge: Gauge) -> Option<&'static str> {
        match gauge {
            Gauge::Shards => self.lacks_pickup(PickupKind::Shard),
            Gauge::Combo => self.combo.is_none().then_some("combo"),
            _ => None,
        }
    }

    fn lacks_move(&self, what: Move) -> Option<&'static str> {
        match what {
            Move::Focus => self.focus.is_none().then_some("focus"),
            Move::Detonation => self.detonation.is_none().then_some("detonation"),
            Move::Dash | Move::Special | Move::Ability => None,
        }
    }

    /// The field of the mechanic that drops a kind of pickup, if this rulebook lacks it.
    pub(crate) fn lacks_pickup(&self, kind: PickupKind) -> Option<&'static str> {
        match kind {
            PickupKind::Shard => self.shards.is_none().then_some("shards"),
            PickupKind::Heart => self.hearts.is_none().then_some("hearts"),
            PickupKind::Gem => self.experience.is_none().then_some("experience"),
            PickupKind::Chest => self.chests.is_none().then_some("chests"),
        }
    }
}
