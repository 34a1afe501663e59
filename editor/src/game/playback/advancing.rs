//! Turning the time of a frame into steps of the run.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Problems};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Workload;

use super::budget::StepBudget;
use super::driver::Driver;
use super::lookahead::Lookahead;
use super::mode::{Motion, PlaybackMode};
use super::seek::Seeks;
use super::state::Playback;
use crate::game::audio::HeardSound;
use crate::game::input::Controls;

/// How long cards stay up when nobody is choosing by hand, so that a viewer can read them.
const CARD_VIEWING_TICKS: f32 = 110.0;
/// A run that is played faster than this makes no sound effects.
const FASTEST_WITH_SOUND: f32 = 2.0;

impl Playback {
    /// Lets a frame's time pass. A live run takes up whatever differs in `content` with its next
    /// step. Returns each tick that a step reached, with its workload.
    ///
    /// Steps have a [budget](StepBudget), so when they are slow it is the game that slows and not
    /// the window.
    pub fn advance(
        &mut self,
        frame_secs: f32,
        content: &Arc<Content>,
        controls: &mut Controls,
    ) -> Result<Vec<(Tick, Workload)>, Problems> {
        let budget = &mut StepBudget::in_frame(frame_secs);
        self.take_in_news(content);
        self.heard.clear();
        self.is_slowed = false;
        if self.is_playing_backward() {
            self.go_backward(frame_secs);
        }
        if self.pursue(budget) {
            return Ok(Vec::new());
        }
        if self.is_forecast() && !self.waiting_edits().is_empty() {
            self.forget_the_rest();
        }
        let steps = match self.motion {
            Motion::Forward => self.play_forward(frame_secs, controls, budget)?,
            Motion::Paused | Motion::Backward => Vec::new(),
        };
        self.preview_edits();
        Ok(steps)
    }

    /// Takes in the edited content, and whatever a job has played or indexed.
    fn take_in_news(&mut self, content: &Arc<Content>) {
        match &mut self.mode {
            PlaybackMode::Replay(check) => check.hand_over(&mut self.timeline),
            PlaybackMode::Live(run) => {
                if run.follower.look_at(content) {
                    self.preview = None;
                }
                let progress = run.lookahead.as_mut().and_then(Lookahead::take_progress);
                if let Some((further, driver)) = progress {
                    run.driver = driver;
                    self.timeline.adopt_continuation(further);
                    self.recording.iter_mut().for_each(|file| file.keep_up(&self.timeline));
                }
            }
        }
    }

    /// The edits that a step would make if it were recorded at the cursor.
    fn waiting_edits(&mut self) -> Vec<Edit> {
        match &mut self.mode {
            PlaybackMode::Live(run) => run.follower.edits_for(self.timeline.sim()),
            PlaybackMode::Replay(_) => Vec::new(),
        }
    }

    /// Makes the waiting edits in a copy of the cursor's state. The run itself takes them only with
    /// a step, since that is how they are recorded.
    fn preview_edits(&mut self) {
        if self.preview.is_none()
            && self.plays_new_ticks()
            && let edits @ [_, ..] = &self.waiting_edits()[..]
        {
            let mut edited = Box::new(self.timeline.sim().clone());
            self.preview = edited.edit(edits).is_ok().then_some(edited);
        }
    }

