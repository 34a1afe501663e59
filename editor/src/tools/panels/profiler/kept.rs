//! A capture that is kept to compare with.

use super::history::ProfileFocus;
use super::scope_row::ScopeRow;
use crate::common::calls::Profile;

/// What the panel shows of a capture from a file, or of one that was held from the run.
pub struct KeptCapture {
    pub name: String,
    pub frames: usize,
    /// For each [`ProfileFocus`], the median frame and the rows of all frames.
    views: [(Profile, Vec<ScopeRow>); 2],
}

impl KeptCapture {
    /// Returns `None` if the game took no step in any of the frames.
    pub fn of(name: String, frames: &[&Profile]) -> Option<Self> {
        let steps = Vec::from_iter(frames.iter().filter_map(|frame| frame.slowest_step()));
        let view = |mut profiles: Vec<&Profile>| {
            profiles.sort_by(|a, b| a.own.nanos.total_cmp(&b.own.nanos));
            let median = *profiles.get(profiles.len() / 2)?;
            Some((median.clone(), ScopeRow::all_of(&profiles)))
        };
        let views = [view(frames.to_vec())?, view(steps.iter().map(|(step, _)| step).collect())?];
        Some(Self { name, frames: frames.len(), views })
    }

    pub fn median(&self, focus: ProfileFocus) -> &Profile {
        &self.views[focus as usize].0
    }

    pub fn rows(&self, focus: ProfileFocus) -> &[ScopeRow] {
        &self.views[focus as usize].1
    }
}
