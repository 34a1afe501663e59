//! Keeping a live run's content in step with the content being edited.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Merge};
use voidbreaker_engine::sim::Sim;

/// Works out the edits that bring a live run's content up to date with the edited content.
pub struct ContentFollower {
    /// The run's content when it began to follow.
    pub own: Arc<Content>,
    /// The edited content at that time. If it differs from `own`, as for a fork of a replay, the
    /// run takes only the edits made since.
    first_seen: Arc<Content>,
    /// The edited content when it was last looked at.
    seen: Arc<Content>,
    /// The content that the run should have.
    pub wanted: Arc<Content>,
    /// The run's content when it was last found to need no more edits, which saves comparing again.
    in_step: Option<Arc<Content>>,
}

impl ContentFollower {
    /// Starts to follow `edited` for a run whose content is `own`.
    pub fn new(own: &Arc<Content>, edited: &Arc<Content>) -> Self {
        Self {
            own: Arc::clone(own),
            first_seen: Arc::clone(edited),
            seen: Arc::clone(edited),
            wanted: Arc::clone(own),
            in_step: None,
        }
    }

    /// Takes note of any change in the edited content, and returns whether there was one.
    pub fn look_at(&mut self, edited: &Arc<Content>) -> bool {
        let has_changed = !Arc::ptr_eq(&self.seen, edited);
        if has_changed {
            self.wanted = if Arc::ptr_eq(&self.own, &self.first_seen) {
                Arc::clone(edited)
            } else {
                Merge::of(&self.first_seen, edited, &self.own).content.into()
            };
            (self.seen, self.in_step) = (Arc::clone(edited), None);
        }
        has_changed
    }

    /// The edits to make before the next step.
    pub fn edits_for(&mut self, sim: &Sim) -> Vec<Edit> {
        if self.in_step.as_ref().is_some_and(|known| Arc::ptr_eq(known, sim.content())) {
            return Vec::new();
        }
        let edits = sim.edits_toward(&self.wanted);
        self.in_step = edits.is_empty().then(|| Arc::clone(sim.content()));
        edits
    }
}
