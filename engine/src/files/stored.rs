//! The small, versioned JSON files of the save folder.

use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::path::StoragePath;

const MAX_STORED_BYTES: u64 = 16 << 20;

/// Why a [`Stored`] file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", file.display())]
pub struct StoreError {
    /// The file.
    pub file: PathBuf,
    /// What is wrong.
    pub fault: StoreFault,
}

impl StoreError {
    pub(crate) fn new(file: &StoragePath, fault: impl Into<StoreFault>) -> Self {
        Self { file: file.path().into(), fault: fault.into() }
    }
}

/// The cause of a [`StoreError`].
#[derive(Debug, thiserror::Error)]
pub enum StoreFault {
    /// The file could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is not JSON of the expected shape.
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
    /// A later release wrote the file, in the format with this version.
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

    /// Reads the file, or returns `None` if there is no such file.
    fn find(file: &StoragePath) -> Result<Option<Self>, StoreError> {
        let read = || {
            let bytes = file.read_start(MAX_STORED_BYTES)?;
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            // The version comes first: a newer file may have a shape that this build cannot read.
            #[derive(Deserialize)]
            struct VersionOnly {
                version: u32,
            }
            match serde_json::from_str(&text)? {
                VersionOnly { version } if version > Self::VERSION => {
                    Err(StoreFault::Newer(version))
                }
                _ => Ok(serde_json::from_str::<Versioned<Self>>(&text)?.data),
            }
        };
        match read() {
            Err(StoreFault::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|fault| StoreError::new(file, fault)),
        }
    }

    /// Reads the file, or returns the default if there is no such file.
    fn read(file: &StoragePath) -> Result<Self, StoreError> {
        Self::find(file).map(Option::unwrap_or_default)
    }

    /// Replaces the file, whole or not at all.
    fn write(&self, file: &StoragePath) -> Result<(), StoreError> {
        let versioned = Versioned { version: Self::VERSION, data: self };
        let bytes =
            serde_json::to_vec_pretty(&versioned).map_err(|fault| StoreError::new(file, fault))?;
        file.write(&bytes).map_err(|fault| StoreError::new(file, fault))
    }

    /// Reads the file afresh, changes it and writes it back, so that another window's changes are
    /// kept. A file that cannot be read is left as it is.
    fn update(file: &StoragePath, change: impl FnOnce(&mut Self)) -> Result<Self, StoreError> {
        let mut stored = Self::read(file)?;
        change(&mut stored);
        stored.write(file).map(|()| stored)
    }
}
