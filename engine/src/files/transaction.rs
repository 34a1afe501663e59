//! Changing several files of a folder together: one program at a time, and all of them or none.
//!
//! ```text
//! 1. lock the folder       .saving.lock
//! 2. list the files        .saving.planned     A kill from here on is undone,
//! 3. write each draft      story/.maps.ron.saving
//! 4. rename the list       .saving.committed   and from here on it is finished.
//! 5. rename each draft     story/maps.ron
//! 6. remove the list and the lock
//! ```
//!
//! Only steps 2 and 3 need room on the disk. Whoever next reads or locks the folder does the undoing
//! or the finishing.

use std::io;
use std::path::{Component, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::door::FileLock;
use super::error::StoreError;
use super::path::StoragePath;
use super::stored::Stored;

const LOCK_NAME: &str = ".saving.lock";
const PLANNED_NAME: &str = ".saving.planned";
const COMMITTED_NAME: &str = ".saving.committed";

/// The files that one transaction replaces.
#[derive(Default, Serialize, Deserialize)]
struct SavePlan {
    files: Vec<PlannedFile>,
}

impl Stored for SavePlan {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct PlannedFile {
    /// The path from the folder.
    name: PathBuf,
    /// The hash of the bytes that are to be replaced, or `None` for a new file.
    old_hash: Option<u64>,
}

impl SavePlan {
    /// The files, each with the hash of its old bytes. A folder may have come from anywhere, so a
    /// name that leads out of it is passed over.
    fn files_in(&self, folder: &StoragePath) -> impl Iterator<Item = (StoragePath, Option<u64>)> {
        let is_inside = |file: &&PlannedFile| {
            file.name.components().all(|step| matches!(step, Component::Normal(_)))
        };
        self.files.iter().filter(is_inside).map(|file| (folder.join(&file.name), file.old_hash))
    }
}

/// The sole right to change a folder's files, until it is committed or dropped.
pub struct Transaction {
    folder: StoragePath,
    _lock: FileLock,
}

impl Transaction {
    /// Waits for any other transaction in the folder to end, and settles one that was cut short.
    pub fn begin(folder: &StoragePath) -> Result<Self, StoreError> {
        let _lock = folder.join(LOCK_NAME).lock().map_err(StoreError::about(folder))?;
        let transaction = Self { folder: folder.clone(), _lock };
        transaction.undo_planned()?;
        transaction.finish_committed()?;
        Ok(transaction)
    }

    /// Calls `read` while the folder holds all of each transaction or none of it. Nothing is written
    /// unless a transaction is under way or was cut short.
    pub fn read_between<T>(folder: &StoragePath, read: impl Fn() -> T) -> Result<T, StoreError> {
        let has = |name| folder.join(name).exists();
        let is_at_rest = || ![LOCK_NAME, PLANNED_NAME, COMMITTED_NAME].into_iter().any(has);
        loop {
            if let Some(seen) = is_at_rest().then(&read).filter(|_| is_at_rest()) {
                return Ok(seen);
            }
            // The lock is not kept for the reading. Two editors that watch one folder would each
            // see the other's lock, and reload in turn for ever.
            match Self::begin(folder).map(drop) {
                Ok(()) if is_at_rest() => {}
                Err(error) if has(COMMITTED_NAME) => return Err(error),
                // A folder that this user cannot tidy is still whole.
                Err(_) => return Ok(read()),
                // Others are saving one after another, so the reading takes its turn among them.
                Ok(()) => return Self::begin(folder).map(|_transaction| read()),
            }
        }
    }

    /// Whether the folder holds any file, at any depth, apart from this transaction's lock.
    pub fn has_files(&self) -> io::Result<bool> {
        fn is_or_holds_file(path: &StoragePath) -> bool {
            path.list().map_or(true, |inside| inside.iter().any(is_or_holds_file))
        }
        let inside = self.folder.list()?;
        Ok(inside.iter().filter(|path| path.name() != LOCK_NAME).any(is_or_holds_file))
    }

    /// Gives each file its new bytes. A file is named by its path from the folder.
    pub fn commit(self, files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<(), StoreError> {
        if files.is_empty() {
            return Ok(());
        }
        if let Err(error) = self.prepare(files) {
            // If this fails too, the next transaction tries again.
            _ = self.undo_planned();
            return Err(error);
        }
        self.finish_committed()
    }

    fn prepare(&self, files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<(), StoreError> {
        let mut plan = SavePlan::default();
        for (name, _) in files {
            let file = self.folder.join(name);
            file.check_writable().map_err(StoreError::about(&file))?;
            plan.files.push(PlannedFile { name: name.clone(), old_hash: hash_of(&file) });
        }
        let [planned, committed] =
            [PLANNED_NAME, COMMITTED_NAME].map(|name| self.folder.join(name));
        let listed = plan.to_bytes().map_err(StoreError::about(&planned))?;
        planned.write_draft_of(&committed, &listed).map_err(StoreError::about(&self.folder))?;
        for (name, bytes) in files {
            let file = self.folder.join(name);
            let (draft, target) = draft_and_target(&file);
            // A folder that was copied in the middle of a save can hold a draft with no plan.
            _ = draft.remove();
            draft.write_draft_of(&target, bytes.as_ref()).map_err(StoreError::about(&file))?;
        }
        planned.rename(&committed).map_err(StoreError::about(&self.folder))
    }

    fn undo_planned(&self) -> Result<(), StoreError> {
        let planned = self.folder.join(PLANNED_NAME);
        if !planned.exists() {
            return Ok(());
        }
        // A plan that cannot be read was itself cut short, before any draft was written.
        for (file, _) in SavePlan::read(&planned).unwrap_or_default().files_in(&self.folder) {
            let (draft, _) = draft_and_target(&file);
            if draft.exists() {
                draft.remove().map_err(StoreError::about(&draft))?;
            }
        }
        planned.remove().map_err(StoreError::about(&planned))
    }

    fn finish_committed(&self) -> Result<(), StoreError> {
        let committed = self.folder.join(COMMITTED_NAME);
        let Some(plan) = SavePlan::find(&committed)? else { return Ok(()) };
        for (file, old_hash) in plan.files_in(&self.folder) {
            let (draft, target) = draft_and_target(&file);
            if !draft.exists() {
                continue;
            }
            // Someone may have edited the file since the kill, and their work must not be lost.
            let place = if hash_of(&target) == old_hash {
                target
            } else {
                target.free_name(|number| format!("unsaved-{number}.ron"))
            };
            draft.rename(&place).map_err(StoreError::about(&file))?;
        }
        committed.remove().map_err(StoreError::about(&committed))
    }
}

/// Where a file's draft goes, and the file that the draft replaces. For a link, that is the file that
/// it leads to, which may be on another disk.
fn draft_and_target(file: &StoragePath) -> (StoragePath, StoragePath) {
    let target = file.canonical().map_or_else(|_| file.clone(), |path| file.with_path(path));
    let draft = target.path().with_file_name(format!(".{}.saving", target.name()));
    (file.with_path(draft), target)
}

fn hash_of(file: &StoragePath) -> Option<u64> {
    file.read_start(u64::MAX).ok().map(|bytes| xxh3_64(&bytes))
}
