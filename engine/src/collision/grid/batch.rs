//! Turns the bit masks of eight-wide tests into a list of finds, without a branch for each.
//!
//! Whether two circles touch is a coin toss, and a mispredicted branch costs more than eight tests.
//! So results are queued and unpacked by adding 0 or 1 to a length.

use super::lanes::LANES;

/// How many masks can wait to be unpacked. This few keeps the buffers in the first-level cache.
const QUEUED: usize = 128;
const UNPACKED: usize = QUEUED * LANES;

/// A test that succeeded: the number of the path or place that asked, and the place that it found.
pub(crate) type Find = [u32; 2];

/// The memory of a [`FindQueue`]. It is kept between searches, because clearing it would cost a
/// small scene more than its tests.
pub(crate) struct FindBuffers {
    /// Each entry is the asker, and then a word with the first of eight places in its high bits and
    /// their mask in its low byte. An entry joins the queue again until its mask is empty.
    queue: [[u32; 2]; UNPACKED],
    finds: [Find; UNPACKED],
    /// How many finds have been visited, for a search that gives up at too many.
    pub shown: usize,
}

impl Default for FindBuffers {
    fn default() -> Self {
        Self { queue: [[0; 2]; _], finds: [[0; 2]; _], shown: 0 }
    }
}

/// Collects masks, and hands their finds to `visit` in batches. With `ABREAST`, each lane has an
/// asker of its own: askers count up from the first, as the places do.
pub(super) struct FindQueue<'a, Visit, const ABREAST: bool> {
    buffers: &'a mut FindBuffers,
    len: usize,
    visit: Visit,
}

impl<'a, Visit: FnMut(&[Find]), const ABREAST: bool> FindQueue<'a, Visit, ABREAST> {
    pub fn new(buffers: &'a mut FindBuffers, visit: Visit) -> Self {
        Self { buffers, len: 0, visit }
    }

    #[inline(always)]
    pub fn push(&mut self, asker: u32, first_place: u32, bits: u32) {
        self.buffers.queue[self.len % QUEUED] = [asker, first_place << LANES | bits];
        self.len += usize::from(bits != 0);
        if self.len == QUEUED {
            self.flush();
        }
    }

    #[inline(always)]
    pub fn shown(&self) -> usize {
        self.buffers.shown
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        (self.visit)(self.buffers.unpack::<ABREAST>(std::mem::take(&mut self.len)));
    }
}

impl FindBuffers {
    #[inline(never)]
    fn unpack<const ABREAST: bool>(&mut self, mut len: usize) -> &[Find] {
        let mut next = 0;
        // In rounds, so that no load waits for the store just before it.
        while next < len {
            let round = next..len;
            next = len;
            for entry in round {
                let [asker, word] = self.queue[entry % UNPACKED];
                let lane = word.trailing_zeros();
                self.finds[entry % UNPACKED] =
                    [asker + lane * u32::from(ABREAST), (word >> LANES) + lane];
                let rest = word & (word - 1);
                self.queue[len % UNPACKED] = [asker, rest];
                len += usize::from(rest as u8 != 0);
            }
        }
        self.shown = self.shown.wrapping_add(len);
        &self.finds[..len]
    }
}
