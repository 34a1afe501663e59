//! Which enemies a player has met.

use std::collections::BTreeSet;

use super::Profile;
use crate::content::{Action, Content, Enemy, Id, Mode, reachable};
use crate::math::{Tick, secs_from_ticks};
use crate::sim::Sim;

impl Profile {
    /// The enemies of the content that the player has met, possibly with repeats.
    pub fn enemies_met(&self, content: &Content) -> Vec<Id<Enemy>> {
        match &self.met {
            Some(names) => names.iter().filter_map(|name| content.named(name)).collect(),
            None => self.met_by_records(content),
        }
    }

    /// Whether the arena holds an enemy that [`Self::meet`] would add.
    pub fn has_strangers_in(&self, sim: &Sim) -> bool {
        names_in_arena(sim).any(|name| self.met.as_ref().is_none_or(|met| !met.contains(&name)))
    }

    /// Adds the enemies in the arena to those met.
    pub fn meet(&mut self, sim: &Sim) {
        let mut names = self.met.take().unwrap_or_else(|| self.first_list_of_met(sim));
        names.extend(names_in_arena(sim));
        self.met = Some(names);
    }

    /// The enemies that a player of release 0.1.0, which kept no list, can have met.
    fn met_by_records(&self, content: &Content) -> Vec<Id<Enemy>> {
        (content.modes.iter())
            .map(|(id, mode)| (mode, self.record(content, id)))
            .filter(|(_, record)| record.runs > 0)
            .flat_map(|(mode, best)| cast(content, mode, best.best_wave, best.best_ticks))
            .collect()
    }

    /// The names that the list starts with. There are some only for a player of release 0.1.0.
    fn first_list_of_met(&self, sim: &Sim) -> BTreeSet<String> {
        let content = sim.content();
        let mut earlier = self.met_by_records(content);
        // A run that was left unfinished is in no record yet.
        if self.left_run.is_some() {
            let (wave, ticks) = (sim.world().progress.wave, sim.tick());
            earlier.extend(cast(content, sim.rules().mode, wave, ticks));
        }
        earlier.into_iter().map(|id| content.enemies.reference(id)).collect()
    }
}

/// Every enemy that some mode of the content can bring, possibly with repeats.
pub fn enemies_to_meet(content: &Content) -> Vec<Id<Enemy>> {
    content.modes.iter().flat_map(|(_, mode)| cast(content, mode, u32::MAX, Tick::MAX)).collect()
}

/// The name of each kind of enemy in the arena, once.
fn names_in_arena(sim: &Sim) -> impl Iterator<Item = String> {
    let (rows, present) = (&sim.content().enemies, &sim.world().enemies.kind);
    let mut kinds = Vec::new();
    for &kind in present {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds.into_iter().map(|id| rows.reference(id))
}

/// Those whom a mode can have sent by a wave and a tick, and all that they bring with them.
fn cast(content: &Content, mode: &Mode, wave: u32, ticks: Tick) -> Vec<Id<Enemy>> {
    let (director, secs) = (&content.directors[mode.director], secs_from_ticks(ticks) as f32);
    let sent = director.roster_until(content, wave, secs, mode.wave_stride);
    reachable(sent, |id| followers(content, &content.enemies[id]))
}

/// An enemy's offspring, escorts, summons and parts.
fn followers(content: &Content, row: &Enemy) -> impl Iterator<Item = Id<Enemy>> {
    let steps = content.patterns_of(row).into_iter().flat_map(|id| &content.patterns[id].steps);
    let summons = steps.filter_map(|step| match step.action {
        Action::Summon { enemy, .. } => Some(enemy),
        _ => None,
    });
    let escorts = row.escorts.iter().flat_map(|escorts| escorts.kinds.iter().copied());
    row.offspring
        .iter()
        .map(|offspring| offspring.enemy)
        .chain(escorts)
        .chain(summons)
        .chain(row.parts().iter().map(|part| part.enemy))
}
