//! The studies that read whole runs, the bot's or recorded ones: pacing and builds.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::bail;
use serde_json::{Value, json};
use voidbreaker_engine::balance::{
    Averaging, Confidence, DEFAULT_TICK_LIMIT, Looks, Saturation, Series,
};
use voidbreaker_engine::lab::{
    Builds, Conditions, Judgement, Pacing, RowName, RunTrace, TaggedRun, goals_elsewhere, judge,
};

use super::cohort::Cohort;
use super::headlines::{goals_json, headline_of};
use super::remarks::{saturation_caveat, stopped_caveat, subject_of};
use super::task::{RecordingOutcome, StudyTask, TaskResult};
use super::{Figures, LabStudy, Round, StudyReport, builds, pacing};
use crate::common::page::{Page, RunSource};
use crate::common::recordings::FoundReplay;
use crate::common::{palette, words};

/// Past this many, the different things to say of replays are only counted.
const MOST_REMARKS: usize = 10;

/// Whose runs a study reads.
pub struct TraceSources {
    /// How many runs the bot plays, if it plays.
    pub looks: Option<Looks>,
    pub replays: Vec<FoundReplay>,
}

impl From<Looks> for TraceSources {
    fn from(looks: Looks) -> Self {
        Self { looks: Some(looks), replays: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TraceView {
    Pacing,
    Builds,
}

pub(super) struct TracedStudy {
    base: Arc<Series>,
    view: TraceView,
    sources: TraceSources,
    /// The tags that the bot's runs favour in turn, each with a series for every starting weapon.
    turns: Vec<(Vec<Arc<Series>>, Option<RowName>)>,
    played: BTreeMap<u32, RunTrace>,
    recorded: BTreeMap<usize, RecordingOutcome>,
}

impl TracedStudy {
    pub fn new(base: &Series, view: TraceView, sources: TraceSources) -> Self {
        let turns = match view {
            TraceView::Pacing => vec![(base.clone(), None)],
            TraceView::Builds => Builds::turns(base),
        };
        let turns =
            turns.into_iter().map(|(series, tag)| (with_each_weapon(series), tag)).collect();
        let unsearched = sources.replays.iter().enumerate().filter_map(|(index, found)| {
            Some((index, RecordingOutcome::Unusable(found.as_ref().err()?.1.clone())))
        });
        let recorded = unsearched.collect();
        Self { base: base.clone().into(), view, sources, turns, played: BTreeMap::new(), recorded }
    }

    /// The series of a run, and its tag. Each round of the tags starts one weapon further on, so that
    /// every tag meets every weapon.
    fn turn_of(&self, number: u32) -> (&Arc<Series>, &Option<RowName>) {
        let (round, place) =
            (number as usize / self.turns.len(), number as usize % self.turns.len());
        let (by_weapon, tag) = &self.turns[place];
        (&by_weapon[(round + place) % by_weapon.len()], tag)
    }

    /// The bot's runs with numbers below `runs`.
    fn bot_cohort(&self, looks: Looks, runs: u32) -> Cohort<'_> {
        let (runs, sources) = (self.played.range(..runs))
            .map(|(&number, trace)| {
                let (series, tag) = self.turn_of(number);
                (
                    TaggedRun { trace, tag: tag.as_ref() },
                    RunSource::played_by(series, series.setup_of(number)),
                )
            })
            .unzip();
        let (conditions, confidence) = (Conditions::Of(&self.base), looks.confidence());
        Cohort { name: "bot", colour: palette::ACCENT, conditions, confidence, runs, sources }
    }

    fn recorded_cohort(&self) -> Cohort<'_> {
        let traced = self.recorded.iter().filter_map(|(&index, outcome)| {
            let RecordingOutcome::Traced { trace, .. } = outcome else { return None };
            let file = self.sources.replays.get(index)?.as_ref().ok()?;
            Some((
                TaggedRun { trace, tag: trace.leading_tag.as_ref() },
                Arc::new(RunSource::Recording(file.clone())),
            ))
        });
        let (runs, sources) = traced.unzip();
        let (conditions, confidence) = (Conditions::Mixed(&self.base), Confidence::USUAL);
        Cohort { name: "replays", colour: palette::NEON, conditions, confidence, runs, sources }
    }

    /// The bot's runs if it plays, and then the recorded ones if there are any to read.
    fn cohorts(&self) -> Vec<Cohort<'_>> {
        let of_bot = self.sources.looks.map(|looks| self.bot_cohort(looks, looks.most_runs()));
        of_bot
            .into_iter()
            .chain((!self.sources.replays.is_empty()).then(|| self.recorded_cohort()))
            .collect()
    }

