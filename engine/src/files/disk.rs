//! The machine's own files.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the door")]

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read as _, Seek as _, SeekFrom, Write as _};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use same_file::Handle;

use super::door::{EntryKind, FileLock, GrowingFile, IfTaken, Metadata, Storage};

/// The machine's own files. A relative path starts from the working directory.
pub struct DiskStorage;

impl Storage for DiskStorage {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(file)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        // Renaming would put a plain file in the place of a pipe, a device or a link to nothing.
        if fs::symlink_metadata(file).is_ok() && !file.is_file() {
            return self.create(file, IfTaken::Replace)?.append(bytes);
        }
        make_folders_for(file)?;
        // It would replace any other link too, and leave the file that the link names stale.
        let file = self.canonical(file).unwrap_or(file.into());
        let mut draft =
            tempfile::Builder::new().make_in(folder_of(&file), |name| File::create_new(name))?;
        fill(draft.as_file_mut(), &file, bytes)?;
        let draft = draft.into_temp_path();
        self.rename(&draft, &file)
    }

    fn write_draft(&self, draft: &Path, file: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folders_for(draft)?;
        fill(&mut File::create_new(draft)?, file, bytes)?;
        sync_name_of(draft);
        Ok(())
    }

    fn create(&self, file: &Path, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        make_folders_for(file)?;
        Ok(Box::new(match if_taken {
            IfTaken::Replace => File::create(file)?,
            IfTaken::Fail => File::create_new(file)?,
        }))
    }

    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()> {
        make_folders_for(new_name)?;
        fs::rename(file, new_name)?;
        sync_name_of(new_name);
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path)?;
        let written_at =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let kind = match metadata.file_type() {
            kind if kind.is_file() => EntryKind::File,
            kind if kind.is_dir() => EntryKind::Folder,
            _ => EntryKind::Stream,
        };
        Ok(Metadata {
            kind,
            is_read_only: metadata.permissions().readonly(),
            bytes: metadata.len(),
            written_at: written_at.unwrap_or_default(),
        })
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn try_lock(&self, name: &Path) -> io::Result<Option<FileLock>> {
        make_folders_for(name)?;
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(name)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Some network folders have no locks, and saving must still work in them.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            // The last holder may have removed this file meanwhile, and then it locks nobody out.
            let held = Handle::from_file(file)?;
            match Handle::from_path(name) {
                Ok(named) if named == held => {
                    return Ok(Some(FileLock::held_by(DiskLock {
                        name: name.into(),
                        _held: held,
                    })));
                }
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }

    fn is_disk(&self) -> bool {
        true
    }
}

/// A locked file, which is removed just before it is unlocked.
struct DiskLock {
    name: PathBuf,
    _held: Handle,
}

impl Drop for DiskLock {
    fn drop(&mut self) {
        // A file that stays is taken over by the next holder, as it is after a kill.
        _ = fs::remove_file(&self.name);
    }
}

impl GrowingFile for File {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.write_all(bytes) {
            // The reader of a pipe, such as `head`, may leave once it has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written,
        }
    }

    fn truncate(&mut self, kept_bytes: u64) -> io::Result<()> {
        self.set_len(kept_bytes)?;
        self.seek(SeekFrom::Start(kept_bytes)).map(drop)
    }
}

/// Puts bytes into an empty draft so that they outlast a power cut, and gives it the owner and
/// permissions of the file that it is to replace.
fn fill(draft: &mut File, file: &Path, bytes: &[u8]) -> io::Result<()> {
    // Only root may give a file away, and some file systems keep no permissions at all.
    if let Ok(original) = fs::metadata(file) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt as _, fchown};
            _ = fchown(&*draft, None, Some(original.gid()));
            _ = fchown(&*draft, Some(original.uid()), None);
        }
        _ = draft.set_permissions(original.permissions());
    }
    draft.write_all(bytes)?;
    draft.sync_all().or_else(|error| if is_not_offered(&error) { Ok(()) } else { Err(error) })
}

/// Whether an error only says that a file system has no such service, and not that bytes were
/// lost. On macOS `sync_all` asks for `F_FULLFSYNC`, which SMB shares refuse in this way.
fn is_not_offered(error: &io::Error) -> bool {
    const CODES: &[i32] = cfg_select! {
        unix => &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL],
        // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        windows => &[1, 50],
        _ => &[],
    };
    error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

/// Makes a file's new name outlast a power cut, on the systems that can be asked to.
fn sync_name_of(file: &Path) {
    _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref())
}

fn make_folders_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        // A file stands where a folder is needed. Callers take `AlreadyExists` to mean that the
        // file's own name is in use, so this must be another error.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_sync_is_told_from_a_disk_that_lost_bytes() {
        let is_excused = |code| is_not_offered(&io::Error::from_raw_os_error(code));
        assert!(is_excused(libc::ENOTSUP) && is_excused(libc::ENOTTY));
        assert!(![libc::EIO, libc::ENOSPC, libc::EDQUOT].into_iter().any(is_excused));
    }
}
