//! Which cards are taken, which tags win, and how alike the wins are.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reading, Readings, RowName, RunTrace};
use crate::balance::{Confidence, Estimate, Playstyle, Series};
use crate::content::{BalanceGoal, GoalMeasure, Holder, Rarity};

/// Every two wins are compared, so only so many are, which is ample for the interval.
const MOST_COMPARED_WINS: usize = 500;

/// A run, with the tag that it counts for.
#[derive(Clone, Copy)]
pub struct TaggedRun<'a> {
    /// The run.
    pub trace: &'a RunTrace,
    /// The tag that its bot favoured or, in a recorded run, the one that it held most of.
    pub tag: Option<&'a RowName>,
}

/// What became of one upgrade or weapon.
#[derive(Clone, Debug)]
pub struct CardUse {
    /// The card.
    pub card: RowName,
    /// Its rarity. A weapon has none.
    pub rarity: Option<Rarity>,
    /// How many offers had it, over all runs.
    pub offered: u32,
    /// How many times it was taken from one.
    pub taken: u32,
    /// The share of the wins that hold it, if there are any wins.
    pub share_of_wins: Option<Estimate>,
}

/// How the runs that count for one tag went.
#[derive(Clone, Debug)]
pub struct TagRecord {
    /// The tag.
    pub tag: RowName,
    /// The indices of those runs.
    pub runs: Vec<usize>,
    /// The share that were won, of those that ended.
    pub win_rate: Option<Estimate>,
    /// Their median progress.
    pub progress: Option<Estimate>,
    /// The mean share of their damage that detonations dealt.
    pub detonation_share: Option<Estimate>,
}

/// The builds of some runs of one mode.
pub struct Builds {
    /// Each card that the mode has or a run saw, those in the most wins first.
    pub cards: Vec<CardUse>,
    /// Each tag that a run counts for.
    pub tags: Vec<TagRecord>,
    /// Over pairs of wins on different seeds, the mean share of the smaller build's different
    /// upgrades that both hold.
    pub overlap: Option<Estimate>,
    /// Each win's index, with its mean overlap with the others.
    pub likenesses: Vec<(usize, f64)>,
    /// Each weapon that dealt most in some win, with the share of the wins in which it did.
    pub leading_weapons: Vec<(RowName, Estimate)>,
    /// The mean share of a run's damage that detonations dealt.
    pub detonation_share: Option<Estimate>,
}

impl Builds {
    /// The series that the runs of a study are given to in turn, each with the tag that it favours:
    /// one for each tag on the mode's cards, unless `base` favours a tag or the mode has none.
    pub fn turns(base: &Series) -> Vec<(Series, Option<RowName>)> {
        let (content, mode) = (base.content(), base.start().rules().mode);
        let favoured = base
            .playstyle()
            .favoured_tag
            .as_ref()
            .and_then(|tag| content.find(base.folder(), tag).ok());
        let is_on_a_card = |tag| {
            mode.upgrades.iter().any(|&id| content.upgrades[id].tags.contains(&tag))
                || mode.weapons.iter().any(|&id| content.weapons[id].tags.contains(&tag))
        };
        let tags = content.tags.iter().map(|(tag, _)| tag);
        let tags = tags
            .filter(|&tag| favoured.map_or_else(|| is_on_a_card(tag), |favoured| favoured == tag));
        let turns = Vec::from_iter(tags.filter_map(|tag| {
            let name = RowName::of_tag(tag, base.start());
            let playstyle =
                Playstyle { favoured_tag: Some(name.id.clone()), ..base.playstyle().clone() };
            Some((base.with_playstyle(playstyle).ok()?, Some(name)))
        }));
        if turns.is_empty() { vec![(base.clone(), None)] } else { turns }
    }

