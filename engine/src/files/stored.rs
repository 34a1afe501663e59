//! The small, versioned JSON files of the save folder.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{StoreError, StoreFault};
use super::path::StoragePath;

const MAX_STORED_BYTES: u64 = 16 << 20;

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
            read => read.map(Some).map_err(StoreError::about(file)),
        }
    }

    /// Reads the file, or returns the default if there is no such file.
    fn read(file: &StoragePath) -> Result<Self, StoreError> {
        Self::find(file).map(Option::unwrap_or_default)
    }

    /// The bytes of the file.
    fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec_pretty(&Versioned { version: Self::VERSION, data: self })
    }

    /// Replaces the file, whole or not at all.
    fn write(&self, file: &StoragePath) -> Result<(), StoreError> {
        let bytes = self.to_bytes().map_err(StoreError::about(file))?;
        file.write(&bytes).map_err(StoreError::about(file))
    }

    /// Reads the file afresh, changes it and writes it back, all under a lock, so that another
    /// window's changes are kept. A file that cannot be read is left as it is.
    fn update(file: &StoragePath, change: impl FnOnce(&mut Self)) -> Result<Self, StoreError> {
        let _lock = file.with_extension("lock").lock().map_err(StoreError::about(file))?;
        let mut stored = Self::read(file)?;
        change(&mut stored);
        stored.write(file).map(|()| stored)
    }
}
