//! A path together with the storage that it is in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use super::disk::DiskStorage;
use super::door::{EntryKind, FileLock, GrowingFile, IfTaken, Metadata, Storage};

/// How long to wait for a lock. Its holder may have been suspended, and so never let go.
const LOCK_PATIENCE_SECS: u32 = 30;
const LOCK_TRIES_PER_SEC: u32 = 100;

/// A file or folder in some [`Storage`]. It need not exist. It displays as its path.
#[derive(Clone)]
pub struct StoragePath {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl StoragePath {
    /// A path in a storage.
    pub fn new(storage: impl Storage + 'static, path: impl Into<PathBuf>) -> Self {
        Self { storage: Arc::new(storage), path: path.into() }
    }

    /// A path among the machine's own files.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self::new(DiskStorage, path)
    }

    /// Any other path in the same storage.
    #[must_use]
    pub fn with_path(&self, path: impl Into<PathBuf>) -> Self {
        Self { storage: Arc::clone(&self.storage), path: path.into() }
    }

    /// A path in this folder.
    #[must_use]
    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path.join(name))
    }

    /// The same name with another extension.
    #[must_use]
    pub fn with_extension(&self, extension: impl AsRef<OsStr>) -> Self {
        self.with_path(self.path.with_extension(extension))
    }

    /// The same place, spelled so that it does not depend on the working directory.
    #[must_use]
    pub fn absolute(&self) -> Self {
        let absolute = self.disk_path().and_then(|path| std::path::absolute(path).ok());
        self.with_path(absolute.unwrap_or_else(|| self.path.clone()))
    }

    /// The path alone, to show or to store.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path that other programs know this file by, or `None` if it is not on disk.
    pub fn disk_path(&self) -> Option<&Path> {
        self.storage.is_disk().then_some(&self.path)
    }

    /// The last step of the path, to show.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// Whether the name has exactly this extension, which is given without its dot.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.path.extension() == Some(extension.as_ref())
    }

    /// Describes the file or folder at this path.
    pub fn metadata(&self) -> io::Result<Metadata> {
        self.storage.metadata(&self.path)
    }

    /// Whether a file or a folder exists at this path.
    pub fn exists(&self) -> bool {
        self.metadata().is_ok()
    }

    /// Whether a folder exists at this path.
    pub fn is_folder(&self) -> bool {
        self.metadata().is_ok_and(|metadata| metadata.kind == EntryKind::Folder)
    }

    /// The one spelling that all paths to this file or folder share.
    pub fn canonical(&self) -> io::Result<PathBuf> {
        self.storage.canonical(&self.path)
    }

    /// Whether both paths lead to one file that exists, however they are spelled.
    pub fn is_same_file(&self, other: &Self) -> bool {
        self.canonical().is_ok_and(|own| other.canonical().is_ok_and(|other| own == other))
    }

    /// The files and folders directly in this folder, sorted by name.
    pub fn list(&self) -> io::Result<Vec<Self>> {
        let mut paths = self.storage.list(&self.path)?;
        paths.sort();
        Ok(paths.into_iter().map(|path| self.with_path(path)).collect())
    }

    /// Reads the whole file. A file of more than `most_bytes` is refused.
    pub fn read(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let check = |bytes: u64| {
            let cause = || format!("the file is larger than the limit of {} MiB", most_bytes >> 20);
            if bytes > most_bytes {
                Err(io::Error::new(io::ErrorKind::FileTooLarge, cause()))
            } else {
                Ok(())
            }
        };
        // Checking the size first refuses a huge file without reading it. A pipe has no size, so
        // what was read is checked too.
        check(self.metadata()?.bytes)?;
        let bytes = self.read_start(most_bytes.saturating_add(1))?;
        check(bytes.len() as u64).map(|()| bytes)
    }

    /// The beginning of the file: all of it, or its first `most_bytes`.
    pub fn read_start(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.storage.read(&self.path, most_bytes)
    }

    /// Refuses the name of a folder, and a file that is marked read-only.
    pub(super) fn check_writable(&self) -> io::Result<()> {
        // A storage may overlook a final slash.
        if self.is_folder() || self.path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // The system would not object, since a file is replaced by renaming another over it.
        if self.metadata().is_ok_and(|metadata| metadata.is_read_only) {
            let cause = "the file is read-only; make it writable, or check it out, and try again";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
        }
        Ok(())
    }

    /// Makes or replaces the file, whole or not at all. A pipe or a device is written through, and a
    /// read-only file is refused. For a file that a person names, use an [`Output`](super::Output).
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.check_writable()?;
        self.storage.write(&self.path, bytes)
    }

    /// Makes this a new file that is fit to be renamed over `file`.
    pub(super) fn write_draft_of(&self, file: &Self, bytes: &[u8]) -> io::Result<()> {
        self.storage.write_draft(&self.path, &file.path, bytes)
    }

    /// Makes an empty file, to be written a piece at a time.
    pub fn create(&self, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        if if_taken == IfTaken::Replace {
            self.check_writable()?;
        }
        self.storage.create(&self.path, if_taken)
    }

    pub(super) fn rename(&self, new_name: &Self) -> io::Result<()> {
        self.storage.rename(&self.path, &new_name.path)
    }

    /// This name with the first of the extensions `numbered(1)`, `numbered(2)` and so on that no
    /// file has.
    pub(super) fn free_name(&self, numbered: impl Fn(u32) -> String) -> Self {
        Self::first_free((1..).map(|number| self.with_extension(numbered(number))))
    }

    /// The first of the paths `numbered(1)`, `numbered(2)` and so on in this folder that nothing has.
    #[must_use]
    pub fn join_fresh(&self, numbered: impl Fn(u32) -> String) -> Self {
        Self::first_free((1..).map(|number| self.join(numbered(number))))
    }

    fn first_free(mut endless: impl Iterator<Item = Self>) -> Self {
        endless.find(|path| !path.exists()).expect("there is always another number")
    }

    /// Renames the file to the first free name, and returns that name. It tries the extensions
    /// `numbered(1)`, `numbered(2)` and so on.
    pub fn set_aside(&self, numbered: impl Fn(u32) -> String) -> io::Result<Self> {
        let aside = self.free_name(numbered);
        self.rename(&aside).map(|()| aside)
    }

    /// Removes the file.
    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.path)
    }

    /// Takes the lock that this file names. `None` if someone else holds it.
    pub fn try_lock(&self) -> io::Result<Option<FileLock>> {
        self.storage.try_lock(&self.path)
    }

    /// Takes the lock that this file names, and waits its turn if someone else holds it.
    pub(super) fn lock(&self) -> io::Result<FileLock> {
        for _ in 0..LOCK_PATIENCE_SECS * LOCK_TRIES_PER_SEC {
            match self.try_lock()? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_secs(1) / LOCK_TRIES_PER_SEC),
            }
        }
        let cause =
            format!("another program has been saving here for {LOCK_PATIENCE_SECS} seconds");
        Err(io::Error::new(io::ErrorKind::TimedOut, cause))
    }
}

impl fmt::Display for StoragePath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(formatter)
    }
}

impl fmt::Debug for StoragePath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(formatter)
    }
}
