//! Keeping what is slow to work out until the content is edited.

use std::sync::Arc;

use voidbreaker_engine::content::Content;

/// A value that is worked out once for each version of the content.
pub struct PerContent<T>(Option<(Arc<Content>, T)>);

impl<T> Default for PerContent<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> PerContent<T> {
    /// The value for `content`. It is made anew unless the last call was for the same version.
    pub fn get(&mut self, content: &Arc<Content>, make: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(seen, _)| !Arc::ptr_eq(seen, content));
        &self.0.get_or_insert_with(|| (Arc::clone(content), make())).1
    }
}
