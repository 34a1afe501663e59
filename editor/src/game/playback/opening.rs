//! A replay from a file. It shows at once, and is verified and indexed by a job.

use std::sync::Arc;
use std::time::Duration;

use voidbreaker_engine::content::{Content, Problem};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Index, Replay, Timeline, Verdict, Verification};

use super::{Driver, Playback};
use crate::platform::clock::Stopwatch;
use crate::platform::jobs::{Job, Jobs, pause};

/// How often the index so far is handed over.
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// The index so far and, with the last, the verdict.
pub(super) type Indexing = Job<(Index, Option<Verdict>)>;

/// The file that a run came from, or was made out of.
#[derive(Clone)]
pub struct Origin {
    pub location: StoragePath,
    pub replay: Arc<Replay>,
}

impl Origin {
    pub fn name(&self) -> String {
        self.location.name()
    }

    pub fn is_at(&self, file: &StoragePath) -> bool {
        self.location.canonical().is_ok_and(|own| file.canonical().is_ok_and(|it| it == own))
    }
}

impl Playback {
    /// Paused at `tick`, or else where the replay says, once the index has come that far.
    pub fn open(origin: Origin, tick: Option<Tick>, keyframe_bytes: usize, jobs: &Jobs) -> Self {
        let mut timeline = Timeline::open(Replay::clone(&origin.replay));
        timeline.limit_keyframes(keyframe_bytes);
        let (replay, mut index) = (Arc::clone(&origin.replay), timeline.index().clone());
        let indexing = jobs.start(async move |reporter| {
            let (mut verification, mut since_handover) =
                (Verification::of(&replay), Stopwatch::start());
            loop {
                if let Some(verdict) = verification.advance() {
                    reporter.deliver((index, Some(verdict)));
                    return Ok(());
                }
                index.observe(verification.sim());
                if since_handover.elapsed() > PROGRESS_EVERY {
                    reporter.deliver((index.clone(), None));
                    since_handover = Stopwatch::start();
                }
                pause().await;
            }
        });

        let mut playback = Self::of(timeline, Driver::File(None));
        (playback.indexing, playback.range) = (Some(indexing), origin.replay.annotations().range);
        playback.seek_soon(tick.unwrap_or(origin.replay.annotations().opens_at));
        playback.origin = Some(origin);
        playback
    }

    /// A new run on other content, with a replay's setup and inputs but not its edits.
    pub fn rerun(origin: Origin, content: &Arc<Content>) -> Result<Self, Problem> {
        let driver = Driver::Echo(Arc::clone(&origin.replay));
        let mut playback = Self::start(content, origin.replay.setup().clone(), driver)?;
        playback.caption =
            Some(format!("Not as recorded: the inputs of {} on today's data", origin.name()));
        playback.origin = Some(origin);
        Ok(playback)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub(super) fn take_in_index(&mut self) {
        let Some((index, verdict)) =
            self.indexing.as_mut().and_then(|job| job.news().results.pop())
        else {
            return;
        };
        self.timeline.adopt(index);
        if verdict.is_some() {
            (self.indexing, self.driver) = (None, Driver::File(verdict));
        }
    }
}
