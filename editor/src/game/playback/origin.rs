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
}
