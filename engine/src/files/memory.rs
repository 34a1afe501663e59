//! Files that are held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::door::{EntryKind, FileLock, GrowingFile, IfTaken, Metadata, Storage};

/// Files that are held in memory. Clones share them. A folder exists while it holds a file.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<HeldFiles>>);

#[derive(Default)]
struct HeldFiles {
    files: BTreeMap<PathBuf, HeldFile>,
    locked: BTreeSet<PathBuf>,
    /// Counting the writes puts the files in order of age with no clock.
    writes: u64,
}

#[derive(Default)]
struct HeldFile {
    bytes: Vec<u8>,
    last_write: u64,
}

impl HeldFiles {
    /// The files in a folder and in all folders below it, by their paths from there.
    fn files_under(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        // Paths sort step by step, so a folder's files come straight after its own name.
        let later = self.files.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
        later.map_while(move |(file, _)| file.strip_prefix(folder).ok())
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.files_under(path).next().is_some()
    }

    fn file(&self, path: &Path) -> io::Result<&HeldFile> {
        self.files.get(path).ok_or_else(|| {
            if self.is_folder(path) { ErrorKind::IsADirectory } else { ErrorKind::NotFound }.into()
        })
    }

    /// Gives the bytes of a file for changing, and makes the file if it is not there.
    fn open_to_write(&mut self, path: &Path) -> io::Result<&mut Vec<u8>> {
        if self.is_folder(path) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if path.ancestors().skip(1).any(|folder| self.files.contains_key(folder)) {
            return Err(ErrorKind::NotADirectory.into());
        }
        self.writes += 1;
        let file = self.files.entry(path.into()).or_default();
        file.last_write = self.writes;
        Ok(&mut file.bytes)
    }
}

impl MemoryStorage {
    fn held_files(&self) -> MutexGuard<'_, HeldFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let held_files = self.held_files();
        let bytes = &held_files.file(file)?.bytes;
        Ok(bytes[..most_bytes.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        *self.held_files().open_to_write(file)? = bytes.to_vec();
        Ok(())
    }

    fn write_draft(&self, draft: &Path, _: &Path, bytes: &[u8]) -> io::Result<()> {
        self.create(draft, IfTaken::Fail)?.append(bytes)
    }

    fn create(&self, file: &Path, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        let mut held_files = self.held_files();
        if if_taken == IfTaken::Fail && held_files.files.contains_key(file) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        held_files.open_to_write(file)?.clear();
        Ok(Box::new(GrowingInMemory { memory: self.clone(), file: file.into() }))
    }

    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()> {
        let mut held_files = self.held_files();
        held_files.file(file)?;
        held_files.open_to_write(new_name)?;
        let moved = held_files.files.remove(file);
        held_files.files.extend(moved.map(|held| (new_name.into(), held)));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let mut held_files = self.held_files();
        held_files.file(file)?;
        held_files.files.remove(file);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if self.metadata(folder)?.kind != EntryKind::Folder {
            return Err(ErrorKind::NotADirectory.into());
        }
        let held_files = self.held_files();
        let names = BTreeSet::from_iter(
            held_files.files_under(folder).filter_map(|file| file.iter().next()),
        );
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let held_files = self.held_files();
        let (kind, file) = if held_files.is_folder(path) {
            (EntryKind::Folder, &HeldFile::default())
        } else {
            (EntryKind::File, held_files.file(path)?)
        };
        let written_at = Duration::from_nanos(file.last_write);
        Ok(Metadata { kind, is_read_only: false, bytes: file.bytes.len() as u64, written_at })
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| path.components().collect())
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>> {
        let mut held_files = self.held_files();
        held_files.open_to_write(file)?;
        let lock = || FileLock::held_by(MemoryLock { memory: self.clone(), file: file.into() });
        Ok(held_files.locked.insert(file.into()).then(lock))
    }

    fn is_disk(&self) -> bool {
        false
    }
}

struct MemoryLock {
    memory: MemoryStorage,
    file: PathBuf,
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        let mut held_files = self.memory.held_files();
        held_files.files.remove(&self.file);
        held_files.locked.remove(&self.file);
    }
}

struct GrowingInMemory {
    memory: MemoryStorage,
    file: PathBuf,
}

impl GrowingFile for GrowingInMemory {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.memory.held_files().open_to_write(&self.file)?.extend(bytes);
        Ok(())
    }

    fn truncate(&mut self, kept_bytes: u64) -> io::Result<()> {
        let kept_bytes = usize::try_from(kept_bytes).unwrap_or(usize::MAX);
        self.memory.held_files().open_to_write(&self.file)?.truncate(kept_bytes);
        Ok(())
    }
}
