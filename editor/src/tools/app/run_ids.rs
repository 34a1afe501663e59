//! Hiding renames from the run on screen.
//!
//! A run's setup, checksums and random draws all depend on the ids of its rows. So it keeps the ids
//! that it began with, and follows the edited content as if no row had been renamed since.

use std::sync::Arc;

use voidbreaker_engine::content::{Content, Edit, Rename};

/// Puts the edited content under the ids that it had when the run began.
pub struct RunIds {
    at_start: Arc<Content>,
    /// The edited content when it was last asked about.
    edited: Arc<Content>,
    /// The renames that take `edited` back to the run's ids.
    renames: Vec<Rename>,
    for_run: Arc<Content>,
}

impl RunIds {
    pub fn starting_from(content: &Arc<Content>) -> Self {
        let [at_start, edited, for_run] = [content; 3].map(Arc::clone);
        Self { at_start, edited, renames: Vec::new(), for_run }
    }

    /// The content that the run should follow.
    pub fn follow(&mut self, edited: &Arc<Content>) -> &Arc<Content> {
        if !Arc::ptr_eq(&self.edited, edited) {
            let renames = edited.renames_to(&self.at_start);
            let renamed = if renames.is_empty() {
                None
            } else {
                self.with_new_numbers(edited, &renames)
                    .or_else(|| edited.with_renames(&renames).ok())
            };
            self.for_run = renamed.map_or_else(|| Arc::clone(edited), Arc::new);
            (self.edited, self.renames) = (Arc::clone(edited), renames);
        }
        &self.for_run
    }

    /// Renaming links every row again, which is too slow for each frame of a drag. If only numbers
    /// have changed, this sets them in the last answer.
    fn with_new_numbers(&self, edited: &Content, renames: &[Rename]) -> Option<Content> {
        let edits = (renames == self.renames).then(|| self.edited.edits_to(edited))?;
        let edits = edits.into_iter().map(|Edit { path, ron }| {
            ron.parse::<f64>().is_ok().then(|| Edit { path: Rename::follow(renames, &path), ron })
        });
        self.for_run.with_edits(&edits.collect::<Option<Vec<_>>>()?).ok()
    }
}
