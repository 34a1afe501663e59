//! What each upgrade is worth.

use super::{Difference, Measure, Pair, Report, RunResult, Series, Verdict};
use crate::content::{Id, Upgrade};

/// A card is dead if its whole interval is within this share of the median run without it.
const DEAD_SHARE: f64 = 0.05;
/// It is a must-pick if its whole interval is above this share.
const MUST_PICK_SHARE: f64 = 0.25;

/// What one upgrade does to a run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CardWorth {
    /// The upgrade.
    pub upgrade: Id<Upgrade>,
    /// With it, against without.
    pub difference: Difference,
    /// It has been shown to do next to nothing.
    pub is_dead: bool,
    /// It has been shown to add over a quarter to a run.
    pub is_must_pick: bool,
}

/// For each upgrade, runs that never get it against runs that hold one stack of it from the start.
///
/// Sorting ordinary runs by the cards that they took would flatter every card, since a run that
/// lasts longer takes more of them.
pub struct CardStudy {
    /// One for each of the mode's upgrades that the setup has room for.
    pub pairs: Vec<(Id<Upgrade>, Pair)>,
}

impl CardStudy {
    /// With the setup's weapon. Both sides hold whatever an upgrade requires.
    pub fn new(base: &Series) -> Self {
        let content = base.content();
        let name = |id| content.upgrades.key(id).reference();
        let pair = |&id: &Id<Upgrade>| {
            let required = content.upgrades[id].requires.iter();
            let missing =
                required.filter(|&&needed| base.start().world().player.stacks_of(needed) == 0);
            let before = base
                .with_setup(|setup| {
                    setup.withheld_upgrades.push(name(id));
                    setup.upgrades.extend(missing.copied().map(name));
                })
                .ok()?;
            let after = before.with_setup(|setup| setup.upgrades.push(name(id))).ok()?;
            Some((id, Pair { before, after }))
        };
        Self { pairs: base.start().rules().mode.upgrades.iter().filter_map(pair).collect() }
    }

    /// Each upgrade that has been played both ways, best first.
    pub fn worths<'a>(&self, results_of: impl Fn(&Series) -> &'a [RunResult]) -> Vec<CardWorth> {
        let worth = |(upgrade, pair): &(Id<Upgrade>, Pair)| {
            let difference = pair.difference(&results_of)?;
            let typical = Report::of(results_of(&pair.before))?.median(Measure::Progress);
            let ([low, high], has_enough_runs) = (difference.interval, typical.interval.is_some());
            Some(CardWorth {
                upgrade: *upgrade,
                difference,
                is_dead: has_enough_runs && high.max(-low) <= DEAD_SHARE * typical.value,
                is_must_pick: difference.verdict == Verdict::Stronger
                    && low > MUST_PICK_SHARE * typical.value,
            })
        };
        let mut worths: Vec<_> = self.pairs.iter().filter_map(worth).collect();
        worths.sort_by(|a, b| b.difference.mean.total_cmp(&a.difference.mean));
        worths
    }

    /// What it needs played.
    pub fn series(&self) -> Vec<Series> {
        self.pairs.iter().flat_map(|(_, pair)| [pair.before.clone(), pair.after.clone()]).collect()
    }
}
