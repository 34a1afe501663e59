//! Something that no run should come to, as its replay says it.

use serde::{Deserialize, Serialize};

use super::Panic;
use crate::math::Tick;

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// A step panicked.
    Panic,
    /// Seeking to a tick gave another state than playing to it had.
    Desync,
    /// The run neither ended nor came any further for a long time.
    Stall,
    /// A body stayed inside a solid.
    InSolid,
    /// A body stayed outside the arena.
    OutOfArena,
    /// A number of the state was infinite or not a number.
    NotFinite,
    /// A tick reached one of its limits, and left work out.
    OverBudget,
}

impl FaultKind {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::Panic,
        Self::Desync,
        Self::Stall,
        Self::InSolid,
        Self::OutOfArena,
        Self::NotFinite,
        Self::OverBudget,
    ];
}

/// Something that no run should come to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// What went wrong.
    pub kind: FaultKind,
    /// The tick that shows it best: its first, or for a panic the one before.
    pub tick: Tick,
    /// What faults of this kind with one cause are likely to share, such as a map or a line of source.
    pub subject: String,
    /// What is particular to this one, such as which enemy it was.
    pub detail: String,
}

impl Fault {
    /// The fault of a panic in the step after `tick`.
    pub fn of_panic(panic: &Panic, tick: Tick) -> Self {
        // A message often has an index or a length in it, which differ between runs with one bug.
        let without_numbers = || {
            let first_line = panic.message.lines().next().unwrap_or_default();
            let parts = first_line.split(|letter: char| letter.is_ascii_digit());
            Vec::from_iter(parts.filter(|part| !part.is_empty())).join("#")
        };
        let subject = panic.place.clone().unwrap_or_else(without_numbers);
        Self { kind: FaultKind::Panic, tick, subject, detail: panic.message.clone() }
    }

    /// Whether two faults are likely to have one cause.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, &self.subject) == (other.kind, &other.subject)
    }
}
