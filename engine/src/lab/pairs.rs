//! The builds that show what each two cards do together.

use std::collections::BTreeMap;

use super::{PairFinding, PairRun, PairSearch, PairVerdict, Reading, Readings, RowName};
use crate::balance::Series;
use crate::content::{BalanceGoal, GoalMeasure, Holder, Id, Problem, Rarity, Upgrade};
use crate::sim::Setup;

/// What two cards need, and which of them are added to that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PairBuild {
    /// An index into the study's footings.
    footing: usize,
    /// Indices into the study's cards.
    cards: [Option<usize>; 2],
}

/// A study of every two of some cards that a run can hold together.
pub struct PairStudy {
    cards: Vec<Id<Upgrade>>,
    /// The indices of each pair's cards.
    pairs: Vec<[usize; 2]>,
    /// The series that hold what cards need. Most pairs need nothing, and share the first.
    footings: Vec<Series>,
    builds: Vec<PairBuild>,
    search: PairSearch,
}

impl PairStudy {
    /// The most cards in one study, which make half a million pairs.
    const MOST_CARDS: usize = 1000;

    /// Plans the study of the cards with the ids in `among`, or else of all that the mode offers.
    pub fn new(base: &Series, among: &[String], most_runs: u32) -> Result<Self, Problem> {
        let cards = cards_to_pair(base, among)?;
        let mut footings = vec![base.clone()];
        let mut readied = BTreeMap::new();
        // Readying begins a run, which is too slow to do for each of thousands of pairs.
        let mut ready = |footing: usize, card: usize, footings: &mut Vec<Series>| {
            *readied.entry((footing, card)).or_insert_with(|| {
                let series = footings[footing].ready_for(cards[card]).ok()?;
                let known = footings.iter().position(|known| known.setup() == series.setup());
                Some(known.unwrap_or_else(|| {
                    footings.push(series);
                    footings.len() - 1
                }))
            })
        };

        let (mut pairs, mut builds_of_pairs, mut builds) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers = BTreeMap::new();
        for pair @ [first, second] in
            (0..cards.len()).flat_map(|second| (0..second).map(move |first| [first, second]))
        {
            let footing = ready(0, first, &mut footings)
                .and_then(|footing| ready(footing, second, &mut footings));
            // The second card may have taken away what the first needs, such as its weapon.
            let Some(footing) = footing.filter(|&footing| {
                ready(footing, first, &mut footings) == Some(footing)
                    && can_add(&footings[footing], pair.map(|card| cards[card]))
            }) else {
                continue;
            };
            let added = [[None, None], [Some(first), None], [Some(second), None], pair.map(Some)];
            pairs.push(pair);
            builds_of_pairs.push(added.map(|cards| {
                let build = PairBuild { footing, cards };
                *numbers.entry(build).or_insert_with(|| {
                    builds.push(build);
                    builds.len() - 1
                })
            }));
        }
        if pairs.is_empty() {
            return Err(Problem::new("there are no two cards that a run can hold together"));
        }
        Ok(Self {
            cards,
            pairs,
            footings,
            builds,
            search: PairSearch::new(builds_of_pairs, most_runs),
        })
    }

    /// The search, which says what to play and what that has shown.
    pub fn search(&self) -> &PairSearch {
        &self.search
    }

    /// How many pairs there are.
    pub fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// The cards that are studied.
    pub fn cards(&self) -> Vec<RowName> {
        let start = self.footings[0].start();
        self.cards.iter().map(|&id| RowName::of(Holder::Upgrade(id), start)).collect()
    }

    /// The places of a pair's two cards among [those](Self::cards).
    pub fn cards_of(&self, pair: usize) -> [usize; 2] {
        self.pairs[pair]
    }

    /// The setup of a run, with its seed.
    pub fn setup_of(&self, run: PairRun) -> Setup {
        let PairBuild { footing, cards } = self.builds[run.build];
        let footing = &self.footings[footing];
        let mut setup = footing.setup_of(run.number);
        let name = |card: usize| footing.content().upgrades.reference(self.cards[card]);
        setup.upgrades.extend(cards.into_iter().flatten().map(name));
        setup
    }

    /// The series whose first run is this one.
    pub fn series_of(&self, run: PairRun) -> Result<Series, Problem> {
        self.footings[0].with_setup(|setup| *setup = self.setup_of(run))
    }

    /// Some findings of this study, in the form that goals can be held to.
    pub fn readings_of<'a>(&'a self, findings: &'a [PairFinding]) -> impl Readings {
        PairReadings { study: self, findings }
    }
}

struct PairReadings<'a> {
    study: &'a PairStudy,
    findings: &'a [PairFinding],
}

impl Readings for PairReadings<'_> {
    /// Once there are contenders only they count, since the rest were not measured afresh.
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>> {
        let figure = match goal.measure {
            GoalMeasure::Synergy => |finding: &PairFinding| finding.synergy,
            GoalMeasure::PairGain => |finding: &PairFinding| finding.gain,
            _ => return None,
        };
        let is_contender = |finding: &PairFinding| finding.verdict != PairVerdict::Screened;
        let (has_contenders, cards) = (self.findings.iter().any(is_contender), self.study.cards());
        let counted =
            self.findings.iter().filter(|finding| is_contender(finding) == has_contenders);
        let reading = |finding: &PairFinding| {
            let [first, second] = self.study.cards_of(finding.pair).map(|card| &cards[card].name);
            Reading::of(format!("{first} + {second}"), figure(finding))
        };
        Some(counted.map(reading).collect())
    }
}

fn cards_to_pair(base: &Series, among: &[String]) -> Result<Vec<Id<Upgrade>>, Problem> {
    let (content, mut cards) = (base.content(), Vec::new());
    for name in among {
        let id = content.find(base.folder(), name.trim())?;
        cards.extend((!cards.contains(&id)).then_some(id));
    }
    if among.is_empty() {
        let all = base.start().rules().mode.upgrades.iter();
        cards.extend(all.filter(|&&id| content.upgrades[id].rarity != Rarity::Granted));
    }
    if cards.len() < 2 {
        return Err(Problem::new("a pair takes two different cards"));
    }
    if cards.len() > PairStudy::MOST_CARDS {
        let (count, most) = (cards.len(), PairStudy::MOST_CARDS);
        return Err(Problem::new(format!(
            "{count} cards are more than the limit of {most} for pairs"
        )));
    }
    Ok(cards)
}

/// Whether the player of a series has room for one more stack of each card, and nothing that either
/// excludes.
fn can_add(footing: &Series, pair: [Id<Upgrade>; 2]) -> bool {
    let (rows, player) = (&footing.content().upgrades, &footing.start().world().player);
    let held = || player.upgrades.iter().chain(&pair);
    pair.iter().all(|&card| {
        player.stacks_of(card) < rows[card].max_stacks
            && held().all(|&other| {
                !rows[card].excludes.contains(&other) && !rows[other].excludes.contains(&card)
            })
    })
}
