//! The run on screen, live or replayed: its clock, and who drives it.

mod clock;
mod driver;
mod follower;
mod opening;
mod retry;
mod seeking;

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Path, Problem, Problems};
use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::profile::Unearned;
use voidbreaker_engine::replay::{Annotations, Effort, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};

use crate::audio::Heard;
use crate::input::{Controls, Reply};
use crate::recordings::Tape;
use clock::Clock;
pub use driver::Driver;
use follower::Follower;
use opening::Indexing;
pub use opening::Origin;
pub use retry::Retry;
use seeking::Seeking;

/// How long cards stay up when nobody is choosing by hand, so that a viewer can read them.
const CARD_VIEWING_TICKS: f32 = 110.0;
const FASTEST_WITH_SOUND: f32 = 2.0;

/// The run on screen.
pub struct Playback {
    timeline: Timeline,
    driver: Driver,
    feel: Feel,
    narrator: Narrator,
    /// Whether anyone but a person has taken a step of it.
    has_had_help: bool,
    clock: Clock,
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
        let (feel, narrator, clock) = Default::default();
        let has_had_help = matches!(driver, Driver::File(_));
        let follower = Follower::new(timeline.sim().content(), timeline.sim().content());
        Self {
            timeline,
            driver,
            feel,
            narrator,
            has_had_help,
            clock,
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
    pub fn record_into(&mut self, save_dir: &std::path::Path) {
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
        self.clock.ticks_since_step()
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

    /// Lets a frame's time pass. A live run takes up whatever differs in `content` with its next
    /// step. Returns whether any step was taken.
    pub fn advance(
        &mut self,
        frame_secs: f32,
        content: &Arc<Content>,
        controls: &mut Controls,
    ) -> Result<bool, Problems> {
        self.follower.look_at(content, self.timeline.replay());
        self.take_in_index();
        self.heard.clear();
        if self.is_playing_backward() {
            self.go_backward(frame_secs);
        }
        if self.pursue(Effort::FRAME) || self.is_paused || self.is_reversed {
            return Ok(false);
        }
        let before = self.sim().tick();
        self.speak(frame_secs, controls);
        if !self.is_held_by_speech() {
            self.clock.pass(frame_secs, self.speed * self.pace());
        }
        while self.clock.is_step_due() && self.can_step(controls) && !self.is_held_by_speech() {
            let is_read_out = self.sim().world().progress.offer.is_empty()
                || self.is_played_by_hand()
                || self.ticks_since_step() >= CARD_VIEWING_TICKS;
            if !is_read_out {
                break;
            }
            let was_halted = !self.sim().world().progress.offer.is_empty();
            let was_rewound = !self.timeline.is_at_end();
            self.step(controls)?;
            self.clock.count_step(was_halted);
            self.clock.freeze(if self.has_hitstop { self.feel.hitstop_secs() } else { 0.0 });
            if self.speed <= FASTEST_WITH_SOUND {
                self.heard
                    .extend(self.feel.fresh().filter_map(|it| Heard::of(it, self.timeline.sim())));
            }
            if self.turn_loop() {
                break;
            }
            // Nobody expects to be handed the ship in the middle of watching.
            if was_rewound && self.is_played_by_hand() && !self.sim().is_over() {
                self.rest_on_tick();
                break;
            }
        }
        Ok(self.sim().tick() != before)
    }

    /// Takes one step if there is one to take, and pauses.
    pub fn step_once(&mut self, controls: &mut Controls) -> Result<(), Problems> {
        if self.position() != self.sim().tick() {
            self.seek_soon(self.position() + 1);
            return Ok(());
        }
        self.rest_on_tick();
        self.drop_seeks();
        if self.can_step(controls) { self.step(controls) } else { Ok(()) }
    }

    pub fn heard(&self) -> &[Heard] {
        &self.heard
    }

    /// What slow motion and the assist leave of the speed.
    fn pace(&self) -> f32 {
        let slowdown = if self.is_played_by_hand() {
            self.timeline.replay().setup().slowdown_percent.min(90)
        } else {
            0
        };
        (1.0 - f32::from(slowdown) / 100.0)
            * if self.has_hitstop { self.feel.pace(self.ticks_since_step()) } else { 1.0 }
    }

    fn speak(&mut self, frame_secs: f32, controls: &mut Controls) {
        let (is_held, content) = (self.is_held_by_speech(), self.timeline.sim().content());
        match controls.take_reply() {
            Some(Reply::Continue) => self.narrator.acknowledge(content),
            Some(Reply::Answer(index)) => self.narrator.answer(content, index),
            None => self.narrator.pass(frame_secs * self.speed, content, is_held),
        }
    }

    fn rest_on_tick(&mut self) {
        (self.is_paused, self.is_reversed, self.clock) = (true, false, Clock::default());
    }

    fn can_step(&self, controls: &Controls) -> bool {
        // A file's ticks are played only once the indexing has shown that they can be.
        self.sim().tick() < self.timeline.index().last_tick()
            || (self.timeline.is_at_end()
                && !self.sim().is_over()
                && self.driver.is_ready(self.sim(), controls))
    }

    fn step(&mut self, controls: &mut Controls) -> Result<(), Problems> {
        if self.timeline.is_at_end() {
            let sim = self.timeline.sim();
            self.has_had_help |= !matches!(self.driver, Driver::Person);
            let (input, edits) = (self.driver.input(sim, controls), self.follower.edits_for(sim));
            self.timeline.record(&edits, input).inspect_err(|_| self.is_paused = true)?;
            self.tape.iter_mut().for_each(|tape| tape.keep_up(&self.timeline));
        } else {
            self.timeline.advance();
        }
        self.feel.observe(self.timeline.sim());
        self.narrator.observe(self.timeline.sim());
        self.pace_ghost();
        Ok(())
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

#[cfg(test)]
mod tests {
    use voidbreaker_engine::bot::Style;
    use voidbreaker_engine::content::Source;

    use super::*;

    /// Watches a bot for a minute, and returns how far it came with its state at tick 2400.
    fn watch_at(
        frames_per_sec: u32,
        has_hitstop: bool,
    ) -> (Tick, voidbreaker_engine::math::Checksum) {
        let content = Arc::new(Source::BuiltIn.load().unwrap());
        let driver = Driver::bot(Style::Expert);
        let mut playback = Playback::start(&content, Setup::new("story"), driver).unwrap();
        playback.has_hitstop = has_hitstop;
        let mut sounds = 0;
        for _ in 0..60 * frames_per_sec {
            playback
                .advance(1.0 / frames_per_sec as f32, &content, &mut Controls::default())
                .unwrap();
            sounds += playback.heard().len();
        }
        let reached = playback.sim().tick();
        playback.seek(2400);
        playback.advance(0.1, &content, &mut Controls::default()).unwrap();
        assert!(
            sounds > 100 && playback.heard().is_empty(),
            "playing is heard, and seeking is not"
        );
        (reached, playback.sim().checksum())
    }

    #[test]
    fn the_frame_rate_changes_neither_outcome_nor_pace_and_hitstop_only_the_pace() {
        let (reached, checksum) = watch_at(60, true);
        let (unstopped, unstopped_checksum) = watch_at(60, false);
        assert!(unstopped > reached && unstopped_checksum == checksum);
        assert!(reached > 2400);
        for frames_per_sec in [10, 144] {
            let (other_reached, other_checksum) = watch_at(frames_per_sec, true);
            assert_eq!(other_checksum, checksum);
            assert!(other_reached.abs_diff(reached) < 60, "{other_reached} against {reached}");
        }
    }
}
