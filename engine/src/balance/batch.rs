//! Many runs in parallel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::iter::{ParallelBridge as _, ParallelIterator as _};

use super::{Measure, WeaponReport};
use crate::bot::{Bot, Style};
use crate::content::{Content, Id, Mode, Problem, Weapon};
use crate::math::{Checksum, TICKS_PER_SEC, Tick};
use crate::sim::{Setup, Sim, Summary};

/// Where a bot's run is stopped if nothing else ends it: after an hour of play.
pub const DEFAULT_TICK_LIMIT: Tick = 60 * 60 * TICKS_PER_SEC;

/// One finished run of a batch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunResult {
    /// Its weapon.
    pub weapon: Id<Weapon>,
    /// Its seed.
    pub seed: u64,
    /// How it went.
    pub summary: Summary,
    /// Its last state.
    pub checksum: Checksum,
}

/// The same seeds, played by a bot with each of several weapons.
#[derive(Clone)]
pub struct Batch {
    content: Arc<Content>,
    setup: Setup,
    mode: Id<Mode>,
    weapons: Vec<Id<Weapon>>,
    measure: Measure,
    style: Style,
    runs_per_weapon: u32,
    tick_limit: Tick,
}

impl Batch {
    /// Runs for the setup's weapon, or if it names none for all of the mode's that its character may
    /// equip, and always for the baseline. Seeds count up from the setup's.
    pub fn new(
        content: Arc<Content>,
        setup: Setup,
        style: Style,
        runs_per_weapon: u32,
        tick_limit: Tick,
    ) -> Result<Self, Problem> {
        let first = Sim::new(Arc::clone(&content), &setup)?;
        let mode = &content.modes[first.mode()];
        let weapons = match setup.weapon {
            Some(_) => vec![first.world().player.first_weapon()],
            None => mode.weapons.to_vec(),
        };
        let measure = first.rules().onslaught().map_or(Measure::Wave, |_| Measure::Seconds);
        let mut batch = Self {
            mode: first.mode(),
            content: Arc::clone(&content),
            setup,
            weapons,
            measure,
            style,
            runs_per_weapon,
            tick_limit,
        };
        batch.retain_weapons(|_| true);
        Sim::new(Arc::clone(&content), &batch.setup_of(mode.baseline_weapon, batch.setup.seed))?;
        Ok(batch)
    }

    /// Leaves out the weapons that `keep` refuses. The baseline always stays.
    pub fn retain_weapons(&mut self, keep: impl Fn(Id<Weapon>) -> bool) {
        let baseline = self.content.modes[self.mode].baseline_weapon;
        let is_playable =
            |id| Sim::new(Arc::clone(&self.content), &self.setup_of(id, self.setup.seed)).is_ok();
        let kept = self
            .weapons
            .iter()
            .copied()
            .filter(|&id| id == baseline || (keep(id) && is_playable(id)));
        self.weapons = kept.collect();
        if !self.weapons.contains(&baseline) {
            self.weapons.push(baseline);
        }
    }

    /// What its runs are compared by.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The content that it measures.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The mode that it plays.
    pub fn mode(&self) -> Id<Mode> {
        self.mode
    }

    /// The bot that plays.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Runs in all.
    pub fn run_count(&self) -> u64 {
        self.weapons.len() as u64 * u64::from(self.runs_per_weapon)
    }

    /// The setup of one of its runs, to play or watch that run again.
    pub fn setup_of(&self, weapon: Id<Weapon>, seed: u64) -> Setup {
        let folder = &self.content.modes.key(self.mode).folder;
        let weapon = self.content.weapons.key(weapon).reference_from(folder);
        Setup { weapon: Some(weapon), seed, ..self.setup.clone() }
    }

    /// Plays every run on the current rayon pool, and shows each to `on_run` as it ends.
    ///
    /// The results are by weapon and then by seed, and do not depend on the number of threads.
    /// Returns `None` if `cancel` was set.
    pub fn run(
        &self,
        cancel: &AtomicBool,
        on_run: impl Fn(&RunResult) + Sync,
    ) -> Option<Vec<RunResult>> {
        // Seed by seed, so that a plot of the results so far fills evenly.
        let jobs = (0..u64::from(self.runs_per_weapon))
            .flat_map(|run| (0..self.weapons.len()).map(move |column| (column, run)));
        let played = jobs.par_bridge().map(|(column, run)| {
            let result =
                self.play(self.weapons[column], self.setup.seed.wrapping_add(run), cancel)?;
            on_run(&result);
            Some(((column, run), result))
        });
        let mut results: Vec<_> = played.collect::<Option<_>>()?;
        results.sort_by_key(|&(job, _)| job);
        Some(results.into_iter().map(|(_, result)| result).collect())
    }

    fn play(&self, weapon: Id<Weapon>, seed: u64, cancel: &AtomicBool) -> Option<RunResult> {
        let mut sim = Sim::new(Arc::clone(&self.content), &self.setup_of(weapon, seed))
            .expect("the setup was checked when the batch was made");
        let mut bot = Bot::new(self.style);
        while !sim.is_over() && sim.tick() < self.tick_limit {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            sim.step(bot.input(&sim));
        }
        Some(RunResult { weapon, seed, summary: sim.summary(), checksum: sim.checksum() })
    }

    /// Statistics for each weapon that has any of `results`, which may be in any order.
    pub fn reports(&self, results: &[RunResult]) -> Vec<WeaponReport> {
        let mode = &self.content.modes[self.mode];
        let band =
            WeaponReport::new(mode.baseline_weapon, results, self.measure, None).map(|baseline| {
                [-mode.balance_band, mode.balance_band]
                    .map(|share| baseline.measured.median * (1.0 + share))
            });
        self.weapons
            .iter()
            .filter_map(|&weapon| WeaponReport::new(weapon, results, self.measure, band))
            .collect()
    }
}