    /// Takes the steps that are due and that there is time for, and lists them.
    fn play_forward(
        &mut self,
        frame_secs: f32,
        controls: &mut Controls,
        budget: &mut StepBudget,
    ) -> Result<Vec<(Tick, Workload)>, Problems> {
        let mut steps = Vec::new();
        self.advance_dialogue(frame_secs, controls);
        // Behind cards or results only effects move, and a staged scene lets those finish.
        if !self.is_held_by_speech() || self.sim().is_halted() {
            self.pacer.pass(frame_secs, self.speed * self.slowdown_factor());
        }
        while self.pacer.is_step_due() && self.can_step(controls) && !self.is_held_by_speech() {
            let are_cards_read = self.sim().world().progress.offer.is_empty()
                || self.is_played_by_hand()
                || self.ticks_since_step() >= CARD_VIEWING_TICKS;
            if !are_cards_read {
                break;
            }
            if !budget.take_step() {
                self.is_slowed = true;
                self.pacer.drop_backlog();
                break;
            }
            let was_halted = !self.sim().world().progress.offer.is_empty();
            let was_rewound = !self.timeline.is_at_end();
            self.step(controls)?;
            steps.push((self.timeline.sim().tick(), self.timeline.sim().workload()));
            self.pacer.count_step(was_halted);
            self.pacer.freeze(if self.has_hitstop { self.feel.hitstop_secs() } else { 0.0 });
            if self.speed <= FASTEST_WITH_SOUND {
                self.heard.extend(
                    self.feel
                        .fresh()
                        .filter_map(|effect| HeardSound::of(effect, self.timeline.sim())),
                );
            }
            if self.turn_loop() {
                break;
            }
            // Pause where the recording ends, since nobody expects to be handed the ship in the
            // middle of watching.
            if was_rewound && self.is_played_by_hand() && !self.sim().is_over() {
                self.rest_on_tick();
                break;
            }
        }
        // A run that waits for a job must not race through the ticks that then arrive.
        if self.is_indexing() && !self.can_step(controls) {
            self.pacer.drop_backlog();
        }
        Ok(steps)
    }

    /// Takes one step if there is one to take, and pauses.
    pub fn step_once(&mut self, controls: &mut Controls) -> Result<(), Problems> {
        if self.position() != self.sim().tick() {
            self.seek_soon(self.position() + 1);
            return Ok(());
        }
        self.rest_on_tick();
        self.seeks = Seeks::default();
        if self.can_step(controls) { self.step(controls) } else { Ok(()) }
    }

    /// The sounds of the steps that the latest [`Self::advance`] took.
    pub fn heard(&self) -> &[HeardSound] {
        &self.heard
    }

    /// The factor by which slow motion and the game speed assist slow the run down.
    fn slowdown_factor(&self) -> f32 {
        let slowdown = if self.is_played_by_hand() {
            self.timeline.replay().setup().assists.slowdown_percent.min(90)
        } else {
            0
        };
        (1.0 - f32::from(slowdown) / 100.0)
            * if self.has_hitstop { self.feel.pace(self.ticks_since_step()) } else { 1.0 }
    }

    fn can_step(&self, controls: &Controls) -> bool {
        // A file's ticks are played only once the indexing has shown that they can be.
        self.sim().tick() < self.timeline.index().last_tick()
            || (self.timeline.is_at_end()
                && !self.is_looking_ahead()
                && !self.sim().is_over()
                && self.driver().is_some_and(|driver| driver.is_ready(self.sim(), controls)))
    }

    fn step(&mut self, controls: &mut Controls) -> Result<(), Problems> {
        self.preview = None;
        if let PlaybackMode::Live(run) = &mut self.mode
            && self.timeline.is_at_end()
        {
            let sim = self.timeline.sim();
            run.has_had_help |= !matches!(run.driver, Driver::Person);
            let (input, edits) = (run.driver.input(sim, controls), run.follower.edits_for(sim));
            let recorded = self.black_box.record(&mut self.timeline, &edits, input);
            recorded.inspect_err(|_| self.pause())?;
            self.narrate_step(true);
            self.recording.iter_mut().for_each(|recording| recording.keep_up(&self.timeline));
        } else {
            self.timeline.advance();
            self.narrate_step(false);
        }
        self.feel.observe(self.timeline.sim());
        self.step_ghost();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::bot::Style;
    use voidbreaker_engine::math::Checksum;
    use voidbreaker_engine::sim::Setup;

    use super::*;
    use crate::game::test_content;

    /// Watches a bot for a minute, and returns how far it came with its state at tick 2400.
    fn watch_at(frames_per_sec: u32, has_hitstop: bool) -> (Tick, Checksum) {
        let content = test_content::load(&[]);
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
