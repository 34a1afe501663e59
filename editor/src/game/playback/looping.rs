//! Marking a stretch of a run, and looping it.

use std::sync::Arc;

use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Replay;

use super::budget::StepBudget;
use super::driver::Driver;
use super::marking::{Marking, Retry, RetryProgress};
use super::mode::PlaybackMode;
use super::state::Playback;
use crate::common::recordings::AutoRecording;

/// If nothing is marked, a loop covers this many ticks up to the cursor.
const UNMARKED_TICKS: Tick = 10 * TICKS_PER_SEC;

impl Playback {
    /// The first and last tick of the stretch that is marked.
    pub fn range(&self) -> Option<[Tick; 2]> {
        self.marking.range()
    }

    /// Marks the stretch between two ticks, or clears the mark. Either ends a loop.
    pub fn mark(&mut self, ends: Option<[Tick; 2]>) {
        self.stop_looping();
        let last = self.timeline.index().last_tick();
        let range = ends.map(|[one, other]| [one.min(other).min(last), one.max(other).min(last)]);
        self.marking = Marking::of(range.filter(|[from, to]| from < to));
    }

    /// A replay that holds all of the marked stretch. The timeline does not while a pass is under
    /// way.
    pub fn marked_replay(&self) -> Replay {
        self.retry().map_or_else(|| self.timeline.to_replay(), |retry| retry.whole.clone())
    }

    pub fn is_looping(&self) -> bool {
        self.marking.looped_range().is_some()
    }

    /// What the passes are compared with, while a live run is looping.
    pub fn retry(&self) -> Option<&Retry> {
        if let Marking::Retrying(_, retry) = &self.marking { Some(retry) } else { None }
    }

    /// Loops the marked stretch. A live run's passes repeat the earlier inputs until someone is
    /// handed the ship.
    pub fn start_looping(&mut self) {
        let tick = self.sim().tick();
        self.mark(
            self.range().or(Some([tick.saturating_sub(UNMARKED_TICKS), tick.max(UNMARKED_TICKS)])),
        );
        let Some(range) = self.range() else { return };
        self.marking = match &mut self.mode {
            PlaybackMode::Replay(_) => Marking::Repeating(range),
            PlaybackMode::Live(run) => {
                run.lookahead = None;
                let echo = Driver::Echo(Arc::new(self.timeline.replay().clone()));
                let (earlier, driver) =
                    (self.timeline.clone(), std::mem::replace(&mut run.driver, echo));
                self.close_recording();
                let recording = self.recording.as_mut().map(AutoRecording::replace_with_blank);
                let (whole, branched_at) = (earlier.to_replay(), self.branched_at);
                let progress = RetryProgress::default();
                let retry = Retry { earlier, driver, recording, whole, branched_at, progress };
                Marking::Retrying(range, retry.into())
            }
        };
        self.return_for_pass(range);
    }

    /// Ends the loop, and lets the run go on from the present pass.
    pub fn stop_looping(&mut self) {
        if let Some(retry) = self.marking.end_loop()
            && matches!(self.driver(), Some(Driver::Echo(_)))
        {
            self.hand_to(retry.driver);
            if self.is_played_by_hand() {
                self.pause();
            }
        }
    }

    /// Ends a live run's loop, forgets its passes, and brings back the run as it was before.
    pub fn restore_earlier(&mut self) {
        if let Marking::Retrying([from, _], _) = self.marking
            && let Some(Retry { earlier, driver, recording, branched_at, .. }) =
                self.marking.end_loop()
        {
            self.close_recording();
            self.note_rewrite(from);
            (self.timeline, self.recording) = (earlier, recording);
            (self.branched_at, self.preview, self.seeks) = (branched_at, None, Default::default());
            self.hand_to(driver);
            self.seek_soon(self.sim().tick());
        }
    }

    /// Takes the earlier run, which is shown as a ghost, through the step that the cursor took.
    pub(super) fn step_ghost(&mut self) {
        if let Marking::Retrying(_, retry) = &mut self.marking
            && retry.ghost().tick() + 1 == self.timeline.sim().tick()
        {
            retry.earlier.advance();
        }
    }

    /// Works on bringing the ghost to the cursor, and returns whether it has yet to arrive.
    pub(super) fn pursue_ghost(&mut self, budget: &mut StepBudget) -> bool {
        let Marking::Retrying([_, to], retry) = &mut self.marking else { return false };
        retry.pursue_ghost(self.timeline.sim().tick(), *to, budget)
    }

    /// Heads back to the start of the stretch if the pass is over, and returns whether it is.
    pub(super) fn turn_loop(&mut self) -> bool {
        let is_over = |&[_, to]: &[Tick; 2]| self.sim().tick() >= to || self.sim().is_over();
        let Some(range) = self.marking.looped_range().filter(is_over) else { return false };
        if let Marking::Retrying(_, retry) = &mut self.marking {
            retry.whole = self.timeline.to_replay();
            retry.progress.pass_end = Some(self.timeline.sim().summary());
        }
        self.return_for_pass(range);
        true
    }

    /// Sends the cursor to the start of the stretch, which in a horde takes many frames.
    fn return_for_pass(&mut self, [from, _]: [Tick; 2]) {
        self.rest_on_tick();
        self.resume();
        self.head_for(from);
        self.seeks.begins_pass = true;
        self.pursue(&mut StepBudget::brief());
    }

    /// Begins a pass, now that the cursor is at the start of the stretch.
    pub(super) fn begin_pass(&mut self) {
        if let Marking::Retrying(_, retry) = &mut self.marking {
            retry.progress.beginning = Some(self.timeline.sim().summary());
            self.forget_the_rest();
        }
        // A person needs time to get ready.
        if self.is_played_by_hand() {
            self.pause();
        }
    }
}
