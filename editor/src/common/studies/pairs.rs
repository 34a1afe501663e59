//! The study of pairs of cards, and what it shows.

use std::sync::Arc;

use anyhow::ensure;
use serde_json::{Value, json};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Colour, GoalMeasure};
use voidbreaker_engine::lab::{
    Conditions, Damages, Judgement, PairFinding, PairRun, PairStage, PairStudy, PairVerdict,
    RowName, judge,
};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick, secs_from_ticks};
use voidbreaker_engine::sim::{Setup, Start};

use super::headlines::{goals_json, headline_of, wanted_ranges};
use super::numbers::{interval, rounded};
use super::remarks::subject_of;
use super::task::{StudyTask, TaskResult};
use super::{Figures, LabStudy, Round, StudyReport};
use crate::common::page::{
    Chart, ChartAxis, ChartMark, Ink, Page, PageRow, PageTable, RunLink, RunSource,
};
use crate::common::{palette, words};

/// Where pairs are measured, and for how long, unless someone says otherwise.
const PAIR_SCENARIO: &str = "dummy_crowd";
pub const PAIR_TICKS: Tick = 10 * TICKS_PER_SEC;
/// A larger matrix would have no room for its names.
const MOST_MATRIX_CARDS: usize = 52;
const RANKED_PAIRS: usize = 10;
/// A synergy this large, or a clash of its reciprocal, has the strongest colour.
const FULL_COLOUR_SYNERGY: f64 = 2.0;

/// Gives a setup the scenario that pairs are measured in, unless it stages a fight of its own.
pub fn stage_for_pairs(setup: &mut Setup) {
    if setup.scenario.is_none() && setup.start == Start::Beginning {
        setup.scenario = Some(PAIR_SCENARIO.into());
    }
}

pub(super) struct PairsStudy {
    base: Series,
    study: Arc<PairStudy>,
    cards: Vec<RowName>,
    damages: Damages,
}

impl PairsStudy {
    pub fn new(base: &Series, among: &[String], most_runs: u32) -> anyhow::Result<Self> {
        let study = PairStudy::new(base, among, most_runs)?;
        Ok(Self {
            base: base.clone(),
            cards: study.cards(),
            study: study.into(),
            damages: Damages::new(),
        })
    }

    fn round_of(&self, runs: Vec<PairRun>, units: &'static str) -> Option<Round> {
        Round::of(
            runs.into_iter().map(|run| StudyTask::Damage { study: Arc::clone(&self.study), run }),
            units,
        )
    }

    fn judgements_of(&self, findings: &[PairFinding]) -> Vec<Judgement> {
        judge(&self.study.readings_of(findings), Conditions::Of(&self.base))
    }

    fn cards_of(&self, finding: &PairFinding) -> [&RowName; 2] {
        self.study.cards_of(finding.pair).map(|card| &self.cards[card])
    }

    fn name_of(&self, finding: &PairFinding) -> String {
        self.cards_of(finding).map(|card| card.name.as_str()).join(" + ")
    }

    /// It opens a second into the run, when the shots have reached their targets.
    fn link_to(&self, finding: &PairFinding) -> RunLink {
        RunSource::played_by(&self.base, self.study.setup_of(finding.typical_run)).at(TICKS_PER_SEC)
    }

    fn explained(&self, mark: ChartMark, finding: &PairFinding) -> ChartMark {
        let [first, second] = finding.own_gains.map(rounded);
        let hint = format!(
            "{}\n{}× plain damage together, and {first}× and {second}× alone\nSynergy {} ({}), from {}: {}",
            self.name_of(finding),
            rounded(finding.gain.value),
            rounded(finding.synergy.value),
            interval(finding.synergy, rounded),
            words::count(finding.runs, "seed"),
            verdict_word(finding.verdict),
        );
        mark.hinting(hint, Some(self.link_to(finding)))
    }

