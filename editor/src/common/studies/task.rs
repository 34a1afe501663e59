//! The pieces of work that studies are made of, and doing them as a job.

use std::sync::Arc;

use anyhow::{anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::lab::{BotCareer, CareerRun, PairRun, PairStudy, RunTrace, Tracer};
use voidbreaker_engine::replay::{Replay, Verification};
use voidbreaker_engine::sim::Sim;

use crate::common::batches::{reporting_a_crash, run_name};
use crate::common::recordings::{self, ReplayStatus};
use crate::platform::jobs::{Job, Jobs, PortableWork, Reporter, TICKS_BETWEEN_PAUSES, pause};

pub enum StudyTask {
    /// Traces the run of a series that has this number.
    Trace { series: Arc<Series>, number: u32 },
    /// Traces a replay, if it is of the mode of `base`.
    Recording { base: Arc<Series>, index: usize, file: StoragePath },
    /// Measures the damage of one build.
    Damage { study: Arc<PairStudy>, run: PairRun },
    /// Plays a whole career.
    Career { base: Arc<Series>, number: u32, most_hours: f64 },
}

/// What a [`StudyTask`] delivers. A shard holds these.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskResult {
    Trace {
        number: u32,
        trace: Box<RunTrace>,
    },
    Recording {
        index: usize,
        outcome: RecordingOutcome,
    },
    Damage {
        run: PairRun,
        damage: f64,
    },
    /// The run that has this place in a career.
    CareerRun {
        number: u32,
        place: usize,
        run: Box<CareerRun>,
    },
    CareerEnded {
        number: u32,
    },
}

