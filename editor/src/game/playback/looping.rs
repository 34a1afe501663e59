//! Marking a stretch of a run, and looping it.

use std::sync::Arc;

use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Replay;

use super::driver::Driver;
use super::marking::{Marking, Retry};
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
                let echo = Driver::Echo(Arc::new(self.timeline.replay().clone()));
                let (earlier, driver) =
                    (self.timeline.clone(), std::mem::replace(&mut run.driver, echo));
                self.close_recording();
                let recording = self.recording.as_mut().map(AutoRecording::replace_with_blank);
                let (whole, beginning) = (earlier.to_replay(), self.sim().summary());
                let retry = Retry { earlier, driver, recording, whole, last_pass: None, beginning };
                Marking::Retrying(range, retry.into())
            }
        };
        self.begin_pass(range);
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
            && let Some(Retry { earlier, driver, recording, .. }) = self.marking.end_loop()
        {
            self.close_recording();
            self.note_rewrite(from);
            (self.timeline, self.recording) = (earlier, recording);
            self.hand_to(driver);
            self.seek(self.sim().tick());
        }
    }

    /// Brings the earlier run, which is shown as a ghost, to the cursor's tick.
    pub(super) fn sync_ghost(&mut self) {
        if let Marking::Retrying(_, retry) = &mut self.marking {
            retry.earlier.seek(self.timeline.sim().tick());
        }
    }

    /// Goes back to the start of the stretch if the pass is over, and returns whether it did.
    pub(super) fn turn_loop(&mut self) -> bool {
        let is_over = |&[_, to]: &[Tick; 2]| self.sim().tick() >= to || self.sim().is_over();
        let Some(range) = self.marking.looped_range().filter(is_over) else { return false };
        if let Marking::Retrying([_, to], retry) = &mut self.marking {
            retry.earlier.seek(*to);
            retry.whole = self.timeline.to_replay();
            retry.last_pass =
                Some([retry.beginning, retry.ghost().summary(), self.timeline.sim().summary()]);
        }
        self.begin_pass(range);
        true
    }

    fn begin_pass(&mut self, [from, _]: [Tick; 2]) {
        self.seek(from);
        if let Marking::Retrying(_, retry) = &mut self.marking {
            retry.beginning = self.timeline.sim().summary();
            self.forget_the_rest();
        }
        // A bot that remembered the last pass would play the next one differently.
        if let Some(Driver::Bot(bot)) = self.driver() {
            self.hand_to(Driver::bot(bot.style()));
        }
        // The seek paused the run. It stays paused for a person, who needs time to get ready.
        if !self.is_played_by_hand() {
            self.resume();
        }
    }
}
