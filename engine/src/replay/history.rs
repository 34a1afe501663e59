//! What happened to one entity in a run. It is found by playing that entity's life again, since a
//! horde has too many hits to keep.

use super::Timeline;
use crate::combat::{Hit, Target};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::{Entity, Sim};
use crate::world::Event;

/// Steady damage is a hit in every tick. One entry stands for this many ticks of it.
const STEADY_TICKS: Tick = TICKS_PER_SEC / 2;

/// An entry of a [`History`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HistoryEntry {
    /// The entity was there for the first time.
    Appeared,
    /// The entity took a hit.
    Hit(Hit),
    /// The entity was no longer there.
    Gone,
}

/// What has happened to one entity, as far as its life has been played again.
pub struct History {
    entity: Entity,
    entries: Vec<(Tick, HistoryEntry)>,
    sim: Sim,
}

impl History {
    /// Starts the history of an entity that exists at the tick `seen_at`. The history is valid
    /// until the timeline is next branched.
    pub fn new(timeline: &Timeline, entity: Entity, seen_at: Tick) -> Self {
        let keyframes = &timeline.index.keyframes;
        let mut before = keyframes.before(seen_at);
        while before.tick() > 0 && before.body_of(entity).is_some() {
            before = keyframes.before(before.tick() - 1);
        }
        let mut history = Self { entity, entries: Vec::new(), sim: before.clone() };
        history.observe();
        history
    }

    /// The entity that this history follows.
    pub fn entity(&self) -> Entity {
        self.entity
    }

    /// What has happened so far, each with its tick, in order of time.
    pub fn entries(&self) -> &[(Tick, HistoryEntry)] {
        &self.entries
    }

    /// Plays on, up to what the timeline has indexed, for as long as `may_step`. Returns whether
    /// there is more to do.
    pub fn extend(&mut self, timeline: &Timeline, mut may_step: impl FnMut() -> bool) -> bool {
        while !matches!(self.entries.last(), Some((_, HistoryEntry::Gone)))
            && self.sim.tick() < timeline.index.last_tick()
        {
            if !may_step() {
                return true;
            }
            timeline.replay.step(&mut self.sim);
            self.observe();
        }
        false
    }

    fn observe(&mut self) {
        let (tick, is_there) = (self.sim.tick(), self.sim.body_of(self.entity).is_some());
        if is_there && self.entries.is_empty() {
            self.entries.push((tick, HistoryEntry::Appeared));
        }
        let is_own = |target: Target| self.entity == Entity::Body(target);
        for event in &self.sim.world().events {
            let Event::Hit { hit, .. } = *event else { continue };
            let is_alike = |&(_, entry): &(Tick, HistoryEntry)| match entry {
                HistoryEntry::Hit(other) => other.source == hit.source,
                HistoryEntry::Appeared | HistoryEntry::Gone => false,
            };
            let mut recent = self
                .entries
                .iter()
                .rev()
                .take_while(|&&(entry_tick, _)| entry_tick + STEADY_TICKS > tick);
            if is_own(hit.target) && (!hit.is_steady() || hit.is_fatal || !recent.any(is_alike)) {
                self.entries.push((tick, HistoryEntry::Hit(hit)));
            }
        }
        if !is_there && !self.entries.is_empty() {
            self.entries.push((tick, HistoryEntry::Gone));
        }
    }
}
