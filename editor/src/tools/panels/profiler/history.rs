//! The frames that the profiler keeps: the latest, and the slowest of the run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use puffin::FrameData;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Workload;

use crate::common::calls::CallProfile;

/// How many of the latest frames are kept.
pub const RECENT_FRAMES: usize = 120;
/// How many of the slowest frames are kept for each [`ProfileFocus`].
const SLOWEST_FRAMES: usize = 20;

/// Which part of a frame is being looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProfileFocus {
    /// The editor's whole frame, without the time that the graphics adapter takes.
    Frame,
    /// The slowest simulation tick in the frame.
    Tick,
}

/// The profile of a frame in which the game took at least one step.
pub struct ProfiledFrame {
    pub data: Arc<FrameData>,
    whole: CallProfile,
    /// The ticks that the game reached in this frame.
    pub ticks: RangeInclusive<Tick>,
    /// The tick whose step took longest in this frame.
    pub slowest_tick: Tick,
    slowest: CallProfile,
    /// How much there was to do in that tick.
    pub workload: Workload,
}

impl ProfiledFrame {
    /// `steps` are the ticks that the game reached in the frame, each with its workload. Returns
    /// `None` if there are none.
    pub fn new(
        data: Arc<FrameData>,
        whole: CallProfile,
        steps: &[(Tick, Workload)],
    ) -> Option<Self> {
        let (slowest, later_steps) = whole.slowest_step()?;
        let &(slowest_tick, workload) = steps.iter().nth_back(later_steps)?;
        let ticks = steps.first()?.0..=steps.last()?.0;
        Some(Self { data, whole, ticks, slowest_tick, slowest, workload })
    }

    /// The calls of the part in focus.
    pub fn profile(&self, focus: ProfileFocus) -> &CallProfile {
        match focus {
            ProfileFocus::Frame => &self.whole,
            ProfileFocus::Tick => &self.slowest,
        }
    }

    /// How long the part in focus took.
    pub fn nanos(&self, focus: ProfileFocus) -> f64 {
        self.profile(focus).own.nanos
    }
}

/// The latest frames, and the slowest frames of the whole run.
#[derive(Default)]
pub struct FrameHistory {
    recent: VecDeque<Rc<ProfiledFrame>>,
    /// The slowest frames for each [`ProfileFocus`], slowest first.
    slowest: [Vec<Rc<ProfiledFrame>>; 2],
    added_since_hold: usize,
}

impl FrameHistory {
    /// Keeps a frame as the latest, and among the slowest if it is one of them.
    pub fn add(&mut self, frame: ProfiledFrame) {
        let frame = Rc::new(frame);
        for focus in [ProfileFocus::Frame, ProfileFocus::Tick] {
            let slowest = &mut self.slowest[focus as usize];
            let place = slowest.partition_point(|kept| kept.nanos(focus) >= frame.nanos(focus));
            slowest.insert(place, Rc::clone(&frame));
            slowest.truncate(SLOWEST_FRAMES);
        }
        self.recent.push_back(frame);
        self.added_since_hold += 1;
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_FRAMES));
    }

    /// Drops the frames that reached a tick after `last`.
    pub fn truncate(&mut self, last: Tick) {
        let is_kept = |frame: &Rc<ProfiledFrame>| *frame.ticks.end() <= last;
        let dropped = self.recent.iter().filter(|frame| !is_kept(frame)).count();
        self.added_since_hold = self.added_since_hold.saturating_sub(dropped);
        self.recent.retain(is_kept);
        self.slowest.iter_mut().for_each(|slowest| slowest.retain(is_kept));
    }

    /// The latest frames, oldest first.
    pub fn recent(&self) -> Vec<Rc<ProfiledFrame>> {
        self.recent.iter().cloned().collect()
    }

    /// Returns the frames in which the part in focus took longest, slowest first.
    pub fn slowest(&self, focus: ProfileFocus) -> &[Rc<ProfiledFrame>] {
        &self.slowest[focus as usize]
    }

    /// Returns every frame that is kept, once each and oldest first.
    pub fn all(&self) -> impl Iterator<Item = &FrameData> {
        let frames = self.recent.iter().chain(self.slowest.iter().flatten());
        frames
            .map(|frame| (frame.data.frame_index(), &*frame.data))
            .collect::<BTreeMap<_, _>>()
            .into_values()
    }

    /// Notes that the frames so far have been held for a comparison.
    pub fn note_hold(&mut self) {
        self.added_since_hold = 0;
    }

    /// The recent frames that came after the last hold, or all of them until one has.
    pub fn since_hold(&self) -> Vec<Rc<ProfiledFrame>> {
        let mut frames = self.recent();
        if self.added_since_hold > 0 {
            frames.drain(..frames.len().saturating_sub(self.added_since_hold));
        }
        frames
    }
}

