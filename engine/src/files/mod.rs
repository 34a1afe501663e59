//! The one door for files: saves, replays, content and outputs are all read and written here.
//!
//! A [`Storage`] is somewhere that keeps files, and a [`StoragePath`] is a path in one. Code that
//! is handed a `StoragePath` works alike on a [`DiskStorage`], a [`MemoryStorage`], or any other.
//!
//! Two types keep work from being lost: an [`Output`] knows what a result may replace, and a
//! `Transaction` changes several files together.

mod disk;
mod door;
mod error;
mod memory;
mod output;
mod path;
mod stored;
mod transaction;

pub use disk::DiskStorage;
pub use door::{EntryKind, FileLock, GrowingFile, IfTaken, Metadata, Storage};
pub use error::{StoreError, StoreFault};
pub use memory::MemoryStorage;
pub use output::Output;
pub(crate) use output::REPLAY_MAGIC;
pub use path::StoragePath;
pub use stored::Stored;
pub(crate) use transaction::Transaction;

#[cfg(test)]
mod tests;
