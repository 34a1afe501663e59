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

    /// Holds on to this replay with its changed notes, and writes it to the copy.
    pub(super) fn keep_notes(&mut self, noted: Replay, save_dir: &StoragePath) -> Result<()> {
        self.replay = noted.into();
        // The copy is forgotten until the write succeeds, so that a stale one is never named.
        let copy = match self.noted_copy.take() {
            Some(copy) => {
                recordings::save(&self.replay, &copy)?;
                copy
            }
            None => {
                let prefix = format!("notes-on-{:.50}-", self.location.with_extension("").name());
                recordings::save_report(&self.replay, &prefix, save_dir)?
            }
        };
        self.noted_copy = Some(copy);
        Ok(())
    }

    pub fn name(&self) -> String {
        self.location.name()
    }
}
