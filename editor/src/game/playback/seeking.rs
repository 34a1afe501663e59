//! Moving the cursor without holding up the window, and playing backward.

use voidbreaker_engine::math::Tick;

use super::budget::StepBudget;
use super::indexing::ReplayCheck;
use super::marking::Retry;
use super::mode::Motion;
use super::seek::{CursorMove, MoveOutcome, SeekPass, Seeks};
use super::state::Playback;

impl Playback {
    /// The tick that the cursor is at, or on its way to.
    pub fn position(&self) -> Tick {
        let Seeks { under_way, wanted, .. } = &self.seeks;
        wanted.or(under_way.as_ref().map(|seek| seek.tick)).unwrap_or(self.sim().tick())
    }

    /// Whether a seek or the indexing is unfinished, and so needs frames even while the run is
    /// paused.
    pub fn is_busy(&self) -> bool {
        self.seeks.wanted.is_some()
            || self.seeks.under_way.is_some()
            || self.is_indexing()
            || self.retry().is_some_and(Retry::is_ghost_travelling)
    }

    /// Pauses at `tick`, within this frame if that is cheap.
    pub fn seek_soon(&mut self, tick: Tick) {
        self.rest_on_tick();
        self.head_for(tick);
        self.pursue(&mut StepBudget::brief());
    }

    /// Makes `tick` the cursor's next stop, or the last tick if that is known to come first.
    pub(super) fn head_for(&mut self, tick: Tick) {
        let last = if self.is_looking_ahead() { Tick::MAX } else { self.timeline.replay().ticks() };
        (self.seeks.wanted, self.seeks.begins_pass) = (Some(tick.min(last)), false);
    }

    /// Pauses at `tick`, however long that takes. No window may call this.
    pub fn seek(&mut self, tick: Tick) {
        self.rest_on_tick();
        let seek = CursorMove::begin(&self.timeline, &self.narrator, tick, SeekPass::Whole);
        self.seeks = Seeks { under_way: Some(seek), ..Seeks::default() };
        self.pursue(&mut StepBudget::unlimited());
    }

    pub fn play_backward(&mut self) {
        self.rest_on_tick();
        self.motion = Motion::Backward;
    }

    pub(super) fn go_backward(&mut self, frame_secs: f32) {
        let ticks = self.pacer.pass_backward(frame_secs, self.speed);
        match (self.marking.looped_range(), self.position()) {
            _ if ticks == 0 => {}
            (Some([from, to]), now) if now <= from => self.head_for(to),
            (_, 0) => self.rest_on_tick(),
            (_, now) => self.head_for(now.saturating_sub(ticks)),
        }
    }

    /// Works on the seeks, and returns whether the cursor or the ghost has yet to arrive.
    pub(super) fn pursue(&mut self, budget: &mut StepBudget) -> bool {
        let (indexed, is_indexing) = (self.timeline.index().last_tick(), self.is_indexing());
        let Seeks { mut under_way, mut wanted, begins_pass } = std::mem::take(&mut self.seeks);
        let is_outdated = wanted.is_some() || !self.is_paused();
        under_way.take_if(|seek| seek.pass == SeekPass::Refinement && is_outdated);
        // A draft is finished before the next is begun, or a drag would never show anything.
        let next = under_way.or_else(|| {
            let tick = wanted.take_if(|tick| *tick <= indexed || !is_indexing)?;
            Some(CursorMove::fitting(&self.timeline, &self.narrator, tick.min(indexed)))
        });
        let under_way = next.and_then(|seek| self.carry_on(seek, budget));
        let is_travelling =
            under_way.as_ref().is_some_and(|seek| seek.pass != SeekPass::Refinement);
        self.seeks = Seeks { under_way, wanted, begins_pass };
        if wanted.is_some() || is_travelling {
            return true;
        }
        if std::mem::take(&mut self.seeks.begins_pass) {
            self.begin_pass();
        }
        self.pursue_ghost(budget)
    }

    /// Works on one seek, and returns what is left to do: the rest of it, or a draft's refinement.
    fn carry_on(&mut self, seek: CursorMove, budget: &mut StepBudget) -> Option<CursorMove> {
        let (tick, pass) = (seek.tick, seek.pass);
        match seek.pursue(&mut self.timeline, budget) {
            MoveOutcome::Unfinished(seek) => Some(seek),
            MoveOutcome::Arrived(feel, narrator) => {
                (self.feel, self.narrator, self.preview) = (feel, narrator, None);
                let refinement = || {
                    CursorMove::begin(&self.timeline, &self.narrator, tick, SeekPass::Refinement)
                };
                (pass == SeekPass::Draft).then(refinement)
            }
        }
    }

    /// Whether a job is still adding to the ticks that the cursor can go to.
    pub(super) fn is_indexing(&self) -> bool {
        matches!(self.check(), Some(ReplayCheck::Running(_))) || self.is_looking_ahead()
    }
}