    /// Sums up some runs of the mode of `base`. There may be none.
    pub fn of(base: &Series, runs: &[TaggedRun], confidence: Confidence) -> Self {
        let likenesses = likenesses(runs);
        Self {
            cards: card_uses(base, runs, confidence),
            tags: tag_records(runs, confidence),
            overlap: overlap(&likenesses, confidence),
            detonation_share: detonation_share(runs.iter().map(|run| run.trace), confidence),
            leading_weapons: leading_weapons(runs, confidence),
            likenesses,
        }
    }
}

impl Readings for Builds {
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>> {
        let of =
            |row: &RowName, estimate: Option<Estimate>| Some(Reading::of(&row.name, estimate?));
        Some(match goal.measure {
            GoalMeasure::Overlap => Vec::from_iter(self.overlap.map(Reading::of_all)),
            GoalMeasure::CardShareOfWins => {
                let upgrades = self.cards.iter().filter(|card| card.rarity.is_some());
                upgrades.filter_map(|card| of(&card.card, card.share_of_wins)).collect()
            }
            GoalMeasure::WinsLedByWeapon => (self.leading_weapons.iter())
                .map(|(weapon, share)| Reading::of(&weapon.name, *share))
                .collect(),
            GoalMeasure::TagWinRate => {
                self.tags.iter().filter_map(|tag| of(&tag.tag, tag.win_rate)).collect()
            }
            GoalMeasure::WorstTagAgainstBest => {
                let rates =
                    || self.tags.iter().filter_map(|tag| Some((&tag.tag, tag.win_rate?.value)));
                let best = rates().map(|(_, rate)| rate).fold(0.0, f64::max);
                let worst = rates().min_by(|(_, a), (_, b)| a.total_cmp(b)).filter(|_| best > 0.0);
                Vec::from_iter(worst.map(|(tag, rate)| {
                    Reading::of(&tag.name, Estimate { value: rate / best, interval: None })
                }))
            }
            GoalMeasure::DetonationShare => {
                Vec::from_iter(self.detonation_share.map(Reading::of_all))
            }
            GoalMeasure::BestTagsDetonationShare => {
                let shares = self.tags.iter().filter_map(|tag| of(&tag.tag, tag.detonation_share));
                Vec::from_iter(shares.max_by(|a, b| a.estimate.value.total_cmp(&b.estimate.value)))
            }
            _ => return None,
        })
    }
}

fn card_uses(base: &Series, runs: &[TaggedRun], confidence: Confidence) -> Vec<CardUse> {
    // An upgrade and a weapon can have the same id. Each use comes with the wins that hold it.
    let mut uses = BTreeMap::<(bool, String), (CardUse, usize)>::new();
    let mut count = |card: &RowName,
                     rarity: Option<Rarity>,
                     [offered, taken]: [u32; 2],
                     is_in_win| {
        let unseen =
            || CardUse { card: card.clone(), rarity, offered: 0, taken: 0, share_of_wins: None };
        let (used, wins) =
            uses.entry((rarity.is_none(), card.id.clone())).or_insert_with(|| (unseen(), 0));
        used.offered += offered;
        used.taken += taken;
        *wins += usize::from(is_in_win);
    };
    for &id in &base.start().rules().mode.upgrades {
        let rarity = base.content().upgrades[id].rarity;
        count(&RowName::of(Holder::Upgrade(id), base.start()), Some(rarity), [0, 0], false);
    }
    for run in runs {
        for card in &run.trace.cards {
            count(
                &card.card,
                card.rarity,
                [card.offered, card.taken],
                card.is_held && run.trace.is_won(),
            );
        }
    }
    let all_wins = runs.iter().filter(|run| run.trace.is_won()).count();
    let mut uses = Vec::from_iter(uses.into_values());
    uses.sort_by_key(|(used, wins)| std::cmp::Reverse((*wins, used.taken)));
    let with_share =
        |(used, wins)| CardUse { share_of_wins: confidence.share(wins, all_wins), ..used };
    uses.into_iter().map(with_share).collect()
}

