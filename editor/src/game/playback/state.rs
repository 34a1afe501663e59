//! What the run on screen consists of, and what can be asked of it.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Problem};
use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::profile::Unearned;
use voidbreaker_engine::replay::{Annotations, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};

use super::black_box::BlackBoxSlot;
use super::driver::Driver;
use super::follower::ContentFollower;
use super::indexing::ReplayCheck;
use super::lookahead::Lookahead;
use super::marking::Marking;
use super::mode::{LiveRun, Motion, PlaybackMode};
use super::origin::ReplayOrigin;
use super::pacer::TickPacer;
use super::provenance::Provenance;
use super::seek::Seeks;
use crate::common::recordings::AutoRecording;
use crate::game::audio::HeardSound;
use crate::game::staging::StagedSet;
use crate::platform::jobs::Jobs;

/// The run on screen. Every `Sim` but the timeline's is boxed, since a window holds several of these
/// and may have only a megabyte of stack.
pub struct Playback {
    pub(super) timeline: Timeline,
    pub(super) mode: PlaybackMode,
    pub(super) origin: Option<ReplayOrigin>,
    pub(super) recording: Option<AutoRecording>,
    pub(super) black_box: BlackBoxSlot,
    /// How often the recording has been rewritten from some tick on.
    rewrites: u32,
    pub(super) provenance: Option<Provenance>,
    /// The earliest tick after which the run was played anew.
    pub(super) branched_at: Option<Tick>,
    /// The cursor's state with the edits that its next step will make, so that they show at once.
    pub(super) preview: Option<Box<Sim>>,

    pub(super) motion: Motion,
    pub(super) marking: Marking,
    pub(super) seeks: Seeks,
    pub(super) pacer: TickPacer,
    /// Seconds of play in a second of watching.
    pub speed: f32,
    /// Whether hitstop and slow motion hold the run up.
    pub has_hitstop: bool,
    /// Whether the last frame had no time for all the steps that were due.
    pub(super) is_slowed: bool,

    pub(super) feel: Feel,
    pub(super) narrator: Narrator,
    /// The set of the staged scene that is on.
    pub(super) set: Option<StagedSet>,
    /// The sounds of the steps in the last frame. Seeking and stepping by hand make none.
    pub(super) heard: Vec<HeardSound>,
}

impl Playback {
    /// Starts a new live run.
    pub fn start(content: &Arc<Content>, setup: Setup, driver: Driver) -> Result<Self, Problem> {
        Ok(Self::going_on(Timeline::new(Arc::clone(content), setup)?, driver))
    }

    /// Makes a live run that goes on from a timeline's cursor.
    pub fn going_on(timeline: Timeline, driver: Driver) -> Self {
        let content = timeline.sim().content();
        let mode = PlaybackMode::Live(LiveRun::new(driver, content, content).into());
        Self::new(timeline, mode)
    }

    pub(super) fn new(timeline: Timeline, mode: PlaybackMode) -> Self {
        Self {
            timeline,
            mode,
            origin: None,
            recording: None,
            black_box: BlackBoxSlot::default(),
            rewrites: 0,
            provenance: None,
            branched_at: None,
            preview: None,
            motion: Motion::Forward,
            marking: Marking::None,
            seeks: Seeks::default(),
            pacer: TickPacer::default(),
            speed: 1.0,
            has_hitstop: true,
            is_slowed: false,
            feel: Feel::default(),
            narrator: Narrator::default(),
            set: None,
            heard: Vec::new(),
        }
    }

    /// From now on, whatever is played is also written to disk.
    pub fn record_into(&mut self, save_dir: &StoragePath, jobs: &Jobs) {
        self.recording = Some(AutoRecording::new(save_dir, jobs));
    }

    /// Stops writing the run to disk.
    pub fn stop_recording(&mut self) {
        self.close_recording();
        self.recording = None;
    }

    /// Starts to write the run to disk, from its first tick, unless that is being done.
    pub fn keep_recorded(&mut self, save_dir: &StoragePath, jobs: &Jobs) {
        if self.recording.is_none() {
            self.recording.insert(AutoRecording::new(save_dir, jobs)).keep_up(&self.timeline);
        }
    }

    /// Why the run is not being written to disk. Each fault is returned only once.
    pub fn take_recording_fault(&mut self) -> Option<String> {
        self.recording.as_mut()?.take_fault()
    }

    pub fn close_recording(&mut self) {
        self.recording.iter_mut().for_each(|recording| recording.close(&self.timeline));
    }

    /// Limits the memory that the keyframes for seeking may take.
    pub fn limit_keyframes(&mut self, bytes: usize) {
        self.timeline.limit_keyframes(bytes);
    }

    /// Changes the notes. A live run's go into its recording, and a replay's into a copy of its file.
    pub fn change_notes(
        &mut self,
        save_dir: &StoragePath,
        change: impl FnOnce(&mut Annotations),
    ) -> anyhow::Result<()> {
        change(self.timeline.annotations_mut());
        match (&self.mode, &mut self.origin) {
            (PlaybackMode::Replay(_), Some(origin)) => {
                origin.keep_notes(self.timeline.to_replay(), save_dir)
            }
            _ => Ok(()),
        }
    }

    /// A count that rises whenever ticks that were played are replaced by others, so that whatever
    /// was derived from them can be made again.
    pub fn rewrites(&self) -> u32 {
        self.rewrites
    }

