//! Which routines an enemy has now.

use std::borrow::Cow;

use super::{PatternStage, Performance, RoutineSlot, Rules, Showing, World};
use crate::content::{Elites, Enemy, Id, Pattern, Routine};

impl World {
    /// What elites are given now, if the enemy at `index` is one.
    #[inline]
    pub(crate) fn elite_rules<'a>(&self, rules: Rules<'a>, index: usize) -> Option<&'a Elites> {
        self.enemies.traits[index].is_elite.then(|| self.elites(rules))?
    }

    /// The stage's elites, or else the director's.
    pub(crate) fn elites<'a>(&self, rules: Rules<'a>) -> Option<&'a Elites> {
        let of_stage = self.itinerary.stage(rules.content).and_then(|stage| stage.elites.as_ref());
        of_stage.or(rules.director().arrivals().elites)
    }

    fn routines_of_affix<'a>(&self, rules: Rules<'a>, index: usize) -> &'a [Routine] {
        self.enemies.traits[index].affix().map_or(&[], |id| &rules.content.affixes[id].routines)
    }

    /// The slots of the routines that the enemy at `index` has now, in order.
    pub(crate) fn slots(&self, rules: Rules, index: usize) -> impl Iterator<Item = RoutineSlot> {
        let (row, phase) =
            (&rules.content.enemies[self.enemies.kind[index]], self.enemies.phase[index]);
        let entries = |routines: &[Routine]| 0..routines.len() as u16;
        let of_elite = self.elite_rules(rules, index).map_or(&[][..], |elites| &elites.routines);
        let broken = self.parts_of(rules, index).filter(|part| part.index.is_none());
        let of_parts = broken.flat_map(move |part| {
            entries(&part.row.when_broken).map(move |entry| RoutineSlot::Broken(part.entry, entry))
        });
        let handicaps = self.player.loadout.handicaps().take_while(move |_| row.boss.is_some());
        let of_handicaps = (0..).zip(handicaps).flat_map(move |(place, id)| {
            let routines = &rules.content.modifiers[id].boss_routines;
            entries(routines).map(move |entry| RoutineSlot::Handicap(place, entry))
        });
        let is_entering = self.enemies.showing[index] == Showing::Entrance;
        (entries(&row.routines).map(RoutineSlot::Own))
            .chain(entries(of_elite).map(RoutineSlot::Elite))
            .chain(entries(self.routines_of_affix(rules, index)).map(RoutineSlot::Affix))
            .chain(
                entries(routines_of_phase(row, phase))
                    .map(move |entry| RoutineSlot::Phase(phase, entry)),
            )
            .chain(of_parts)
            .chain(of_handicaps)
            .take_while(move |_| !is_entering)
            .chain(is_entering.then_some(RoutineSlot::Entrance))
    }

    /// Each pattern that a routine is playing or last played, or that a shot has started.
    pub(crate) fn patterns_begun(&self, rules: Rules) -> impl Iterator<Item = Id<Pattern>> {
        let begun = self.performances.iter().filter(|Performance { playhead, .. }| {
            playhead.stage != PatternStage::Waiting || playhead.times_done > 0
        });
        let of_routines = begun.filter_map(move |&Performance { owner, slot, choice, .. }| {
            Some(self.routine(rules, self.enemies.index_of(owner)?, slot)?.choice(choice))
        });
        of_routines.chain(self.aftermaths.iter().map(|aftermath| aftermath.pattern))
    }

    /// The routine in a slot of the enemy at `index`, unless an edit has removed it.
    pub(crate) fn routine<'a>(
        &self,
        rules: Rules<'a>,
        index: usize,
        slot: RoutineSlot,
    ) -> Option<Cow<'a, Routine>> {
        let row = &rules.content.enemies[self.enemies.kind[index]];
        let (routines, entry) = match slot {
            RoutineSlot::Own(entry) => (&row.routines[..], entry),
            RoutineSlot::Elite(entry) => (&self.elite_rules(rules, index)?.routines[..], entry),
            RoutineSlot::Affix(entry) => (self.routines_of_affix(rules, index), entry),
            RoutineSlot::Phase(phase, entry) => (routines_of_phase(row, phase), entry),
            RoutineSlot::Broken(part, entry) => {
                (&row.parts().get(usize::from(part))?.when_broken[..], entry)
            }
            RoutineSlot::Handicap(place, entry) => {
                let id = self.player.loadout.handicaps().nth(place.into())?;
                (&rules.content.modifiers[id].boss_routines[..], entry)
            }
            RoutineSlot::Entrance => {
                return Some(Cow::Owned(Routine::once(row.boss.as_ref()?.entrance?)));
            }
        };
        routines.get(usize::from(entry)).map(Cow::Borrowed)
    }
}

fn routines_of_phase(row: &Enemy, phase: u16) -> &[Routine] {
    row.phase(phase).map_or(&[], |phase| &phase.routines)
}
