//! Where enemies are in the patterns that they repeat.

use super::{Enemies, Rules};
use crate::combat::EnemyId;
use crate::content::{Elites, Id, Pattern, Routine};
use crate::math::{Digest, Vec2};

/// Names one of an enemy's routines: by its index in the enemy's own list, in the elites' list, or
/// in the list of a boss's phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Own(u16),
    Elite(u16),
    Phase(u16, u16),
}

/// Where a routine is in its cycle. The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternStage {
    Waiting = 0,
    Warning = 1,
    Acting = 2,
}

/// One enemy's progress through one routine. Few enemies have routines, so these are kept in a list
/// of their own and not in a column of [`Enemies`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Performance {
    pub owner: EnemyId,
    pub slot: Slot,
    pub stage: PatternStage,
    /// The time left in this stage. It goes below zero and carries over, so that quick patterns
    /// keep their rate.
    pub secs_left: f32,
    /// The direction that the pattern is aimed in.
    pub heading: Vec2,
    pub times_done: u32,
    /// The index of the present pattern among the routine's patterns.
    pub choice: u16,
    /// Rings sent, or hits landed, in the present action.
    pub blows: u16,
}

impl Performance {
    pub fn new(owner: EnemyId, slot: Slot, secs_left: f32) -> Self {
        let (stage, heading) = (PatternStage::Waiting, Vec2::X);
        Self { owner, slot, stage, secs_left, heading, times_done: 0, choice: 0, blows: 0 }
    }

    pub fn pattern(&self, routine: &Routine) -> Id<Pattern> {
        routine.patterns().nth(self.choice.into()).unwrap_or(routine.pattern)
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Self { owner, slot, stage, secs_left, heading, times_done, choice, blows } = *self;
        digest.int(owner.0).int(stage as u8).float(secs_left).vector(heading).int(times_done);
        digest.unless_zero("choice", [choice.into(), blows.into()]);
        if digest.rules_version() >= 2 {
            match slot {
                Slot::Own(entry) => digest.int(0_u8).int(entry),
                Slot::Elite(entry) => digest.int(1_u8).int(entry),
                Slot::Phase(phase, entry) => digest.int(2_u8).int(phase).int(entry),
            };
        }
    }
}

impl Enemies {
    /// What the director gives its elites, if the enemy at `index` is one.
    #[inline]
    pub(crate) fn elite_rules<'a>(&self, rules: Rules<'a>, index: usize) -> Option<&'a Elites> {
        self.traits[index].is_elite.then(|| rules.director().arrivals().elites)?
    }

    /// The routines that the enemy at `index` has now, in order of slot.
    pub(crate) fn routines<'a>(
        &self,
        rules: Rules<'a>,
        index: usize,
    ) -> impl Iterator<Item = (Slot, &'a Routine)> + use<'a> {
        let (row, phase) = (&rules.content.enemies[self.kind[index]], self.phase[index]);
        let of_elite = self.elite_rules(rules, index).map_or(&[][..], |elites| &elites.routines);
        let in_phase = row.boss.as_ref().and_then(|boss| boss.phases.get(usize::from(phase)));
        let of_phase = in_phase.map_or(&[][..], |phase| &phase.routines);
        ((0..).map(Slot::Own).zip(&row.routines))
            .chain((0..).map(Slot::Elite).zip(of_elite))
            .chain((0..).map(move |entry| Slot::Phase(phase, entry)).zip(of_phase))
    }
}