    fn judgements_of(&self, cohort: &Cohort) -> Vec<Judgement> {
        match self.view {
            TraceView::Pacing => {
                judge(&Pacing::of(&cohort.traces(), cohort.confidence), cohort.conditions)
            }
            TraceView::Builds => {
                judge(&Builds::of(&self.base, &cohort.runs, cohort.confidence), cohort.conditions)
            }
        }
    }

    /// The answer is whether the mode's goals hold or, if it states none, the rules of thumb.
    fn is_clear(&self, cohort: &Cohort) -> bool {
        let judgements = self.judgements_of(cohort);
        let has_goals = judgements.iter().any(|judgement| judgement.is_stated);
        judgements
            .iter()
            .filter(|judgement| judgement.is_stated == has_goals)
            .all(Judgement::is_clear)
    }

    /// The numbers of the bot's runs that the next look lacks.
    fn next_numbers(&self, looks: Looks) -> Vec<u32> {
        for runs in looks.runs() {
            let unplayed =
                Vec::from_iter((0..runs).filter(|number| !self.played.contains_key(number)));
            if !unplayed.is_empty() || self.is_clear(&self.bot_cohort(looks, runs)) {
                return unplayed;
            }
        }
        Vec::new()
    }

    /// It is judged only at the end, since the first few runs are often all won.
    fn saturation(&self) -> Option<Saturation> {
        self.sources.looks.filter(|&looks| self.next_numbers(looks).is_empty())?;
        let wins = self.played.values().filter(|run| run.is_won()).count();
        Saturation::of(&self.base, Averaging::Means, wins, self.played.len())
    }

    /// How many of the bot's runs were stopped, if any were at a tick limit that nobody chose.
    fn stalled_runs(&self) -> Option<usize> {
        let stopped = self.played.values().filter(|run| run.summary.outcome.is_none()).count();
        (stopped > 0 && self.base.tick_limit() == DEFAULT_TICK_LIMIT).then_some(stopped)
    }

    fn caveats(&self) -> Vec<String> {
        let of_bot = self.saturation().map(saturation_caveat).into_iter();
        let of_bot = of_bot
            .chain(self.stalled_runs().map(|stopped| stopped_caveat(stopped, self.played.len())));
        of_bot.chain(self.caveats_of_replays()).collect()
    }

    fn caveats_of_replays(&self) -> Vec<String> {
        let mut by_remark = BTreeMap::<String, Vec<String>>::new();
        for (&index, outcome) in &self.recorded {
            let Some(Ok(file) | Err((file, _))) = self.sources.replays.get(index) else { continue };
            for remark in remarks_on(outcome) {
                by_remark.entry(remark).or_default().push(file.name());
            }
        }
        let unsaid = by_remark.len().saturating_sub(MOST_REMARKS);
        let said = by_remark
            .iter()
            .take(MOST_REMARKS)
            .map(|(remark, files)| format!("{}: {remark}.", words::some_of(files)));
        said.chain((unsaid > 0).then(|| format!("Replays are left out for {unsaid} more reasons.")))
            .collect()
    }

    fn subject(&self, cohorts: &[Cohort]) -> String {
        let conditions =
            cohorts.first().map_or(Conditions::Of(&self.base), |cohort| cohort.conditions);
        let describe = |cohort: &Cohort| match cohort.conditions {
            Conditions::Of(series) => {
                let seed = series.setup().seed;
                let weapons = match self.turns[0].0.len() {
                    1 => String::new(),
                    count => format!(", with each of the {count} starting weapons in turn"),
                };
                format!(
                    "{}; {} from seed {seed}{weapons}",
                    subject_of(series),
                    words::count(cohort.runs.len(), "run")
                )
            }
            Conditions::Mixed(series) => {
                format!(
                    "{} of {}",
                    words::count(cohort.runs.len(), "replay"),
                    series.start().rules().mode.name
                )
            }
        };
        let elsewhere = match self.view {
            TraceView::Pacing => goals_elsewhere(&Pacing::of(&[], Confidence::USUAL), conditions),
            TraceView::Builds => {
                goals_elsewhere(&Builds::of(&self.base, &[], Confidence::USUAL), conditions)
            }
        };
        let players = Vec::from_iter(cohorts.iter().map(describe)).join(", beside ");
        match elsewhere {
            0 => players,
            _ => format!(
                "{players}. The mode has {} for other bots or steps",
                words::count(elsewhere, "goal")
            ),
        }
    }
}

