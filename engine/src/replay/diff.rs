//! Finding the first difference between two recorded runs.

use std::collections::BTreeSet;

use super::{Desync, Replay};
use crate::math::Tick;
use crate::sim::{Entity, FieldValue, Sim, Subsystem};

/// The first thing in which two runs differ.
#[derive(Clone, Debug, PartialEq)]
pub enum Divergence {
    /// The states differ.
    State {
        /// The first tick at which the states differ.
        tick: Tick,
        /// The parts of the state that differ at that tick.
        subsystems: Vec<Subsystem>,
        /// The fields that differ at that tick. The list is empty if only hidden ones do, such as a
        /// boss's timers.
        fields: Vec<Discrepancy>,
    },
    /// This build plays both runs alike so far, but one no longer matches its own checksums. So the
    /// runs differed when they were recorded, and only the checksums still show it.
    Recording {
        /// Which replay does not match its checksums: 0 for the first, and 1 for the second.
        replay: usize,
        /// The first checkpoint of that replay that does not match.
        desync: Desync,
    },
    /// The runs are alike until one ends, and the other goes on.
    Length {
        /// The last tick that both have.
        tick: Tick,
    },
}

/// One field in which two states differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Discrepancy {
    /// The entity that the field belongs to.
    pub entity: Entity,
    /// The field's name, or `exists` if only one state has the entity.
    pub field: String,
    /// The field's value in each state, or `None` where a state lacks the field.
    pub readings: [Option<FieldValue>; 2],
}

impl Replay {
    /// Plays two replays side by side. `None` if they are alike to the end of both.
    #[doc(hidden)]
    pub fn first_divergence(&self, other: &Self) -> Option<Divergence> {
        let (replays, mut sims) = ([self, other], [self.start.clone(), other.start.clone()]);
        // Each version of the rules hashes a state differently, so both are hashed by one.
        let rules_version = sims[0].rules().version.min(sims[1].rules().version);
        loop {
            let [ours, theirs] = sims.each_ref().map(|sim| sim.checksums_under(rules_version));
            let (tick, subsystems) = (sims[0].tick(), ours.differences(&theirs));
            if !subsystems.is_empty() {
                return Some(Divergence::State { tick, subsystems, fields: discrepancies(&sims) });
            }
            if let Some((replay, desync)) =
                (0..2).find_map(|which| Some((which, replays[which].desync_at(&sims[which])?)))
            {
                return Some(Divergence::Recording { replay, desync });
            }
            if tick == self.ticks().min(other.ticks()) {
                return (self.ticks() != other.ticks()).then_some(Divergence::Length { tick });
            }
            replays.iter().zip(&mut sims).for_each(|(replay, sim)| replay.step(sim));
        }
    }
}

/// Lists the fields in which two states differ. The run's own fields come last, since its totals
/// only follow from what happened to bodies.
fn discrepancies(sims: &[Sim; 2]) -> Vec<Discrepancy> {
    let mut entities = Vec::from_iter(BTreeSet::from_iter(sims.iter().flat_map(Sim::entities)));
    entities.sort_by_key(|&entity| entity == Entity::Run);
    let mut found = Vec::new();
    for entity in entities {
        let both = sims.each_ref().map(|sim| sim.inspect(entity));
        let [Some(one), Some(other)] = &both else {
            let readings = both.map(|fields| Some(FieldValue::Text(fields.is_some().to_string())));
            found.push(Discrepancy { entity, field: "exists".into(), readings });
            continue;
        };
        let extra = other.iter().filter(|(field, _)| one.iter().all(|(name, _)| name != field));
        for (field, _) in one.iter().chain(extra) {
            let readings = [one, other].map(|fields| {
                fields.iter().find(|(name, _)| name == field).map(|(_, reading)| reading.clone())
            });
            if readings[0] != readings[1] {
                found.push(Discrepancy { entity, field: field.clone(), readings });
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Timeline, Verdict};
    use crate::tests::support::{aim_right, content, story};
    use crate::world::RULES_VERSION;

    /// Two seconds of one run, stored and read again.
    fn recorded_under(rules_version: u16) -> Replay {
        let start = Replay::new(content(&[]), story("pulse", &[]), rules_version).unwrap();
        played_on(Timeline::open(start), 120)
    }

    fn played_on(mut timeline: Timeline, ticks: Tick) -> Replay {
        (0..ticks).for_each(|_| timeline.record(&[], aim_right(1.0)).unwrap());
        Replay::from_bytes(&timeline.to_replay().to_bytes()).unwrap()
    }

    #[test]
    fn one_run_is_the_same_under_either_version_of_the_rules() {
        let [old, new] = [1, RULES_VERSION].map(recorded_under);
        assert_ne!(old.start().checksum(), new.start().checksum());
        assert_eq!((old.first_divergence(&new), new.first_divergence(&old)), (None, None));
    }

    #[test]
    fn a_fork_keeps_the_version_of_its_rules_and_does_not_part_from_its_original() {
        let original = recorded_under(1);
        let mut timeline = Timeline::open(original.clone());
        timeline.seek(70);
        let fork = played_on(timeline, 200);
        assert_eq!((fork.start().rules().version, fork.verify().0), (1, Verdict::Verified));
        assert_eq!(fork.first_divergence(&original), Some(Divergence::Length { tick: 120 }));
    }
}
