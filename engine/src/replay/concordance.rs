//! Everything that happened in a run, filed by topic so that it can be searched.

use std::collections::BTreeMap;

use crate::combat::{DamageSource, Side, Target};
use crate::content::{Ability, Enemy, Holder, Id, PickupKind, ProcId, Special};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::Sim;
use crate::world::{Event, Newcomers};

/// What comes in streams is kept as one [`Occurrence`] for each span of this many ticks.
const SPAN_TICKS: Tick = TICKS_PER_SEC / 2;

/// Something that can be searched for in a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// A source hit the player.
    HitsTaken(DamageSource),
    /// A source that fights for the player hit something.
    HitsDealt(DamageSource),
    /// One of a row's procs fired.
    Procs(Holder),
    /// A boss arrived, or entered a phase.
    Phases(Id<Enemy>),
    /// An enemy of a kind appeared.
    Arrivals(Id<Enemy>),
    /// An enemy of a kind was removed.
    Deaths(Id<Enemy>),
    /// The player used an ability.
    Ability(Id<Ability>),
    /// The player fired a special.
    Special(Id<Special>),
    /// The player picked something up.
    Pickups(PickupKind),
    /// The player took a card.
    Cards,
    /// A wave or a lesson began.
    Waves,
    /// An encounter began.
    Encounters,
    /// The player dashed.
    Dashes,
    /// The player regained health.
    Healing,
}

impl Topic {
    /// The topic of an event, and whether such events come in streams.
    fn of(event: &Event) -> Option<(Self, bool)> {
        Some(match *event {
            Event::Hit { hit, .. } if hit.target == Target::Player => {
                (Self::HitsTaken(hit.source), hit.is_steady() && !hit.is_fatal)
            }
            Event::Hit { hit, .. } if hit.source.side() == Side::Player => {
                (Self::HitsDealt(hit.source), true)
            }
            Event::BossPhase { kind, .. } => (Self::Phases(kind), false),
            Event::EnemyDied { kind, .. } => (Self::Deaths(kind), true),
            Event::AbilityUsed { ability } => (Self::Ability(ability), false),
            Event::SpecialFired { special } => (Self::Special(special), false),
            Event::Collected { kind, .. } => (Self::Pickups(kind), true),
            Event::CardTaken { .. } => (Self::Cards, false),
            Event::WaveStarted { .. } => (Self::Waves, false),
            Event::EncounterBegan { .. } => (Self::Encounters, false),
            Event::Dashed { .. } => (Self::Dashes, false),
            Event::Healed { .. } => (Self::Healing, true),
            _ => return None,
        })
    }
}

/// One time that a topic came up, or several within half a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occurrence {
    /// The first tick whose state shows it.
    pub tick: Tick,
    /// How many times it stands for.
    pub count: u64,
    /// The health that was lost or regained in all of them.
    pub health: f64,
    /// The first of them, for a topic that events tell of.
    pub event: Option<Event>,
}

/// The occurrences of each topic in a run, as far as it has been shown.
#[derive(Clone, Default)]
pub struct Concordance {
    topics: Vec<(Topic, Vec<Occurrence>)>,
    newcomers: Newcomers,
    /// Events tell of only some firings, so these totals are followed instead.
    firings: BTreeMap<ProcId, u64>,
}

impl Concordance {
    /// Each topic that has come up, with its occurrences in order of time.
    pub fn topics(&self) -> impl Iterator<Item = (Topic, &[Occurrence])> {
        self.topics.iter().map(|(topic, occurrences)| (*topic, &occurrences[..]))
    }

    /// Files what happened in the step that led to a state. It must be shown each tick in turn.
    pub fn observe(&mut self, sim: &Sim) {
        let world = sim.world();
        let once = Occurrence { tick: world.tick, count: 1, health: 0.0, event: None };
        for event in &world.events {
            let Some((topic, is_stream)) = Topic::of(event) else { continue };
            let health = match *event {
                Event::Hit { hit, .. } => hit.dealt,
                Event::Healed { amount, .. } => amount,
                _ => 0.0,
            };
            self.file(
                topic,
                is_stream,
                Occurrence { health: health.into(), event: Some(*event), ..once },
            );
        }
        for index in self.newcomers.among(&world.enemies) {
            self.file(Topic::Arrivals(world.enemies.kind[index]), true, once);
        }
        for (proc, total) in world.procs.firings() {
            let count = total - self.firings.insert(proc, total).unwrap_or(0);
            if count > 0 {
                self.file(Topic::Procs(proc.holder()), true, Occurrence { count, ..once });
            }
        }
    }

    fn file(&mut self, topic: Topic, is_stream: bool, new: Occurrence) {
        let Some((_, known)) = self.topics.iter_mut().find(|(filed, _)| *filed == topic) else {
            return self.topics.push((topic, vec![new]));
        };
        match known.last_mut().filter(|last| is_stream && new.tick < last.tick + SPAN_TICKS) {
            Some(last) => {
                (last.count, last.health) = (last.count + new.count, last.health + new.health)
            }
            None => known.push(new),
        }
    }
}
