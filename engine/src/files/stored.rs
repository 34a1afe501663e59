//! Writing files safely, and the small JSON files of the save folder.

use std::fs;
use std::io::{self, Read as _, Write as _};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MAX_STORED_BYTES: u64 = 16 << 20;

/// Replaces a file so that a crash leaves either the old bytes or the new ones. It makes any folders
/// that lead to it.
pub fn write_atomically(location: &Path, bytes: &[u8]) -> io::Result<()> {
    location.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Renaming over a link would replace the link, and leave the file that it names stale.
    let mut file = AtomicWriteFile::open(fs::canonicalize(location).unwrap_or(location.into()))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Why a [`Stored`] file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", file.display())]
pub struct StoreError {
    /// The file.
    pub file: PathBuf,
    /// What is wrong.
    pub fault: Fault,
}

impl StoreError {
    pub(crate) fn new(file: &Path, fault: impl Into<Fault>) -> Self {
        Self { file: file.into(), fault: fault.into() }
    }
}

/// The cause of a [`StoreError`].
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not hold what it should.
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
    /// A later release wrote it.
    #[error("it is from a newer version of the game (format {0}), and is left untouched")]
    Newer(u32),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// What one JSON file in the save folder holds.
pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The version that is written. Every earlier one is read too.
    const VERSION: u32;

    /// `None` if there is no such file.
    fn find(file: &Path) -> Result<Option<Self>, StoreError> {
        let read = || {
            let mut bytes = Vec::new();
            fs::File::open(file)?.take(MAX_STORED_BYTES).read_to_end(&mut bytes)?;
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            // The version comes first: a newer file may have a shape that this build cannot read.
            #[derive(Deserialize)]
            struct Label {
                version: u32,
            }
            match serde_json::from_str(&text)? {
                Label { version } if version > Self::VERSION => Err(Fault::Newer(version)),
                _ => Ok(serde_json::from_str::<Versioned<Self>>(&text)?.data),
            }
        };
        match read() {
            Err(Fault::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|fault| StoreError::new(file, fault)),
        }
    }

    /// A file that is not there reads as the default.
    fn read(file: &Path) -> Result<Self, StoreError> {
        Self::find(file).map(Option::unwrap_or_default)
    }

    /// Replaces the file, whole or not at all.
    fn write(&self, file: &Path) -> Result<(), StoreError> {
        let versioned = Versioned { version: Self::VERSION, data: self };
        let bytes =
            serde_json::to_vec_pretty(&versioned).map_err(|it| StoreError::new(file, it))?;
        write_atomically(file, &bytes).map_err(|it| StoreError::new(file, it))
    }

    /// Changes the file as it is now, which another window may have changed too. One that cannot
    /// be read is left as it is.
    fn update(file: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, StoreError> {
        let mut stored = Self::read(file)?;
        change(&mut stored);
        stored.write(file).map(|()| stored)
    }
}
