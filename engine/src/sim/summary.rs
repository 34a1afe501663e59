//! How a run went.

use serde::{Deserialize, Serialize};

use crate::combat::{DamageSource, Side};
use crate::director;
use crate::math::{Tick, secs_from_ticks};
use crate::world::{Outcome, Rules, World};

/// What a run has come to. The combat figures are the ledger's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// Steps taken.
    pub ticks: Tick,
    /// How the run ended, if it has.
    pub outcome: Option<Outcome>,
    /// The latest wave to arrive.
    pub wave: u32,
    /// Waves cleared, plus the mean share of health that the present wave's enemies have lost. In
    /// an onslaught, minutes survived.
    pub progress: f64,
    /// Points earned.
    pub score: u64,
    /// The player's level, which starts at 1.
    pub level: u32,
    /// Gold earned.
    pub gold: u64,
    /// Enemies killed.
    pub kills: u64,
    /// How many of the kills were bosses.
    pub bosses_killed: u32,
    /// The player's trigger pulls.
    pub shots: u64,
    /// The player's hits.
    pub hits: u64,
    /// Health that the player took from enemies, without overkill.
    pub damage_dealt: f64,
    /// Health that the player lost.
    pub damage_taken: f64,
}

impl Summary {
    pub(super) fn of(world: &World, rules: Rules) -> Self {
        let (progress, totals) = (&world.progress, world.ledger.totals(Side::Player));
        Self {
            ticks: world.tick,
            outcome: progress.outcome,
            wave: progress.wave,
            progress: director::progress(world, rules),
            level: progress.levels + 1,
            gold: progress.gold,
            score: progress.score,
            kills: totals.kills,
            bosses_killed: progress.bosses_killed,
            shots: (world.ledger.accounts().iter())
                .filter(|(source, _)| matches!(source, DamageSource::Weapon(_)))
                .map(|(_, totals)| totals.shots)
                .sum(),
            hits: totals.hits,
            damage_dealt: totals.dealt,
            damage_taken: world.ledger.totals(Side::Enemy).dealt,
        }
    }

    /// The time played.
    pub fn seconds(&self) -> f64 {
        secs_from_ticks(self.ticks)
    }
}