    /// Keeps the run on its own data: of the edited content, it takes only what changes from now
    /// on.
    pub fn follow_from(&mut self, edited: &Arc<Content>) {
        if let PlaybackMode::Live(run) = &mut self.mode {
            run.follower = ContentFollower::new(self.timeline.sim().content(), edited);
        }
    }

    /// The content that a live run began to follow edits with, and the content that it should have
    /// by now.
    pub fn followed_content(&self) -> Option<[&Arc<Content>; 2]> {
        self.live_run().map(|run| [&run.follower.own, &run.follower.wanted])
    }

    /// What sets the run apart from an ordinary one, such as being a fork.
    pub fn caption(&self) -> Option<String> {
        self.provenance.as_ref().map(|provenance| provenance.caption(self.branched_at))
    }

    /// Whether the ticks after the cursor were played ahead of it, and give way to an edit.
    pub fn is_forecast(&self) -> bool {
        self.live_run().is_some_and(|run| run.lookahead.is_some())
    }

    /// Whether a job is still playing the run ahead of the cursor.
    pub fn is_looking_ahead(&self) -> bool {
        self.live_run().and_then(|run| run.lookahead.as_ref()).is_some_and(Lookahead::is_running)
    }

    /// Whether the run goes slower than its speed, because its steps take too long.
    pub fn is_slowed(&self) -> bool {
        self.is_slowed
    }

    /// Why the run should earn nothing, if it is a replay or a person did not play all of it.
    pub fn why_unearned(&self) -> Option<Unearned> {
        self.live_run().is_none_or(|run| run.has_had_help).then_some(Unearned::NotPlayed)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The state to show: the cursor's, with any edits that are waiting for its next step.
    pub fn sim(&self) -> &Sim {
        self.preview.as_deref().unwrap_or(self.timeline.sim())
    }

    pub fn feel(&self) -> &Feel {
        &self.feel
    }

    /// The file that the run came from, or was made out of.
    pub fn origin(&self) -> Option<&ReplayOrigin> {
        self.origin.as_ref()
    }

    fn live_run(&self) -> Option<&LiveRun> {
        if let PlaybackMode::Live(run) = &self.mode { Some(run) } else { None }
    }

    /// Who plays a live run. A replay has nobody.
    pub fn driver(&self) -> Option<&Driver> {
        self.live_run().map(|run| &run.driver)
    }

    /// How far a replay has been checked. A live run needs no check.
    pub fn check(&self) -> Option<&ReplayCheck> {
        if let PlaybackMode::Replay(check) = &self.mode { Some(check) } else { None }
    }

    /// How far the picture is from the previous tick to this one. It runs on past 1 while the game
    /// is halted, so that effects can finish.
    pub fn ticks_since_step(&self) -> f32 {
        self.pacer.ticks_since_step()
    }

    /// Whether the run is a replay opened for watching, and so cannot be played on.
    pub fn is_replay(&self) -> bool {
        matches!(self.mode, PlaybackMode::Replay(_))
    }

    /// Whether the next step will be played and recorded, not read back.
    pub fn plays_new_ticks(&self) -> bool {
        self.timeline.is_at_end()
            && !self.is_replay()
            && !self.is_playing_backward()
            && !self.is_looking_ahead()
    }

    /// Whether a person has the ship, or will have on resuming.
    pub fn is_played_by_hand(&self) -> bool {
        self.plays_new_ticks() && matches!(self.driver(), Some(Driver::Person))
    }

    /// Whether a person is flying the ship right now.
    pub fn is_being_played(&self) -> bool {
        self.is_played_by_hand() && !self.is_paused() && !self.sim().is_over()
    }

    /// Changes who plays a live run. Nobody can be handed a replay.
    pub fn hand_to(&mut self, driver: Driver) {
        if self.is_forecast() {
            self.forget_the_rest();
        }
        if let PlaybackMode::Live(run) = &mut self.mode {
            run.driver = driver;
        }
    }

    pub fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    pub fn is_playing_backward(&self) -> bool {
        self.motion == Motion::Backward
    }

    /// Holds the picture where it is, which may be between two ticks.
    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
    }

    /// Plays forward.
    pub fn resume(&mut self) {
        self.motion = Motion::Forward;
    }

    /// Pauses exactly on the cursor's tick.
    pub(super) fn rest_on_tick(&mut self) {
        (self.motion, self.pacer) = (Motion::Paused, TickPacer::default());
    }

    /// Forgets what was recorded after the cursor.
    pub(super) fn forget_the_rest(&mut self) {
        self.seeks = Seeks::default();
        self.timeline.branch();
        let tick = self.sim().tick();
        self.branched_at = Some(self.branched_at.map_or(tick, |earlier| earlier.min(tick)));
        self.note_rewrite(tick);
        if let PlaybackMode::Live(run) = &mut self.mode {
            run.lookahead = None;
            // A bot must not remember ticks that are no longer part of the run.
            if let Driver::Bot(bot) = &run.driver {
                run.driver = Driver::Bot(bot.afresh());
            }
        }
    }

    /// Counts a rewrite, and takes the recording on disk back to the tick `after`.
    pub(super) fn note_rewrite(&mut self, after: Tick) {
        self.rewrites += 1;
        self.black_box.empty();
        self.recording.iter_mut().for_each(|recording| recording.rewind(after));
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        // A second panic would abort. The recording is good as it stands.
        if !std::thread::panicking() {
            self.close_recording();
        }
    }
}
