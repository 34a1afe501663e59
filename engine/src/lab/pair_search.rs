//! Finding the few pairs that matter among thousands, with few runs and few false alarms.
//!
//! Every pair is screened on two seeds. The most promising are sifted on four more, and the best of
//! those are the contenders. Picking the best of many flatters whatever was lucky, so a contender
//! is measured afresh, on seeds that had no part in choosing it.
//!
//! Nothing here knows what a card is: a build is a number, and a run gives its damage.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::balance::{Confidence, Estimate, Looks};

/// The numbers of the runs that every pair is screened on.
const SCREENING_RUNS: Range<u32> = 0..2;
/// The numbers of the runs that decide among the most promising.
const SIFTING_RUNS: Range<u32> = 0..6;
/// There is room for this many contenders by synergy, or for one in every so many pairs.
const FEWEST_PLACES: usize = 24;
const PAIRS_PER_PLACE: usize = 50;
/// Each place for a contender has this many pairs sifted for it.
const SIFTED_PER_PLACE: usize = 4;
/// Two cards can break the game with no synergy, by each being strong. So for every this many
/// places, there is one more for the highest gains.
const PLACES_PER_GAIN_PLACE: usize = 4;
/// A synergy below this, or a clash above its reciprocal, is too slight to matter.
const LEAST_SYNERGY: f64 = 1.05;

/// One run of one build. The number decides the seed, so all builds play the same seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PairRun {
    /// The index of the build.
    pub build: usize,
    /// The number of the run.
    pub number: u32,
}

/// The damage of each run that has been played.
pub type Damages = BTreeMap<PairRun, f64>;

/// What the search is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairStage {
    /// Playing every pair a little.
    Screening,
    /// Playing the promising ones some more.
    Sifting,
    /// Measuring the contenders on fresh seeds.
    Confirming,
}

/// What is known of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairVerdict {
    /// It was no contender, so its figures are rough, and flattering if they are high.
    Screened,
    /// On fresh seeds, the two clearly do more together than their gains would multiply to.
    Synergy,
    /// They clearly do less.
    Clash,
    /// They clearly have no synergy that matters.
    NoSynergy,
    /// The fresh seeds have not told.
    Unclear,
}

/// The figures of one pair.
#[derive(Clone, Copy, Debug)]
pub struct PairFinding {
    /// The index of the pair.
    pub pair: usize,
    /// The gain of both cards over the product of each one's.
    pub synergy: Estimate,
    /// The damage with both cards over the damage with neither.
    pub gain: Estimate,
    /// The gain of each card alone.
    pub own_gains: [f64; 2],
    /// How many seeds the figures are from.
    pub runs: usize,
    /// The run with both cards whose synergy is the middle one.
    pub typical_run: PairRun,
    /// What is known.
    pub verdict: PairVerdict,
}

/// The logarithms of a pair's gains on one seed. On that scale, gains that multiply add up.
#[derive(Clone, Copy)]
struct LogGains {
    number: u32,
    own: [f64; 2],
    both: f64,
}

impl LogGains {
    fn synergy(self) -> f64 {
        self.both - self.own[0] - self.own[1]
    }
}

/// A search among pairs. It keeps no results: what it does next follows from the damages alone, so
/// they can be played in any order, and on any machine.
pub struct PairSearch {
    /// For each pair, its builds with neither card, with the first, with the second and with both.
    pairs: Vec<[usize; 4]>,
    looks: Looks,
}

impl PairSearch {
    /// A search that gives each contender `most_runs` seeds at most.
    pub fn new(pairs: Vec<[usize; 4]>, most_runs: u32) -> Self {
        Self { pairs, looks: Looks::until_clear(most_runs) }
    }

    /// All the runs that are played whatever is found, which machines can therefore share out.
    pub fn opening_runs(&self) -> Vec<PairRun> {
        let numbers =
            if self.screens() { SCREENING_RUNS } else { 0..self.looks.runs().next().unwrap_or(0) };
        self.unplayed(0..self.pairs.len(), numbers, &Damages::new())
    }

