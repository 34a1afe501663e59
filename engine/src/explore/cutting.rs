//! Cutting the loadout of a finding down to what still causes its fault.

use super::{Expedition, Finding};
use crate::bot;
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::{Assists, Setup};

/// A smaller loadout kills more slowly, so it gets twice the time and this much more.
const EXTRA_TICKS: Tick = 30 * TICKS_PER_SEC;

/// The lists of a loadout.
const LISTS: [fn(&mut Setup) -> &mut Vec<String>; 5] = [
    |setup| &mut setup.forge,
    |setup| &mut setup.grind,
    |setup| &mut setup.modifiers,
    |setup| &mut setup.upgrades,
    |setup| &mut setup.more_weapons,
];

/// Ways to put each other part of a loadout back to what the mode gives.
const RESETS: [fn(&mut Setup); 5] = [
    |setup| setup.ladder = 0,
    |setup| setup.assists = Assists::default(),
    |setup| setup.is_invulnerable = false,
    |setup| setup.character = None,
    |setup| setup.weapon = None,
];

impl Finding {
    /// A finding like this one, from whose loadout no single part can be taken.
    #[must_use]
    pub fn cut_down(mut self) -> Self {
        // Cards that were taken on the way can be cut only once they are held from the start.
        let (at_fault, start) = (self.setup_at_fault.clone(), self.expedition.setup.start.clone());
        let from_the_start = Setup { start, ..at_fault.clone() };
        _ = [at_fault, from_the_start].into_iter().any(|setup| {
            self.adopt(Expedition { setup, coverage: None, ..self.expedition.clone() })
        });
        loop {
            let before = self.expedition.setup.clone();
            for list in LISTS {
                self.cut_list(list);
            }
            for reset in RESETS {
                _ = self.try_without(reset);
            }
            if self.expedition.setup == before {
                return self;
            }
        }
    }

    /// Takes out the whole list, then halves of it, and so on down to single entries.
    fn cut_list(&mut self, list: fn(&mut Setup) -> &mut Vec<String>) {
        let length = |finding: &mut Self| list(&mut finding.expedition.setup).len();
        let mut stride = length(self);
        while stride > 0 {
            let mut first = 0;
            while first < length(self) {
                let stretch = first..length(self).min(first + stride);
                if !self.try_without(|setup| drop(list(setup).drain(stretch))) {
                    first += stride;
                }
            }
            stride /= 2;
        }
    }

    fn try_without(&mut self, cut: impl FnOnce(&mut Setup)) -> bool {
        let mut smaller = self.expedition.clone();
        cut(&mut smaller.setup);
        smaller.setup != self.expedition.setup && self.adopt(smaller)
    }

    /// Becomes the finding of another expedition, if that comes to a fault like this one. The same
    /// inputs are tried first, and then a bot that can react to what has changed.
    fn adopt(&mut self, other: Expedition) -> bool {
        let (sought, ticks) = ([self.fault.kind], self.replay.attempted_ticks());
        let is_alike = |finding: &Self| finding.fault.is_like(&self.fault);
        let by_the_same_inputs = || {
            let mut run = other.begin(&sought).ok()?;
            while !run.has_ended() && run.sim().tick() < ticks {
                run.step(|sim| bot::echo(&self.replay, sim));
            }
            other.finding_of(&run)
        };
        let tick_limit = (2 * ticks + EXTRA_TICKS).min(other.series.tick_limit());
        let by_the_bot = || other.play_seeking(&sought, tick_limit).ok()?.finding;
        // The same inputs would take the cards again that the other is to do without.
        let takes_same_cards = other.coverage.is_some() == self.expedition.coverage.is_some();
        let echoed = takes_same_cards.then(by_the_same_inputs).flatten();
        let found = echoed.filter(is_alike).or_else(|| by_the_bot().filter(is_alike));
        found.map(|found| *self = Self { runs: self.runs, ..found }).is_some()
    }
}
