//! Which rows have met in a run.

use std::collections::{BTreeMap, BTreeSet};

use super::sightings::AnyRow;
use crate::math::Random;

/// Each row that has taken part in a run, with every row that it has shared one with, itself included.
#[derive(Clone, Default)]
pub(super) struct Coverage(BTreeMap<AnyRow, BTreeSet<AnyRow>>);

impl Coverage {
    pub fn add_run(&mut self, rows: &BTreeSet<AnyRow>) {
        for &row in rows {
            self.0.entry(row).or_default().extend(rows);
        }
    }

    pub fn has_reached(&self, row: AnyRow) -> bool {
        self.0.contains_key(&row)
    }

    /// How many pairs of different rows have met.
    pub fn pairings(&self) -> usize {
        self.0.values().map(|partners| partners.len() - 1).sum::<usize>() / 2
    }

    /// The option whose row has met the fewest of `company`. Chance decides among equals.
    pub fn strangest<T>(
        &self,
        options: impl IntoIterator<Item = (T, AnyRow)>,
        company: &BTreeSet<AnyRow>,
        random: &mut Random,
    ) -> Option<T> {
        let scored = options.into_iter().map(|(option, row)| {
            let met = self.0.get(&row).map(|partners| partners.intersection(company).count());
            ((met, random.index(1 << 16)), option)
        });
        scored.min_by_key(|&(score, _)| score).map(|(_, option)| option)
    }
}