    /// The stage that the search is in, and the runs that it needs next. With none, it is done.
    pub fn next_runs(&self, damages: &Damages) -> (PairStage, Vec<PairRun>) {
        let contenders = match self.contenders(damages) {
            Ok(contenders) => contenders,
            Err(unfinished) => return unfinished,
        };
        let confidence = self.confidence_among(&contenders);
        let runs = contenders.iter().flat_map(|&pair| {
            self.unplayed([pair], self.fresh_runs_of(pair, confidence, damages), damages)
        });
        (PairStage::Confirming, Vec::from_iter(BTreeSet::from_iter(runs)))
    }

    /// The figures of each pair that has any, the highest synergy first.
    pub fn findings(&self, damages: &Damages) -> Vec<PairFinding> {
        let contenders = self.contenders(damages).unwrap_or_default();
        let confidence = self.confidence_among(&contenders);
        let mut findings = Vec::from_iter((0..self.pairs.len()).filter_map(|pair| {
            let confirmed = contenders.contains(&pair).then(|| {
                let numbers = self.fresh_runs_of(pair, confidence, damages);
                let finding = self.measure(pair, numbers.clone(), confidence, damages)?;
                let is_at_a_look = self.unplayed([pair], numbers, damages).is_empty();
                let verdict =
                    if is_at_a_look { verdict_on(finding.synergy) } else { PairVerdict::Unclear };
                Some(PairFinding { verdict, ..finding })
            });
            confirmed
                .flatten()
                .or_else(|| self.measure(pair, SIFTING_RUNS, Confidence::USUAL, damages))
        }));
        findings.sort_by(|a, b| b.synergy.value.total_cmp(&a.synergy.value));
        findings
    }

    fn places(&self) -> usize {
        FEWEST_PLACES.max(self.pairs.len() / PAIRS_PER_PLACE)
    }

    /// Whether there are too many pairs for all to be contenders.
    fn screens(&self) -> bool {
        self.pairs.len() > self.places()
    }

    /// All the contenders' intervals hold together 95 times in 100, at whichever look each stops.
    fn confidence_among(&self, contenders: &BTreeSet<usize>) -> Confidence {
        self.looks.confidence().shared_among(contenders.len())
    }

    /// The contenders, or else the stage and the runs that must come before they can be chosen.
    fn contenders(&self, damages: &Damages) -> Result<BTreeSet<usize>, (PairStage, Vec<PairRun>)> {
        let all = BTreeSet::from_iter(0..self.pairs.len());
        if !self.screens() {
            return Ok(all);
        }
        let wait_for =
            |stage, runs: Vec<PairRun>| if runs.is_empty() { Ok(()) } else { Err((stage, runs)) };
        wait_for(PairStage::Screening, self.next_screening_runs(damages))?;
        let sifted = self.best_of(&all, SCREENING_RUNS, SIFTED_PER_PLACE * self.places(), damages);
        wait_for(PairStage::Sifting, self.unplayed(sifted.iter().copied(), SIFTING_RUNS, damages))?;
        Ok(self.best_of(&sifted, SIFTING_RUNS, self.places(), damages))
    }

    /// Single cards come first. Then the pairs of the strongest do, so that an early look at the
    /// results already has the likeliest trouble.
    fn next_screening_runs(&self, damages: &Damages) -> Vec<PairRun> {
        let run = |build, number| PairRun { build, number };
        let singles = BTreeSet::from_iter(self.pairs.iter().flat_map(|builds| &builds[..3]));
        let mut runs = Vec::from_iter(
            singles.iter().flat_map(|&&build| SCREENING_RUNS.map(move |number| run(build, number))),
        );
        runs.retain(|run| !damages.contains_key(run));
        if !runs.is_empty() {
            return runs;
        }
        let mut by_promise =
            Vec::from_iter(self.pairs.iter().map(|&[neither, first, second, both]| {
                let damage = |build| damages[&run(build, SCREENING_RUNS.start)];
                (damage(first) * damage(second) / (damage(neither) * damage(neither)), both)
            }));
        by_promise.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let runs = SCREENING_RUNS
            .flat_map(|number| by_promise.iter().map(move |&(_, both)| run(both, number)));
        runs.filter(|run| !damages.contains_key(run)).collect()
    }

