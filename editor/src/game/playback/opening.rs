//! Showing a run that was recorded earlier, and making a new run out of it.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Problem};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Timeline};

use super::driver::Driver;
use super::indexing::ReplayCheck;
use super::lookahead::Lookahead;
use super::marking::Marking;
use super::mode::{LiveRun, PlaybackMode};
use super::origin::ReplayOrigin;
use super::provenance::Provenance;
use super::state::Playback;
use crate::platform::jobs::Jobs;

impl Playback {
    /// Opens a replay, which shows at once while a job verifies and indexes it. It pauses at
    /// `tick`, or else where the replay says, once the index has come that far.
    pub fn open(
        origin: ReplayOrigin,
        tick: Option<Tick>,
        keyframe_bytes: usize,
        jobs: &Jobs,
    ) -> Self {
        let mut timeline = Timeline::open(Replay::clone(&origin.replay));
        timeline.limit_keyframes(keyframe_bytes);
        let check = ReplayCheck::start(jobs, Arc::clone(&origin.replay), timeline.index().clone());

        let mut playback = Self::new(timeline, PlaybackMode::Replay(check));
        playback.marking = Marking::of(origin.replay.annotations().range);
        playback.seek_soon(tick.unwrap_or(origin.replay.annotations().opens_at));
        playback.origin = Some(origin);
        playback
    }

    /// A replay that can be stepped through as far as its timeline has been indexed already.
    pub fn of_indexed(timeline: Timeline) -> Self {
        Self::new(timeline, PlaybackMode::Replay(ReplayCheck::Skipped))
    }

    /// Starts a new run on other content, with a replay's setup and inputs but not its edits.
    pub fn rerun(origin: ReplayOrigin, content: &Arc<Content>) -> Result<Self, Problem> {
        let driver = Driver::Echo(Arc::clone(&origin.replay));
        let mut playback = Self::start(content, origin.replay.setup().clone(), driver)?;
        playback.provenance = Some(Provenance::Rerun(origin.name()));
        playback.origin = Some(origin);
        Ok(playback)
    }

    /// Says what the run was made from.
    pub fn credit(&mut self, provenance: Provenance) {
        self.provenance = Some(provenance);
    }

    /// Has a job play a new run that needs no person, as far as `tick_limit` at most, so that the
    /// cursor can go ahead as well as back.
    pub fn look_ahead(&mut self, jobs: &Jobs, tick_limit: Tick) {
        if let PlaybackMode::Live(run) = &mut self.mode {
            let (timeline, driver) = (self.timeline.clone(), run.driver.clone());
            run.lookahead = Some(Lookahead::start(jobs, timeline, driver, tick_limit));
            run.has_had_help = true;
        }
    }

    /// Plays on from the cursor, and forgets what was recorded after it. A replay becomes a fork
    /// that `driver` plays, and its file is left as it is.
    pub fn branch(&mut self, driver: Driver, edited: &Arc<Content>) {
        let tick = self.sim().tick();
        if self.is_replay() {
            self.provenance = self.origin.as_ref().map(|origin| Provenance::Fork(origin.name()));
            let run = LiveRun {
                has_had_help: true,
                ..LiveRun::new(driver, self.sim().content(), edited)
            };
            (self.mode, self.marking) = (PlaybackMode::Live(run.into()), Marking::None);
            // The fork is played on this machine, so it drops what the replay said of another.
            let annotations = self.timeline.annotations_mut();
            (annotations.environment, annotations.log, annotations.opens_at) = Default::default();
        }
        self.forget_the_rest();
        if matches!(self.marking, Marking::Marked([_, to]) if to > tick) {
            self.marking = Marking::None;
        }
        self.resume();
    }
}