impl TaskResult {
    /// Puts the results of one study in an order that does not depend on the threads.
    pub fn place_in_study(&self) -> (u32, usize) {
        match *self {
            Self::Trace { number, .. } => (number, 0),
            Self::Recording { index, .. } => (0, index),
            Self::Damage { run, .. } => (run.number, run.build),
            Self::CareerRun { number, place, .. } => (number, place),
            Self::CareerEnded { number } => (number, usize::MAX),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecordingOutcome {
    Traced {
        trace: Box<RunTrace>,
        has_other_content: bool,
    },
    /// It is of another mode, ladder step or scenario.
    Elsewhere,
    /// It cannot be read or does not play as it was recorded, for this reason.
    Unusable(String),
}

/// Starts some tasks. A bot's run that panics ends the job, and leaves its replay in `save_dir`.
pub fn start(jobs: &Jobs, tasks: Vec<StudyTask>, save_dir: &StoragePath) -> Job<TaskResult> {
    jobs.start_portable(tasks, save_dir, |task| {
        Ok(match *task {
            StudyTask::Trace { ref series, number } => {
                (Series::clone(series), StudyWork::Trace { number })
            }
            StudyTask::Recording { ref base, index, ref file } => {
                let bytes = Replay::read_bytes(file).map_err(|error| error.to_string());
                (Series::clone(base), StudyWork::Recording { index, bytes })
            }
            StudyTask::Damage { ref study, run } => {
                (study.series_of(run)?, StudyWork::Damage { run })
            }
            StudyTask::Career { ref base, number, most_hours } => {
                (Series::clone(base), StudyWork::Career { number, most_hours })
            }
        })
    })
}

/// A [`StudyTask`] whose turn has come, apart from its series.
#[derive(Serialize, Deserialize)]
pub enum StudyWork {
    Trace {
        number: u32,
    },
    /// It has the bytes of the replay, or else why they could not be read.
    Recording {
        index: usize,
        bytes: Result<Vec<u8>, String>,
    },
    Damage {
        run: PairRun,
    },
    Career {
        number: u32,
        most_hours: f64,
    },
}

impl PortableWork for StudyWork {
    type Outcome = TaskResult;

    fn name(&self, series: &Series) -> String {
        match *self {
            Self::Trace { number } => run_name(series, number),
            Self::Recording { index, .. } => format!("replay {} of the folder", index + 1),
            Self::Damage { .. } => run_name(series, 0),
            Self::Career { number, .. } => format!("career {}", number + 1),
        }
    }

    async fn perform(
        self,
        series: &Series,
        save_dir: &StoragePath,
        reporter: &Reporter<TaskResult>,
    ) -> anyhow::Result<()> {
        let result = match self {
            Self::Trace { number } => {
                let mut tracer = Tracer::default();
                let last = play(series, number, save_dir, |sim| tracer.watch(sim)).await?;
                TaskResult::Trace { number, trace: tracer.finish(&last).into() }
            }
            Self::Recording { index, bytes } => {
                let outcome = match bytes {
                    Ok(bytes) => trace_recording(series, &bytes).await,
                    Err(cause) => Err(anyhow!(cause)),
                };
                let outcome =
                    outcome.unwrap_or_else(|error| RecordingOutcome::Unusable(error.to_string()));
                TaskResult::Recording { index, outcome }
            }
            Self::Damage { run } => {
                let last = play(series, 0, save_dir, |_| {}).await?;
                TaskResult::Damage { run, damage: last.summary().damage_dealt }
            }
            Self::Career { number, most_hours } => {
                let career = BotCareer::new(series, number, most_hours);
                play_career(career, number, save_dir, reporter).await?;
                TaskResult::CareerEnded { number }
            }
        };
        reporter.deliver(result);
        Ok(())
    }
}

/// Plays a run to its end, shows `watch` each state, and returns the last.
async fn play(
    series: &Series,
    number: u32,
    save_dir: &StoragePath,
    mut watch: impl FnMut(&Sim),
) -> anyhow::Result<Sim> {
    let played = async {
        let mut run = series.begin(number);
        while run.advance_watching(TICKS_BETWEEN_PAUSES, &mut watch).is_none() {
            pause().await;
        }
        run.sim().clone()
    };
    Ok(reporting_a_crash(series, number, save_dir, played).await?)
}

async fn play_career(
    mut career: BotCareer,
    number: u32,
    save_dir: &StoragePath,
    reporter: &Reporter<TaskResult>,
) -> anyhow::Result<()> {
    for place in 0.. {
        let Some(mut outing) = career.next_outing()? else { break };
        let series = outing.series().clone();
        let played = async {
            while !outing.advance(TICKS_BETWEEN_PAUSES) {
                pause().await;
            }
        };
        reporting_a_crash(&series, 0, save_dir, played).await?;
        reporter.deliver(TaskResult::CareerRun {
            number,
            place,
            run: career.settle(&outing).into(),
        });
    }
    Ok(())
}

/// A replay is verified as it is traced, since after a desync it is nobody's run.
async fn trace_recording(base: &Series, bytes: &[u8]) -> anyhow::Result<RecordingOutcome> {
    let replay = Replay::from_bytes(bytes)?;
    let mode_of = |sim: &Sim| sim.content().modes.key(sim.mode()).clone();
    let is_staged = |sim: &Sim| sim.rules().scenario.is_some();
    if mode_of(replay.start()) != mode_of(base.start())
        || replay.setup().ladder != base.setup().ladder
        || is_staged(replay.start()) != is_staged(base.start())
    {
        return Ok(RecordingOutcome::Elsewhere);
    }
    ensure!(replay.ticks() > 0, "it has no ticks");
    let (mut verification, mut tracer) = (Verification::of(&replay), Tracer::default());
    let verdict = recordings::verify(&mut verification, |sim| tracer.watch(sim)).await;
    if let (ReplayStatus::Desync | ReplayStatus::Crash, Some(cause)) =
        ReplayStatus::of(&replay, &verdict)
    {
        bail!(cause);
    }
    let last = verification.sim();
    let has_other_content = !last.content().changes_to(base.content()).is_empty();
    Ok(RecordingOutcome::Traced { trace: tracer.finish(last).into(), has_other_content })
}
