//! The ways of acting that release 0.1.0 had beside patterns.
//!
//! Patterns can say what these do, but not to the bit: each has timers and random draws of its
//! own, which are in the checksums of released replays. Nothing new belongs here.

pub(crate) mod attack;
pub(super) mod finishers;
pub(super) mod lunges;
