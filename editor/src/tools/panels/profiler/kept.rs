//! A capture that is kept to compare with.

use super::history::ProfileFocus;
use super::scope_row::{ScopeRow, median_by};
use crate::common::calls::CallProfile;

/// What the panel shows of a capture from a file, or of one that was held from the run.
pub struct KeptCapture {
    pub name: String,
    pub frames: usize,
    /// For each [`ProfileFocus`], the median frame and the rows of all frames.
    views: [(CallProfile, Vec<ScopeRow>); 2],
}

impl KeptCapture {
    /// Returns `None` if the game took no step in any of the frames.
    pub fn of(name: String, frames: &[&CallProfile]) -> Option<Self> {
        let steps = Vec::from_iter(frames.iter().filter_map(|frame| frame.slowest_step()));
        let view = |mut profiles: Vec<&CallProfile>| {
            let median = *median_by(&mut profiles, |profile| profile.own.nanos)?;
            Some((median.clone(), ScopeRow::all_of(&profiles)))
        };
        let views = [view(frames.to_vec())?, view(steps.iter().map(|(step, _)| step).collect())?];
        Some(Self { name, frames: frames.len(), views })
    }

    /// The part in focus of the frame in which that took the median time.
    pub fn median(&self, focus: ProfileFocus) -> &CallProfile {
        &self.views[focus as usize].0
    }

    /// The figures of each scope of the part in focus, over all frames.
    pub fn rows(&self, focus: ProfileFocus) -> &[ScopeRow] {
        &self.views[focus as usize].1
    }
}
