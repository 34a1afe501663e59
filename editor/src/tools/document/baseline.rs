//! The saved content under the ids of the edited content, so that the two can play one setup.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Rename};

/// The saved content with the unsaved renames. Results are matched to their content by pointer, so
/// it is made anew only when it would differ.
pub struct Baseline {
    saved: Arc<Content>,
    renames: Vec<Rename>,
    pub content: Arc<Content>,
}

impl Baseline {
    /// The baseline of content that has no unsaved renames.
    pub fn of(saved: &Arc<Content>) -> Self {
        Self { saved: Arc::clone(saved), renames: Vec::new(), content: Arc::clone(saved) }
    }

    /// Follows a change of either content.
    pub fn update(&mut self, saved: &Arc<Content>, edited: &Content) {
        let renames = saved.renames_to(edited);
        if !Arc::ptr_eq(&self.saved, saved) || self.renames != renames {
            let renamed = (!renames.is_empty()).then(|| saved.with_renames(&renames).ok());
            let content = renamed.flatten().map_or_else(|| Arc::clone(saved), Arc::new);
            *self = Self { saved: Arc::clone(saved), renames, content };
        }
    }
}
