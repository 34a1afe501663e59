//! Looping a stretch of a run. A live run plays each pass anew, on the content as it is then.

use std::sync::Arc;

use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::sim::{Sim, Summary};

use super::{Driver, Playback};
use crate::common::recordings::Tape;

/// What loops if nothing is marked: this much, up to the cursor.
const UNMARKED_TICKS: Tick = 10 * TICKS_PER_SEC;

/// What a live run's loop is held against.
pub struct Retry {
    /// The run as it was before the loop. Its cursor keeps pace with the pass, as a ghost.
    earlier: Timeline,
    /// Who drove it.
    driver: Driver,
    /// Its recording, which stays whole. The passes have one of their own.
    tape: Option<Tape>,
    /// The latest pass that came to the end of the stretch, or else the earlier run.
    whole: Replay,
    /// Where the stretch began, where the earlier run ended it, and where the last whole pass did.
    pub last_pass: Option<[Summary; 3]>,
    beginning: Summary,
}

impl Retry {
    pub fn ghost(&self) -> &Sim {
        self.earlier.sim()
    }
}

impl Playback {
    /// The first and last tick of the stretch that is marked.
    pub fn range(&self) -> Option<[Tick; 2]> {
        self.range
    }

    /// Marks the stretch between two ticks, or nothing. A loop ends.
    pub fn mark(&mut self, ends: Option<[Tick; 2]>) {
        self.stop_looping();
        let last = self.timeline.index().last_tick();
        self.range = ends
            .map(|[a, b]| [a.min(b).min(last), a.max(b).min(last)])
            .filter(|[from, to]| from < to);
    }

    /// A replay that holds all of the marked stretch, as a pass that is under way does not.
    pub fn marked_replay(&self) -> Replay {
        self.retry.as_ref().map_or_else(|| self.timeline.to_replay(), |retry| retry.whole.clone())
    }

    pub fn is_looping(&self) -> bool {
        self.is_looping
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// A live run's passes repeat the earlier inputs, until someone is handed the ship.
    pub fn start_looping(&mut self) {
        let tick = self.sim().tick();
        self.mark(
            self.range.or(Some([tick.saturating_sub(UNMARKED_TICKS), tick.max(UNMARKED_TICKS)])),
        );
        self.is_looping = self.range.is_some();
        if self.is_looping && !self.is_opened() {
            let echo = Driver::Echo(Arc::new(self.timeline.replay().clone()));
            let (earlier, driver) =
                (self.timeline.clone(), std::mem::replace(&mut self.driver, echo));
            self.close_tape();
            let tape = self.tape.as_mut().map(Tape::replace_with_blank);
            let (whole, beginning) = (earlier.to_replay(), self.sim().summary());
            self.retry = Some(Retry { earlier, driver, tape, whole, last_pass: None, beginning });
        }
        self.begin_pass();
    }

    /// The run goes on from the present pass.
    pub fn stop_looping(&mut self) {
        self.is_looping = false;
        if let Some(retry) = self.retry.take().filter(|_| matches!(self.driver, Driver::Echo(_))) {
            self.driver = retry.driver;
            self.is_paused |= self.is_played_by_hand();
        }
    }

    /// Ends the loop, and forgets its passes.
    pub fn restore_earlier(&mut self) {
        if let Some(Retry { earlier, driver, tape, .. }) = self.retry.take() {
            self.close_tape();
            self.note_rewrite(self.range.map_or(0, |[from, _]| from));
            (self.timeline, self.driver, self.tape, self.is_looping) =
                (earlier, driver, tape, false);
            self.seek(self.sim().tick());
        }
    }

    /// Brings the ghost to the cursor's tick.
    pub(super) fn pace_ghost(&mut self) {
        if let Some(retry) = &mut self.retry {
            retry.earlier.seek(self.timeline.sim().tick());
        }
    }

    /// Goes back to the start of the stretch if the pass is over, and returns whether it did.
    pub(super) fn turn_loop(&mut self) -> bool {
        let Some([_, to]) = self.range.filter(|_| self.is_looping) else { return false };
        let is_over = self.sim().tick() >= to || self.sim().is_over();
        if let Some(retry) = self.retry.as_mut().filter(|_| is_over) {
            retry.earlier.seek(to);
            retry.whole = self.timeline.to_replay();
            retry.last_pass =
                Some([retry.beginning, retry.ghost().summary(), self.timeline.sim().summary()]);
        }
        if is_over {
            self.begin_pass();
        }
        is_over
    }

    fn begin_pass(&mut self) {
        let Some([from, _]) = self.range else { return };
        self.seek(from);
        if let Some(retry) = &mut self.retry {
            retry.beginning = self.timeline.sim().summary();
            self.forget_the_rest();
        }
        // A bot that remembered the last pass would play the next one differently.
        if let Driver::Bot(bot) = &self.driver {
            self.driver = Driver::bot(bot.style());
        }
        // Nobody expects to be handed the ship without warning.
        self.is_paused = self.is_played_by_hand();
    }
}
