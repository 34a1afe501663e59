//! A path together with the storage that it is in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use super::disk::DiskStorage;
use super::door::{FileLock, GrowingFile, IfTaken, Metadata, Storage};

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
        self.metadata().is_ok_and(|metadata| metadata.is_folder)
    }

    /// The one spelling that all paths to this file or folder share.
    pub fn canonical(&self) -> io::Result<PathBuf> {
        self.storage.canonical(&self.path)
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

    /// Makes or replaces the file, whole or not at all. The name of a folder is refused.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        // A storage may overlook a final slash, or meet the folder only after writing a temporary
        // file beside it.
        if self.is_folder() || self.path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        self.storage.write(&self.path, bytes)
    }

    /// Makes an empty file, to be written a piece at a time.
    pub fn create(&self, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        self.storage.create(&self.path, if_taken)
    }

    /// Renames the file to the first free name, and returns that name. It tries the extensions
    /// `numbered(1)`, `numbered(2)` and so on.
    pub fn set_aside(&self, numbered: impl Fn(u32) -> String) -> io::Result<Self> {
        let mut names = (1..).map(|number| self.with_extension(numbered(number)));
        let aside = names.find(|name| !name.exists()).expect("there is always another number");
        self.storage.rename(&self.path, &aside.path).map(|()| aside)
    }

    /// Removes the file.
    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.path)
    }

    /// Takes the lock that this file names. `None` if someone else holds it.
    pub fn try_lock(&self) -> io::Result<Option<FileLock>> {
        self.storage.try_lock(&self.path)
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
