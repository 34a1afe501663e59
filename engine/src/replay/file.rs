//! The `.vbr` file, and writing it: a preamble, a header that names its fields, and the ticks in
//! segments.

use std::ops::Range;
use std::{io, path};

use serde::{Deserialize, Serialize};

use super::checkpoint::Checkpoint;
use super::chunks::{ChunkWriter, MAX_CHUNK_BYTES};
use super::recording::CHECKPOINT_TICKS;
use super::{Annotations, Replay};
use crate::content::{Edit, Path, Value};
use crate::dialogue::Telling;
use crate::files::{Output, REPLAY_MAGIC, StoragePath};
use crate::math::Tick;
use crate::sim::{Checksums, Setup};
use crate::world::Input;

/// What the names of replay files end in.
pub const FILE_EXTENSION: &str = "vbr";
/// The version of the file's layout, which its preamble states.
pub const FORMAT_VERSION: u16 = 1;

pub(super) const MAX_FILE_BYTES: u64 = 64 << 20;

/// The ticks in one segment. A file that is cut short loses fewer ticks than this.
pub(super) const SEGMENT_TICKS: Tick = 2 * CHECKPOINT_TICKS;

/// The first chunk. It is JSON, so that fields added later take their defaults.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub build: String,
    pub setup: Setup,
    pub content: Vec<(Path, Value)>,
    pub start: Checksums,
}

/// A chunk after the header, encoded with postcard. That stores a variant by its position, so new
/// variants go at the end.
#[derive(Serialize, Deserialize)]
pub(super) enum Chunk {
    Segment {
        inputs: Vec<Input>,
        edits: Vec<(Tick, Vec<Edit>)>,
        checkpoints: Vec<Checksums>,
    },
    End(Checksums),
    /// The annotations as JSON, so that fields added later take their defaults.
    Annotations(String),
    /// The part of the transcript that goes with the segment before it.
    Tellings(Vec<(Tick, Telling)>),
}

impl Chunk {
    fn payload(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a chunk is plain data")
    }
}

/// The first bytes of a file: the magic word, and the versions of the format and of the rules.
pub(super) fn preamble(rules_version: u16) -> Vec<u8> {
    [REPLAY_MAGIC, [FORMAT_VERSION, rules_version].map(u16::to_le_bytes).as_flattened()].concat()
}

/// Builds the bytes of a file from the payloads of its chunks, without checking what is in them.
pub(crate) fn frame(
    rules_version: u16,
    payloads: impl Iterator<Item = impl AsRef<[u8]>>,
) -> Vec<u8> {
    let mut bytes = preamble(rules_version);
    let mut writer = ChunkWriter::after(&bytes);
    payloads.for_each(|payload| bytes.extend(writer.frame(payload.as_ref())));
    bytes
}

impl Replay {
    /// Writes the file, whole or not at all. One that could not be read back is refused, and so is
    /// replacing a content file or a save.
    pub fn save(&self, location: &path::Path) -> io::Result<()> {
        self.write(&StoragePath::on_disk(location))
    }

    /// Writes the file as [`Self::save`] does, in any storage.
    #[doc(hidden)]
    pub fn write(&self, file: &StoragePath) -> io::Result<()> {
        Output::claim_for_replay(file, &[]).map_err(|error| io::Error::from(error.fault))?;
        self.check_storable()?;
        let bytes = self.to_bytes();
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(io::Error::other(format!(
                "it is larger than the limit of {} MiB",
                MAX_FILE_BYTES >> 20
            )));
        }
        file.write(&bytes)
    }

    /// Refuses a replay whose annotations or chunks pass the limits that reading enforces.
    pub(super) fn check_storable(&self) -> io::Result<()> {
        self.annotations.check(self.ticks()).map_err(io::Error::other)?;
        if self.payloads().any(|payload| payload.len() as u64 > MAX_CHUNK_BYTES) {
            return Err(io::Error::other(format!(
                "its content, edits or notes pass the limit of {} MiB",
                MAX_CHUNK_BYTES >> 20
            )));
        }
        Ok(())
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        frame(self.start.rules().version, self.payloads())
    }

    /// The payload of each chunk of the file, in order.
    pub(crate) fn payloads(&self) -> impl Iterator<Item = Vec<u8>> {
        let segments = (0..self.whole_segments()).flat_map(|number| self.whole_segment(number));
        [self.header()].into_iter().chain(segments).chain(self.ending())
    }

    pub(super) fn header(&self) -> Vec<u8> {
        let header = Header {
            build: self.build.clone(),
            setup: self.setup.clone(),
            content: self.start.content().to_stored(),
            start: self.checkpoints[0].checksums(),
        };
        serde_json::to_vec(&header).expect("a header is plain data")
    }

    pub(super) fn whole_segments(&self) -> u32 {
        self.ticks() / SEGMENT_TICKS
    }

    /// The payloads of a whole segment: its ticks, and what was said in them if anything was.
    pub(super) fn whole_segment(&self, number: u32) -> impl Iterator<Item = Vec<u8>> {
        let start = number * SEGMENT_TICKS;
        [self.segment(number)].into_iter().chain(self.tellings(start..start + SEGMENT_TICKS))
    }

    fn tellings(&self, ticks: Range<Tick>) -> Option<Vec<u8>> {
        let [first, end] = [ticks.start, ticks.end]
            .map(|bound| self.transcript.partition_point(|(tick, _)| *tick < bound));
        (first < end).then(|| Chunk::Tellings(self.transcript[first..end].to_vec()).payload())
    }

    fn segment(&self, number: u32) -> Vec<u8> {
        let start = number * SEGMENT_TICKS;
        let end = self.ticks().min(start + SEGMENT_TICKS);
        let inputs = &self.inputs[start as usize..end as usize];
        let previous = [Input::default()].into_iter().chain(inputs.iter().copied());
        let edits_before = |tick| self.edits.partition_point(|(made_after, _)| *made_after < tick);
        let checkpoints_through = |tick| (tick / CHECKPOINT_TICKS) as usize + 1;
        let checkpoints = self.checkpoints.iter().take(checkpoints_through(end));
        let segment = Chunk::Segment {
            inputs: inputs
                .iter()
                .zip(previous)
                .map(|(input, before)| input.relative_to(before))
                .collect(),
            edits: self.edits[edits_before(start)..edits_before(end)].to_vec(),
            checkpoints: checkpoints
                .skip(checkpoints_through(start))
                .map(Checkpoint::checksums)
                .collect(),
        };
        segment.payload()
    }

    /// The payloads after the whole segments: the remaining ticks and tellings, the annotations and
    /// the closing checksums, each if there are any.
    pub(super) fn ending(&self) -> impl Iterator<Item = Vec<u8>> {
        let rest = (!self.ticks().is_multiple_of(SEGMENT_TICKS))
            .then(|| self.segment(self.whole_segments()));
        let annotations = (self.annotations != Annotations::default()).then(|| {
            Chunk::Annotations(
                serde_json::to_string(&self.annotations).expect("annotations are plain data"),
            )
        });
        let chunks = annotations.into_iter().chain(self.closing.map(Chunk::End));
        let tellings = self.tellings(self.whole_segments() * SEGMENT_TICKS..Tick::MAX);
        rest.into_iter().chain(tellings).chain(chunks.map(|chunk| chunk.payload()))
    }
}
