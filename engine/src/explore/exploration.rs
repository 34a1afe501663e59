//! A search of many erratic runs, and what they have come to so far.

use std::sync::Arc;

use super::coverage::Coverage;
use super::outfitting::Outfitter;
use super::sightings::{AnyRow, SIGHTED_KINDS};
use super::{Expedition, ExpeditionResult, Finding};
use crate::balance::Series;
use crate::content::{Kind, RowKey};
use crate::math::{Purpose, Random};
use crate::sim::{Setup, Start};

/// The runs of a round know only each other's loadouts. It is fixed, so that threads change no result.
const ROUND_RUNS: u32 = 64;

/// A search for faults. Its results depend only on its series and its number of runs.
pub struct Exploration {
    /// The series in each mode that is explored.
    modes: Vec<Arc<Series>>,
    runs: u32,
    begun: u32,
    coverage: Arc<Coverage>,
    ticks: u64,
    findings: Vec<Finding>,
}

impl Exploration {
    /// Explores the mode of a series. Whatever its setup has chosen is in every run.
    pub fn of_mode(series: Series, runs: u32) -> Self {
        Self::of_modes(vec![series.into()], runs)
    }

    /// Does the same in every mode that can play the setup.
    pub fn of_every_mode(series: Series, runs: u32) -> Self {
        let modes = &series.content().modes;
        let in_each = modes.iter().filter_map(|(id, _)| {
            series.with_setup(|setup| setup.mode = modes.reference(id)).ok().map(Arc::new)
        });
        Self::of_modes(in_each.collect(), runs)
    }

    fn of_modes(modes: Vec<Arc<Series>>, runs: u32) -> Self {
        let (begun, coverage, ticks, findings) = Default::default();
        Self { modes, runs, begun, coverage, ticks, findings }
    }

    /// The runs to play next, or `None` once all have been. Their results go to [`Self::take_in`].
    pub fn next_round(&mut self) -> Option<Vec<Expedition>> {
        let numbers = self.begun..self.runs.min(self.begun + ROUND_RUNS);
        self.begun = numbers.end;
        // Without this, all runs of a round would flock to the same few rows.
        let mut planned = Coverage::clone(&self.coverage);
        (!numbers.is_empty())
            .then(|| numbers.filter_map(|number| self.plan(number, &mut planned)).collect())
    }

    fn plan(&self, number: u32, planned: &mut Coverage) -> Option<Expedition> {
        let seed = self.modes.first()?.setup_of(number).seed;
        // A mode with more places to start at has more to explore.
        let size = |series: &Arc<Series>| Start::all(series.start().rules()).len() as f32;
        let series = Random::new(seed, Purpose::Whims, [2, 0]).weighted(&self.modes, size)?;
        let given = Setup { seed, ..series.setup().clone() };
        let setup = Outfitter::new(series.content(), planned, given).finish();
        let (series, coverage) = (Arc::clone(series), Some(Arc::clone(&self.coverage)));
        Some(Expedition { series, setup, coverage })
    }

    /// Takes in the results of a round, in the order of its expeditions.
    pub fn take_in(&mut self, results: impl IntoIterator<Item = ExpeditionResult>) {
        for ExpeditionResult { rows, ticks, finding } in results {
            Arc::make_mut(&mut self.coverage).add_run(&rows);
            self.ticks += u64::from(ticks);
            let Some(new) = finding else { continue };
            match self.findings.iter_mut().find(|known| known.fault.is_like(&new.fault)) {
                Some(known) if new.replay.ticks() < known.replay.ticks() => {
                    *known = Finding { runs: known.runs + 1, ..new }
                }
                Some(known) => known.runs += 1,
                None => self.findings.push(new),
            }
        }
    }

    /// One finding for each likely cause, from the shortest run that came to it.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The ticks of all runs so far.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How many pairs of rows have shared a run.
    pub fn pairings(&self) -> usize {
        self.coverage.pairings()
    }

    /// Each row that could take part in a run, and whether it has. Those in the folder of a mode
    /// that is not explored are left out.
    pub fn rows(&self) -> impl Iterator<Item = (&RowKey, bool)> {
        let content = self.modes.first().map(|series| series.content());
        let keys =
            move || content.into_iter().flat_map(|content| content.rows()).map(|(key, _)| key);
        let is_explored = |folder: &str| self.modes.iter().any(|series| series.folder() == folder);
        let unexplored = keys().filter(|key| key.kind == Kind::Mode && !is_explored(&key.folder));
        let unexplored = Vec::from_iter(unexplored.map(|key| &key.folder));
        keys()
            .filter(move |key| {
                SIGHTED_KINDS.contains(&key.kind.table()) && !unexplored.contains(&&key.folder)
            })
            .map(|key| (key, self.coverage.has_reached(AnyRow::named(key))))
    }
}
