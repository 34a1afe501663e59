//! Which edits a run can take as it goes, and which need a restart.

use std::sync::Arc;

use super::{Setup, Sim};
use crate::content::{Content, Edit, Path};
use crate::world::Input;

impl Sim {
    /// The edits that bring this run as near to `wanted` as it can come without a restart.
    #[doc(hidden)]
    pub fn edits_toward(&self, wanted: &Content) -> Vec<Edit> {
        let mut edits = self.content().edits_to(wanted);
        let count = edits.len();
        edits.retain(|edit| !edit.is_removal());
        // The other edits may be valid only together with the removals, and then none is made.
        if edits.len() < count && self.content().with_edits(&edits).is_err() {
            edits.clear();
        }
        edits
    }

    /// The values of `wanted` that only a restart would bring in fully. `self` must be the run at
    /// tick 0, and `setup` what it began from.
    ///
    /// No list of such fields is kept. A value needs a restart if a run that begins with it differs
    /// from a run that is given it as an edit before its first step.
    #[doc(hidden)]
    pub fn needs_restart_for(&self, setup: &Setup, wanted: &Content) -> Vec<Path> {
        let (removals, others): (Vec<_>, Vec<_>) =
            self.content().edits_to(wanted).into_iter().partition(Edit::is_removal);
        let is_live = |edits: &[Edit]| {
            let mut edited = self.clone();
            edited.edit(edits).ok()?;
            let Ok(mut fresh) =
                Self::under_rules(self.rules().version, Arc::clone(edited.content()), setup)
            else {
                return Some(false);
            };
            // A restart scatters the pieces anew and puts the player beside them, but that brings
            // in no value.
            edited.lay_map_like(&fresh);
            edited.step(Input::default());
            fresh.step(Input::default());
            Some(edited.checksum() == fresh.checksum())
        };
        let mut waiting = removals;
        if !others.is_empty() && is_live(&others) != Some(true) {
            let culprits =
                others.iter().filter(|edit| is_live(std::slice::from_ref(edit)) == Some(false));
            let culprits: Vec<_> = culprits.cloned().collect();
            waiting.extend(if culprits.is_empty() { others } else { culprits });
        }
        waiting.into_iter().map(|edit| edit.path).collect()
    }
}
