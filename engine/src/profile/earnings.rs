//! What a finished run adds to a profile.

use super::Profile;
use crate::content::{Content, Feat, Id};
use crate::dialogue::RunDialogue;
use crate::progression::benefits;
use crate::replay::Timeline;
use crate::sim::Sim;
use crate::world::Outcome;

/// What a run added to a profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Earnings {
    /// The Void Cores earned.
    pub cores: u64,
    /// The gold earned.
    pub gold: u64,
    /// How many entries of the Grimoire the run unlocked for the first time.
    pub new_lore: usize,
    /// Whether the run's score is the mode's highest yet.
    pub is_best_score: bool,
    /// The feats that the run completed.
    pub feats: Vec<Id<Feat>>,
}

/// Why a run earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unearned {
    /// The run's content was not the game's own, or the run was staged or edited.
    #[error("Tuned runs earn nothing")]
    Tuned,
    /// A bot played some of the run, or it came from a file.
    #[error("Only runs played by hand earn anything")]
    NotPlayed,
    /// The run was begun from a code, and so with what another player had bought and opened.
    #[error("Runs from a code earn nothing")]
    Shared,
}

impl Profile {
    /// Adds a run that has ended or been given up to the profile, and returns what it earned. The
    /// recording does not say who played it or whether its content was the game's own, so the
    /// caller gives any such objection as `disqualified_by`. `content` is the game's, which a resumed
    /// run's own may differ from.
    pub fn settle(
        &mut self,
        content: &Content,
        run: &Timeline,
        told: &RunDialogue,
        disqualified_by: Option<Unearned>,
    ) -> Result<Earnings, Unearned> {
        let (sim, setup) = (run.sim(), run.replay().setup());
        let is_staged = setup.is_staged();
        let is_edited = run.replay().edits().next().is_some();
        if let Some(reason) =
            disqualified_by.or((is_staged || is_edited).then_some(Unearned::Tuned))
        {
            return Err(reason);
        }

        Ok(self.pay_out(content, sim, told))
    }

    /// Adds a run that may earn to the profile, given its last state.
    pub(crate) fn pay_out(&mut self, content: &Content, sim: &Sim, told: &RunDialogue) -> Earnings {
        let feats = self.count_toward_feats(content, sim);
        let (summary, seed) = (sim.summary(), sim.rules().seed);
        let record = self.records.entry(sim.content().modes.reference(sim.mode())).or_default();
        let mut earnings = Earnings {
            cores: cores_for(sim),
            gold: summary.gold,
            new_lore: 0,
            is_best_score: sim.rules().director().is_scored() && summary.score > record.best_score,
            feats,
        };
        record.runs = record.runs.saturating_add(1);
        if summary.outcome == Some(Outcome::Won) {
            record.add_win(sim);
        }
        record.best_wave = record.best_wave.max(summary.wave);
        record.best_ticks = record.best_ticks.max(summary.ticks);
        record.best_score = record.best_score.max(summary.score);
        let earlier_best = if record.latest_seed == seed { record.best_on_latest_seed } else { 0 };
        (record.latest_seed, record.best_on_latest_seed) = (seed, summary.score.max(earlier_best));
        self.cores = self.cores.saturating_add(earnings.cores);
        self.gold = self.gold.saturating_add(earnings.gold);
        earnings.new_lore = self.remember(content, sim, told);
        earnings
    }
}

/// The Void Cores that a run earns, with the bonus of its ladder and of the modifiers that made
/// it harder.
fn cores_for(sim: &Sim) -> u64 {
    let (Some(rates), summary) = (&sim.rules().mode.cores, sim.summary()) else { return 0 };
    let plain = (summary.score / u64::from(rates.score_per_core)).saturating_add(
        u64::from(summary.bosses_killed) * u64::from(rates.per_boss)
            + u64::from(summary.wave / rates.waves_per_core),
    );
    let player = &sim.world().player;
    let modifiers = benefits::paying_modifiers(sim.rules(), player.first_weapon(), &player.loadout);
    // The bonus is in whole percent, so that 10 cores and 30% come to 13, not a hair less.
    let bonus_percent: u64 = modifiers
        .iter()
        .chain(&player.loadout.ladder)
        .map(|&id| (sim.content().modifiers[id].core_bonus * 100.0).round() as u64)
        .sum();
    plain.saturating_mul(100 + bonus_percent) / 100
}
