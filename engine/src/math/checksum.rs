//! Fingerprints of state.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

/// A fingerprint of some state. It displays as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub(crate) u64);

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Builds a [`Checksum`] from fields that are listed one by one.
///
/// A derived `Hash` would depend on the platform, and would change with every added field.
#[derive(Default)]
pub(crate) struct Digest(Xxh3Default);

impl Digest {
    pub fn int(&mut self, value: impl Into<u64>) -> &mut Self {
        self.0.update(&value.into().to_le_bytes());
        self
    }

    pub fn float(&mut self, value: impl Into<f64>) -> &mut Self {
        // Adding zero turns -0 into +0: `min` and `max` may return either.
        let value = value.into() + 0.0;
        // The bits of a NaN differ between processors.
        self.int(if value.is_nan() { u64::MAX } else { value.to_bits() })
    }

    pub fn vector(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    /// Adds the fields of a mechanic only while it is in use, so that adding a mechanic does not
    /// move the checksums of runs without it.
    pub fn unless_zero<const N: usize>(&mut self, name: &str, values: [f32; N]) -> &mut Self {
        if values != [0.0; N] {
            self.0.update(name.as_bytes());
            for value in values {
                self.float(value);
            }
        }
        self
    }

    pub fn finish(&self) -> Checksum {
        Checksum(self.0.digest())
    }
}
