//! From bits of lanes to a list of finds, without a branch.
//!
//! Whether two circles touch is a coin toss, and a mispredicted branch costs more than eight tests.
//! So results are queued and unpacked by adding 0 or 1 to a length.

use super::lanes::LANES;

/// Results that wait to be unpacked. All of it stays in the first-level cache.
const QUEUED: usize = 128;
const UNPACKED: usize = QUEUED * LANES;

/// Who asked, and the place that was found.
pub(crate) type Find = [u32; 2];

/// Buffers, kept because clearing them would cost a small scene more than its tests.
pub(crate) struct FindBuffers {
    /// Who asked, and then the first place of eight above a bit for each. One with several bits
    /// joins the queue again for each.
    queue: [[u32; 2]; UNPACKED],
    finds: [Find; UNPACKED],
    /// Finds shown so far, for a search that gives up at too many.
    pub shown: usize,
}

impl Default for FindBuffers {
    fn default() -> Self {
        Self { queue: [[0; 2]; _], finds: [[0; 2]; _], shown: 0 }
    }
}

/// A [`FindBuffers`] in use. With `ABREAST`, each lane has an asker of its own: they count up from the
/// first as the places do.
pub(super) struct FindQueue<'a, Visit, const ABREAST: bool> {
    batch: &'a mut FindBuffers,
    len: usize,
    visit: Visit,
}

impl<'a, Visit: FnMut(&[Find]), const ABREAST: bool> FindQueue<'a, Visit, ABREAST> {
    pub fn new(batch: &'a mut FindBuffers, visit: Visit) -> Self {
        Self { batch, len: 0, visit }
    }

    #[inline(always)]
    pub fn push(&mut self, asker: u32, first_place: u32, bits: u32) {
        self.batch.queue[self.len % QUEUED] = [asker, first_place << LANES | bits];
        self.len += usize::from(bits != 0);
        if self.len == QUEUED {
            self.flush();
        }
    }

    #[inline(always)]
    pub fn shown(&self) -> usize {
        self.batch.shown
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        (self.visit)(self.batch.unpack::<ABREAST>(std::mem::take(&mut self.len)));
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
