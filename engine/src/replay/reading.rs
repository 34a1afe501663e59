//! Reading a `.vbr` file. Its bytes may be anything at all, so everything is checked.

use std::sync::Arc;
use std::{io, path};

use serde::de::DeserializeOwned;

use super::checkpoint::Checkpoint;
use super::chunks::{ChunkError, ChunkReader, without_final_zeros};
use super::file::{Chunk, Header, MAX_FILE_BYTES, preamble};
use super::recording::{CHECKPOINT_TICKS, MAX_EDITS, MAX_EDITS_IN_A_TICK, MAX_TELLINGS};
use super::{FORMAT_VERSION, MAX_TICKS, Replay};
use crate::content::{Content, Edit};
use crate::dialogue::Telling;
use crate::files::{REPLAY_MAGIC, StoragePath};
use crate::math::Tick;
use crate::sim::Checksums;
use crate::world::{Input, RULES_VERSION};

/// Why a file cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file does not begin as a replay does.
    #[error("this is not a Void Breaker replay")]
    NotAReplay,
    /// The file ends before anything that could be played.
    #[error("the replay was cut short before its first tick")]
    CutShort,
    /// The file is a replay, but its bytes are wrong.
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    /// The file has a version of the format or of the rules that this build does not know.
    #[error(
        "the replay has format {format} and rules {rules}, but this build plays format \
         {FORMAT_VERSION} and rules up to {RULES_VERSION}; a newer version of the game may open it"
    )]
    Unsupported {
        /// The version of the format that the file states.
        format: u16,
        /// The version of the rules that the file states.
        rules: u16,
    },
}

pub(super) fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

impl Replay {
    /// Reads a file. One that was cut short opens as far as its last whole segment.
    pub fn load(location: &path::Path) -> Result<Self, ReadError> {
        Self::read(&StoragePath::on_disk(location))
    }

    /// Reads a file as [`Self::load`] does, from any storage.
    #[doc(hidden)]
    pub fn read(file: &StoragePath) -> Result<Self, ReadError> {
        Self::from_bytes(&Self::read_bytes(file)?)
    }

    /// As much of a file as [`Self::from_bytes`] needs. A huge file's first bytes still tell whether
    /// it is a replay at all.
    #[doc(hidden)]
    pub fn read_bytes(file: &StoragePath) -> io::Result<Vec<u8>> {
        file.read_start(MAX_FILE_BYTES + 1)
    }

    /// Reads the bytes of a file. Its content and edits are validated like any others.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let (rules_version, mut reader) = open(bytes)?;
        let header: Header = header_of(&mut reader)?;
        let content = Content::from_stored(header.content).map_err(damaged)?;
        let mut replay = Self {
            build: header.build,
            checkpoints: vec![Checkpoint::Known(header.start)],
            closing: None,
            ..Self::new(Arc::new(content), header.setup, rules_version).map_err(damaged)?
        };

