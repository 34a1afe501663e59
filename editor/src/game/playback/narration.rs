//! The dialogue of the run on screen: choosing and recording it, or reciting what was recorded.

use voidbreaker_engine::dialogue::Narrator;

use super::state::Playback;
use crate::game::input::Controls;
use crate::game::staging::StagedSet;

/// The blow that halted a run stays in view this long before a staged scene covers it.
const CURTAIN_TICKS: f32 = 80.0;

impl Playback {
    /// Replaces the narrator with one that knows the player's past.
    pub fn narrate(&mut self, narrator: Narrator) {
        self.narrator = narrator;
    }

    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    /// Whether the run waits for a line of dialogue to be read. It waits only when a person is
    /// playing.
    pub fn is_held_by_speech(&self) -> bool {
        self.is_played_by_hand() && self.narrator.holds(self.sim())
    }

    /// Whether a staged scene is on, or is about to be. Cards and results wait for it.
    pub fn awaits_staging(&self) -> bool {
        self.is_played_by_hand()
            && !self.is_paused()
            && self.narrator.has_scene_to_stage(self.sim())
    }

    /// Whether the scene whose turn it is will be staged, and so has no line that floats.
    pub fn is_staging(&self) -> bool {
        self.awaits_staging() && self.narrator.is_staging(self.sim())
    }

    /// The set of the scene that has the screen, if one has.
    pub fn staged_set(&self) -> Option<&StagedSet> {
        self.set.as_ref().filter(|_| self.is_staging())
    }

    /// Takes the player's reply to the line on screen, or else lets a frame's time pass for it.
    pub(super) fn advance_dialogue(&mut self, frame_secs: f32, controls: &mut Controls) {
        let is_curtain_down = self.sim().is_halted() && self.ticks_since_step() < CURTAIN_TICKS;
        let (sim, reply) = (self.timeline.sim(), controls.take_reply());
        if self.is_staging() && self.set.is_none() && is_curtain_down {
            return;
        }
        let (content, line) = (sim.content(), self.narrator.speech(sim.content()));
        if controls.is_playing_under(line.map(|speech| speech.line)) {
            self.narrator.overtake(sim);
        }
        let waits = self.is_played_by_hand() && self.narrator.waits_for_reader(sim);
        match reply {
            Some(reply) => reply.give_to(&mut self.narrator, content),
            None => self.narrator.pass(frame_secs * self.speed, content, waits),
        }
        let place = self.narrator.queue().place().filter(|_| self.is_staging());
        StagedSet::follow(&mut self.set, content, place, frame_secs);
        self.keep_tellings(self.plays_new_ticks());
    }

    /// Has the narrator take in a step, which was just recorded if `is_new`.
    pub(super) fn narrate_step(&mut self, is_new: bool) {
        let (sim, transcript) = (self.timeline.sim(), self.timeline.replay().transcript());
        // A run that was recorded with no window has no transcript, and is narrated as to a newcomer.
        if is_new || transcript.is_empty() {
            self.narrator.observe(sim);
        } else {
            self.narrator.recite(sim, transcript);
        }
        self.keep_tellings(is_new);
    }

    fn keep_tellings(&mut self, is_recording: bool) {
        let tellings = self.narrator.take_tellings();
        if is_recording {
            self.timeline.transcribe(tellings);
        }
    }
}
