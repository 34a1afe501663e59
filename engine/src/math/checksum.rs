//! Fingerprints of state.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// A fingerprint of some state. It displays as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub(crate) u64);

impl Checksum {
    /// Combines several fingerprints into one.
    pub(crate) fn of_parts<const N: usize>(parts: &[Self; N]) -> Self {
        Self(xxh3_64(parts.map(|part| part.0.to_le_bytes()).as_flattened()))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Builds a [`Checksum`] from fields that are listed one by one.
///
/// A derived `Hash` would depend on the platform, and would change with every added field. Instead
/// each `digest` function takes its type apart with no `..`, so a new field does not compile until
/// it is hashed there or passed over with a reason.
pub(crate) struct Digest {
    rules_version: u16,
    hasher: Xxh3Default,
    /// Bytes that have not reached the hasher yet. The hash is the same however they are split, and
    /// a call to the hasher costs more than hashing one field does.
    pending: [u8; 1024],
    pending_len: usize,
    is_finite: bool,
}

impl Digest {
    pub fn new(rules_version: u16) -> Self {
        Self {
            rules_version,
            hasher: Xxh3Default::new(),
            pending: [0; _],
            pending_len: 0,
            is_finite: true,
        }
    }

    /// The version of the rules that defines this checksum. Fields that an older version left out
    /// must stay out, so that its replays still verify.
    #[inline]
    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    #[inline]
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let end = self.pending_len + bytes.len();
        if let Some(room) = self.pending.get_mut(self.pending_len..end) {
            room.copy_from_slice(bytes);
            self.pending_len = end;
        } else {
            self.flush();
            self.hasher.update(bytes);
        }
        self
    }

    fn flush(&mut self) {
        self.hasher.update(&self.pending[..std::mem::take(&mut self.pending_len)]);
    }

    #[inline]
    pub fn int(&mut self, value: impl Into<u64>) -> &mut Self {
        self.bytes(&value.into().to_le_bytes())
    }

    #[inline]
    pub fn name(&mut self, name: &str) -> &mut Self {
        self.bytes(name.as_bytes())
    }

    /// Adds several flags, packed into one integer.
    #[inline]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) -> &mut Self {
        self.int(flags.into_iter().fold(0, |bits, flag| bits << 1 | u64::from(flag)))
    }

    #[inline]
    pub fn float(&mut self, value: impl Into<f64>) -> &mut Self {
        // Adding zero turns -0 into +0: `min` and `max` may return either.
        let value = value.into() + 0.0;
        self.is_finite &= value.is_finite();
        // The bits of a NaN differ between processors.
        self.int(if value.is_nan() { u64::MAX } else { value.to_bits() })
    }

    #[inline]
    pub fn vector(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    /// Adds the fields of a mechanic only while it is in use, so that adding a mechanic does not
    /// move the checksums of runs without it.
    #[inline]
    pub fn unless_zero<const N: usize>(&mut self, name: &str, values: [f32; N]) -> &mut Self {
        if values != [0.0; N] {
            self.name(name);
            for value in values {
                self.float(value);
            }
        }
        self
    }

    /// Whether every number so far was finite. A digest is shown all of the state, so it can tell.
    pub fn is_finite(&self) -> bool {
        self.is_finite
    }

    pub fn finish(&mut self) -> Checksum {
        self.flush();
        Checksum(self.hasher.digest())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_hash_of_the_fields_bytes_wherever_the_buffer_fills() {
        let (mut digest, mut bytes) = (Digest::new(1), Vec::new());
        for number in 0..2000_u64 {
            digest.int(number).unless_zero("odd", [1.0]);
            bytes.extend([&number.to_le_bytes()[..], b"odd", &1_f64.to_le_bytes()].concat());
        }
        assert_eq!(digest.finish(), Checksum(xxh3_64(&bytes)));
    }
}