    /// The pairs with the most damage. The first part of a bar is what the two gains multiply to.
    fn gain_chart(&self, findings: &[PairFinding], wanted: &[Judgement]) -> Chart {
        let mut ranked = Vec::from_iter(findings);
        ranked.sort_by(|a, b| b.gain.value.total_cmp(&a.gain.value));
        ranked.truncate(RANKED_PAIRS);
        let names = ChartAxis::Names(ranked.iter().map(|finding| self.name_of(finding)).collect());
        let mut chart =
            Chart::new("The strongest pairs", ChartAxis::of("Times plain damage"), names);
        for (_, range) in wanted_ranges(wanted, GoalMeasure::PairGain) {
            chart.add_wanted(range, ChartMark::THROUGHOUT);
        }
        chart.explain("the two gains multiplied", palette::ACCENT);
        chart.explain("synergy", palette::GOLD);
        for (row, finding) in (0..).map(f64::from).zip(ranked) {
            let (gain, y_range) = (finding.gain.value, [row - 0.38, row + 0.38]);
            let expected = gain.min(gain / finding.synergy.value);
            for (range, colour) in
                [([0.0, expected], palette::ACCENT), ([expected, gain], palette::GOLD)]
            {
                chart.marks.push(
                    self.explained(
                        ChartMark::area(range, y_range, Ink::faint(colour, 0.75)),
                        finding,
                    ),
                );
            }
            chart.make_room([0.0, gain * 1.05]);
            chart.marks.push(ChartMark::label(
                [gain, row],
                format!("{}×", rounded(gain)),
                palette::TEXT,
            ));
        }
        Chart { is_wide: true, ..chart }
    }

    /// The cards are in the order of their highest synergies, so the trouble gathers in one corner.
    fn matrix(&self, findings: &[PairFinding]) -> Chart {
        let mut shown = Vec::new();
        for card in findings.iter().flat_map(|finding| self.study.cards_of(finding.pair)) {
            if shown.len() < MOST_MATRIX_CARDS && !shown.contains(&card) {
                shown.push(card);
            }
        }
        let names =
            || ChartAxis::Names(shown.iter().map(|&card| self.cards[card].name.clone()).collect());
        let title = match shown.len() {
            MOST_MATRIX_CARDS.. if self.cards.len() > MOST_MATRIX_CARDS => {
                format!("Synergy, among the {MOST_MATRIX_CARDS} cards that have most")
            }
            _ => "Synergy".into(),
        };
        let mut chart = Chart::new(title, names(), names());
        chart.explain("more than the two gains multiplied", palette::GOLD);
        chart.explain("less", palette::ACCENT);
        chart.explain("confirmed on fresh seeds", Colour([255; 3]));
        for finding in findings {
            let places = self
                .study
                .cards_of(finding.pair)
                .map(|card| shown.iter().position(|&other| other == card));
            let [Some(one), Some(other)] = places.map(|place| place.map(|place| place as f64))
            else {
                continue;
            };
            let strength = finding.synergy.value.log(FULL_COLOUR_SYNERGY).clamp(-1.0, 1.0) as f32;
            let ink = match strength {
                0.02.. => Ink::faint(palette::GOLD, 0.1 + 0.9 * strength),
                ..-0.02 => Ink::faint(palette::ACCENT, 0.1 - 0.9 * strength),
                _ => Ink::faint(palette::DIM, 0.07),
            };
            for [x, y] in [[one, other], [other, one]] {
                chart.marks.push(self.explained(
                    ChartMark::area([x - 0.47, x + 0.47], [y - 0.46, y + 0.46], ink),
                    finding,
                ));
                let is_confirmed =
                    matches!(finding.verdict, PairVerdict::Synergy | PairVerdict::Clash);
                chart.marks.extend(is_confirmed.then(|| ChartMark::dot([x, y], Colour([255; 3]))));
            }
        }
        Chart { is_wide: true, ..chart }
    }