#[cfg(test)]
mod tests {
    use super::super::scope_row::ScopeRow;
    use super::*;
    use crate::common::calls::Call;

    fn call(name: &str, nanos: f64, children: Vec<Call>) -> Call {
        Call { name: name.into(), start_nanos: 0.0, nanos, children }
    }

    /// Makes a frame that ends at `last_tick`, whose steps took these times in nanoseconds.
    fn frame(last_tick: Tick, steps: &[f64]) -> ProfiledFrame {
        let ticks = steps.iter().map(|&nanos| call("tick", nanos, Vec::new())).collect();
        let sum = steps.iter().sum();
        let own = call("frame", sum, vec![call("playback", sum, ticks)]);
        let thread = puffin::ThreadInfo { start_time_ns: None, name: String::new() };
        let stream = puffin::StreamInfo { num_scopes: 1, range_ns: (0, 1), ..Default::default() };
        let data = FrameData::new(last_tick.into(), [(thread, stream)].into(), Vec::new(), false);
        let played =
            Vec::from_iter((last_tick + 1 - steps.len() as Tick..=last_tick).map(|tick| {
                let mut workload = Workload::default();
                workload.hits = 10 * tick as usize;
                (tick, workload)
            }));
        ProfiledFrame::new(data.unwrap().into(), CallProfile { own, lanes: Vec::new() }, &played)
            .unwrap()
    }

    #[test]
    fn a_spike_is_kept_long_after_it_has_left_the_recent_frames_and_names_its_tick() {
        let mut history = FrameHistory::default();
        history.add(frame(3, &[5.0, 900.0, 5.0]));
        (4..1000).for_each(|tick| history.add(frame(tick, &[f64::from(tick % 3) + 1.0])));

        let spike = &history.slowest(ProfileFocus::Tick)[0];
        assert_eq!((spike.ticks.clone(), spike.slowest_tick, spike.workload.hits), (1..=3, 2, 20));
        assert_eq!(history.recent().len(), RECENT_FRAMES);
        let recent = history.recent();
        let steps = Vec::from_iter(recent.iter().map(|frame| frame.profile(ProfileFocus::Tick)));
        let tick = &ScopeRow::all_of(&steps)[0];
        assert_eq!((tick.calls, tick.median_nanos, tick.worst_nanos), (1.0, 2.0, 3.0));

        history.truncate(2);
        assert_eq!(history.all().count(), 0, "a branch forgets the ticks that it replaces");
    }

    #[test]
    fn frames_that_were_held_do_not_count_once_a_later_one_has_come() {
        let mut history = FrameHistory::default();
        let ticks = |history: &FrameHistory| {
            Vec::from_iter(history.since_hold().iter().map(|frame| frame.slowest_tick))
        };
        (1..=3).for_each(|tick| history.add(frame(tick, &[1.0])));
        history.note_hold();
        assert_eq!(ticks(&history), [1, 2, 3]);
        (4..=6).for_each(|tick| history.add(frame(tick, &[1.0])));
        assert_eq!(ticks(&history), [4, 5, 6]);
        history.truncate(4);
        assert_eq!(ticks(&history), [4]);
    }
}
