//! The study of whole careers.

mod charts;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::lab::{CareerRun, CareerSummary, Careers, Conditions, Judgement, judge};

use super::headlines::{goals_json, headline_of};
use super::remarks::stopped_caveat;
use super::task::{StudyTask, TaskResult};
use super::{Figures, LabStudy, Round, StudyReport};
use crate::common::page::{Page, PageTable};
use crate::common::words;
use charts::ShownCareer;

pub(super) struct CareerStudy {
    base: Arc<Series>,
    most_hours: f64,
    /// The runs of each career so far.
    careers: Vec<Vec<CareerRun>>,
    ended: BTreeSet<u32>,
}

impl CareerStudy {
    pub fn new(base: &Series, careers: u32, most_hours: f64) -> Self {
        let careers = vec![Vec::new(); careers.max(1) as usize];
        Self { base: base.clone().into(), most_hours, careers, ended: BTreeSet::new() }
    }

    /// Each career that has begun, by its seed.
    fn begun(&self) -> impl Iterator<Item = (u64, &[CareerRun])> {
        let numbered = (0..).zip(&self.careers).filter(|(_, runs)| !runs.is_empty());
        numbered.map(|(number, runs)| (self.base.setup_of(number).seed, &runs[..]))
    }

    fn summaries(&self) -> Careers {
        Careers(self.begun().map(|(_, runs)| CareerSummary::of(runs)).collect())
    }

    fn judgements(&self) -> Vec<Judgement> {
        judge(&self.summaries(), Conditions::Mixed(&self.base))
    }

    fn table_of_careers(&self) -> PageTable {
        let hours =
            |hours: Option<f64>| hours.map_or("not reached".into(), |hours| format!("{hours:.1}"));
        let rows = self.begun().map(|(seed, runs)| {
            let summary = CareerSummary::of(runs);
            let (ending, everything) =
                (hours(summary.hours_to_ending), hours(summary.hours_to_everything));
            vec![
                seed.to_string(),
                runs.len().to_string(),
                ending,
                everything,
                summary.longest_gap_runs.to_string(),
            ]
            .into()
        });
        PageTable::new(
            "Careers",
            &["seed", "runs", "hours to the ending", "hours to everything", "longest gap"],
            rows,
        )
    }

    fn row_of(&self, run: &CareerRun) -> Value {
        let content = self.base.content();
        let mode = content.find_mode(&run.setup.mode).map(|id| &content.modes.key(id).id);
        json!({
            "hours": run.hours[1],
            "mode": mode.unwrap_or(&run.setup.mode),
            "weapon": run.setup.weapon,
            "character": run.setup.character,
            "seed": run.setup.seed,
            "skill": run.skill,
            "outcome": words::outcome(run.summary.outcome),
            "wave": run.summary.wave,
            "seconds": run.summary.seconds(),
            "lines": run.lines,
            "repeated_lines": run.repeated_lines,
            "desk_lines": run.desk_lines,
            "first_met": Value::from_iter(run.first_met.iter().map(|row| row.path.as_str())),
            "bought": run.bought,
            "feats": run.feats,
            "shop_share": run.shop_share.as_ref().map(|(_, share)| share),
        })
    }
}

impl LabStudy for CareerStudy {
    fn next_round(&self) -> Option<Round> {
        let numbers = (0..self.careers.len() as u32).filter(|number| !self.ended.contains(number));
        let most_hours = self.most_hours;
        Round::of(
            numbers.map(|number| StudyTask::Career {
                base: Arc::clone(&self.base),
                number,
                most_hours,
            }),
            "careers",
        )
    }

    fn take_in(&mut self, result: TaskResult) {
        match result {
            TaskResult::CareerRun { number, place, run } => {
                // A career that was interrupted starts again, and repeats the runs that are known.
                let runs = self.careers.get_mut(number as usize).filter(|runs| runs.len() == place);
                if let Some(runs) = runs {
                    runs.push(CareerRun::clone(&run));
                }
            }
            TaskResult::CareerEnded { number } => _ = self.ended.insert(number),
            _ => {}
        }
    }

    fn follow_goals(&mut self, base: &Series) {
        self.base = base.clone().into();
    }

    fn report(&self) -> StudyReport {
        let (judgements, first) =
            (self.judgements(), ShownCareer::new(&self.base, &self.careers[0]));
        let (seed, runs) = (self.base.setup().seed, words::count(self.careers[0].len(), "run"));
        let hours = self.careers[0].last().map_or(0.0, |run| run.hours[1]);
        let subject = match self.careers.len() {
            1 => format!("A model of a new player, on seed {seed}: {runs} in {hours:.1} hours"),
            count => format!(
                "A model of a new player: the medians of {count} careers, and the {runs} of seed {seed}"
            ),
        };
        let all = || self.careers.iter().flatten();
        let stopped = all().filter(|run| run.summary.outcome.is_none()).count();
        let page = Page {
            title: "Career".into(),
            subject,
            headlines: judgements.iter().map(|judgement| headline_of(judgement, None)).collect(),
            caveats: Vec::from_iter((stopped > 0).then(|| stopped_caveat(stopped, all().count()))),
            charts: first.charts(&judgements),
            tables: (self.careers.len() > 1)
                .then(|| self.table_of_careers())
                .into_iter()
                .chain([first.table()])
                .collect(),
        };
        StudyReport { page, judgements, saturation: None, has_stalled: stopped > 0 }
    }

    fn figures(&self) -> anyhow::Result<Figures> {
        let summaries = self.summaries();
        let hours_to = |milestone| {
            summaries
                .hours_to(milestone)
                .filter(|hours| !hours.is_lower_bound)
                .map(|hours| hours.estimate.value)
        };
        // A count stays whole, so of two middle ones the longer is taken.
        let mut gaps = Vec::from_iter(summaries.0.iter().map(|career| career.longest_gap_runs));
        gaps.sort_unstable();
        let careers = self.begun().zip(&summaries.0).map(|((seed, runs), summary)| {
            json!({
                "seed": seed,
                "runs": runs.len(),
                "hours": summary.hours,
                "hours_to_ending": summary.hours_to_ending,
                "hours_to_everything": summary.hours_to_everything,
                "longest_gap_runs": summary.longest_gap_runs,
                "repeated_line_share": summary.repeated_line_share,
                "lines_per_wave": summary.lines_per_wave,
                "shop_shares": summary.shop_shares,
            })
        });
        let json = json!({
            "hours_to_ending": hours_to(|career| career.hours_to_ending),
            "hours_to_everything": hours_to(|career| career.hours_to_everything),
            "longest_gap_runs": gaps.get(gaps.len() / 2).unwrap_or(&0),
            "runs": Value::from_iter(self.careers[0].iter().map(|run| self.row_of(run))),
            "careers": Value::from_iter(careers),
            "goals": goals_json(&self.judgements()),
        });
        let csv_rows = self.begun().flat_map(|(seed, runs)| {
            runs.iter().map(move |run| {
                let mut row = self.row_of(run);
                row["career_seed"] = seed.into();
                row
            })
        });
        Ok(Figures { json, csv_rows: csv_rows.collect() })
    }
}
