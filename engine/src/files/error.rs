//! Why a file could not be used, together with its name.

use std::io;
use std::path::PathBuf;

use super::path::StoragePath;

/// Why a file cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", file.display())]
pub struct StoreError {
    /// The file.
    pub file: PathBuf,
    /// What is wrong.
    pub fault: StoreFault,
}

impl StoreError {
    /// Gives a fault the name of its file. This suits `map_err`.
    pub(crate) fn about<Fault: Into<StoreFault>>(file: &StoragePath) -> impl FnOnce(Fault) -> Self {
        |fault| Self { file: file.path().into(), fault: fault.into() }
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

impl From<StoreFault> for io::Error {
    fn from(fault: StoreFault) -> Self {
        match fault {
            StoreFault::Io(error) => error,
            other => Self::other(other),
        }
    }
}
