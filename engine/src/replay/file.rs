//! The `.vbr` file: a preamble, a header that names its fields, and the ticks in segments.

use std::io::{self, Read as _};
use std::sync::Arc;
use std::{fs, path};

use serde::{Deserialize, Serialize};

use super::chunks::{ChunkError, ChunkReader, ChunkWriter};
use super::recording::CHECKPOINT_TICKS;
use super::{MAX_TICKS, Replay};
use crate::content::{Content, Edit, Path, Value, write_atomically};
use crate::math::Tick;
use crate::sim::{Checksums, Setup};
use crate::world::Input;

/// What the names of replay files end in.
pub const FILE_EXTENSION: &str = "vbr";
/// The layout of the file.
pub const FORMAT_VERSION: u16 = 1;
/// The rules that turn inputs into outcomes.
pub const RULES_VERSION: u16 = 1;

const MAGIC: &[u8; 8] = b"VBREPLAY";
const PREAMBLE_BYTES: usize = MAGIC.len() + 2 * size_of::<u16>();
const MAX_FILE_BYTES: u64 = 64 << 20;

/// What a file that is cut short can lose.
const SEGMENT_TICKS: Tick = 2 * CHECKPOINT_TICKS;

/// Why a file cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// It could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is some other kind of file.
    #[error("this is not a Void Breaker replay")]
    NotAReplay,
    /// It is a replay, but its bytes are wrong.
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    /// Another version of the program made it.
    #[error(
        "the replay has format {format} and rules {rules}, but this build plays format \
         {FORMAT_VERSION} and rules {RULES_VERSION}; open it with the version that made it"
    )]
    Unsupported {
        /// Its format version.
        format: u16,
        /// Its rules version.
        rules: u16,
    },
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

/// The first chunk. It is JSON, so that fields added later take their defaults.
#[derive(Serialize, Deserialize)]
struct Header {
    build: String,
    setup: Setup,
    content: Vec<(Path, Value)>,
    start: Checksums,
}

/// Each later chunk, as postcard. New variants go at the end.
#[derive(Serialize, Deserialize)]
enum Chunk {
    Segment { inputs: Vec<Input>, edits: Vec<(Tick, Vec<Edit>)>, checkpoints: Vec<Checksums> },
    End(Checksums),
}

impl Replay {
    /// Writes the file, whole or not at all.
    pub fn save(&self, location: &path::Path) -> io::Result<()> {
        write_atomically(location, &self.to_bytes())
    }

    /// Reads a file. One that was cut short opens as far as its last whole segment.
    pub fn load(location: &path::Path) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        fs::File::open(location)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let versions = [FORMAT_VERSION, RULES_VERSION].map(u16::to_le_bytes);
        let mut writer = ChunkWriter::after([MAGIC, versions.as_flattened()].concat());
        let header = Header {
            build: self.build.clone(),
            setup: self.setup.clone(),
            content: self.start.content().to_stored(),
            start: self.checkpoints[0],
        };
        writer.push(&serde_json::to_vec(&header).expect("a header is plain data"));

        let segments = (0..self.ticks()).step_by(SEGMENT_TICKS as usize).map(|at| self.segment(at));
        for chunk in segments.chain(self.closing.map(Chunk::End)) {
            writer.push(&postcard::to_stdvec(&chunk).expect("a chunk is plain data"));
        }
        writer.bytes
    }

    fn segment(&self, start: Tick) -> Chunk {
        let end = self.ticks().min(start + SEGMENT_TICKS);
        let inputs = &self.inputs[start as usize..end as usize];
        let previous = [Input::default()].into_iter().chain(inputs.iter().copied());
        let edits_before = |tick| self.edits.partition_point(|(made_after, _)| *made_after < tick);
        let checkpoints_through = |tick| (tick / CHECKPOINT_TICKS) as usize + 1;
        let checkpoints = self.checkpoints.iter().take(checkpoints_through(end));
        Chunk::Segment {
            inputs: inputs
                .iter()
                .zip(previous)
                .map(|(it, before)| it.relative_to(before))
                .collect(),
            edits: self.edits[edits_before(start)..edits_before(end)].to_vec(),
            checkpoints: checkpoints.skip(checkpoints_through(start)).copied().collect(),
        }
    }

    /// Reads the bytes of a file. Its content and edits are validated like any others.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_preamble(bytes)?;
        let mut reader = ChunkReader::new(bytes, PREAMBLE_BYTES);
        let header = reader.next().map_err(|error| match error {
            ChunkError::CutShort => damaged("it was cut short before its first tick"),
            ChunkError::Damaged(cause) => damaged(cause),
        })?;
        let header: Header = serde_json::from_slice(&header).map_err(damaged)?;
        let content = Content::from_stored(header.content).map_err(damaged)?;
        let mut replay = Self {
            build: header.build,
            checkpoints: vec![header.start],
            closing: None,
            ..Self::new(Arc::new(content), header.setup).map_err(damaged)?
        };

        while replay.closing.is_none() {
            match reader.next() {
                Ok(payload) => replay.append(postcard::from_bytes(&payload).map_err(damaged)?)?,
                // Ticks after the last checkpoint could not be verified.
                Err(ChunkError::CutShort) => {
                    replay.truncate(replay.ticks() - replay.ticks() % CHECKPOINT_TICKS);
                    break;
                }
                Err(ChunkError::Damaged(cause)) => return Err(damaged(cause)),
            }
        }
        if replay.is_complete() && !reader.is_exhausted() {
            return Err(damaged("there are stray bytes after its end"));
        }
        replay.check_edits()?;
        Ok(replay)
    }

    fn append(&mut self, chunk: Chunk) -> Result<(), ReadError> {
        match chunk {
            Chunk::End(checksums) => self.closing = Some(checksums),
            Chunk::Segment { inputs, edits, checkpoints } => {
                if self.inputs.len() + inputs.len() > MAX_TICKS as usize {
                    return Err(damaged(format!(
                        "it is longer than the limit of {MAX_TICKS} ticks"
                    )));
                }
                let mut previous = Input::default();
                self.inputs.extend(inputs.into_iter().map(|input| {
                    previous = input.following(previous);
                    previous
                }));
                self.edits.extend(edits);
                self.checkpoints.extend(checkpoints);
                if self.checkpoints.len() != (self.ticks() / CHECKPOINT_TICKS) as usize + 1 {
                    return Err(damaged(format!(
                        "checkpoints are missing by tick {}",
                        self.ticks()
                    )));
                }
            }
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

fn check_preamble(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    }
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(ReadError::NotAReplay);
    }
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(damaged(format!(
            "it is larger than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    let Some(&[a, b, c, d]) = bytes.get(MAGIC.len()..PREAMBLE_BYTES) else {
        return Err(damaged("it was cut short before its first tick"));
    };
    match (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d])) {
        (FORMAT_VERSION, RULES_VERSION) => Ok(()),
        (format, rules) => Err(ReadError::Unsupported { format, rules }),
    }
}
