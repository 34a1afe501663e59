//! Reading figures and testing conditions for a proc.

use crate::combat::{DamageSource, Health, Target};
use crate::content::{
    Criterion, Gauge, LimitSpan, Proc, ProcAction, ProcEvent, Scaling, SourceKind,
};
use crate::math::{Purpose, Random, ticks_from_secs};
use crate::world::{HeldProc, MemorySlot, Occasion, Owner, ProcMemory, Rules, World};

/// All that a proc can see as it answers an event.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances<'a> {
    pub world: &'a World,
    pub rules: Rules<'a>,
    pub owner: Owner,
    pub occasion: &'a Occasion,
}

impl Circumstances<'_> {
    /// Whether a proc can be paid for, and all its conditions hold but those that count.
    #[inline]
    pub(super) fn meet_conditions(self, held: HeldProc, proc: &Proc, slot: MemorySlot) -> bool {
        // Each condition has a roll of its own, whichever of the others fail first.
        let memory = &self.world.procs.memories[slot];
        for place in 0..proc.only_if.len() + proc.unless.len() {
            let (criterion, is_wanted) = match proc.only_if.get(place) {
                Some(criterion) => (criterion, true),
                None => (&proc.unless[place - proc.only_if.len()], false),
            };
            if !is_count(criterion)
                && self.holds(criterion, held, memory, place as u64) != is_wanted
            {
                return false;
            }
        }
        self.can_pay_for(proc)
    }

    /// Whether those of a proc's conditions hold that count how often all the others have.
    #[inline]
    pub(super) fn meet_counts(self, held: HeldProc, proc: &Proc, slot: MemorySlot) -> bool {
        let memory = &self.world.procs.memories[slot];
        let mut counts = proc.criteria().filter(|(criterion, _)| is_count(criterion));
        counts.all(|(count, is_wanted)| self.holds(count, held, memory, 0) == is_wanted)
    }

    /// Whether the player has all that a proc's actions spend.
    pub fn can_pay_for(self, proc: &Proc) -> bool {
        let (shards, health) = proc.actions.iter().fold((0, 0.0), |total, action| match *action {
            ProcAction::Spend { shards, health } => (total.0 + shards, total.1 + health),
            _ => total,
        });
        let player = &self.world.player;
        shards <= player.kit.shard_count() && (health == 0.0 || health < player.health.current())
    }

    /// How many times something counts that a figure may scale.
    pub fn times(self, per: Option<Scaling>) -> f32 {
        per.map_or(1.0, |per| per.times(self.read(per.value)))
    }

    #[inline(always)]
    fn holds(self, criterion: &Criterion, held: HeldProc, memory: &ProcMemory, place: u64) -> bool {
        let Self { world, rules, owner, occasion } = self;
        let (content, enemies) = (rules.content, &world.enemies);
        let other = || world.enemy_index(occasion.other?);
        match *criterion {
            Criterion::Below { .. } | Criterion::AtLeast { .. } | Criterion::Within { .. } => {
                world.player.meets(criterion, |gauge| self.read(gauge))
            }
            Criterion::Chance { share } => {
                let key = [owner.roll_key(held.fingerprint), memory.tests << 4 | place];
                Random::new(rules.seed, Purpose::ProcChance, key).chance(share * self.proc_scale())
            }
            Criterion::EveryNth { times } => memory.passes.is_multiple_of(times.into()),
            Criterion::Cooldown { secs } => (memory.last_fired)
                .is_none_or(|then| world.player.senses.clock - then >= ticks_from_secs(secs)),
            Criterion::Limit { times, for_each } => {
                let firings = match (for_each, occasion.other) {
                    (LimitSpan::Run, _) => memory.firings,
                    (LimitSpan::Wave, _) => memory.firings_in(world.progress.wave).into(),
                    (LimitSpan::Victim, Some(Target::Enemy(victim))) => {
                        world.procs.firings_on.get(&(victim, held.id)).copied().unwrap_or(0).into()
                    }
                    (LimitSpan::Victim, _) => return false,
                };
                firings < times.into()
            }
            Criterion::From { source } => self.source_kind() == Some(source),
            Criterion::Tagged { tag } => (occasion.source.and_then(DamageSource::holder))
                .is_some_and(|holder| holder.tags(content).contains(&tag)),
            Criterion::Critical => occasion.is_critical,
            Criterion::OtherIs { ref kinds } => {
                other().is_some_and(|index| kinds.contains(&enemies.kind[index]))
            }
            Criterion::OtherIsMighty => other().is_some_and(|index| {
                enemies.roles[index].is_boss() || enemies.traits[index].is_elite
            }),
            Criterion::OtherHasAura { element } => (other().and_then(|at| enemies.aura[at].held()))
                .is_some_and(|(laid, _)| element.is_none_or(|wanted| wanted == laid)),
        }
    }

    /// A weapon's procs book their damage to the weapon, and yet are not its own attack.
    fn source_kind(self) -> Option<SourceKind> {
        match self.occasion.source?.kind() {
            SourceKind::Weapon if !self.occasion.cause.is_empty() => Some(SourceKind::Proc),
            kind => Some(kind),
        }
    }

    /// What scales chances on this occasion. A trigger pull and a death happen once, however many
    /// hits they take.
    fn proc_scale(self) -> f32 {
        match self.occasion.source {
            Some(DamageSource::Weapon(weapon))
                if !matches!(
                    self.occasion.event,
                    ProcEvent::Fired | ProcEvent::Kill | ProcEvent::Died
                ) =>
            {
                self.rules.content.weapons[weapon].proc_scale
            }
            _ => 1.0,
        }
    }

    fn read(self, gauge: Gauge) -> f32 {
        let Self { world, rules, owner, occasion } = self;
        let position_of = |target| world.victim(target).map(|victim| world.position_of(victim));
        let own_health = || self.health_of(owner.target());
        let reading = match gauge {
            Gauge::HealthShare => own_health().map(Health::share),
            Gauge::Health => own_health().map(Health::current),
            Gauge::HealthMissing => own_health().map(|health| health.max() - health.current()),
            Gauge::EventAmount => Some(occasion.amount),
            // A shot does not say who fired it, and its owner counts as unhurt and far away.
            Gauge::OtherHealthShare => Some(
                occasion.other.and_then(|other| self.health_of(other)).map_or(1.0, Health::share),
            ),
            Gauge::OtherDistance => {
                let ends = occasion.other.and_then(position_of).zip(position_of(owner.target()));
                Some(ends.map_or(rules.arena().length(), |(other, own)| other.distance(own)))
            }
            _ => Some(world.player.read(rules, gauge)),
        };
        reading.unwrap_or(0.0)
    }

    fn health_of(self, target: Target) -> Option<Health> {
        match target {
            Target::Player => Some(self.world.player.health),
            _ => self.world.enemy_index(target).map(|index| self.world.enemies.health[index]),
        }
    }
}

/// Whether a condition counts the times that all the others have held.
fn is_count(criterion: &Criterion) -> bool {
    matches!(criterion, Criterion::EveryNth { .. })
}
