//! Where a run came from.

use std::sync::Arc;

use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::Replay;

/// The file that a run came from, or was made out of.
#[derive(Clone)]
pub struct ReplayOrigin {
    pub location: StoragePath,
    pub replay: Arc<Replay>,
}

impl ReplayOrigin {
    pub fn name(&self) -> String {
        self.location.name()
    }

    /// Whether `file` is this very file, however its path is spelled.
    pub fn is_at(&self, file: &StoragePath) -> bool {
        self.location.canonical().is_ok_and(|own| file.canonical().is_ok_and(|other| other == own))
    }
}
