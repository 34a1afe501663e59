//! What a narrator did, in a form that a replay keeps.

use serde::{Deserialize, Serialize};

use crate::math::Tick;

/// Something that happened to a run's dialogue. Replays store the variants by position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Telling {
    /// The scene with this `folder.id` was set off.
    Scene(String),
    /// The lines that were waiting were dropped.
    Hush,
    /// The player gave the answer of this name.
    Answer(String),
}

/// The tellings of a run, each with its tick, in order.
pub type Transcript = [(Tick, Telling)];
