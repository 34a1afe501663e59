//! What each event lets a proc read and do. Loading refuses anything else, and the editor's menus
//! leave it out.

use super::{
    Content, Criterion, Effect, Gauge, Holder, LimitSpan, Path, Problem, Proc, ProcAction,
    ProcEvent, ProcId, ProcTarget,
};

/// The longest list of conditions or actions. It bounds the work of one firing.
const MOST_PARTS: usize = 8;

/// Why a combo, an orbit or a turret is refused where nobody would keep its state.
pub(super) const NOT_A_VOLLEY: &str = "only a weapon can use this fire mode";

/// Something that only some events have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EventFact {
    Event,
    PlayerAsOwner,
    Source,
    Other,
    Amount,
    LandedHit,
    PendingHit,
    IncomingHit,
    Shot,
}

impl EventFact {
    /// What the fact is, and where to find it.
    fn words(self) -> &'static str {
        match self {
            Self::Event => "an event, so it can be used only in a proc",
            Self::PlayerAsOwner => "the player as the proc's owner",
            Self::Source => "a source, as `Fired`, `Hit` and `Hurt` have",
            Self::Other => "another party, as `Hit`, `Kill` and `Hurt` have",
            Self::Amount => "an amount, as `Hit`, `Hurt` and `Healed` have",
            Self::LandedHit => "a hit that has landed, as `Hit`, `Kill` and `Hurt` have",
            Self::PendingHit => "a hit to come, as `Fired`, `BeforeHit` and `BeforeHurt` have",
            Self::IncomingHit => "a hit that the owner is about to take, as `BeforeHurt` has",
            Self::Shot => "a shot about to leave, as `Fired` has",
        }
    }
}

/// Where a condition, a figure or an action is written. Each check returns why it cannot be there.
#[derive(Clone, Copy)]
struct ProcContext {
    /// The proc's event. An effect has none.
    event: Option<ProcEvent>,
    /// Whether the proc is an enemy's.
    is_enemy: bool,
}

impl ProcContext {
    /// The context of an effect.
    const EFFECT: Self = Self { event: None, is_enemy: false };

    fn has(self, fact: EventFact) -> bool {
        use EventFact::{Amount, IncomingHit, LandedHit, Other, PendingHit, Shot, Source};
        let Some(event) = self.event else { return fact == EventFact::PlayerAsOwner };
        let facts: &[EventFact] = match event {
            ProcEvent::Fired => &[Source, PendingHit, Shot],
            ProcEvent::BeforeHit => &[Source, Other, Amount, PendingHit],
            ProcEvent::BeforeHurt => &[Source, Other, Amount, PendingHit, IncomingHit],
            ProcEvent::Hit | ProcEvent::Kill | ProcEvent::Hurt | ProcEvent::Died => {
                &[Source, Other, Amount, LandedHit]
            }
            ProcEvent::Healed => &[Amount],
            ProcEvent::ShotEnded => &[Source],
            ProcEvent::AuraLaid { .. } | ProcEvent::Reacted => &[Source, Other],
            ProcEvent::Used { .. }
            | ProcEvent::Every { .. }
            | ProcEvent::Collected { .. }
            | ProcEvent::WaveStarted
            | ProcEvent::WaveEnded
            | ProcEvent::ZoneEnded { .. }
            | ProcEvent::Gained => &[],
        };
        facts.contains(&fact)
            || fact == EventFact::Event
            || (fact == EventFact::PlayerAsOwner && !self.is_enemy)
    }

    fn require(self, facts: &[EventFact]) -> Result<(), String> {
        match facts.iter().find(|&&fact| !self.has(fact)) {
            Some(_) if self.event.is_none() => {
                Err(format!("this needs {}", EventFact::Event.words()))
            }
            Some(fact) => Err(format!("this needs {}, and this proc has not", fact.words())),
            None => Ok(()),
        }
    }

    /// Checks that an event can happen to the owner.
    fn check_event(self, event: ProcEvent) -> Result<(), String> {
        use ProcEvent::{BeforeHurt, Died, Every, Gained, Hit, Hurt};
        if self.is_enemy && !matches!(event, Gained | Every { .. } | Hit | BeforeHurt | Hurt | Died)
        {
            return Err(
                "an enemy's events are Gained, Every, Hit, BeforeHurt, Hurt and Died".into()
            );
        }
        Ok(())
    }

    /// Checks that a figure can be read here.
    fn check_gauge(self, gauge: Gauge) -> Result<(), String> {
        self.require(match gauge {
            Gauge::HealthShare
            | Gauge::Health
            | Gauge::HealthMissing
            | Gauge::Shards
            | Gauge::Combo
            | Gauge::EnemiesNear
            | Gauge::Cards { .. }
            | Gauge::Stacks { .. }
            | Gauge::Stat { .. } => &[],
            // An effect that read these could feed on itself.
            Gauge::WeaponDamage | Gauge::Firepower => &[EventFact::Event],
            Gauge::EventAmount => &[EventFact::Amount],
            Gauge::OtherHealthShare | Gauge::OtherDistance => &[EventFact::Other],
        })
    }

