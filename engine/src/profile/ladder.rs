//! Climbing a mode's ladder, and the highest step that each weapon and character has won on.

use super::{Profile, Record};
use crate::content::{Content, Holder, Id, Mode};
use crate::sim::Sim;

impl Profile {
    /// The highest step of a mode's ladder that can be played: the one after the highest won.
    pub fn highest_open_step(&self, content: &Content, mode: Id<Mode>) -> u32 {
        let record = self.record(content, mode);
        // Release 0.1.0 had no ladder, so a win with no step was on step 0.
        let won = record.steps_won.values().copied().max().or((record.wins > 0).then_some(0));
        won.map_or(0, |step| step.saturating_add(1)).min(content.modes[mode].ladder.len() as u32)
    }

    /// The step that the next run of a mode is on.
    pub fn step(&self, content: &Content, mode: Id<Mode>) -> u32 {
        let picked = self.selection.steps.get(&content.modes.reference(mode));
        picked.copied().unwrap_or(0).min(self.highest_open_step(content, mode))
    }

    /// Picks a step of a mode's ladder, if it is open.
    pub fn pick_step(&mut self, content: &Content, mode: Id<Mode>, step: u32) {
        if step <= self.highest_open_step(content, mode) {
            self.selection.steps.insert(content.modes.reference(mode), step);
        }
    }

    /// The highest step that a weapon or a character has won a mode on, if it has won it.
    pub fn step_won_by(&self, content: &Content, mode: Id<Mode>, winner: Holder) -> Option<u32> {
        let record = self.records.get(&content.modes.reference(mode))?;
        record.steps_won.get(&winner.key(content).path().to_string()).copied()
    }
}

impl Record {
    /// Credits a win to its character, and to the weapon that it began with.
    pub(super) fn add_win(&mut self, sim: &Sim) {
        let (content, player) = (sim.content(), &sim.world().player);
        let weapon = Holder::Weapon(content.unevolved(player.first_weapon()));
        let winners = [Some(weapon), player.loadout.character.map(Holder::Character)];
        self.wins = self.wins.saturating_add(1);
        for winner in winners.into_iter().flatten() {
            let highest = self.steps_won.entry(winner.key(content).path().to_string()).or_default();
            *highest = (*highest).max(player.loadout.ladder.len() as u32);
        }
    }
}
