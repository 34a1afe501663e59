//! The way that a run takes through its stages, and the enemies that are still to come.

use std::ops::Range;

use super::Reserves;
use crate::content::{Content, Encounter, Enemy, Id, Map, Stage};
use crate::math::{Digest, Tick};

/// What a run can be staged around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Boss(Id<Enemy>),
    Encounter(Id<Encounter>),
}

/// What a setup has decided in the director's place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    /// The map of the whole run.
    pub map: Option<Id<Map>>,
    /// Stages that are entered without asking, at any fork that has one.
    pub stages: Vec<Id<Stage>>,
    /// Stages that no fork leads to.
    pub locked_stages: Vec<Id<Stage>>,
    /// The only thing that comes. Beating it wins the run.
    pub solo: Option<Feature>,
    /// The director sends nobody and judges nothing. Only a rehearsal is played so.
    pub is_deserted: bool,
    /// A boss that has yet to come, and the phase that it arrives in, counted from 0.
    pub opening_phase: Option<(Id<Enemy>, u16)>,
}

/// An encounter that has groups yet to send.
#[derive(Clone, Debug)]
pub(crate) struct EncounterRun {
    pub encounter: Id<Encounter>,
    pub is_alone: bool,
    /// The time until it begins.
    pub lead_ticks: Tick,
    /// The index of the group that comes next.
    pub group: usize,
    /// The time until that comes, once few enough are left.
    pub wait_ticks: Option<Tick>,
    /// The ids of the enemies that each earlier group brought.
    pub sent: Vec<Range<u32>>,
}

/// The way that a run takes.
#[derive(Clone, Debug, Default)]
pub struct Itinerary {
    /// The stages entered so far. The run is in the last.
    pub stages: Vec<Id<Stage>>,
    /// The first wave of the leg that was last begun, or 0 before any.
    pub(crate) leg_wave: u32,
    pub(crate) encounters: Vec<EncounterRun>,
    pub(crate) reserves: Reserves,
    pub(crate) overrides: Overrides,
}

impl Itinerary {
    /// The stage that the run is in, if any.
    pub fn stage<'a>(&self, content: &'a Content) -> Option<&'a Stage> {
        self.stages.last().map(|&id| &content.stages[id])
    }

    /// Whether an encounter or a wave has enemies that are still to come.
    pub(crate) fn has_more_to_send(&self) -> bool {
        !self.encounters.is_empty() || !self.reserves.purchases.is_empty()
    }

    /// The map that the setup or the stage asks for, if either does.
    pub(crate) fn map(&self, content: &Content) -> Option<Id<Map>> {
        self.overrides.map.or(self.stage(content).and_then(|stage| stage.map))
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self { stages, leg_wave, encounters, reserves, overrides } = self;
        reserves.digest(content, digest);
        let Overrides { map, stages: wished, locked_stages, solo, is_deserted, opening_phase } =
            overrides;
        digest.unless_zero("legs", [*leg_wave as f32, wished.len() as f32, (*is_deserted).into()]);
        digest.unless_zero("locks", [locked_stages.len() as f32]);
        let of_stages = stages
            .iter()
            .chain(wished)
            .chain(locked_stages)
            .map(|&id| content.stages.fingerprint(id));
        let of_solo = solo.map(|feature| match feature {
            Feature::Boss(id) => content.enemies.fingerprint(id),
            Feature::Encounter(id) => content.encounters.fingerprint(id),
        });
        let of_phase =
            opening_phase.map(|(id, phase)| content.enemies.fingerprint(id) ^ u64::from(phase));
        for row in of_stages
            .chain(map.map(|id| content.maps.fingerprint(id)))
            .chain(of_solo)
            .chain(of_phase)
        {
            digest.int(row);
        }
        for EncounterRun { encounter, is_alone, lead_ticks, group, wait_ticks, sent } in encounters
        {
            digest.int(content.encounters.fingerprint(*encounter)).int(*is_alone).int(*lead_ticks);
            digest.int(*group as u64).int(wait_ticks.unwrap_or(Tick::MAX));
            for ids in sent {
                digest.int(ids.start).int(ids.end);
            }
        }
    }
}