/// A copy of a series for each weapon that it could start with, if it names none and the rest come as
/// cards. There the first weapon is only one of a build's, and no baseline.
fn with_each_weapon(series: Series) -> Vec<Arc<Series>> {
    let mode = series.start().rules().mode;
    let takes_turns = series.setup().weapon.is_none() && mode.weapon_slots > 1;
    let weapons = mode.starting_weapons(series.content()).filter(|_| takes_turns);
    let all = Vec::from_iter(weapons.filter_map(|id| series.with_weapon(id).ok()).map(Arc::new));
    if all.is_empty() { vec![Arc::new(series)] } else { all }
}

/// What a reader should know of a replay. Those of counted replays sort first.
fn remarks_on(outcome: &RecordingOutcome) -> Vec<String> {
    match outcome {
        RecordingOutcome::Unusable(cause) => vec![format!("left out, since {cause}")],
        RecordingOutcome::Elsewhere => {
            vec!["left out, for being of another mode, ladder step or scenario".into()]
        }
        RecordingOutcome::Traced { trace, has_other_content } => {
            let remarks = [
                has_other_content.then_some("counted as played, on other content than this"),
                trace
                    .summary
                    .outcome
                    .is_none()
                    .then_some("counted as far as played, and neither won nor lost"),
            ];
            remarks.into_iter().flatten().map(String::from).collect()
        }
    }
}

impl LabStudy for TracedStudy {
    fn next_round(&self) -> Option<Round> {
        let unread = self
            .sources
            .replays
            .iter()
            .enumerate()
            .filter(|(index, _)| !self.recorded.contains_key(index));
        let recordings = unread.filter_map(|(index, found)| {
            Some(StudyTask::Recording {
                base: Arc::clone(&self.base),
                index,
                file: found.clone().ok()?,
            })
        });
        let numbers = self.sources.looks.into_iter().flat_map(|looks| self.next_numbers(looks));
        let runs = numbers
            .map(|number| StudyTask::Trace { series: Arc::clone(self.turn_of(number).0), number });
        Round::of(recordings.chain(runs), "runs")
    }

    fn take_in(&mut self, result: TaskResult) {
        match result {
            TaskResult::Trace { number, trace } => _ = self.played.insert(number, *trace),
            TaskResult::Recording { index, outcome } => _ = self.recorded.insert(index, outcome),
            _ => {}
        }
    }

    fn follow_goals(&mut self, base: &Series) {
        self.base = base.clone().into();
    }

    fn report(&self) -> StudyReport {
        let cohorts = self.cohorts();
        let judged = Vec::from_iter(cohorts.iter().map(|cohort| self.judgements_of(cohort)));
        let headlines = cohorts.iter().zip(&judged).flat_map(|(cohort, judgements)| {
            let players = (cohorts.len() > 1).then_some(cohort.name);
            judgements.iter().map(move |judgement| headline_of(judgement, players))
        });
        let wanted = judged.first().map_or(&[][..], Vec::as_slice);
        let body = match self.view {
            TraceView::Pacing => pacing::page(&self.base, &cohorts, wanted),
            TraceView::Builds => builds::page(&self.base, &cohorts, wanted),
        };
        let page = Page {
            subject: self.subject(&cohorts),
            headlines: headlines.collect(),
            caveats: self.caveats(),
            ..body
        };
        StudyReport {
            page,
            judgements: judged.concat(),
            saturation: self.saturation(),
            has_stalled: self.stalled_runs().is_some(),
        }
    }

    /// Recorded runs are what was asked about if there are any, and the bot's then go under `bot`.
    fn figures(&self) -> anyhow::Result<Figures> {
        let cohorts = self.cohorts();
        if self.sources.looks.is_none() && cohorts.iter().all(|cohort| cohort.runs.is_empty()) {
            let (mode, reasons) =
                (&self.base.start().rules().mode.name, self.caveats_of_replays().join("\n"));
            bail!("there is no usable replay of {mode}\n{reasons}");
        }
        let mut whole = Figures { json: Value::Null, csv_rows: Vec::new() };
        for cohort in &cohorts {
            let Figures { mut json, csv_rows } = match self.view {
                TraceView::Pacing => pacing::figures(cohort),
                TraceView::Builds => builds::figures(&self.base, cohort),
            };
            json["runs"] = cohort.runs.len().into();
            json["goals"] = goals_json(&self.judgements_of(cohort));
            if !whole.json.is_null() {
                json["bot"] = whole.json;
            }
            whole.json = json;
            whole.csv_rows.extend(csv_rows.into_iter().map(|mut row| {
                row["players"] = json!(cohort.name);
                row
            }));
        }
        Ok(whole)
    }
}
