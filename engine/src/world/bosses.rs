//! The parts of bosses, and what keeps a boss from being hurt.

use super::{Mount, Rules, Showing, World};
use crate::combat::EnemyId;
use crate::content::BossPart;
use crate::math::Vec2;

/// A boss that has yet to show the signature of its last phase keeps this share of its health.
const LAST_STAND_SHARE: f32 = 0.01;
/// A share of a threshold that is below it by more than rounding.
const JUST_INSIDE: f32 = 1.0 - 1e-4;

/// A part that has come to its boss.
#[derive(Clone, Copy)]
pub struct MountedPart<'a> {
    /// The index of the part in the boss's list.
    pub entry: u16,
    /// What that list says of it.
    pub row: &'a BossPart,
    /// Its index among the enemies, unless it has been broken.
    pub index: Option<usize>,
    /// The direction that its place is measured along, as a unit vector.
    pub bearing: Vec2,
}

impl World {
    /// The parts that have come to the enemy at `index`, broken ones too.
    #[doc(hidden)]
    pub fn parts_of<'a>(
        &self,
        rules: Rules<'a>,
        index: usize,
    ) -> impl Iterator<Item = MountedPart<'a>> {
        let (boss, rows) =
            (self.enemies.id[index], rules.content.enemies[self.enemies.kind[index]].parts());
        let from_first = &self.mounts[self.mounts.partition_point(|mount| mount.boss < boss)..];
        from_first.iter().take_while(move |mount| mount.boss == boss).filter_map(move |mount| {
            let Mount { entry, part, bearing, .. } = *mount;
            let row = rows.get(usize::from(entry))?;
            Some(MountedPart { entry, row, index: self.enemies.index_of(part), bearing })
        })
    }

    /// Whether the enemy at `index` is a boss that nothing can hurt now.
    #[inline]
    #[doc(hidden)]
    pub fn is_guarded(&self, rules: Rules, index: usize) -> bool {
        /// A hit that stops at the floor can leave the health a rounding above it.
        const ROUNDING: f32 = 1.0 + 1e-5;
        let health = self.enemies.health[index];
        self.enemies.roles[index].is_boss()
            && !health.is_dead()
            && health.current() <= self.health_floor(rules, index) * ROUNDING
    }

    /// The health that no hit can take the boss at `index` below.
    pub(crate) fn health_floor(&self, rules: Rules, index: usize) -> f32 {
        let (enemies, health) = (&self.enemies, self.enemies.health[index]);
        let Some(boss) = &rules.content.enemies[enemies.kind[index]].boss else { return 0.0 };
        let is_shielded =
            self.parts_of(rules, index).any(|part| part.row.shields && part.index.is_some());
        if is_shielded || enemies.showing[index] == Showing::Entrance {
            return health.current();
        }
        // Later phases count too, or one heavy hit would carry the boss past their signatures.
        let first = usize::from(enemies.phase[index])
            + usize::from(enemies.showing[index] != Showing::Signature);
        let waiting = (first..boss.phases.len()).find(|&phase| boss.phases[phase].has_signature());
        let end_of = |phase: usize| {
            boss.phases.get(phase + 1).map_or(LAST_STAND_SHARE, |next| next.health_fraction)
        };
        // So do the shields of later phases. That floor is just inside the phase, so that it begins.
        let later_shields = boss
            .parts
            .iter()
            .filter(|part| part.shields && part.from_phase > u32::from(enemies.phase[index]) + 1);
        let starts = later_shields.filter_map(|part| boss.phases.get(part.from_phase as usize - 1));
        let floors =
            starts.map(|phase| phase.health_fraction * JUST_INSIDE).chain(waiting.map(end_of));
        floors.fold(0.0, f32::max) * health.max()
    }

    /// Puts the boss at `index`, which has just arrived, at the start of a later phase, counted from
    /// 0. The parts that would have shielded it on the way there count as broken.
    pub(crate) fn skip_to_phase(&mut self, rules: Rules, index: usize, phase: u16) {
        let enemies = &mut self.enemies;
        let (row, health) =
            (&rules.content.enemies[enemies.kind[index]], &mut enemies.health[index]);
        let Some(later) = row.phase(phase) else {
            return;
        };
        let max = health.max();
        health.scale(later.health_fraction);
        health.limit_to(max);
        (enemies.phase[index], enemies.showing[index]) = (phase, Showing::in_phase(row, phase));
        let broken = (0..)
            .zip(row.parts())
            .filter(|(_, part)| part.shields && part.from_phase <= phase.into());
        let (boss, nobody) = (enemies.id[index], EnemyId(u32::MAX));
        self.mounts.extend(broken.map(|(entry, _)| Mount {
            boss,
            entry,
            part: nobody,
            bearing: Vec2::X,
        }));
    }
}