        while replay.closing.is_none()
            && let Some(chunk) = next_chunk(&mut reader)?
        {
            replay.append(chunk)?;
        }
        if replay.closing.is_some() && !reader.is_exhausted() {
            return Err(damaged("there are stray bytes after its end"));
        }
        replay.annotations.check(replay.ticks()).map_err(damaged)?;
        replay.check_edits()?;
        // Ticks after the last checkpoint could not be verified.
        if replay.closing.is_none() {
            replay.truncate(replay.ticks() - replay.ticks() % CHECKPOINT_TICKS);
        }
        Ok(replay)
    }

    fn append(&mut self, chunk: Chunk) -> Result<(), ReadError> {
        match chunk {
            Chunk::Segment { inputs, edits, checkpoints } => {
                self.append_inputs(inputs)?;
                self.append_edits(edits)?;
                self.append_checkpoints(checkpoints)?;
            }
            Chunk::Tellings(tellings) => self.append_tellings(tellings)?,
            Chunk::Annotations(json) => {
                self.annotations = serde_json::from_str(&json).map_err(damaged)?;
            }
            Chunk::End(checksums) => self.closing = Some(checksums),
        }
        Ok(())
    }

    /// Adds the inputs of a segment, each of which is stored relative to the one before.
    fn append_inputs(&mut self, inputs: Vec<Input>) -> Result<(), ReadError> {
        if self.inputs.len() + inputs.len() > MAX_TICKS as usize {
            return Err(damaged(format!("it is longer than the limit of {MAX_TICKS} ticks")));
        }
        let mut previous = Input::default();
        self.inputs.extend(inputs.into_iter().map(|input| {
            previous = input.following(previous);
            previous
        }));
        Ok(())
    }

    fn append_edits(&mut self, edits: Vec<(Tick, Vec<Edit>)>) -> Result<(), ReadError> {
        // An entry with no edits takes time to check too, so it counts as one.
        self.edit_count += edits.iter().map(|(_, of_tick)| of_tick.len().max(1)).sum::<usize>();
        if self.edit_count > MAX_EDITS
            || edits.iter().any(|(_, of_tick)| of_tick.len() > MAX_EDITS_IN_A_TICK)
        {
            return Err(damaged(format!(
                "it has more than {MAX_EDITS} edits, or {MAX_EDITS_IN_A_TICK} in one tick"
            )));
        }
        self.edits.extend(edits);
        Ok(())
    }

    fn append_checkpoints(&mut self, checkpoints: Vec<Checksums>) -> Result<(), ReadError> {
        self.checkpoints.extend(checkpoints.into_iter().map(Checkpoint::Known));
        if self.checkpoints.len() != (self.ticks() / CHECKPOINT_TICKS) as usize + 1 {
            return Err(damaged(format!("checkpoints are missing by tick {}", self.ticks())));
        }
        Ok(())
    }

    fn append_tellings(&mut self, tellings: Vec<(Tick, Telling)>) -> Result<(), ReadError> {
        let last_checked = self.transcript.len().saturating_sub(1);
        self.transcript.extend(tellings);
        let ticks = self.transcript[last_checked..].iter().map(|(tick, _)| *tick);
        if self.transcript.len() > MAX_TELLINGS || !ticks.chain([self.ticks()]).is_sorted() {
            return Err(damaged(format!(
                "its dialogue is out of order, or has more than {MAX_TELLINGS} entries"
            )));
        }
        Ok(())
    }

    /// Tries every edit once, so that playing and seeking cannot fail.
    fn check_edits(&self) -> Result<(), ReadError> {
        let mut content = Content::clone(self.start.content());
        let mut earliest = 0;
        for (tick, edits) in &self.edits {
            if !(earliest..self.ticks()).contains(tick) {
                return Err(damaged(format!("the edit at tick {tick} is out of order")));
            }
            earliest = tick + 1;
            content = content
                .with_live_edits(edits)
                .map_err(|problems| damaged(format!("the edit at tick {tick}: {problems}")))?;
        }
        Ok(())
    }
}

/// Checks a file's preamble, and returns the version of its rules and a reader of its chunks.
pub(super) fn open(bytes: &[u8]) -> Result<(u16, ChunkReader<'_>), ReadError> {
    let rules_version = check_preamble(bytes)?;
    Ok((rules_version, ChunkReader::new(bytes, preamble(rules_version).len())))
}

/// Reads the first chunk, or as much of it as `Fields` has.
pub(super) fn header_of<Fields: DeserializeOwned>(
    reader: &mut ChunkReader,
) -> Result<Fields, ReadError> {
    let header = reader.next().map_err(|error| match error {
        ChunkError::CutShort => ReadError::CutShort,
        ChunkError::Damaged(cause) => damaged(cause),
    })?;
    serde_json::from_slice(&header).map_err(damaged)
}

/// Reads a chunk after the header, unless the file ends before it does.
pub(super) fn next_chunk(reader: &mut ChunkReader) -> Result<Option<Chunk>, ReadError> {
    match reader.next() {
        Ok(payload) => postcard::from_bytes(&payload).map(Some).map_err(damaged),
        Err(ChunkError::CutShort) => Ok(None),
        Err(ChunkError::Damaged(cause)) => Err(damaged(cause)),
    }
}

/// Checks the file's first bytes and its size, and returns the version of its rules.
fn check_preamble(bytes: &[u8]) -> Result<u16, ReadError> {
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    }
    let written = without_final_zeros(bytes);
    if written.is_empty() || !(bytes.starts_with(REPLAY_MAGIC) || REPLAY_MAGIC.starts_with(written))
    {
        return Err(ReadError::NotAReplay);
    }
    let Some(&[format_low, format_high, rules_low, rules_high]) =
        written.get(REPLAY_MAGIC.len()..preamble(RULES_VERSION).len())
    else {
        return Err(ReadError::CutShort);
    };
    match (
        u16::from_le_bytes([format_low, format_high]),
        u16::from_le_bytes([rules_low, rules_high]),
    ) {
        (FORMAT_VERSION, 1..=RULES_VERSION) if bytes.len() as u64 > MAX_FILE_BYTES => {
            Err(damaged(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)))
        }
        (FORMAT_VERSION, rules @ 1..=RULES_VERSION) => Ok(rules),
        (format, rules) => Err(ReadError::Unsupported { format, rules }),
    }
}
