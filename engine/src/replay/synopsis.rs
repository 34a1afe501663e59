//! What a replay file says of itself, read without its content.

use serde::Deserialize;

use super::file::Chunk;
use super::reading::{damaged, header_of, next_chunk, open};
use super::{Annotations, ReadError};
use crate::math::{Checksum, Tick};
use crate::sim::{Checksums, Setup};

/// The part of a [`Header`](super::file::Header) that is quick to read.
#[derive(Deserialize)]
struct BriefHeader {
    build: String,
    setup: Setup,
    start: Checksums,
}

/// What a replay says of itself. Its content, which takes most of the time to read, is passed over,
/// so a file that has one of these may still fail to open.
#[derive(Clone, Debug)]
pub struct Synopsis {
    /// The version of the program that recorded the run.
    pub build: String,
    /// The choices made before the run.
    pub setup: Setup,
    /// The last tick.
    pub ticks: Tick,
    /// The replay's notes, and what else it says about the run.
    pub annotations: Annotations,
    /// The checksum of tick 0, and of each second after it.
    checkpoints: Vec<Checksum>,
    closing: Option<Checksum>,
}

impl Synopsis {
    /// Reads the bytes of a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let (_, mut reader) = open(bytes)?;
        let BriefHeader { build, setup, start } = header_of(&mut reader)?;
        let mut synopsis = Self {
            build,
            setup,
            ticks: 0,
            annotations: Annotations::default(),
            checkpoints: vec![start.combined()],
            closing: None,
        };
        while let Some(chunk) = next_chunk(&mut reader)? {
            match chunk {
                Chunk::Segment { inputs, checkpoints, .. } => {
                    synopsis.ticks = synopsis.ticks.saturating_add(inputs.len() as Tick);
                    synopsis.checkpoints.extend(checkpoints.iter().map(Checksums::combined));
                }
                Chunk::Annotations(json) => {
                    synopsis.annotations = serde_json::from_str(&json).map_err(damaged)?
                }
                Chunk::End(checksums) => synopsis.closing = Some(checksums.combined()),
                Chunk::Tellings(_) => {}
            }
        }
        synopsis.annotations.check(synopsis.ticks).map_err(damaged)?;
        Ok(synopsis)
    }

    /// Whether two replays are of one run, though one may go on for longer.
    pub fn is_same_run_as(&self, other: &Self) -> bool {
        let last_shared = self.checkpoints.len().min(other.checkpoints.len()) - 1;
        let is_same_end = self.closing.is_some() && self.closing == other.closing;
        // At tick 0 all runs of one setup are alike, so that checkpoint shows nothing.
        is_same_end
            || (last_shared > 0 && self.checkpoints[last_shared] == other.checkpoints[last_shared])
    }
}
