//! A move of the cursor that takes several frames.

use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Tick};
use voidbreaker_engine::replay::{Seek, Timeline};

use super::budget::StepBudget;

/// A draft replays this many ticks before its target, which is enough for flashes and sparks.
const DRAFT_LEAD_IN: Tick = 12;

/// How much of the past a seek replays. Showing every effect needs seconds of it, which in a horde
/// takes many frames, so a draft comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum SeekPass {
    /// The seek replays enough of the past for every effect.
    Whole,
    /// The seek replays only the last few ticks, so that it arrives soon.
    Draft,
    /// A whole seek that follows a draft. The cursor is already there, so anything else is more
    /// urgent.
    Refinement,
}

/// Where the cursor is headed.
#[derive(Default)]
pub struct Seeks {
    pub under_way: Option<CursorMove>,
    /// The tick to go to once the move under way has arrived.
    pub wanted: Option<Tick>,
    /// Whether a pass of the loop begins where the cursor arrives.
    pub begins_pass: bool,
}

/// A seek under way, with the effects and the lines that playing would have shown.
pub struct CursorMove {
    pub tick: Tick,
    pub pass: SeekPass,
    seek: Box<Seek>,
    feel: Feel,
    narrator: Narrator,
}

/// Whether a [`CursorMove`] arrived within the budget that it was given.
pub enum MoveOutcome {
    Unfinished(CursorMove),
    Arrived(Feel, Narrator),
}

impl CursorMove {
    /// Begins a seek, whose narrator has the same memory of earlier runs as `narrator`.
    pub fn begin(timeline: &Timeline, narrator: &Narrator, tick: Tick, pass: SeekPass) -> Self {
        let lead_in = if pass == SeekPass::Draft { DRAFT_LEAD_IN } else { Feel::MEMORY_TICKS };
        let (feel, narrator) = (Feel::default(), narrator.afresh());
        Self { tick, pass, seek: timeline.begin_seek(tick, lead_in).into(), feel, narrator }
    }

    /// Begins a whole seek if a frame is likely to finish one, or else a draft.
    pub fn fitting(timeline: &Timeline, narrator: &Narrator, tick: Tick) -> Self {
        let whole = Self::begin(timeline, narrator, tick, SeekPass::Whole);
        if whole.seek.is_short() {
            whole
        } else {
            Self::begin(timeline, narrator, tick, SeekPass::Draft)
        }
    }

    /// Works on the move until it arrives or `budget` is spent.
    pub fn pursue(self, timeline: &mut Timeline, budget: &mut StepBudget) -> MoveOutcome {
        let Self { tick, pass, seek, mut feel, mut narrator } = self;
        let may_step = || budget.take_step();
        let has_transcript = !timeline.replay().transcript().is_empty();
        let unfinished = timeline.pursue(*seek, may_step, |sim| {
            feel.observe(sim);
            if !has_transcript {
                narrator.observe(sim);
                narrator.pass(TICK_SECS, sim.content(), false);
            }
        });
        match unfinished.map(Box::new) {
            Some(seek) => MoveOutcome::Unfinished(Self { tick, pass, seek, feel, narrator }),
            None => {
                if has_transcript {
                    narrator.catch_up(timeline.sim(), timeline.replay().transcript());
                }
                // What a seek passes over is not said to anyone, and so is not recorded.
                narrator.take_tellings();
                MoveOutcome::Arrived(feel, narrator)
            }
        }
    }
}
