//! Playing bot runs as a job, for the command line and the panels alike.

use std::any::Any;
use std::fmt;
use std::panic::AssertUnwindSafe;

use futures_lite::FutureExt as _;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::balance::{RunResult, Series};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::{Timeline, panic_message};
use voidbreaker_engine::view::PlayerView;

use super::recordings;
use crate::platform::jobs::{Job, Jobs, PortableWork, Reporter, TICKS_BETWEEN_PAUSES, pause};

/// Starts the runs in order. Each is the index of a series and a number within it, and its result
/// comes with that index. A run that panics ends the job with a [`RunCrash`].
pub fn start(
    jobs: &Jobs,
    series: Vec<Series>,
    runs: Vec<(usize, u32)>,
    save_dir: &StoragePath,
) -> Job<(usize, RunResult)> {
    jobs.start_portable(runs, save_dir, move |&(index, number)| {
        Ok((series[index].clone(), BatchRun { index, number }))
    })
}

/// The run with this number, of the series that has this index in its batch.
#[derive(Serialize, Deserialize)]
pub struct BatchRun {
    index: usize,
    number: u32,
}

impl PortableWork for BatchRun {
    type Outcome = (usize, RunResult);

    fn name(&self, series: &Series) -> String {
        run_name(series, self.number)
    }

    async fn perform(
        self,
        series: &Series,
        save_dir: &StoragePath,
        reporter: &Reporter<Self::Outcome>,
    ) -> anyhow::Result<()> {
        let play = async {
            let mut run = series.begin(self.number);
            loop {
                match run.advance(TICKS_BETWEEN_PAUSES) {
                    Some(result) => return result,
                    None => pause().await,
                }
            }
        };
        let result = reporting_a_crash(series, self.number, save_dir, play).await?;
        reporter.deliver((self.index, result));
        Ok(())
    }
}

/// What it takes to play a run of a series again, such as "seed 3 of pulse".
pub fn run_name(series: &Series, number: u32) -> String {
    format!("seed {} of {}", series.setup_of(number).seed, series.weapon_id())
}

/// A bot's run that panicked.
#[derive(Debug)]
pub struct RunCrash {
    run: String,
    message: String,
    /// Where the replay that leads up to the panic is, or why there is none.
    pub replay: anyhow::Result<StoragePath>,
}

impl fmt::Display for RunCrash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { run, message, replay } = self;
        write!(formatter, "{run} crashed: {message}. ")?;
        match replay {
            Ok(file) => write!(formatter, "Its replay is in {file}"),
            Err(error) => write!(formatter, "Its replay could not be saved: {error:#}"),
        }
    }
}

impl std::error::Error for RunCrash {}

/// Awaits `play`, which plays the run of `series` that has this number. If that panics, the run is
/// saved among the reports of `save_dir`.
pub async fn reporting_a_crash<T>(
    series: &Series,
    number: u32,
    save_dir: &StoragePath,
    play: impl Future<Output = T>,
) -> Result<T, RunCrash> {
    let panic = match AssertUnwindSafe(play).catch_unwind().await {
        Ok(result) => return Ok(result),
        Err(panic) => panic,
    };
    Err(RunCrash {
        run: run_name(series, number),
        message: panic_message(&*panic).into(),
        replay: record_crash(series, number, &*panic, save_dir).await,
    })
}

/// Batches are not recorded, for speed. A run repeats exactly, so it is played again and recorded.
async fn record_crash(
    series: &Series,
    number: u32,
    panic: &(dyn Any + Send),
    save_dir: &StoragePath,
) -> anyhow::Result<StoragePath> {
    const KEYFRAME_BYTES: usize = 16 << 20;
    let mut timeline = Timeline::new(series.content().clone(), series.setup_of(number))?;
    timeline.limit_keyframes(KEYFRAME_BYTES);
    let play_again = async {
        let mut pilot = series.pilot_of(number);
        while !timeline.sim().is_over() && timeline.sim().tick() < series.tick_limit() {
            timeline.record(&[], pilot.decide(PlayerView::of(timeline.sim())))?;
            pause().await;
        }
        anyhow::Ok(())
    };
    AssertUnwindSafe(play_again).catch_unwind().await.unwrap_or(Ok(()))?;
    recordings::save_report(&recordings::crashed(&timeline, panic), "crash-", save_dir)
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::bot::Style;
    use voidbreaker_engine::content::Source;
    use voidbreaker_engine::files::MemoryStorage;
    use voidbreaker_engine::sim::Setup;
    use voidbreaker_engine::world::Input;

    use super::*;

    #[test]
    fn a_run_that_panics_is_named_and_leaves_the_replay_that_leads_there() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");
        let content = Source::Directory(folder.into()).load().unwrap();
        let sound = Series::new(content.into(), Setup::new("story"), Style::Expert, 100).unwrap();
        let buggy = sound.with_bot("buggy", |seed| {
            move |view: PlayerView| {
                assert!((seed, view.tick()) != (3, 70), "a planted bug");
                Input::default()
            }
        });
        for jobs in [Jobs::in_slices(), Jobs::on_threads(None)] {
            let saves = StoragePath::new(MemoryStorage::default(), "saves");
            let runs = Vec::from_iter((0..5).map(|number| (0, number)));
            let error =
                jobs.wait(start(&jobs, vec![buggy.clone()], runs, &saves), drop).unwrap_err();
            assert!(error.to_string().starts_with("seed 3 of pulse crashed: a planted bug."));

            let crash: &RunCrash = error.downcast_ref().unwrap();
            let replay = recordings::load(crash.replay.as_ref().unwrap()).unwrap();
            assert_eq!((replay.setup().seed, replay.ticks()), (3, 70));
            assert_eq!(replay.annotations().crash.as_ref().unwrap().panic.message, "a planted bug");
        }
    }
}
