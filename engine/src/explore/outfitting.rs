//! Drawing a setup whose rows have seldom met.

use std::collections::BTreeSet;

use super::coverage::Coverage;
use super::sightings::AnyRow;
use crate::content::{Content, Id, Mode, Row, Table};
use crate::math::{Purpose, Random};
use crate::sim::{Setup, Start};
use crate::world::Rules;

/// Each row is the strangest of this many that are drawn from its pool.
const CANDIDATES: usize = 8;
/// A run of Story ends with about this many cards.
const MOST_UPGRADES: usize = 30;

/// Adds to a setup at random. Whatever that has chosen already stays as it is.
pub(super) struct Outfitter<'a> {
    content: &'a Content,
    coverage: &'a mut Coverage,
    setup: Setup,
    /// The rows that have been added so far.
    company: BTreeSet<AnyRow>,
    random: Random,
}

impl<'a> Outfitter<'a> {
    /// Begins from a setup that is valid, and whose seed decides all the rest.
    pub fn new(content: &'a Content, coverage: &'a mut Coverage, setup: Setup) -> Self {
        let random = Random::new(setup.seed, Purpose::Whims, [1, 0]);
        Self { content, coverage, setup, company: BTreeSet::new(), random }
    }

    /// The whole setup, which is valid too. Its rows count as having met from here on.
    pub fn finish(mut self) -> Setup {
        if let Ok(rules) = self.setup.rules_in(self.content) {
            self.choose_start(rules);
            self.choose_rows(rules.mode);
            self.choose_difficulty(rules.mode);
        }
        self.coverage.add_run(&self.company);
        self.setup
    }

    /// An erratic bot seldom lives long, so most runs begin part of the way through.
    fn choose_start(&mut self, rules: Rules) {
        let mut starts = Start::all(rules);
        let start = starts.swap_remove(self.random.index(starts.len()));
        if self.setup.start == Start::Beginning && self.random.chance(0.85) {
            self.try_to(|setup| setup.start = start);
        }
    }

    fn choose_rows(&mut self, mode: &Mode) {
        let content = self.content;
        let most_weapons = 4 * (mode.weapon_slots as usize - 1);
        let [upgrades, more_weapons, modifiers] =
            [MOST_UPGRADES, most_weapons, 2].map(|most| self.random.index(most + 1));
        let [forge, grind] = [mode.forge.len(), mode.weapons.len()]
            .map(|rows| if self.random.chance(0.5) { self.random.index(2 * rows + 1) } else { 0 });
        // Some weapons are for one character alone, so each may take a few tries.
        self.add(&content.characters, &mode.characters, 3, |setup, name| {
            setup.character.get_or_insert(name);
        });
        self.add(&content.weapons, &mode.weapons, 3, |setup, name| {
            setup.weapon.get_or_insert(name);
        });
        self.add(&content.weapons, &mode.weapons, more_weapons, |setup, name| {
            setup.more_weapons.push(name)
        });
        self.add(&content.upgrades, &mode.upgrades, upgrades, |setup, name| {
            setup.upgrades.push(name)
        });
        self.add(&content.modifiers, &mode.modifiers, modifiers, |setup, name| {
            setup.modifiers.push(name)
        });
        self.add(&content.forge, &mode.forge, forge, |setup, name| setup.forge.push(name));
        self.add(&content.weapons, &mode.weapons, grind, |setup, name| setup.grind.push(name));
    }

    fn choose_difficulty(&mut self, mode: &Mode) {
        let Self { setup, random, .. } = self;
        if setup.ladder == 0 && random.chance(0.4) {
            setup.ladder = random.index(mode.ladder.len() + 1) as u32;
        }
        setup.is_invulnerable |= random.chance(0.2);
        let assists = &mut setup.assists;
        assists.has_manual_fire |= random.chance(0.15);
        assists.has_steady_controls |= random.chance(0.15);
        assists.aims_itself =
            assists.aims_itself.or(random.chance(0.2).then(|| random.chance(0.5)));
        if assists.damage_reduction_percent == 0 && random.chance(0.5) {
            assists.damage_reduction_percent = 90;
        }
    }

    /// Tries so many times to put a row of a pool into the setup.
    fn add<T: Row>(
        &mut self,
        table: &Table<T>,
        pool: &[Id<T>],
        tries: usize,
        put: impl Fn(&mut Setup, String),
    ) {
        for _ in 0..tries {
            let drawn = [(); CANDIDATES].map(|()| pool.get(self.random.index(pool.len())));
            let options = drawn.into_iter().flatten().map(|&id| (id, AnyRow::of(table, id)));
            if let Some(id) = self.coverage.strangest(options, &self.company, &mut self.random)
                && self.try_to(|setup| put(setup, table.reference(id)))
            {
                self.company.insert(AnyRow::of(table, id));
            }
        }
    }

    /// Changes the setup if it is still valid then, and returns whether it is now another.
    fn try_to(&mut self, change: impl FnOnce(&mut Setup)) -> bool {
        let mut changed = self.setup.clone();
        change(&mut changed);
        let is_kept = changed != self.setup && changed.rules_in(self.content).is_ok();
        if is_kept {
            self.setup = changed;
        }
        is_kept
    }
}
