//! What each upgrade is worth.

use super::{
    ChangeVerdict, Confidence, Difference, Measure, Report, RunResult, Series, SeriesPair,
};
use crate::content::{Id, Upgrade};

/// A card is dead if its whole interval is within this share of the median run without it.
const DEAD_SHARE: f64 = 0.05;
/// A card is a must-pick if its whole interval is above this share of the median run without it.
const MUST_PICK_SHARE: f64 = 0.25;

/// What one upgrade does to a run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CardWorth {
    /// The upgrade.
    pub upgrade: Id<Upgrade>,
    /// How much further runs get with the upgrade than without it.
    pub difference: Difference,
    /// Whether the runs show that the upgrade does next to nothing.
    pub is_dead: bool,
    /// Whether the runs show that the upgrade adds over a quarter to a run's progress.
    pub is_must_pick: bool,
    /// Whether the runs show that it is dead, that it is a must-pick, or that it is neither.
    pub is_clear: bool,
}

/// For each upgrade, runs that never get it against runs that hold one stack of it from the start.
///
/// Sorting ordinary runs by the cards that they took would flatter every card, since a run that
/// lasts longer takes more of them.
pub struct CardStudy {
    /// A pair of series for each of the mode's upgrades that the setup has room for.
    pub pairs: Vec<(Id<Upgrade>, SeriesPair)>,
}

impl CardStudy {
    /// Plans the study of all the mode's upgrades, with the weapon of `base`.
    pub fn new(base: &Series) -> Self {
        Self::of_cards(base, &base.start().rules().mode.upgrades)
    }

    /// Plans the study of some upgrades. Both series of a pair hold whatever the upgrade needs, which
    /// may be another weapon.
    pub fn of_cards(base: &Series, upgrades: &[Id<Upgrade>]) -> Self {
        let pair = |&id: &Id<Upgrade>| {
            let name = base.content().upgrades.reference(id);
            let ready = base.ready_for(id).ok()?;
            let before =
                ready.with_setup(|setup| setup.withheld_upgrades.push(name.clone())).ok()?;
            let after = before.with_setup(|setup| setup.upgrades.push(name)).ok()?;
            Some((id, SeriesPair { before, after }))
        };
        Self { pairs: upgrades.iter().filter_map(pair).collect() }
    }

    /// The worth of each upgrade that has been played both with and without, best first.
    pub fn worths<'a>(
        &self,
        confidence: Confidence,
        results_of: impl Fn(&Series) -> &'a [RunResult],
    ) -> Vec<CardWorth> {
        let worth = |(upgrade, pair): &(Id<Upgrade>, SeriesPair)| {
            let difference = pair.difference_at(confidence, &results_of)?;
            let typical = Report::of(results_of(&pair.before))?.median(Measure::Progress);
            let ([low, high], has_enough_runs) = (difference.interval, typical.interval.is_some());
            let [dead_within, must_pick_above] =
                [DEAD_SHARE, MUST_PICK_SHARE].map(|share| share * typical.value);
            let is_dead = has_enough_runs && high.max(-low) <= dead_within;
            let is_must_pick =
                difference.verdict == ChangeVerdict::Stronger && low > must_pick_above;
            let is_neither = high < must_pick_above && (low > dead_within || high < -dead_within);
            let is_clear = is_dead || is_must_pick || is_neither;
            Some(CardWorth { upgrade: *upgrade, difference, is_dead, is_must_pick, is_clear })
        };
        let mut worths: Vec<_> = self.pairs.iter().filter_map(worth).collect();
        worths.sort_by(|a, b| b.difference.mean.total_cmp(&a.difference.mean));
        worths
    }

    /// The series that must be played for this study.
    pub fn series(&self) -> Vec<Series> {
        self.pairs.iter().flat_map(|(_, pair)| [pair.before.clone(), pair.after.clone()]).collect()
    }
}
