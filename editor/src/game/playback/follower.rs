//! Keeping a live run's content in step with the content being edited.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Merge, Path};
use voidbreaker_engine::replay::Replay;
use voidbreaker_engine::sim::Sim;

/// Works out the edits that bring a live run's content up to date with the edited content.
pub struct ContentFollower {
    /// The edited content as it was when the run began, and the run's own content, if the two
    /// differ, as for a fork of a replay. Such a run takes only the edits made since.
    baselines: Option<[Arc<Content>; 2]>,
    /// The edited content when it was last looked at.
    seen: Arc<Content>,
    /// The content that the run should have.
    wanted: Arc<Content>,
    /// The run's content when it was last found to need no more edits, which saves comparing again.
    in_step: Option<Arc<Content>>,
    /// The edited values that only a restart would bring in fully.
    pub waiting: Vec<Path>,
}

impl ContentFollower {
    /// Starts to follow `edited` for a run whose content is `own`.
    pub fn new(own: &Arc<Content>, edited: &Arc<Content>) -> Self {
        Self {
            baselines: (!Arc::ptr_eq(own, edited)).then(|| [edited, own].map(Arc::clone)),
            seen: Arc::clone(edited),
            wanted: Arc::clone(own),
            in_step: None,
            waiting: Vec::new(),
        }
    }

    /// Takes note of any change in the edited content.
    pub fn look_at(&mut self, edited: &Arc<Content>, run: &Replay) {
        if !Arc::ptr_eq(&self.seen, edited) {
            self.wanted = match &self.baselines {
                Some([then, own]) => Merge::of(then, edited, own).content.into(),
                None => Arc::clone(edited),
            };
            self.waiting = run.start().needs_restart_for(run.setup(), &self.wanted);
            (self.seen, self.in_step) = (Arc::clone(edited), None);
        }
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
