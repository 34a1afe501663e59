//! Where enemies are in the patterns that they repeat.

use super::{Enemies, Performer, Playhead, Rules};
use crate::combat::EnemyId;
use crate::content::{Content, Elites, Id, Pattern, Routine};
use crate::math::{Digest, Vec2};

/// Names one of an enemy's routines: by its index in the enemy's own list, in the elites' list, or
/// in the list of a boss's phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Own(u16),
    Elite(u16),
    Phase(u16, u16),
}

/// One enemy's progress through one routine. Few enemies have routines, so these are kept in a list
/// of their own and not in a column of [`Enemies`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Performance {
    pub owner: EnemyId,
    pub slot: Slot,
    /// The index of the present pattern among the routine's patterns.
    pub choice: u16,
    pub playhead: Playhead,
}

impl Performance {
    pub fn new(owner: EnemyId, slot: Slot, secs_left: f32) -> Self {
        Self { owner, slot, choice: 0, playhead: Playhead::new(secs_left, Vec2::X) }
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Self { owner, slot, choice, playhead } = *self;
        playhead.digest(choice, digest.int(owner.0));
        if digest.rules_version() >= 2 {
            match slot {
                Slot::Own(entry) => digest.int(0_u8).int(entry),
                Slot::Elite(entry) => digest.int(1_u8).int(entry),
                Slot::Phase(phase, entry) => digest.int(2_u8).int(phase).int(entry),
            };
        }
    }
}

/// A pattern that plays from where a shot ended, with no enemy there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aftermath {
    pub pattern: Id<Pattern>,
    pub performer: Performer,
    pub playhead: Playhead,
}

impl Aftermath {
    /// The most that can play at once. At the limit, further shots start none.
    pub const CAPACITY: usize = 256;

    pub fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self { pattern, performer: Performer { kind, body, facing, scale }, playhead } = *self;
        digest.int(content.patterns.fingerprint(pattern)).int(content.enemies.fingerprint(kind));
        digest.vector(body.centre).vector(facing).float(scale.health).float(scale.damage);
        playhead.digest(0, digest);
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
