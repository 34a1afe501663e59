//! The framing of a replay file: compressed chunks, each with hashes that show whether it is
//! intact.
//!
//! ```text
//! length: u32 | hash of the length: u64 | zstd bytes | hash of the bytes: u64
//! ```
//!
//! The length has its own hash, so that a damaged one is never taken for a file that was cut short.
//! Each hash is seeded with the one before, so chunks cannot be dropped, swapped or borrowed.

use std::io::Read as _;

use xxhash_rust::xxh3::xxh3_64_with_seed;
use zstd::zstd_safe::DCtx;

/// The most that one chunk may unpack to. The built-in content takes about a hundredth of it.
pub(super) const MAX_CHUNK_BYTES: u64 = 16 << 20;
/// The most that all chunks of a file may unpack to.
const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// Frames chunks, and tracks the place in the file. A copy can go on writing from that place.
#[derive(Clone, Copy)]
pub(super) struct ChunkWriter {
    pub offset: u64,
    last_hash: u64,
}

impl ChunkWriter {
    pub fn after(preamble: &[u8]) -> Self {
        Self { offset: preamble.len() as u64, last_hash: xxh3_64_with_seed(preamble, 0) }
    }

    /// Compresses and hashes a payload, and returns the bytes to write as the next chunk.
    pub fn frame(&mut self, payload: &[u8]) -> Vec<u8> {
        let packed = zstd::bulk::compress(payload, zstd::DEFAULT_COMPRESSION_LEVEL)
            .expect("compressing into memory cannot fail");
        let mut bytes = Vec::new();
        for part in [&(packed.len() as u32).to_le_bytes()[..], &packed] {
            self.last_hash = xxh3_64_with_seed(part, self.last_hash);
            bytes.extend(part);
            bytes.extend(self.last_hash.to_le_bytes());
        }
        self.offset += bytes.len() as u64;
        bytes
    }
}

/// Why the next chunk cannot be read.
pub(super) enum ChunkError {
    /// The bytes end before the chunk does, or are all zeros from somewhere within it.
    CutShort,
    Damaged(String),
}

/// Reads a file's chunks in order, and checks their hashes and sizes.
pub(super) struct ChunkReader<'a> {
    bytes: &'a [u8],
    offset: usize,
    last_hash: u64,
    unpacked_bytes: u64,
    /// Making one takes longer than unpacking a second's chunk does.
    unpacker: DCtx<'static>,
}

impl<'a> ChunkReader<'a> {
    /// Reads the chunks that follow the first `preamble_len` bytes.
    pub fn new(bytes: &'a [u8], preamble_len: usize) -> Self {
        let last_hash = xxh3_64_with_seed(&bytes[..preamble_len], 0);
        Self { bytes, offset: preamble_len, last_hash, unpacked_bytes: 0, unpacker: DCtx::create() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.offset == self.bytes.len()
    }

    pub fn next(&mut self) -> Result<Vec<u8>, ChunkError> {
        let length = self.take_hashed(size_of::<u32>())?;
        let length = length.first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
        let packed = self.take_hashed(length as usize)?;

        let mut payload = Vec::new();
        let allowance = MAX_CHUNK_BYTES.min(MAX_UNPACKED_BYTES - self.unpacked_bytes);
        zstd::Decoder::with_context(packed, &mut self.unpacker)
            .take(allowance + 1)
            .read_to_end(&mut payload)
            .map_err(|error| ChunkError::Damaged(format!("a chunk does not unpack: {error}")))?;
        self.unpacked_bytes += payload.len() as u64;
        if payload.len() as u64 > allowance {
            let [chunk, all] = [MAX_CHUNK_BYTES >> 20, MAX_UNPACKED_BYTES >> 20];
            return Err(ChunkError::Damaged(format!(
                "it unpacks to more than the limit of {all} MiB, or {chunk} MiB in one chunk"
            )));
        }
        Ok(payload)
    }

    /// Reads `length` bytes, and checks them against the hash that follows them.
    fn take_hashed(&mut self, length: usize) -> Result<&'a [u8], ChunkError> {
        let start = self.offset;
        let (bytes, rest) =
            self.bytes[start..].split_at_checked(length).ok_or(ChunkError::CutShort)?;
        let stored = u64::from_le_bytes(*rest.first_chunk().ok_or(ChunkError::CutShort)?);
        self.last_hash = xxh3_64_with_seed(bytes, self.last_hash);
        self.offset += length + size_of::<u64>();
        if stored != self.last_hash {
            // Whatever part of the hash was written before a cut must still be right.
            let written = without_final_zeros(rest);
            if self.last_hash.to_le_bytes().starts_with(written) {
                return Err(ChunkError::CutShort);
            }
            let cause = format!("bytes {start} to {} do not match their hash", self.offset);
            return Err(ChunkError::Damaged(cause));
        }
        Ok(bytes)
    }
}

/// The part of a file that is known to have been written. After a power cut a file can have its new
/// length, and zeros where the newest bytes never reached the disk.
pub(super) fn without_final_zeros(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}
