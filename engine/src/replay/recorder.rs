//! Writing a run to a file as it goes, so that a kill leaves a replay.

use std::io;

use super::Replay;
use super::chunks::ChunkWriter;
use super::file::{SEGMENT_TICKS, preamble};
use crate::files::GrowingFile;
use crate::math::Tick;

/// A replay file that grows with its run. At any moment it opens, and lacks less than 2 seconds.
pub struct Recorder {
    file: Box<dyn GrowingFile>,
    /// The place where the header ends, and then where each whole segment ends that is still part
    /// of the run.
    ends: Vec<ChunkWriter>,
    /// Whether the file may have bytes past the last of `ends`, which the next write must cut off.
    has_excess: bool,
}

impl Recorder {
    /// Writes the beginning of a run into an empty file.
    pub fn new(mut file: Box<dyn GrowingFile>, replay: &Replay) -> io::Result<Self> {
        let preamble = preamble(replay.start.rules().version);
        let mut writer = ChunkWriter::after(&preamble);
        file.append(&[preamble, writer.frame(&replay.header())].concat())?;
        Ok(Self { file, ends: vec![writer], has_excess: false })
    }

    /// Whether [`Self::keep_up`] would write anything for a run that has grown from `earlier_ticks`
    /// to `ticks`.
    pub fn has_more_to_write(earlier_ticks: Tick, ticks: Tick) -> bool {
        ticks / SEGMENT_TICKS > earlier_ticks / SEGMENT_TICKS
    }

    /// Writes what the run has gained, if that is enough for a segment.
    pub fn keep_up(&mut self, replay: &Replay) -> io::Result<()> {
        for number in self.ends.len() as u32 - 1..replay.whole_segments() {
            let end = self.append(replay.whole_segment(number))?;
            self.ends.push(end);
            self.has_excess = false;
        }
        Ok(())
    }

    /// Takes note that the run goes on differently after `tick`. The file is not cut until there is
    /// something new to write.
    pub fn rewind(&mut self, tick: Tick) {
        self.ends.truncate((tick / SEGMENT_TICKS) as usize + 1);
        self.has_excess = true;
    }

    /// Makes the file the same as a saved copy of `closed`. The run can still go on afterwards.
    pub fn close(&mut self, closed: &Replay) -> io::Result<()> {
        self.keep_up(closed)?;
        closed.check_storable()?;
        self.append(closed.ending()).map(drop)
    }

    fn append(&mut self, payloads: impl Iterator<Item = Vec<u8>>) -> io::Result<ChunkWriter> {
        let mut writer = *self.ends.last().expect("the header has been written");
        // Set before the write, which may fail half done.
        if std::mem::replace(&mut self.has_excess, true) {
            self.file.truncate(writer.offset)?;
        }
        self.file.append(&Vec::from_iter(payloads.flat_map(|payload| writer.frame(&payload))))?;
        Ok(writer)
    }
}
