//! The run on screen, live or replayed: its clock, and who drives it.

mod clock;
mod driver;
mod follower;
mod retry;

use std::path::PathBuf;
use std::sync::Arc;

use voidbreaker_engine::content::{Content, Path, Problem, Problems};
use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Tick};
use voidbreaker_engine::profile::Unearned;
use voidbreaker_engine::replay::{ReadError, Replay, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};

use crate::input::{Controls, Reply};
use clock::Clock;
pub use driver::Driver;
use follower::Follower;
pub use retry::Retry;

/// How long cards stay up when nobody is choosing by hand, so that a viewer can read them.
const CARD_VIEWING_TICKS: f32 = 70.0;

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
    /// What sets the run apart from an ordinary one, such as being a fork.
    pub caption: Option<String>,
    pub is_paused: bool,
    /// Seconds of play in a second of watching.
    pub speed: f32,
}

impl Playback {
    pub fn start(content: &Arc<Content>, setup: Setup, driver: Driver) -> Result<Self, Problem> {
        Ok(Self::of(Timeline::new(Arc::clone(content), setup)?, driver))
    }

    /// Reads a replay, verifies all of it and pauses at `tick`. This can take seconds.
    pub fn open(location: PathBuf, tick: Tick) -> Result<Self, ReadError> {
        let mut timeline = Timeline::open(Replay::load(&location)?);
        let verdict = timeline.verify();
        let mut playback = Self::of(timeline, Driver::File { location, verdict });
        playback.seek(tick);
        Ok(playback)
    }

    /// A run that goes on from a timeline's cursor.
    pub fn of(timeline: Timeline, driver: Driver) -> Self {
        let (feel, narrator, clock) = Default::default();
        let has_had_help = matches!(driver, Driver::File { .. });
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
            caption: None,
            is_paused: false,
            speed: 1.0,
        }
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
        matches!(self.driver, Driver::File { .. })
    }

    /// Whether the next step will be played and recorded, not read back.
    pub fn is_live(&self) -> bool {
        self.timeline.is_at_end() && !self.is_opened()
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
        if let Driver::File { location, .. } = &self.driver {
            let name = location.file_name().unwrap_or_default().display();
            self.caption =
                Some(format!("A fork of {name} from tick {}, on its data", self.sim().tick()));
            self.driver = driver;
            self.follow_from(edited);
            self.mark(None);
        }
        self.timeline.branch();
        self.range.take_if(|[_, to]| !self.is_looping && *to > self.timeline.sim().tick());
        self.is_paused = false;
    }

    /// Pauses at `tick`, with the effects and the fresh lines that playing up to it would have shown.
    pub fn seek(&mut self, tick: Tick) {
        (self.feel, self.narrator) = Default::default();
        self.timeline.seek_watching(tick, Feel::MEMORY_TICKS, |sim| {
            self.feel.observe(sim);
            self.narrator.observe(sim);
            self.narrator.pass(TICK_SECS, sim.content(), false);
        });
        self.pace_ghost();
        self.rest_on_tick();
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
        if self.is_paused {
            return Ok(false);
        }
        let before = self.sim().tick();
        self.speak(frame_secs, controls);
        if !self.is_held_by_speech() {
            self.clock.pass(frame_secs, self.speed);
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
        self.rest_on_tick();
        if self.can_step(controls) { self.step(controls) } else { Ok(()) }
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
        self.is_paused = true;
        self.clock = Clock::default();
    }

    fn can_step(&self, controls: &Controls) -> bool {
        !self.timeline.is_at_end()
            || (!self.sim().is_over() && self.driver.is_ready(self.sim(), controls))
    }

    fn step(&mut self, controls: &mut Controls) -> Result<(), Problems> {
        if self.timeline.is_at_end() {
            let sim = self.timeline.sim();
            self.has_had_help |= !matches!(self.driver, Driver::Person);
            let (input, edits) = (self.driver.input(sim, controls), self.follower.edits_for(sim));
            self.timeline.record(&edits, input).inspect_err(|_| self.is_paused = true)?;
        } else {
            self.timeline.advance();
        }
        self.feel.observe(self.timeline.sim());
        self.narrator.observe(self.timeline.sim());
        self.pace_ghost();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::bot::Style;
    use voidbreaker_engine::content::Source;

    use super::*;

    /// Watches a bot for a minute, and returns how far it came with its state at tick 2400.
    fn watch_at(frames_per_sec: u32) -> (Tick, voidbreaker_engine::math::Checksum) {
        let content = Arc::new(Source::BuiltIn.load().unwrap());
        let driver = Driver::bot(Style::Expert);
        let mut playback = Playback::start(&content, Setup::new("story"), driver).unwrap();
        for _ in 0..60 * frames_per_sec {
            playback
                .advance(1.0 / frames_per_sec as f32, &content, &mut Controls::default())
                .unwrap();
        }
        let reached = playback.sim().tick();
        playback.seek(2400);
        (reached, playback.sim().checksum())
    }

    #[test]
    fn the_frame_rate_changes_neither_the_outcome_nor_the_pace() {
        let (reached, checksum) = watch_at(60);
        assert!(reached > 2400);
        for frames_per_sec in [10, 144] {
            let (other_reached, other_checksum) = watch_at(frames_per_sec);
            assert_eq!(other_checksum, checksum);
            assert!(other_reached.abs_diff(reached) < 60, "{other_reached} against {reached}");
        }
    }
}
