//! How far a player has come with each feat, and what that has opened.

use super::{Profile, Record};
use crate::combat::Side;
use crate::content::{Content, Feat, FeatMeasure, Id, RunCondition, Unlock};
use crate::sim::Sim;
use crate::world::Outcome;

impl Profile {
    /// How much of a feat the player has done. It is never more than the feat asks for.
    pub fn feat_progress(&self, content: &Content, id: Id<Feat>) -> u32 {
        let (feat, name) = (&content.feats[id], content.feats.reference(id));
        if self.feats_done.contains(&name) {
            return feat.at_least;
        }
        let of_records =
            feat.modes.iter().map(|&mode| proven_by(&self.record(content, mode), feat));
        let proven = of_records.fold(0, |so_far, more| feat.combine(so_far, more));
        let counted = self.feat_counts.get(&name).copied().unwrap_or(0);
        counted.max(proven).min(feat.at_least.into()) as u32
    }

    /// Whether a feat is done.
    pub fn has_done(&self, content: &Content, id: Id<Feat>) -> bool {
        self.feat_progress(content, id) == content.feats[id].at_least
    }

    /// The first feat that would open a row, while that is locked.
    pub fn feat_locking(&self, content: &Content, row: Unlock) -> Option<Id<Feat>> {
        let is_open = content.feats_opening(row).any(|id| self.has_done(content, id));
        content.feats_opening(row).next().filter(|_| !is_open)
    }

    /// The feats that are not done, in the order of the content.
    pub fn undone_feats(&self, content: &Content) -> impl Iterator<Item = Id<Feat>> {
        content.feats.iter().map(|(id, _)| id).filter(move |&id| !self.has_done(content, id))
    }

    /// The share of a feat that is done, from 0 to 1.
    pub fn feat_share(&self, content: &Content, id: Id<Feat>) -> f64 {
        f64::from(self.feat_progress(content, id)) / f64::from(content.feats[id].at_least)
    }

    /// The feats that are not done, from the nearest. Those that are as near keep their order.
    pub fn nearest_feats(&self, content: &Content) -> Vec<Id<Feat>> {
        let mut undone =
            Vec::from_iter(self.undone_feats(content).map(|id| (id, self.feat_share(content, id))));
        undone.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        undone.into_iter().map(|(id, _)| id).collect()
    }

    /// Counts a run toward the feats of `content`, and returns those that it completes. It must come
    /// before the run is in the records, or what they prove would count it twice.
    pub(super) fn count_toward_feats(&mut self, content: &Content, sim: &Sim) -> Vec<Id<Feat>> {
        let mut completed = Vec::new();
        for (id, feat) in content.feats.iter() {
            let before = self.feat_progress(content, id);
            // A resumed run brings its own content, in which the feat has another index, if any.
            let name = content.feats.reference(id);
            let in_run = sim.content().named(&name);
            let gained =
                in_run.map_or(0, |own: Id<Feat>| measure_of_run(&sim.content().feats[own], sim));
            let after = feat.combine(before.into(), gained);
            if after >= feat.at_least.into() {
                completed.extend((before < feat.at_least).then_some(id));
                self.feat_counts.remove(&name);
                self.feats_done.insert(name);
            } else if after > 0 {
                self.feat_counts.insert(name, after);
            }
        }
        completed
    }
}

impl Feat {
    /// What two figures come to together.
    fn combine(&self, one: u64, other: u64) -> u64 {
        if self.adds_up { one.saturating_add(other) } else { one.max(other) }
    }
}

/// What a mode's record shows for certain of a feat. This credits the runs from before the feat
/// existed, such as those of release 0.1.0.
fn proven_by(record: &Record, feat: &Feat) -> u64 {
    let runs = match feat.only_if[..] {
        [] => record.runs,
        [RunCondition::Won] => record.wins,
        _ => 0,
    };
    match feat.measure {
        _ if runs == 0 => 0,
        FeatMeasure::Runs if feat.adds_up => runs.into(),
        FeatMeasure::Runs => 1,
        FeatMeasure::Cleared => cleared(record.best_wave, record.wins > 0),
        FeatMeasure::Score if feat.only_if.is_empty() => record.best_score,
        _ => 0,
    }
}

/// The waves or minutes that a run got through, given the one that it ended in.
fn cleared(last_wave: u32, is_won: bool) -> u64 {
    last_wave.saturating_sub((!is_won).into()).into()
}

/// What a finished run adds to a feat of its own content.
fn measure_of_run(feat: &Feat, sim: &Sim) -> u64 {
    let (world, summary) = (sim.world(), sim.summary());
    if !feat.modes.contains(&sim.mode()) || !feat.only_if.iter().all(|&need| holds(need, sim)) {
        return 0;
    }
    match feat.measure {
        FeatMeasure::Cleared => cleared(summary.wave, summary.outcome == Some(Outcome::Won)),
        FeatMeasure::Runs => 1,
        FeatMeasure::Score => summary.score,
        FeatMeasure::Level => summary.level.into(),
        FeatMeasure::Bosses => summary.bosses_killed.into(),
        FeatMeasure::Chests => world.progress.chests.opened.into(),
        FeatMeasure::Kills { by } => (world.ledger.accounts().iter())
            .filter(|(source, _)| source.side() == Side::Player)
            .filter(|(source, _)| by.is_none_or(|kind| source.kind() == kind))
            .map(|(_, totals)| totals.kills)
            .sum(),
        FeatMeasure::Tagged { tag } => world.player.build.cards_with(tag).into(),
        FeatMeasure::Cards { rarity } => {
            let held = world.player.cards().map(|(id, _)| &sim.content().upgrades[id]);
            held.filter(|card| card.rarity == rarity).count() as u64
        }
    }
}

fn holds(condition: RunCondition, sim: &Sim) -> bool {
    let (world, loadout) = (sim.world(), &sim.world().player.loadout);
    match condition {
        RunCondition::Won => world.progress.outcome == Some(Outcome::Won),
        RunCondition::Weapon { weapon } => world.player.has_had(sim.content(), weapon),
        RunCondition::Character { character } => loadout.character == Some(character),
        RunCondition::Stage { stage } => world.itinerary.stages.contains(&stage),
        RunCondition::Ladder { step } => loadout.ladder.len() >= step as usize,
        RunCondition::Modifiers { count } => loadout.modifiers.len() >= count as usize,
        RunCondition::LostAtMost { health } => sim.summary().damage_taken <= health.into(),
    }
}
