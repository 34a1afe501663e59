//! What has been said, in this run and in earlier ones.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

/// What earlier runs left behind, for scenes to refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DialogueMemory {
    /// How many runs have been finished.
    pub runs: u32,
    /// The names of the answers given in earlier runs.
    pub choices: BTreeSet<String>,
}

/// What has been said in one run. It is saved with a run that the player leaves unfinished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunDialogue {
    /// The scenes that were set off, as `folder.id`.
    pub scenes: BTreeSet<String>,
    /// The scenes that have not been heard to the end, in order.
    pub unfinished: VecDeque<String>,
    /// The lore that the scenes unlock, as `folder.id`.
    pub lore: BTreeSet<String>,
    /// The names of the answers given.
    pub choices: BTreeSet<String>,
}
