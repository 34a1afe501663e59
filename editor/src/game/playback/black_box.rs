//! Keeping the latest live run within reach of a crash that cannot be caught.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use voidbreaker_engine::content::{Edit, Problems};
use voidbreaker_engine::replay::{BlackBox, Panic, Replay, Timeline};
use voidbreaker_engine::world::Input;

use crate::platform::crash_guard;

/// The run is copied afresh after this many steps, which bounds the work left for after a crash.
const MOST_STEPS_BEHIND: usize = 600;

type SharedBox = RefCell<Option<BlackBox>>;

thread_local! {
    /// The box of the run that last took a step.
    static LATEST: RefCell<Weak<SharedBox>> = const { RefCell::new(Weak::new()) };
}

/// One run's black box. It stays empty where a panic unwinds, since the run itself is then at hand.
#[derive(Default)]
pub struct BlackBoxSlot(Rc<SharedBox>);

impl BlackBoxSlot {
    /// Has the timeline record a step, with the box looking on.
    pub fn record(
        &self,
        timeline: &mut Timeline,
        edits: &[Edit],
        input: Input,
    ) -> Result<(), Problems> {
        if crash_guard::DOES_PANIC_UNWIND {
            return timeline.record(edits, input);
        }
        LATEST.set(Rc::downgrade(&self.0));
        let is_current = |kept: &BlackBox| {
            kept.tick() == timeline.sim().tick() && kept.steps_behind() < MOST_STEPS_BEHIND
        };
        let mut kept = self.0.take().filter(is_current).unwrap_or_else(|| BlackBox::of(timeline));
        kept.begin_step(edits, input);
        // The box must not be borrowed during the step, which may never return.
        self.0.replace(Some(kept));
        let recorded = timeline.record(edits, input);
        self.0.borrow_mut().iter_mut().for_each(|kept| kept.end_step(recorded.is_ok()));
        recorded
    }

    /// Forgets the run, since it has been rewritten.
    pub fn empty(&self) {
        self.0.take();
    }
}

/// The replay of the run that last took a step, as one that ended in a crash.
pub fn crashed_run(panic: Panic) -> Option<Replay> {
    let kept = LATEST.with_borrow(Weak::upgrade)?.try_borrow_mut().ok()?.take()?;
    Some(kept.into_crashed(panic))
}
