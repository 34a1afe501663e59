//! The frames that the profiler keeps: the latest, and the slowest of the run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use puffin::FrameData;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Workload;

use crate::common::capture::Call;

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
    whole: Call,
    /// The ticks that the game reached in this frame.
    pub ticks: RangeInclusive<Tick>,
    /// The tick whose step took longest in this frame.
    pub slowest_tick: Tick,
    slowest: Call,
    /// How much there was to do in the frame's last tick.
    pub workload: Workload,
}

impl ProfiledFrame {
    /// Returns `None` if the game took no step in the frame. `last_tick` is the tick that the game
    /// had reached when the frame ended.
    pub fn new(
        data: Arc<FrameData>,
        whole: Call,
        last_tick: Tick,
        workload: Workload,
    ) -> Option<Self> {
        let steps: Vec<_> =
            whole.calls_of("playback").flat_map(|playback| playback.calls_of("tick")).collect();
        let first_tick = (last_tick + 1).checked_sub(steps.len() as Tick)?;
        let (slowest_tick, slowest) =
            (first_tick..).zip(steps).max_by(|(_, a), (_, b)| a.nanos.total_cmp(&b.nanos))?;
        let slowest = slowest.clone();
        Some(Self { data, whole, ticks: first_tick..=last_tick, slowest_tick, slowest, workload })
    }

    pub fn call(&self, focus: ProfileFocus) -> &Call {
        match focus {
            ProfileFocus::Frame => &self.whole,
            ProfileFocus::Tick => &self.slowest,
        }
    }
}

/// The figures of one scope over the recent frames. Each time is the sum of the scope's calls
/// within one frame.
pub struct ScopeRow {
    pub name: String,
    /// The mean number of calls in a frame.
    pub calls: f64,
    pub median_nanos: f64,
    pub worst_nanos: f64,
}

/// The latest frames, and the slowest frames of the whole run.
#[derive(Default)]
pub struct FrameHistory {
    recent: VecDeque<Rc<ProfiledFrame>>,
    /// The slowest frames for each [`ProfileFocus`], slowest first.
    slowest: [Vec<Rc<ProfiledFrame>>; 2],
}

impl FrameHistory {
    pub fn add(&mut self, frame: ProfiledFrame) {
        let frame = Rc::new(frame);
        for focus in [ProfileFocus::Frame, ProfileFocus::Tick] {
            let slowest = &mut self.slowest[focus as usize];
            let place =
                slowest.partition_point(|kept| kept.call(focus).nanos >= frame.call(focus).nanos);
            slowest.insert(place, Rc::clone(&frame));
            slowest.truncate(SLOWEST_FRAMES);
        }
        self.recent.push_back(frame);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_FRAMES));
    }

    /// Drops the frames that reached a tick after `last`.
    pub fn truncate(&mut self, last: Tick) {
        let is_kept = |frame: &Rc<ProfiledFrame>| *frame.ticks.end() <= last;
        self.recent.retain(is_kept);
        self.slowest.iter_mut().for_each(|slowest| slowest.retain(is_kept));
    }

    pub fn recent(&self) -> Vec<Rc<ProfiledFrame>> {
        self.recent.iter().cloned().collect()
    }

    /// Returns the frames in which the part in focus took longest, slowest first.
    pub fn slowest(&self, focus: ProfileFocus) -> Vec<Rc<ProfiledFrame>> {
        self.slowest[focus as usize].clone()
    }

    /// Returns every frame that is kept, once each and oldest first.
    pub fn all(&self) -> impl Iterator<Item = &FrameData> {
        let frames = self.recent.iter().chain(self.slowest.iter().flatten());
        frames
            .map(|frame| (frame.data.frame_index(), &*frame.data))
            .collect::<BTreeMap<_, _>>()
            .into_values()
    }

    /// A row for each scope of the recent frames.
    pub fn rows(&self, focus: ProfileFocus) -> Vec<ScopeRow> {
        let frames = self.recent.len();
        let mut scopes: BTreeMap<&str, (usize, Vec<f64>)> = BTreeMap::new();
        for (number, frame) in self.recent.iter().enumerate() {
            frame.call(focus).walk(&mut |call| {
                let (calls, nanos) =
                    scopes.entry(&call.name).or_insert_with(|| (0, vec![0.0; frames]));
                *calls += 1;
                nanos[number] += call.nanos;
            });
        }
        let row = |(name, (calls, mut nanos)): (&str, (usize, Vec<f64>))| {
            nanos.sort_by(f64::total_cmp);
            let (median_nanos, worst_nanos) = (nanos[frames / 2], nanos[frames - 1]);
            ScopeRow {
                name: name.into(),
                calls: calls as f64 / frames as f64,
                median_nanos,
                worst_nanos,
            }
        };
        scopes.into_iter().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(name: &str, nanos: f64, children: Vec<Call>) -> Call {
        Call { name: name.into(), start_nanos: 0.0, nanos, children }
    }

    /// Makes a frame that ends at `last_tick`, whose steps took these times in nanoseconds.
    fn frame(last_tick: Tick, steps: &[f64]) -> ProfiledFrame {
        let ticks = steps.iter().map(|&nanos| call("tick", nanos, Vec::new())).collect();
        let sum = steps.iter().sum();
        let whole = call("frame", sum, vec![call("playback", sum, ticks)]);
        let thread = puffin::ThreadInfo { start_time_ns: None, name: String::new() };
        let stream = puffin::StreamInfo { num_scopes: 1, range_ns: (0, 1), ..Default::default() };
        let data = FrameData::new(last_tick.into(), [(thread, stream)].into(), Vec::new(), false);
        ProfiledFrame::new(data.unwrap().into(), whole, last_tick, Workload::default()).unwrap()
    }

    #[test]
    fn a_spike_is_kept_long_after_it_has_left_the_recent_frames_and_names_its_tick() {
        let mut history = FrameHistory::default();
        history.add(frame(3, &[5.0, 900.0, 5.0]));
        (4..1000).for_each(|tick| history.add(frame(tick, &[f64::from(tick % 3) + 1.0])));

        let spike = &history.slowest(ProfileFocus::Tick)[0];
        assert_eq!((spike.ticks.clone(), spike.slowest_tick), (1..=3, 2));
        assert_eq!(history.recent().len(), RECENT_FRAMES);
        let tick = &history.rows(ProfileFocus::Tick)[0];
        assert_eq!((tick.calls, tick.median_nanos, tick.worst_nanos), (1.0, 2.0, 3.0));

        history.truncate(2);
        assert_eq!(history.all().count(), 0, "a branch forgets the ticks that it replaces");
    }
}