    /// The pairs with the highest synergies that matter, and a few with the highest gains.
    fn best_of(
        &self,
        pairs: &BTreeSet<usize>,
        numbers: Range<u32>,
        places: usize,
        damages: &Damages,
    ) -> BTreeSet<usize> {
        let highest = |figure: fn(LogGains) -> f64, places| {
            let means = pairs.iter().filter_map(|&pair| {
                Some((mean(&self.log_gains(pair, numbers.clone(), damages), figure)?, pair))
            });
            let mut ranked =
                Vec::from_iter(means.filter(|&(mean, _)| mean > libm::log(LEAST_SYNERGY)));
            ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
            ranked.into_iter().take(places).map(|(_, pair)| pair)
        };
        let by_gain = highest(|gains| gains.both, places / PLACES_PER_GAIN_PLACE);
        highest(LogGains::synergy, places).chain(by_gain).collect()
    }

    /// A contender's runs, up to the first look that is clear or has yet to be played.
    fn fresh_runs_of(&self, pair: usize, confidence: Confidence, damages: &Damages) -> Range<u32> {
        let first = if self.screens() { SIFTING_RUNS.end } else { 0 };
        let is_last = |numbers: &Range<u32>| {
            let finding = || self.measure(pair, numbers.clone(), confidence, damages);
            !self.unplayed([pair], numbers.clone(), damages).is_empty()
                || finding()
                    .is_none_or(|finding| verdict_on(finding.synergy) != PairVerdict::Unclear)
        };
        let mut looks = self.looks.runs().map(|runs| first..first + runs);
        looks.find(is_last).unwrap_or(first..first + self.looks.most_runs())
    }

    fn unplayed(
        &self,
        pairs: impl IntoIterator<Item = usize>,
        numbers: Range<u32>,
        damages: &Damages,
    ) -> Vec<PairRun> {
        let builds = BTreeSet::from_iter(pairs.into_iter().flat_map(|pair| self.pairs[pair]));
        let runs =
            numbers.flat_map(|number| builds.iter().map(move |&build| PairRun { build, number }));
        runs.filter(|run| !damages.contains_key(run)).collect()
    }

    /// A pair's gains on each seed where all four builds have been played, and dealt any damage.
    fn log_gains(&self, pair: usize, numbers: Range<u32>, damages: &Damages) -> Vec<LogGains> {
        let on_seed = |number| {
            let damage =
                |build| damages.get(&PairRun { build, number }).filter(|&&damage| damage > 0.0);
            let [neither, first, second, both] = self.pairs[pair];
            let (both, plain) = (damage(both)?, damage(neither)?);
            let log_gain = |damage: &f64| libm::log(damage / plain);
            Some(LogGains {
                number,
                own: [log_gain(damage(first)?), log_gain(damage(second)?)],
                both: log_gain(both),
            })
        };
        numbers.filter_map(on_seed).collect()
    }

    fn measure(
        &self,
        pair: usize,
        numbers: Range<u32>,
        confidence: Confidence,
        damages: &Damages,
    ) -> Option<PairFinding> {
        let mut seeds = self.log_gains(pair, numbers, damages);
        seeds.sort_by(|a, b| a.synergy().total_cmp(&b.synergy()));
        let estimate = |figure: fn(LogGains) -> f64| {
            Some(
                confidence.mean(&Vec::from_iter(seeds.iter().copied().map(figure)))?.map(libm::exp),
            )
        };
        Some(PairFinding {
            pair,
            synergy: estimate(LogGains::synergy)?,
            gain: estimate(|gains| gains.both)?,
            own_gains: [mean(&seeds, |gains| gains.own[0])?, mean(&seeds, |gains| gains.own[1])?]
                .map(libm::exp),
            runs: seeds.len(),
            typical_run: PairRun {
                build: self.pairs[pair][3],
                number: seeds[seeds.len() / 2].number,
            },
            verdict: PairVerdict::Screened,
        })
    }
}

fn mean(seeds: &[LogGains], figure: fn(LogGains) -> f64) -> Option<f64> {
    (!seeds.is_empty()).then(|| seeds.iter().copied().map(figure).sum::<f64>() / seeds.len() as f64)
}

fn verdict_on(synergy: Estimate) -> PairVerdict {
    match synergy.interval {
        Some([low, _]) if low > LEAST_SYNERGY => PairVerdict::Synergy,
        Some([_, high]) if high < LEAST_SYNERGY.recip() => PairVerdict::Clash,
        Some([_, high]) if high < LEAST_SYNERGY => PairVerdict::NoSynergy,
        _ => PairVerdict::Unclear,
    }
}
