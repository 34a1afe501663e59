//! The machine's own files.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the door")]

use std::fs::{self, File, TryLockError};
use std::io::{self, Read as _, Seek as _, SeekFrom, Write as _};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use atomic_write_file::AtomicWriteFile;

use super::door::{FileLock, GrowingFile, IfTaken, Metadata, Storage};

/// The machine's own files. A relative path starts from the working directory.
pub struct DiskStorage;

impl Storage for DiskStorage {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(file)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folders_for(file)?;
        // Renaming over a link would replace the link, and leave the file that it names stale.
        let mut writer = AtomicWriteFile::open(self.canonical(file).unwrap_or(file.into()))?;
        writer.write_all(bytes)?;
        writer.commit()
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
        fs::rename(file, new_name)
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
        Ok(Metadata {
            is_folder: metadata.is_dir(),
            bytes: metadata.len(),
            written_at: written_at.unwrap_or_default(),
        })
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>> {
        make_folders_for(file)?;
        let file = File::create(file)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(FileLock::held_by(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn is_disk(&self) -> bool {
        true
    }
}

impl GrowingFile for File {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)
    }

    fn truncate(&mut self, kept_bytes: u64) -> io::Result<()> {
        self.set_len(kept_bytes)?;
        self.seek(SeekFrom::Start(kept_bytes)).map(drop)
    }
}

fn make_folders_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        // A file stands where a folder is needed. Callers take `AlreadyExists` to mean that the
        // file's own name is in use, so this must be another error.
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}
