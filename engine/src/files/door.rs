//! What a place that keeps files must be able to do.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Somewhere that keeps files. Each method that makes a file also makes the folders that lead to
/// it.
pub trait Storage: Send + Sync {
    /// The beginning of a file: all of it, or its first `most_bytes`.
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file, so that a crash leaves either the old bytes or the new ones. A
    /// [stream](EntryKind::Stream) is written through, and never replaced.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes a new file that outlasts a power cut, and is fit to be renamed over `file`.
    fn write_draft(&self, draft: &Path, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes an empty file, to be written a piece at a time.
    fn create(&self, file: &Path, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>>;

    /// Gives a file another name, in one step, and replaces any file that has it.
    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, file: &Path) -> io::Result<()>;

    /// The paths of the files and folders directly in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Describes the file or folder at a path. A link counts as what it leads to.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The one spelling that all paths to the same file or folder share.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;

    /// Takes the lock that is named by a file. `None` if someone else holds it. The file exists
    /// while the lock is held, and stays only if its holder is killed.
    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>>;

    /// Whether these are the machine's own files, which other programs can change too.
    fn is_disk(&self) -> bool;
}

/// What [`Storage::create`] does about a file that already has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    /// The existing file is emptied.
    Replace,
    /// The call fails with [`io::ErrorKind::AlreadyExists`].
    Fail,
}

/// A file that is being written a piece at a time. Each piece outlives a kill of the program.
pub trait GrowingFile: Send {
    /// Adds bytes at the end.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Removes everything after the first `kept_bytes`.
    fn truncate(&mut self, kept_bytes: u64) -> io::Result<()>;
}

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A regular file.
    File,
    /// A folder.
    Folder,
    /// Something that bytes pass through, such as a pipe or a terminal.
    Stream,
}

/// What is known of a file or folder without opening it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// What the path names.
    pub kind: EntryKind,
    /// Whether it is marked as not to be written, as version control marks a locked file.
    pub is_read_only: bool,
    /// The size of a file.
    pub bytes: u64,
    /// When the file was last written. This only tells older from newer, within one storage.
    pub written_at: Duration,
}

/// A lock that is held until this is dropped, or the program dies.
pub struct FileLock {
    _guard: Box<dyn Any + Send>,
}

impl FileLock {
    /// Wraps a guard that releases the lock when it is dropped.
    pub fn held_by(guard: impl Any + Send) -> Self {
        Self { _guard: Box::new(guard) }
    }
}