    fn table(&self, findings: &[PairFinding]) -> PageTable {
        let is_listed = |&(place, finding): &(usize, &PairFinding)| {
            place < RANKED_PAIRS || finding.verdict != PairVerdict::Screened
        };
        let rows = findings.iter().enumerate().filter(is_listed).map(|(_, finding)| {
            let cells = vec![
                self.name_of(finding),
                rounded(finding.synergy.value),
                interval(finding.synergy, rounded),
                format!("{}×", rounded(finding.gain.value)),
                finding.own_gains.map(|gain| format!("{}×", rounded(gain))).join(" and "),
                finding.runs.to_string(),
                verdict_word(finding.verdict).into(),
            ];
            PageRow { cells, link: Some(self.link_to(finding)) }
        });
        PageTable::new(
            "The highest synergies, and every contender",
            &["pair", "synergy", "interval", "together", "alone", "seeds", "verdict"],
            rows,
        )
    }
}

fn verdict_word(verdict: PairVerdict) -> &'static str {
    match verdict {
        PairVerdict::Screened => "screened",
        PairVerdict::Synergy => "synergy",
        PairVerdict::Clash => "clash",
        PairVerdict::NoSynergy => "none",
        PairVerdict::Unclear => "unclear",
    }
}

impl LabStudy for PairsStudy {
    fn next_round(&self) -> Option<Round> {
        let (stage, runs) = self.study.search().next_runs(&self.damages);
        let units = match stage {
            PairStage::Screening => "runs to screen",
            PairStage::Sifting => "runs to sift",
            PairStage::Confirming => "runs to confirm",
        };
        self.round_of(runs, units)
    }

    fn opening_round(&self) -> Option<Round> {
        self.round_of(self.study.search().opening_runs(), "runs")
    }

    fn take_in(&mut self, result: TaskResult) {
        if let TaskResult::Damage { run, damage } = result {
            self.damages.insert(run, damage);
        }
    }

    fn follow_goals(&mut self, base: &Series) {
        self.base = base.clone();
    }

    fn report(&self) -> StudyReport {
        let findings = self.study.search().findings(&self.damages);
        let judgements = self.judgements_of(&findings);
        let (measured, all) = (
            words::thousands(findings.len() as u64),
            words::count(self.study.pair_count(), "pair"),
        );
        let secs = words::number(secs_from_ticks(self.base.tick_limit()));
        let is_rough = findings.iter().all(|finding| finding.verdict == PairVerdict::Screened);
        let caveat = "No pair has been measured on fresh seeds, so these figures are rough.";
        let page = Page {
            title: "Pairs".into(),
            subject: format!(
                "{}; {measured} of {all}, in runs of {secs} s",
                subject_of(&self.base)
            ),
            headlines: judgements.iter().map(|judgement| headline_of(judgement, None)).collect(),
            caveats: Vec::from_iter((is_rough && !findings.is_empty()).then(|| caveat.into())),
            charts: vec![self.gain_chart(&findings, &judgements), self.matrix(&findings)],
            tables: vec![self.table(&findings)],
        };
        StudyReport { page, judgements, saturation: None, has_stalled: false }
    }

    fn figures(&self) -> anyhow::Result<Figures> {
        let findings = self.study.search().findings(&self.damages);
        ensure!(
            !findings.is_empty(),
            "no pair has figures: a gain is a ratio of damage, and the runs without cards have dealt none"
        );
        let csv_rows = Vec::from_iter(findings.iter().map(|finding| {
            let [first, second] = self.cards_of(finding);
            json!({
                "a": first.id,
                "b": second.id,
                "synergy": finding.synergy.value,
                "interval": finding.synergy.interval,
                "gain": finding.gain.value,
                "gain_a": finding.own_gains[0],
                "gain_b": finding.own_gains[1],
                "runs": finding.runs,
                "verdict": verdict_word(finding.verdict),
            })
        }));
        let goals = goals_json(&self.judgements_of(&findings));
        Ok(Figures {
            json: json!({ "pairs": Value::from(&csv_rows[..]), "goals": goals }),
            csv_rows,
        })
    }
}
