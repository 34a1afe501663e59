//! What a file that a person names for a result may replace.

use std::{fmt, io};

use super::door::{EntryKind, GrowingFile, IfTaken};
use super::error::StoreError;
use super::path::StoragePath;

/// The first bytes of every replay.
pub(crate) const REPLAY_MAGIC: &[u8; 8] = b"VBREPLAY";

/// The kinds of file that hold work which cannot simply be made again.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Replay,
    Content,
    /// A profile, settings, a shard or any other of the JSON files that begin with their version.
    StoredJson,
}

impl Work {
    /// What a file holds. Links are followed, and a pipe is not read.
    fn in_file(file: &StoragePath) -> Option<Self> {
        const START_BYTES: u64 = 64;
        file.metadata().ok().filter(|metadata| metadata.kind == EntryKind::File)?;
        let names = [file.path().into(), file.canonical().unwrap_or_default()];
        let is_content = names.iter().any(|name| {
            name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        });
        let start = file.read_start(START_BYTES).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&start);
        if start.starts_with(REPLAY_MAGIC) {
            Some(Self::Replay)
        } else if String::from_iter(text.split_whitespace()).starts_with(r#"{"version":"#) {
            Some(Self::StoredJson)
        } else {
            is_content.then_some(Self::Content)
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Replay => "a replay",
            Self::Content => "a content file",
            Self::StoredJson => "a save or a shard",
        }
    }
}

/// A file that a result may be written to. It is not one of the result's inputs, and holds nobody's
/// work, except that a replay may replace a replay. Make it before the result, so that a slip is
/// refused at once. Its errors name the file.
#[derive(Clone)]
pub struct Output {
    file: StoragePath,
}

impl Output {
    /// Claims a file for a table, a picture or a capture that is made from `inputs`.
    pub fn claim(file: &StoragePath, inputs: &[StoragePath]) -> Result<Self, StoreError> {
        Self::claim_for(None, file, inputs)
    }

    /// Claims a file for a replay that is made from `inputs`.
    pub fn claim_for_replay(
        file: &StoragePath,
        inputs: &[StoragePath],
    ) -> Result<Self, StoreError> {
        Self::claim_for(Some(Work::Replay), file, inputs)
    }

    fn claim_for(
        result: Option<Work>,
        file: &StoragePath,
        inputs: &[StoragePath],
    ) -> Result<Self, StoreError> {
        let refusal = if inputs.iter().any(|input| input.is_same_file(file)) {
            Some("the file that is being read")
        } else {
            Work::in_file(file).filter(|&work| Some(work) != result).map(Work::name)
        };
        let checked = match refusal {
            Some(what) => {
                Err(io::Error::other(format!("it is {what}, and is kept; choose another name")))
            }
            None => file.check_writable(),
        };
        checked.map(|()| Self { file: file.clone() }).map_err(StoreError::about(file))
    }

    /// Writes the whole result, as [`StoragePath::write`] does.
    pub fn write(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.file.write(bytes).map_err(StoreError::about(&self.file))
    }

    /// Empties the file, for a result that is written a piece at a time.
    pub fn create(&self) -> Result<Box<dyn GrowingFile>, StoreError> {
        self.file.create(IfTaken::Replace).map_err(StoreError::about(&self.file))
    }
}

impl fmt::Display for Output {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.fmt(formatter)
    }
}