    /// Checks that a condition can be tested here.
    fn check_criterion(self, criterion: &Criterion) -> Result<(), String> {
        self.require(match *criterion {
            Criterion::Below { value, .. } | Criterion::AtLeast { value, .. } => {
                return self.check_gauge(value);
            }
            Criterion::Within { .. } => &[],
            Criterion::Limit { for_each: LimitSpan::Victim, .. }
            | Criterion::OtherIs { .. }
            | Criterion::OtherIsMighty
            | Criterion::OtherHasAura { .. } => &[EventFact::Other, EventFact::PlayerAsOwner],
            Criterion::Chance { .. }
            | Criterion::EveryNth { .. }
            | Criterion::Cooldown { .. }
            | Criterion::Limit { .. } => &[EventFact::Event],
            Criterion::From { .. } | Criterion::Tagged { .. } => &[EventFact::Source],
            Criterion::Critical => &[EventFact::LandedHit],
        })
    }

    /// Checks that an action can be taken here, with its target and its scaling.
    fn check_action(self, action: &ProcAction) -> Result<(), String> {
        self.require(match action {
            ProcAction::Fire { fire, .. } if !fire.is_volley() => {
                return Err(NOT_A_VOLLEY.into());
            }
            ProcAction::ChangeHit { .. } => &[EventFact::PendingHit],
            ProcAction::ChangeShot { .. } => &[EventFact::Shot],
            ProcAction::Block => &[EventFact::IncomingHit],
            ProcAction::Buff { .. }
            | ProcAction::EndBuff { .. }
            | ProcAction::Aura { .. }
            | ProcAction::Invulnerable { .. }
            | ProcAction::EraseShots { .. }
            | ProcAction::Recharge { .. }
            | ProcAction::Spend { .. }
            | ProcAction::CallAlly
            | ProcAction::GrantCard { .. }
            | ProcAction::GrantWeapon { .. } => &[EventFact::PlayerAsOwner],
            ProcAction::Fire { .. }
            | ProcAction::Damage { .. }
            | ProcAction::Leave { .. }
            | ProcAction::Push { .. }
            | ProcAction::Summon { .. }
            | ProcAction::Heal { .. }
            | ProcAction::Drop { .. } => &[],
        })?;
        match action.target() {
            Some(ProcTarget::Other) => self.require(&[EventFact::Other])?,
            Some(ProcTarget::Place | ProcTarget::Owner)
                if !matches!(action, ProcAction::Leave { .. }) =>
            {
                return Err("this acts on opponents, and not on a place; aim it at some".into());
            }
            _ => {}
        }
        action.scaling().map_or(Ok(()), |per| self.check_gauge(per.value))
    }
}

/// The problems of every proc and effect that asks for what its context lacks.
pub(super) fn check_contexts(content: &Content) -> Vec<Problem> {
    let mut found = Vec::new();
    for holder in Holder::all(content) {
        let is_enemy = holder.is_hostile();
        for (index, listed) in holder.procs(content).enumerate() {
            let mut misuses = proc_misuses(listed.proc, is_enemy);
            if index == ProcId::MOST_IN_A_ROW {
                let cause = format!("a row has at most {} procs", ProcId::MOST_IN_A_ROW);
                misuses.push(("when".into(), cause));
            }
            let path = |field| holder.key(content).path().join(listed.field()).join(field);
            found
                .extend(misuses.into_iter().map(|(field, cause)| Problem::at(&path(field), cause)));
        }
    }
    content.visit_effects(|effects, path| {
        for (index, effect) in effects.iter().enumerate() {
            let misuses = effect_misuses(effect).into_iter();
            found.extend(
                misuses.map(|(at, cause)| Problem::at(&path().join(index).join(at), cause)),
            );
        }
    });
    found
}

/// A path within a proc or an effect, and what is wrong there.
type Misuse = (Path, String);

fn proc_misuses(proc: &Proc, is_enemy: bool) -> Vec<Misuse> {
    let (context, mut misuses) = (ProcContext { event: Some(proc.when), is_enemy }, Vec::new());
    misuses.extend(context.check_event(proc.when).err().map(|cause| ("when".into(), cause)));
    check_list("only_if", &proc.only_if, |item| context.check_criterion(item), &mut misuses);
    check_list("unless", &proc.unless, |item| context.check_criterion(item), &mut misuses);
    check_list("actions", &proc.actions, |item| context.check_action(item), &mut misuses);
    misuses
}

fn effect_misuses(effect: &Effect) -> Vec<Misuse> {
    let (context, mut misuses) = (ProcContext::EFFECT, Vec::new());
    check_list("only_if", &effect.only_if, |item| context.check_criterion(item), &mut misuses);
    check_list("unless", &effect.unless, |item| context.check_criterion(item), &mut misuses);
    let unreadable = effect.per.and_then(|per| context.check_gauge(per.value).err());
    misuses.extend(unreadable.map(|cause| ("per.value".into(), cause)));
    misuses
}

fn check_list<T>(
    field: &str,
    items: &[T],
    check: impl Fn(&T) -> Result<(), String>,
    misuses: &mut Vec<Misuse>,
) {
    if items.len() > MOST_PARTS {
        misuses.push((field.into(), format!("the list is longer than the limit of {MOST_PARTS}")));
    }
    for (index, item) in items.iter().enumerate() {
        misuses.extend(check(item).err().map(|cause| (Path::from(field).join(index), cause)));
    }
}
