//! One erratic run, and what it finds.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::sync::Arc;

use super::coverage::Coverage;
use super::erratic::ErraticBot;
use super::sightings::{AnyRow, Sightings};
use crate::balance::Series;
use crate::content::Problem;
use crate::faults::WatchedRun;
use crate::math::Tick;
use crate::replay::{Fault, FaultKind, Replay};
use crate::sim::{Setup, Sim, Start};
use crate::world::WeaponSlot;

/// One erratic run that is yet to be played.
#[derive(Clone)]
pub struct Expedition {
    /// It has the content, the bot that plays in earnest and the tick limit.
    pub(super) series: Arc<Series>,
    pub(super) setup: Setup,
    /// What its bot chooses cards by. With none it takes no cards.
    pub(super) coverage: Option<Arc<Coverage>>,
}

/// What came of an [`Expedition`].
pub struct ExpeditionResult {
    pub(super) rows: BTreeSet<AnyRow>,
    pub(super) ticks: Tick,
    pub(super) finding: Option<Finding>,
}

/// A run that comes to a fault.
#[derive(Clone)]
pub struct Finding {
    /// What the run comes to.
    pub fault: Fault,
    /// The run, which opens at the fault.
    pub replay: Replay,
    /// How many runs came to a fault like it.
    pub runs: u32,
    pub(super) expedition: Expedition,
    /// The loadout and the start that would give the run as it was at the fault.
    pub(super) setup_at_fault: Setup,
}

impl Expedition {
    /// Plays the run to its end, its first fault or the tick limit.
    pub fn play(&self) -> Result<ExpeditionResult, Problem> {
        self.play_seeking(&FaultKind::ALL, self.series.tick_limit())
    }

    pub(super) fn play_seeking(
        &self,
        sought: &[FaultKind],
        tick_limit: Tick,
    ) -> Result<ExpeditionResult, Problem> {
        let (mut run, mut sightings) = (self.begin(sought)?, Sightings::default());
        let mut bot =
            ErraticBot::new(self.setup.seed, self.series.built_in_bot(), self.coverage.as_deref());
        while !run.has_ended() && run.sim().tick() < tick_limit {
            sightings.observe(run.sim());
            let idle_ticks = run.idle_ticks();
            run.step(|sim| bot.input(sim, &sightings.rows, idle_ticks));
        }
        Ok(ExpeditionResult {
            rows: sightings.rows,
            ticks: run.sim().tick(),
            finding: self.finding_of(&run),
        })
    }

    pub(super) fn begin(&self, sought: &[FaultKind]) -> Result<WatchedRun, Problem> {
        WatchedRun::new(Arc::clone(self.series.content()), self.setup.clone(), sought)
    }

    /// The setup with the cards and stages that a run now has, and a start at its present wave.
    fn setup_resuming(&self, sim: &Sim) -> Setup {
        let (world, content, mut setup) = (sim.world(), sim.content(), self.setup.clone());
        let cards_of = |slot: &WeaponSlot| {
            repeat_n(content.weapons.reference(slot.weapon), slot.levels as usize + 1)
        };
        let mut weapons = world.player.weapons.iter().flat_map(cards_of);
        (setup.weapon, setup.more_weapons) = (weapons.next(), weapons.collect());
        setup.upgrades =
            world.player.upgrades.iter().map(|&id| content.upgrades.reference(id)).collect();
        setup.stages =
            world.itinerary.stages.iter().map(|&id| content.stages.reference(id)).collect();
        match world.progress.wave {
            0 => {}
            wave if sim.rules().director().is_timed() => setup.start_at(Start::Minute(wave - 1)),
            wave => setup.start_at(Start::Wave(wave)),
        }
        setup
    }

    pub(super) fn finding_of(&self, run: &WatchedRun) -> Option<Finding> {
        let (fault, sim) = (run.fault()?.clone(), run.sim());
        Some(Finding {
            fault,
            replay: run.to_replay(),
            runs: 1,
            expedition: self.clone(),
            setup_at_fault: self.setup_resuming(sim),
        })
    }
}
