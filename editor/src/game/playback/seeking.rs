//! Moving the cursor without holding up the window, and playing backward.

use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::WorkBudget;

use super::indexing::ReplayCheck;
use super::mode::Motion;
use super::seek::{CursorMove, MoveOutcome, SeekPass, Seeks};
use super::state::Playback;

impl Playback {
    /// The tick that the cursor is at, or on its way to.
    pub fn position(&self) -> Tick {
        let Seeks { under_way, wanted } = &self.seeks;
        wanted.or(under_way.as_ref().map(|seek| seek.tick)).unwrap_or(self.sim().tick())
    }

    /// Whether a seek or the indexing is unfinished, and so needs frames even while the run is
    /// paused.
    pub fn is_busy(&self) -> bool {
        self.seeks.wanted.is_some() || self.seeks.under_way.is_some() || self.is_indexing()
    }

    /// Pauses at `tick`, within this frame if that is cheap.
    pub fn seek_soon(&mut self, tick: Tick) {
        self.rest_on_tick();
        self.seeks.wanted = Some(tick.min(self.timeline.replay().ticks()));
        self.pursue(WorkBudget::FRAME);
    }

    /// Pauses at `tick`, however long that takes.
    pub fn seek(&mut self, tick: Tick) {
        self.rest_on_tick();
        let seek = CursorMove::begin(&self.timeline, tick, SeekPass::Whole);
        self.seeks = Seeks { under_way: Some(seek), wanted: None };
        self.pursue(WorkBudget::UNLIMITED);
    }

    pub fn play_backward(&mut self) {
        self.rest_on_tick();
        self.motion = Motion::Backward;
    }

    pub(super) fn go_backward(&mut self, frame_secs: f32) {
        let ticks = self.pacer.pass_backward(frame_secs, self.speed);
        match (self.marking.looped_range(), self.position()) {
            _ if ticks == 0 => {}
            (Some([from, to]), now) if now <= from => {
                self.seeks.wanted = Some(to.min(self.timeline.replay().ticks()))
            }
            (_, 0) => self.rest_on_tick(),
            (_, now) => self.seeks.wanted = Some(now.saturating_sub(ticks)),
        }
    }

    /// Works on the seeks, and returns whether the cursor has yet to arrive.
    pub(super) fn pursue(&mut self, budget: WorkBudget) -> bool {
        let (indexed, is_indexing) = (self.timeline.index().last_tick(), self.is_indexing());
        let Seeks { mut under_way, mut wanted } = std::mem::take(&mut self.seeks);
        let is_outdated = wanted.is_some() || !self.is_paused();
        under_way.take_if(|seek| seek.pass == SeekPass::Refinement && is_outdated);
        // A draft is finished before the next is begun, or a drag would never show anything.
        let next = under_way.or_else(|| {
            let tick = wanted.take_if(|tick| *tick <= indexed || !is_indexing)?;
            Some(CursorMove::fitting(&self.timeline, tick.min(indexed), budget))
        });
        let under_way = next.and_then(|seek| self.carry_on(seek, budget));
        let is_travelling =
            under_way.as_ref().is_some_and(|seek| seek.pass != SeekPass::Refinement);
        self.seeks = Seeks { under_way, wanted };
        wanted.is_some() || is_travelling
    }

    /// Works on one seek, and returns what is left to do: the rest of it, or a draft's refinement.
    fn carry_on(&mut self, seek: CursorMove, budget: WorkBudget) -> Option<CursorMove> {
        let (tick, pass) = (seek.tick, seek.pass);
        match seek.pursue(&mut self.timeline, budget) {
            MoveOutcome::Unfinished(seek) => Some(seek),
            MoveOutcome::Arrived(feel, narrator) => {
                (self.feel, self.narrator) = (feel, narrator);
                self.sync_ghost();
                let refinement = || CursorMove::begin(&self.timeline, tick, SeekPass::Refinement);
                (pass == SeekPass::Draft).then(refinement)
            }
        }
    }

    fn is_indexing(&self) -> bool {
        matches!(self.check(), Some(ReplayCheck::Running(_)))
    }
}
