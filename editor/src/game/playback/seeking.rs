//! Moving the cursor without holding up the window, and playing backward.

use voidbreaker_engine::dialogue::Narrator;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{TICK_SECS, Tick};
use voidbreaker_engine::replay::{Effort, Seek};

use super::Playback;

/// Enough of the past for flashes and sparks.
const DRAFT_LEAD_IN: Tick = 12;

/// All effects need seconds of the past. In a horde that takes many frames, so a draft comes first.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Whole,
    Draft,
    /// The cursor is already there, and anything else is more urgent.
    Refinement,
}

/// A seek under way, with the effects and the fresh lines that playing would have shown.
pub(super) struct Seeking {
    tick: Tick,
    pass: Pass,
    seek: Seek,
    feel: Feel,
    narrator: Narrator,
}

impl Playback {
    /// The tick that the cursor is at, or on its way to.
    pub fn position(&self) -> Tick {
        self.wanted.or(self.seeking.as_ref().map(|it| it.tick)).unwrap_or(self.sim().tick())
    }

    /// Whether more frames are needed even while it is paused.
    pub fn is_busy(&self) -> bool {
        self.wanted.is_some() || self.seeking.is_some() || self.indexing.is_some()
    }

    /// Pauses at `tick`, within this frame if that is cheap.
    pub fn seek_soon(&mut self, tick: Tick) {
        self.rest_on_tick();
        self.wanted = Some(tick.min(self.timeline.replay().ticks()));
        self.pursue(Effort::FRAME);
    }

    /// Pauses at `tick`, however long that takes.
    pub fn seek(&mut self, tick: Tick) {
        self.rest_on_tick();
        (self.wanted, self.seeking) = (None, Some(self.begin(tick, Pass::Whole)));
        self.pursue(Effort::UNLIMITED);
    }

    pub fn is_playing_backward(&self) -> bool {
        self.is_reversed && !self.is_paused
    }

    pub fn play_backward(&mut self) {
        self.rest_on_tick();
        (self.is_paused, self.is_reversed) = (false, true);
    }

    pub(super) fn go_backward(&mut self, frame_secs: f32) {
        let ticks = self.pacer.pass_backward(frame_secs, self.speed);
        match (self.range.filter(|_| self.is_looping), self.position()) {
            _ if ticks == 0 => {}
            (Some([from, to]), now) if now <= from => {
                self.wanted = Some(to.min(self.timeline.replay().ticks()))
            }
            (_, 0) => self.rest_on_tick(),
            (_, now) => self.wanted = Some(now.saturating_sub(ticks)),
        }
    }

    pub(super) fn drop_seeks(&mut self) {
        (self.wanted, self.seeking) = (None, None);
    }

    /// Returns whether the cursor has yet to arrive.
    pub(super) fn pursue(&mut self, effort: Effort) -> bool {
        let (indexed, is_outdated) =
            (self.timeline.index().last_tick(), self.wanted.is_some() || !self.is_paused);
        self.seeking.take_if(|it| it.pass == Pass::Refinement && is_outdated);
        // A draft is finished before the next is begun, or a drag would never show anything.
        let is_reachable = |tick: &mut Tick| *tick <= indexed || self.indexing.is_none();
        if let Some(tick) = self.wanted.take_if(|tick| self.seeking.is_none() && is_reachable(tick))
        {
            let whole = self.begin(tick.min(indexed), Pass::Whole);
            self.seeking = Some(if whole.seek.fits(effort) {
                whole
            } else {
                self.begin(whole.tick, Pass::Draft)
            });
        }

        if let Some(Seeking { tick, pass, seek, mut feel, mut narrator }) = self.seeking.take() {
            let unfinished = self.timeline.pursue(seek, effort, |sim| {
                feel.observe(sim);
                narrator.observe(sim);
                narrator.pass(TICK_SECS, sim.content(), false);
            });
            if let Some(seek) = unfinished {
                self.seeking = Some(Seeking { tick, pass, seek, feel, narrator });
            } else {
                (self.feel, self.narrator) = (feel, narrator);
                self.pace_ghost();
                self.seeking = (pass == Pass::Draft).then(|| self.begin(tick, Pass::Refinement));
            }
        }
        self.wanted.is_some() || self.seeking.as_ref().is_some_and(|it| it.pass != Pass::Refinement)
    }

    fn begin(&self, tick: Tick, pass: Pass) -> Seeking {
        let lead_in = if pass == Pass::Draft { DRAFT_LEAD_IN } else { Feel::MEMORY_TICKS };
        let (feel, narrator) = Default::default();
        Seeking { tick, pass, seek: self.timeline.begin_seek(tick, lead_in), feel, narrator }
    }
}
