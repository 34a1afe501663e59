//! The procs that led to a hit.

use std::fmt;

use crate::content::{Content, ProcId};
use crate::math::Digest;

/// The procs that led to something, first to last. None can be in it twice, and it ends at
/// [`Self::DEPTH`], so procs cannot set each other off for ever.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ProcChain {
    /// Every projectile carries a chain, so its ids are packed into 64 bits. Two halves need less
    /// alignment than one whole.
    halves: [u32; 2],
}

impl ProcChain {
    /// The most procs in a chain.
    pub const DEPTH: u32 = u64::BITS / ProcId::BITS;

    fn bits(self) -> u64 {
        u64::from(self.halves[1]) << u32::BITS | u64::from(self.halves[0])
    }

    /// Whether no proc had a part in it.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The procs, first to last.
    pub fn procs(self) -> impl Iterator<Item = ProcId> {
        let id_at = move |link| (self.bits() >> (link * ProcId::BITS)) % (1 << ProcId::BITS);
        (0..Self::DEPTH).map(id_at).take_while(|&id| id != 0).map(|id| ProcId(id as u32))
    }

    /// The names of the rows that hold the procs, as in `Slipstream › Shrapnel`.
    pub fn names(self, content: &Content) -> String {
        Vec::from_iter(self.procs().map(|id| id.holder().name(content))).join(" › ")
    }

    /// This chain with one more proc, unless it is full or has that one already.
    #[inline]
    pub(crate) fn followed_by(self, next: ProcId) -> Option<Self> {
        let length = self.procs().count() as u32;
        (length < Self::DEPTH && self.procs().all(|id| id != next)).then(|| {
            let bits = self.bits() | u64::from(next.0) << (length * ProcId::BITS);
            Self { halves: [bits as u32, (bits >> u32::BITS) as u32] }
        })
    }

    #[inline]
    pub(crate) fn digest(self, content: &Content, digest: &mut Digest) {
        for id in self.procs() {
            digest.int(id.fingerprint(content));
        }
    }
}

impl fmt::Debug for ProcChain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.procs()).finish()
    }
}