fn tag_records(runs: &[TaggedRun], confidence: Confidence) -> Vec<TagRecord> {
    let mut by_tag = BTreeMap::<&str, (&RowName, Vec<usize>)>::new();
    for (index, run) in runs.iter().enumerate() {
        if let Some(tag) = run.tag {
            by_tag.entry(&tag.id).or_insert((tag, Vec::new())).1.push(index);
        }
    }
    let record = |(tag, indices): (&RowName, Vec<usize>)| {
        let traces = || indices.iter().map(|&index| runs[index].trace);
        let ended = traces().filter(|run| run.summary.outcome.is_some()).count();
        TagRecord {
            tag: tag.clone(),
            win_rate: confidence.share(traces().filter(|run| run.is_won()).count(), ended),
            progress: confidence.median(&Vec::from_iter(traces().map(|run| run.summary.progress))),
            detonation_share: detonation_share(traces(), confidence),
            runs: indices,
        }
    };
    by_tag.into_values().map(record).collect()
}

fn leading_weapons(runs: &[TaggedRun], confidence: Confidence) -> Vec<(RowName, Estimate)> {
    let wins = || runs.iter().filter(|run| run.trace.is_won());
    let mut by_weapon = BTreeMap::<&str, (&RowName, usize)>::new();
    for weapon in wins().filter_map(|run| run.trace.leading_weapon.as_ref()) {
        by_weapon.entry(&weapon.id).or_insert((weapon, 0)).1 += 1;
    }
    let with_share = |(weapon, led): (&RowName, usize)| {
        Some((weapon.clone(), confidence.share(led, wins().count())?))
    };
    by_weapon.into_values().filter_map(with_share).collect()
}

fn detonation_share<'a>(
    runs: impl Iterator<Item = &'a RunTrace>,
    confidence: Confidence,
) -> Option<Estimate> {
    let mean = confidence.mean(&Vec::from_iter(runs.map(|run| run.detonation_share)))?;
    Some(mean.map(|share| share.clamp(0.0, 1.0)))
}

fn likenesses(runs: &[TaggedRun]) -> Vec<(usize, f64)> {
    // Numbers are much quicker to compare than ids.
    let mut numbers = BTreeMap::<&str, usize>::new();
    let wins = runs.iter().enumerate().filter(|(_, run)| run.trace.is_won());
    let builds = wins.map(|(index, TaggedRun { trace, .. })| {
        let held = trace.cards.iter().filter(|card| card.is_held && card.rarity.is_some());
        let build = BTreeSet::from_iter(held.map(|card| {
            let next = numbers.len();
            *numbers.entry(&card.card.id).or_insert(next)
        }));
        (index, trace.seed, build)
    });
    let builds =
        Vec::from_iter(builds.filter(|(.., build)| !build.is_empty()).take(MOST_COMPARED_WINS));
    let likeness = |(index, seed, build): &(usize, u64, BTreeSet<usize>)| {
        let others = builds.iter().filter(|(_, other_seed, _)| other_seed != seed);
        let overlaps = Vec::from_iter(others.map(|(.., other)| {
            build.intersection(other).count() as f64 / build.len().min(other.len()) as f64
        }));
        (!overlaps.is_empty())
            .then(|| (*index, overlaps.iter().sum::<f64>() / overlaps.len() as f64))
    };
    builds.iter().filter_map(likeness).collect()
}

/// Pairs of wins share runs, so their overlaps are not independent. The jackknife allows for that,
/// and here it comes to stretching each win's likeness away from the mean.
fn overlap(likenesses: &[(usize, f64)], confidence: Confidence) -> Option<Estimate> {
    let values = Vec::from_iter(likenesses.iter().map(|&(_, likeness)| likeness));
    let (mean, count) = (Estimate::mean(&values)?.value, values.len() as f64);
    if values.len() < 3 {
        return Some(Estimate { value: mean, interval: None });
    }
    let stretch = 2.0 * (count - 1.0) / (count - 2.0);
    let stretched = Vec::from_iter(values.iter().map(|value| mean + stretch * (value - mean)));
    Some(confidence.mean(&stretched)?.map(|share| share.clamp(0.0, 1.0)))
}
