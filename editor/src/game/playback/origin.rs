//! Where a run came from.

use std::sync::Arc;

use anyhow::Result;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::Replay;

use crate::common::recordings;

/// The file that a run came from, or was made out of.
#[derive(Clone)]
pub struct ReplayOrigin {
    pub location: StoragePath,
    /// What the file holds, with the notes as they have been changed since.
    pub replay: Arc<Replay>,
    /// The copy that keeps changed notes, since the file itself is never written.
    pub noted_copy: Option<StoragePath>,
}

impl ReplayOrigin {
    pub fn new(location: StoragePath, replay: Replay) -> Self {
        Self { location, replay: replay.into(), noted_copy: None }
    }

    /// Takes `replay`, which differs in its notes, for the file's, and keeps it in the copy.
    pub(super) fn keep_noted(&mut self, replay: Replay, save_dir: &StoragePath) -> Result<()> {
        self.replay = replay.into();
        // A copy that cannot be written again no longer has the notes.
        self.noted_copy = Some(match self.noted_copy.take() {
            Some(copy) => recordings::save(&self.replay, &copy).map(|()| copy)?,
            None => recordings::save_report(&self.replay, "notes-", save_dir)?,
        });
        Ok(())
    }

    pub fn name(&self) -> String {
        self.location.name()
    }
}
