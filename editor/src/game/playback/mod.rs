//! The run on screen, live or replayed: its clock, and who drives it.

mod advancing;
mod driver;
mod follower;
mod opening;
mod pacer;
mod retry;
mod seeking;

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Path, Problem};
use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::profile::Unearned;
use voidbreaker_engine::replay::{Annotations, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};

use crate::common::recordings::Tape;
use crate::game::audio::Heard;
pub use driver::Driver;
use follower::Follower;
use opening::Indexing;
pub use opening::Origin;
use pacer::TickPacer;
pub use retry::Retry;
use seeking::Seeking;

/// The run on screen.
pub struct Playback {
    timeline: Timeline,
    driver: Driver,
    feel: Feel,
    narrator: Narrator,
    /// Whether anyone but a person has taken a step of it.
    has_had_help: bool,
    pacer: TickPacer,
    follower: Follower,
    range: Option<[Tick; 2]>,
    is_looping: bool,
    retry: Option<Retry>,
    origin: Option<Origin>,
    indexing: Option<Indexing>,
    /// Where the cursor is to go next.
    wanted: Option<Tick>,
    seeking: Option<Seeking>,
    is_reversed: bool,
    /// How often the recording has been rewritten from some tick on.
    rewrites: u32,
    tape: Option<Tape>,
    /// What sets the run apart from an ordinary one, such as being a fork.
    pub caption: Option<String>,
    /// Whether hitstop and slow motion hold the clock up.
    pub has_hitstop: bool,
    /// The sounds of the steps in the last frame. Seeking and stepping by hand make none.
    heard: Vec<Heard>,
    pub is_paused: bool,
    /// Seconds of play in a second of watching.
    pub speed: f32,
}

impl Playback {
    pub fn start(content: &Arc<Content>, setup: Setup, driver: Driver) -> Result<Self, Problem> {
        Ok(Self::of(Timeline::new(Arc::clone(content), setup)?, driver))
    }

    /// A run that goes on from a timeline's cursor.
    pub fn of(timeline: Timeline, driver: Driver) -> Self {
        let (feel, narrator, pacer) = Default::default();
        let has_had_help = matches!(driver, Driver::File(_));
        let follower = Follower::new(timeline.sim().content(), timeline.sim().content());
        Self {
            timeline,
            driver,
            feel,
            narrator,
            has_had_help,
            pacer,
            follower,
            range: None,
            is_looping: false,
            retry: None,
            origin: None,
            indexing: None,
            wanted: None,
            seeking: None,
            is_reversed: false,
            rewrites: 0,
            tape: None,
            caption: None,
            has_hitstop: true,
            heard: Vec::new(),
            is_paused: false,
            speed: 1.0,
        }
    }

    /// From now on, whatever is played is also written to disk.
    pub fn record_into(&mut self, save_dir: &StoragePath) {
        self.tape = Some(Tape::new(save_dir));
    }

    /// Why the run is not being written to disk. It says so once.
    pub fn take_tape_fault(&mut self) -> Option<String> {
        self.tape.as_mut()?.take_fault()
    }

    pub fn close_tape(&mut self) {
        self.tape.iter_mut().for_each(|tape| tape.close(&self.timeline));
    }

    /// Lets the memory for seeking grow to this much.
    pub fn limit_keyframes(&mut self, bytes: usize) {
        self.timeline.limit_keyframes(bytes);
    }

    pub fn annotations_mut(&mut self) -> &mut Annotations {
        self.timeline.annotations_mut()
    }

    /// It changes whenever ticks that were played are replaced by others.
    pub fn rewrites(&self) -> u32 {
        self.rewrites
    }

    /// Keeps the run on its own data: of the edited content, it takes only what changes from now on.
    pub fn follow_from(&mut self, edited: &Arc<Content>) {
        self.follower = Follower::new(self.sim().content(), edited);
    }

    /// The edited values that only a restart would bring in fully.
    pub fn waiting_for_restart(&self) -> &[Path] {
        if self.is_opened() { &[] } else { &self.follower.waiting }
    }

    /// Replaces the narrator with one that knows the player's past.
    pub fn narrate(&mut self, narrator: Narrator) {
        self.narrator = narrator;
    }

    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    /// Why the run is not a person's own doing, if it is not.
    pub fn taint(&self) -> Option<Unearned> {
        self.has_had_help.then_some(Unearned::NotPlayed)
    }

    /// Whether the run waits for a line to be read. Only a person is ever made to.
    pub fn is_held_by_speech(&self) -> bool {
        let sim = self.sim();
        let can_hold =
            sim.rules().mode.dialogue_holds && self.is_played_by_hand() && !sim.is_over();
        can_hold && self.narrator.speech(sim.content()).is_some()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn sim(&self) -> &Sim {
        self.timeline.sim()
    }

    pub fn feel(&self) -> &Feel {
        &self.feel
    }

    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    /// How far the picture is from the previous tick to this one. It runs on past 1 while the game
    /// is halted, so that effects can finish.
    pub fn ticks_since_step(&self) -> f32 {
        self.pacer.ticks_since_step()
    }

    /// Whether it came from a file, and so cannot be played on.
    pub fn is_opened(&self) -> bool {
        matches!(self.driver, Driver::File(_))
    }

    /// Whether the next step will be played and recorded, not read back.
    pub fn is_live(&self) -> bool {
        self.timeline.is_at_end() && !self.is_opened() && !self.is_playing_backward()
    }

    /// Whether a person has the ship, or will have on resuming.
    pub fn is_played_by_hand(&self) -> bool {
        self.is_live() && matches!(self.driver, Driver::Person)
    }

    /// Whether a person is flying the ship right now.
    pub fn is_being_played(&self) -> bool {
        self.is_played_by_hand() && !self.is_paused && !self.sim().is_over()
    }

    /// Changes who plays a run that is not from a file.
    pub fn hand_to(&mut self, driver: Driver) {
        if !self.is_opened() {
            self.driver = driver;
        }
    }

    /// Plays on from the cursor, and forgets what was recorded after it. A run from a file becomes
    /// a fork that `driver` plays, and the file is left as it is.
    pub fn branch(&mut self, driver: Driver, edited: &Arc<Content>) {
        if let Some(origin) = self.origin.as_ref().filter(|_| self.is_opened()) {
            self.caption = Some(format!(
                "A fork of {} from tick {}, on its data",
                origin.name(),
                self.sim().tick()
            ));
            (self.driver, self.indexing) = (driver, None);
            self.follow_from(edited);
            self.mark(None);
            // It is played on this machine from here.
            let annotations = self.timeline.annotations_mut();
            (annotations.environment, annotations.log, annotations.opens_at) = Default::default();
        }
        self.forget_the_rest();
        self.range.take_if(|[_, to]| !self.is_looping && *to > self.timeline.sim().tick());
        self.resume();
    }

    /// Plays forward.
    pub fn resume(&mut self) {
        (self.is_paused, self.is_reversed) = (false, false);
    }

    fn forget_the_rest(&mut self) {
        self.drop_seeks();
        self.timeline.branch();
        self.note_rewrite(self.sim().tick());
    }

    fn note_rewrite(&mut self, after: Tick) {
        self.rewrites += 1;
        self.tape.iter_mut().for_each(|tape| tape.rewind(after));
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        // A second panic would abort. The tape is good as it stands.
        if !std::thread::panicking() {
            self.close_tape();
        }
    }
}
